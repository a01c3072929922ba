#include "courier/models.hpp"

#include "common/carving.hpp"

namespace demos::courier::models {
namespace {

constexpr Color bark = rgb(0x7a5236);
constexpr Color plaster = rgb(0xf6ecd6);
constexpr Color stone = rgb(0x9d978c);
constexpr Color glass = rgb(0x35506e);
constexpr Color post_red = rgb(0xe0452f);

Color lighter(Color color, double factor) {
    const auto part = [&](double value) {
        return static_cast<std::uint8_t>(std::min(value * factor, 255.0));
    };
    return {part(color.r), part(color.g), part(color.b)};
}

} // namespace

Shape pine() {
    constexpr Color needles = rgb(0x2a7350);
    return Carving()
        .lathe({}, 4, {{0.3, -0.6}, {0.2, 1.6}}, bark)
        .lathe({}, 6, {{0, 1.5}, {1.75, 1.4}, {0, 4.4}}, needles)
        .lathe({}, 6, {{1.3, 3}, {0, 5.5}}, lighter(needles, 1.1))
        .lathe({}, 6, {{0.85, 4.5}, {0, 6.6}}, lighter(needles, 1.22))
        .finish();
}

Shape broadleaf(Color leaves) {
    return Carving()
        .lathe({}, 4, {{0.36, -0.6}, {0.22, 2.4}}, bark)
        .blob({0, 3.6, 0}, 7, 2, 1.7, leaves)
        .finish();
}

Shape boulder() {
    return Carving().lathe({}, 5, {{0.9, -0.5}, {1, 0.4}, {0.55, 1}, {0, 1.1}}, stone, {1.2, 0.9}).finish();
}

Shape cloud() {
    return Carving()
        .blob({}, 6, 5, 2, {})
        .blob({5, -0.5, 1}, 5, 3.4, 1.4, {})
        .blob({-4.6, -0.6, -1}, 5, 3.2, 1.2, {})
        .finish();
}

Shape cottage(Color roof) {
    Carving house;
    house.block({0, -2, 0}, {5.2, 2.45, 4.2}, stone)
        .block({0, 0.45, 0}, {5, 2.4, 4}, plaster)
        .block({1.4, 3.4, -0.6}, {0.6, 1.7, 0.6}, stone);
    for (const double side : {1.0, -1.0}) {
        const std::vector<Vec3> slope{{-2.9 * side, 2.6, 2.45 * side},
                                      {2.9 * side, 2.6, 2.45 * side},
                                      {2.9 * side, 4.7, 0},
                                      {-2.9 * side, 4.7, 0}};
        house.face(slope, roof).face({slope.rbegin(), slope.rend()}, bark);
        house.face({{2.5 * side, 2.85, 2 * side}, {2.5 * side, 2.85, -2 * side}, {2.5 * side, 4.65, 0}},
                   plaster);
    }
    return house.panel({0, 0.45, 2.02}, 0.95, 1.85, lighter(roof, 0.7)).finish();
}

Shape cottage_windows() {
    Carving panes;
    for (int wall = 0; wall < 4; ++wall) {
        panes.turn = glm::angleAxis(wall * pi / 2, Vec3(0, 1, 0));
        const bool is_gable = wall % 2 == 1;
        for (const double x : is_gable ? std::vector{0.0} : std::vector{-1.5, 1.5}) {
            for (const Vec2& pane : {Vec2(-0.23, 1.3), Vec2(0.23, 1.3), Vec2(-0.23, 1.8), Vec2(0.23, 1.8)}) {
                panes.panel({x + pane.x, pane.y, is_gable ? 2.52 : 2.02}, 0.4, 0.44, {});
            }
        }
    }
    return panes.finish();
}

Shape mill(Color roof) {
    return Carving()
        .lathe({}, 8, {{2.7, -2}, {2.6, 1}, {2.4, 1}}, stone)
        .lathe({}, 8, {{2.4, 1}, {1.6, 8.5}}, plaster)
        .lathe({}, 8, {{1.6, 8.5}, {2, 8.4}, {1.4, 10}, {0, 11.2}}, roof)
        .block({0, 8.7, 2}, {0.4, 0.4, 1.4}, bark)
        .block({0, 0, 2.2}, {1, 2.4, 0.6}, lighter(roof, 0.7))
        .block({0, 5, 1.6}, {0.6, 0.8, 0.5}, glass)
        .finish();
}

Shape sails() {
    Carving sails;
    for (int blade = 0; blade < 4; ++blade) {
        sails.turn = glm::angleAxis(blade * pi / 2, Vec3(0, 0, 1));
        sails.block({}, {0.18, 5.2, 0.18}, bark)
            .panel({0.65, 1.2, 0}, 1.15, 3.9, {})
            .panel({0.65, 1.2, 0}, -1.15, 3.9, {});
    }
    return sails.finish();
}

Shape letterbox() {
    return Carving()
        .lathe({}, 8, {{0.5, -1}, {0.5, 0.2}, {0.42, 0.2}}, rgb(0x30343c))
        .lathe({}, 8, {{0.42, 0.2}, {0.42, 1.45}, {0.52, 1.5}, {0.35, 1.72}, {0, 1.8}}, post_red)
        .panel({0, 1.15, 0.395}, 0.3, 0.08, rgb(0x30343c))
        .panel({0, 0.7, 0.395}, 0.26, 0.3, plaster)
        .finish();
}

Shape bot() {
    constexpr Color shell = rgb(0x7b4fd0);
    constexpr Color steel = rgb(0x3a3f52);
    return Carving()
        .lathe({}, 8, {{0, 0}, {0.35, 0.45}}, rgb(0x7ff0ff))
        .lathe({}, 8, {{0.35, 0.45}, {0.6, 0.7}, {0.62, 1}}, steel)
        .lathe({}, 8, {{0.62, 1}, {0.6, 1.35}, {0.38, 1.65}, {0, 1.75}}, shell)
        .block({0, 1.05, 0.5}, {0.62, 0.3, 0.2}, steel)
        .panel({-0.15, 1.12, 0.605}, 0.16, 0.16, rgb(0xff4040))
        .panel({0.15, 1.12, 0.605}, 0.16, 0.16, rgb(0xff4040))
        .block({0, 1.7, 0}, {0.05, 0.4, 0.05}, steel)
        .blob({0, 2.15, 0}, 4, 0.11, 0.11, rgb(0xff4040))
        .finish();
}

Shape parcel() {
    return Carving()
        .block({}, {0.56, 0.52, 0.38}, rgb(0xd6a05e))
        .block({0, -0.005, 0}, {0.08, 0.53, 0.39}, post_red)
        .block({0, 0.22, 0}, {0.57, 0.08, 0.39}, post_red)
        .finish();
}

} // namespace demos::courier::models

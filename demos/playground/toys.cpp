#include "playground/toys.hpp"

#include "common/carving.hpp"
#include "common/props.hpp"
#include "playground/palette.hpp"

namespace demos::playground {
namespace {

Shape beach_ball_look(Metres radius) {
    constexpr std::array stripes{scarlet, cream, yellow, cream, blue, cream, scarlet};
    const auto ring = [&](std::size_t i) {
        const Radians angle = pi * static_cast<double>(i) / stripes.size();
        return radius * Vec2(i % stripes.size() == 0 ? 0 : std::sin(angle), 1 - std::cos(angle));
    };
    Carving look;
    for (std::size_t i = 0; i < stripes.size(); ++i) {
        look.lathe({}, 14, {ring(i), ring(i + 1)}, stripes.at(i));
    }
    return look.finish();
}

} // namespace

void add_see_saw(World& world, const Origin& pivot) {
    constexpr Vec3 board{6, 0.12, 1.1};
    constexpr Metres height = 0.8;
    constexpr Degrees lean = 15.4;
    constexpr Metres tray = 2.5; // from the pivot
    for (const double side : {-1.0, 1.0}) {
        const Metres z = side * (board.z / 2 + 0.1);
        const auto cheek = [&](Metres at) {
            return std::vector<Vec3>{
                {-0.5, 0, at}, {0.5, 0, at}, {0.1, height + 0.2, at}, {-0.1, height + 0.2, at}};
        };
        world.spawn({.at = pivot.offset({}),
                     .shape = Carving().loft(cheek(z - 0.06), cheek(z + 0.06), blue).finish()});
    }
    const Entity plank = world.spawn_at(pivot.offset({0, height, 0}), {.name = "see-saw",
                                                                       .shape = box(board),
                                                                       .color = yellow,
                                                                       .roll = lean,
                                                                       .body = Body::dynamic,
                                                                       .mass = 12,
                                                                       .friction = 0.9});
    const auto add_rim = [&](const Vec3& at, const Vec3& size) {
        world.spawn({.at = plank.offset(at), .shape = box(size), .color = scarlet, .follows_tilt = true});
    };
    for (const double side : {-1.0, 1.0}) {
        add_rim({tray + 0.42 * side, board.y, 0}, {0.08, 0.16, 0.92});
        add_rim({tray, board.y, 0.42 * side}, {0.76, 0.16, 0.08});
    }
    world.spawn({.at = plank.offset({-tray, board.y, 0}),
                 .shape = cylinder(0.4, 0.01),
                 .color = scarlet,
                 .solid = false,
                 .follows_tilt = true});
    world.join(plank, {.type = JointType::hinge,
                       .name = "see-saw pivot",
                       .anchor = Vec3(0, board.y / 2, 0),
                       .axis = {0, 0, 1},
                       .damping = 5});

    constexpr Metres radius = 0.36;
    const Vec3 centre = plank.to_local(plank.tilted_offset({tray + 0.07, board.y + radius, 0}));
    world.spawn_at(plank.offset(centre - Vec3(0, radius, 0)), {.name = "beach ball",
                                                               .shape = beach_ball_look(radius),
                                                               .body = Body::dynamic,
                                                               .mass = 2,
                                                               .restitution = 0.5,
                                                               .collider = ball(radius),
                                                               .damping = 0.1,
                                                               .angular_damping = 0.8});

    // Steps to jump from.
    for (int i = 1; i <= 5; ++i) {
        world.spawn({.at = pivot.offset({-6.7 + 0.65 * i, 0, 0}),
                     .shape = box({0.65, 0.38 * i, 1.1}),
                     .color = i % 2 == 0 ? blue : cream});
    }
}

void add_hut(World& world, const Origin& floor) {
    constexpr Metres half = 2.4;
    constexpr Metres eaves = 3;
    constexpr Metres thickness = 0.2;
    constexpr Vec3 doorway{1.4, 2.3, thickness};
    const auto add_panel = [&](const Vec3& at, const Vec3& size) {
        world.spawn({.at = floor.offset(at), .shape = box(size), .color = cream});
    };
    add_panel({0, 0, half}, {2 * half, eaves, thickness});
    add_panel({0, doorway.y, -half}, {doorway.x, eaves - doorway.y, thickness});
    Carving trim;
    trim.block({}, {2 * half, 0.02, 2 * half}, deal);
    const auto gable = [](Metres z) {
        return std::vector<Vec3>{{-half, eaves, z}, {half, eaves, z}, {0, eaves + 1.6, z}};
    };
    world.spawn({.at = floor.offset({}),
                 .shape = Carving().loft(gable(-half - 0.1), gable(half + 0.1), deal).finish()});
    for (const double side : {-1.0, 1.0}) {
        add_panel({side * half, 0, 0}, {thickness, eaves, 2 * half});
        add_panel({side * (half + doorway.x / 2) / 2, 0, -half}, {half - doorway.x / 2, eaves, thickness});
        const auto slope = [&](Metres z) {
            return std::vector<Vec3>{{0, eaves + 1.6, z},
                                     {0, eaves + 1.8, z},
                                     {side * 3, eaves - 0.2, z},
                                     {side * 3, eaves - 0.4, z}};
        };
        trim.loft(slope(-half - 0.5), slope(half + 0.5), scarlet);
        for (const Metres z : {-half, half}) trim.block({side * half, 0, z}, {0.3, eaves, 0.3}, timber);
        trim.block({side * (doorway.x / 2 + 0.05), 0, -half}, {0.12, doorway.y, 0.26}, timber);
        trim.block({side * half, 1.2, 0}, {0.24, 1.1, 1.5}, timber)
            .block({side * half, 1.3, 0}, {0.28, 0.9, 1.3}, rgb(0x9fd0ee));
        trim.block({side * 1.55, 1.3, -half}, {0.8, 0.9, 0.24}, timber)
            .block({side * 1.55, 1.38, -half}, {0.64, 0.74, 0.28}, rgb(0x9fd0ee));
    }
    trim.block({0, doorway.y - 0.01, -half}, {doorway.x + 0.22, 0.14, 0.26}, timber);
    world.spawn({.at = floor.offset({}), .shape = trim.finish(), .solid = false});

    add_smiley(world, floor.offset({0, 1.6, half - thickness / 2}), 1.3);
    world.spawn(
        {.at = floor.offset({0, 0.02, 0}), .shape = cylinder(1.2, 0.01), .color = scarlet, .solid = false});
    add_crate(world, floor.offset({1.6, 0, 1.6}, 10));

    constexpr Vec3 leaf{doorway.x - 0.14, doorway.y - 0.1, 0.07};
    const Shape look = Carving()
                           .block({}, leaf, blue)
                           .block({0, 1.35, 0}, {0.6, 0.55, 0.09}, rgb(0x9fd0ee))
                           .block({0.48, 1, 0}, {0.09, 0.09, 0.22}, yellow)
                           .finish();
    const Entity door = world.spawn_at(
        floor.offset({0, 0.05, -half}),
        {.name = "door", .shape = look, .body = Body::dynamic, .mass = 20, .collider = box(leaf)});
    world.join(door, {.type = JointType::hinge,
                      .name = "door hinge",
                      .anchor = Vec3(-leaf.x / 2, leaf.y / 2, 0),
                      .limits = Range{-100, 100},
                      .stiffness = 25,
                      .damping = 16});
}

void add_jump(World& world, const Origin& middle) {
    constexpr Vec3 size{3.6, 1.5, 6};
    world.spawn({.at = middle.offset({}), .shape = wedge(size), .color = yellow});
    Carving arrows;
    const auto on_slope = [&](Metres x, Metres z) { return Vec3(x, size.y * (z / size.z + 0.5) + 0.02, z); };
    for (const Metres z : {-2.2, -0.6, 1.0}) {
        arrows.face({on_slope(-1.2, z), on_slope(0, z + 1.2), on_slope(1.2, z)}, iron);
    }
    world.spawn({.at = middle.offset({}), .shape = arrows.finish(), .solid = false});
}

void add_jetty(World& world, const Origin& shore) {
    constexpr Vec3 deck{1.6, 0.12, 6};
    Carving look;
    for (int i = 0; i < 12; ++i) look.block({0, 0, 0.5 * i - 2.75}, {deck.x, deck.y, 0.45}, deal);
    for (const Metres x : {-0.8, 0.8}) {
        for (const Metres z : {0.4, 2.8}) look.block({x, -2.6, z}, {0.18, 3.1, 0.18}, timber);
    }
    world.spawn({.at = shore.offset({0, 0, deck.z / 2}), .shape = look.finish(), .collider = box(deck)});
}

void add_crate(World& world, const Location& at) {
    constexpr Metres side = 0.8;
    static const Shape look = [] {
        Carving crate;
        crate.block({0, 0.02, 0}, Vec3(side - 0.04), deal);
        for (const Metres a : {-0.355, 0.355}) {
            for (const Metres b : {-0.355, 0.355}) {
                crate.block({a, 0, b}, {0.09, side, 0.09}, timber)
                    .block({0, 0.355 + a, b}, {0.62, 0.09, 0.09}, timber)
                    .block({b, 0.355 + a, 0}, {0.09, 0.09, 0.62}, timber);
            }
        }
        return crate.finish();
    }();
    world.spawn_at(
        at,
        {.shape = look, .body = Body::dynamic, .mass = 30, .collider = box(Vec3(side)), .tags = {"crate"}});
}

} // namespace demos::playground

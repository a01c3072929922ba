#include "planet/lighthouse.hpp"

#include "common/carving.hpp"
#include "common/lamps.hpp"

namespace demos {
namespace {

constexpr Metres gallery_height = 14;
constexpr Degrees beam_dip = 20;
constexpr Color beam_color = rgb(0xfff0c4);

Shape lighthouse_tower() {
    constexpr Color red = rgb(0xd9402f);
    constexpr Color iron = rgb(0x3c4252);
    constexpr Metres top = gallery_height;
    Carving tower;
    for (int band = 0; band < 5; ++band) {
        const auto edge = [](int i) { return Vec2(2.3 - 0.2 * i, top * i / 5); };
        tower.lathe({}, 14, {edge(band), edge(band + 1)}, band % 2 == 0 ? rgb(0xf6f2e8) : red);
    }
    return tower.lathe({}, 14, {{1.3, top - 0.7}, {2, top - 0.1}, {2, top + 0.2}, {0, top + 0.2}}, iron)
        .lathe({}, 14, {{0, top + 2}, {1.6, top + 2}, {0.2, top + 3.3}, {0, top + 4.2}}, red)
        .block({0, 0, -2.1}, {1.1, 2.1, 0.5}, iron)
        .finish();
}

/// Lamps do not light the air, so the beam is a cone that fades from its tip.
void add_lighthouse_beam(World& world, const Entity& lamp) {
    constexpr Metres length = 30;
    constexpr int rows = 32;
    std::vector<std::uint8_t> fading(std::size_t{4} * rows, 255);
    for (std::size_t row = 0; row < rows; ++row) {
        const double left = 1 - static_cast<double>(row) / (rows - 1);
        fading[4 * row + 3] = static_cast<std::uint8_t>(255 * left * left);
    }
    const TextureMap map{.image = Image({1, rows}, fading), .wrap_v = TextureWrap::clamp};
    const Vec3 middle = length / 2 * Vec3(0, -std::sin(radians(beam_dip)), std::cos(radians(beam_dip)));
    add_lamp(world, {.at = lamp.offset(middle - Vec3(0, length / 2, 0)),
                     .shape = cone(4.5, length),
                     .pitch = 90 - beam_dip,
                     .material = MaterialDef{.color = beam_color,
                                             .color_map = map,
                                             .opacity = 0.6,
                                             .alpha_mode = AlphaMode::blend,
                                             .unlit = true}});
}

} // namespace

void add_lighthouse(World& world, const Place& at) {
    const Entity tower = world.spawn({.name = "lighthouse", .at = at, .shape = lighthouse_tower()});
    add_lamp(world, {.at = tower.offset({0, gallery_height + 0.2, 0}),
                     .shape = cylinder(1.1, 1.8),
                     .material = lamp_glass(beam_color)});
    const Entity lamp =
        add_lamp(world, {.name = "lighthouse lamp",
                         .at = world.place(tower.offset({0, gallery_height + 1.1, 0}, -75)),
                         .pitch = -beam_dip,
                         .angular_velocity = {0, -30, 0},
                         .light = LightDef{.color = beam_color, .intensity = 2500, .range = 58, .cone = 11}});
    add_lighthouse_beam(world, lamp);
}

} // namespace demos

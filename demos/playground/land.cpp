#include "playground/land.hpp"

#include <glm/common.hpp>
#include <glm/geometric.hpp>

#include <cmath>

namespace demos::playground {
namespace {

/// Above the pond's bed, which is at 0 because a surface with two faces has no ground below that.
constexpr Metres lawn_height = 2.6;
constexpr Vec2 pond_radii{24, 8.8};

/// The step from the origin to where the fundamental domain ends, on a bearing.
Vec2 edge_toward(const Surface& surface, Degrees bearing) {
    const Vec2 way(std::sin(radians(bearing)), std::cos(radians(bearing)));
    Range bracket{0, 2 * surface.lap()};
    while (bracket.max - bracket.min > 1e-3) {
        const Metres out = (bracket.min + bracket.max) / 2;
        const Place place = surface.place(XY{out * way.x, out * way.y});
        const XY wrapped = surface.xy(place);
        const bool is_inside =
            surface.has_ground_at(place) && glm::distance(Vec2(wrapped.x, wrapped.y), out * way) < 1e-3;
        (is_inside ? bracket.min : bracket.max) = out;
    }
    return bracket.min * way;
}

/// Where a point of a Ground's image lies. The image runs from -1 to 1, rightward and upward.
std::function<Place(const Vec2&)> image_layout(const Surface& surface) {
    if (surface.has_poles() && surface.definition().gluings.empty()) {
        return [=](const Vec2& at) { return surface.place(LatLon{90 * at.y, 180 * at.x}); };
    }
    Vec2 half(0);
    for (int i = 0; i < 32; ++i) half = glm::max(half, glm::abs(edge_toward(surface, 11.25 * i)));
    return [=](const Vec2& at) { return surface.place(XY{half.x * at.x, half.y * at.y}); };
}

/// From 0 on the pond's bed to 1 on the lawn.
double shore_profile(const Vec2& from_site) {
    return glm::smoothstep(0.42, 1.0, glm::length(from_site / pond_radii));
}

Image pond_heightmap(const Surface& surface, const Place& site) {
    constexpr int side = 256;
    const auto place_of = image_layout(surface);
    std::vector<std::uint8_t> rgba;
    for (int row = 0; row < side; ++row) {
        for (int column = 0; column < side; ++column) {
            const Place place = place_of(Vec2(2 * column + 1 - side, side - 2 * row - 1) / double{side});
            const double share = shore_profile(horizontal(surface.displacement(site, place)));
            const auto grey = static_cast<std::uint8_t>(std::lround(255 * share));
            rgba.insert(rgba.end(), {grey, grey, grey, 255});
        }
    }
    return {{side, side}, std::move(rgba)};
}

} // namespace

Origin add_land(World& world) {
    const Place site =
        world.place(XY{.x = edge_toward(world.surface(), east).x, .height = lawn_height, .heading = east});
    world.set_ground(Ground{
        .heightmap = pond_heightmap(world.surface(), site),
        .height_range = {0, lawn_height},
        .water = Water{lawn_height + water_level, rgb(0x2f9bd0)},
        .colors = {{lawn_height - 0.3, rgb(0xead9a0)}, {lawn_height - 0.05, rgb(0x86bf5a)}},
    });
    return world.spawn({.name = "site", .at = site});
}

} // namespace demos::playground

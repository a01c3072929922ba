#include "playground/park.hpp"

#include "common/props.hpp"
#include "playground/land.hpp"
#include "playground/rides.hpp"
#include "playground/toys.hpp"

#include <glm/geometric.hpp>

namespace demos::playground {
namespace {

void add_trees(World& world, const Origin& site) {
    constexpr std::array leaves{rgb(0x5aa845), rgb(0xe8a33d), rgb(0xf0a6b8)};
    std::size_t count = 0;
    for (const Place& place : scatter(world, {.count = 56, .around = site, .radius = 60, .steepest = 1})) {
        // The trees keep out of the park, and out of the road through it.
        const Vec2 from_site = horizontal(site.to_local(place));
        if (glm::length(from_site / Vec2(24, 40)) < 1 || std::abs(from_site.x) < 6) continue;
        const Metres height = 5.5 + static_cast<double>(++count % 4);
        if (count % 3 == 0) {
            add_round_tree(world, place, height, leaves.at(count / 3 % leaves.size()));
        } else {
            add_pine(world, place, height);
        }
    }
}

} // namespace

std::vector<Surface> park_surfaces() {
    return {
        sphere(80),           torus(130, 80), klein(130, 80), mobius(150, 56), mobius(150, 56, MobiusMode::b),
        projective_plane(70), genus2(50)};
}

World make_park(const Surface& surface) {
    World world(surface);
    world.set_view({.distance = 110, .optics = Optics::flat, .player_repeats = false, .seams = true});
    world.set_camera({.pitch = -12, .fov = 65, .boom = 8});

    const Origin site = add_land(world);
    const auto spot = [&](Metres x, Metres z, Degrees turn = 0) {
        return world.origin(site.offset({x, 0, z}, turn));
    };
    add_bridge(world, site);
    add_brick_wall(world, spot(0, 27));
    add_wrecking_ball(world, spot(0, 27));
    add_hut(world, spot(-7.5, -13.5, -20));
    add_jump(world, spot(-14.5, -9.5));
    add_see_saw(world, spot(14.5, -14, -10));
    add_jetty(world, spot(6.5, -9));
    add_boat(world, site.offset({6.5, water_level, -1.9}, -90));
    add_car(world, site.offset({0, 0, -20.5}));

    const Origin pile = spot(-14, 17);
    for (int row = 0; row < 3; ++row) {
        for (int i = 0; i < 3 - row; ++i) {
            add_crate(world, pile.offset({0.9 * (i - 1) + 0.45 * row, 0.8 * row, 0}));
        }
    }
    add_trees(world, site);

    add_player(world, site.offset({-2.6, 0, -24.5}), visitor);
    return world;
}

} // namespace demos::playground

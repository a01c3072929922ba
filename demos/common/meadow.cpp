#include "common/meadow.hpp"

#include "common/props.hpp"

namespace demos {

World meadow(Game& game, const Surface& surface, const Meadow& look) {
    World world(surface);
    world.set_view({.distance = look.view_distance, .seams = true});
    world.set_camera({.pitch = -8, .fov = 70, .boom = 7});
    world.set_ground(Ground{.color = look.ground});
    world.set_sky(look.sky);
    if (look.weather) world.spawn({.name = "weather", .particles = look.weather});

    const Entity village = add_landmarks(world, XY{.heading = 90}, look.lamps);
    const Entity player = add_player(world, village.offset({0, 0, -7}), look.player);
    add_orbiting_blocks(world, game, village.offset({0, 9, 16}, 65), 3, 12);
    add_woods(world, look.trees, surface.lap() / 2, [&](const Place& at) {
        const bool clear_ahead = std::abs(surface.displacement(player.place(), at).x) > 4;
        return clear_ahead && surface.distance(village.place(), at) > 15;
    });
    keep_hours(world, game);
    return world;
}

} // namespace demos

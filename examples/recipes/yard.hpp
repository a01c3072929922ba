#pragma once

#include <antipode/antipode.hpp>

namespace recipes {

using namespace antipode;

/// A small planet with a player, a wall and three bots. Every recipe starts from it.
inline World make_yard() {
    World world(sphere(60));
    world.set_view({.distance = 80});
    const Origin yard = world.origin(LatLon{});
    world.spawn_player(yard);
    world.spawn({.at = yard.offset({-5, 0, 3}, 70), .shape = box({6, 3, 0.6}), .color = rgb(0xb9b4aa)});
    for (int i = 0; i < 3; ++i) {
        Entity bot = world.spawn_character(yard.offset({4.0 * i - 3, 0, 7.0 + i}));
        bot.edit([&](EntityDef& def) {
            def.name = "Bot " + std::to_string(i + 1);
            def.color = rgb(0x3a86ff);
            def.tags = {"bot"};
        });
    }
    return world;
}

} // namespace recipes

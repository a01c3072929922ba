#pragma once

#include "yard.hpp"

namespace recipes {

inline World aiming(Game& game) {
    World yard = make_yard();
    yard.set_camera({.boom = 20, .mode = CameraMode::top_down});
    game.input.bind("fire", {Button::mouse_left});
    game.update = [&game](World& world, Seconds) {
        const Entity player = world.player();
        std::optional<Hit> hit = hit_under_mouse(world, game.input, {.ignore = player});
        if (!hit) return;
        game.controller.facing = hit->place;
        world.draw_line(player.offset({0, 1, 0}), hit->place, rgb(0xffe066));
        if (game.input.pressed("fire") && hit->entity && hit->entity.has_tag("bot")) hit->entity.destroy();
    };
    return yard;
}

} // namespace recipes

#pragma once

#include "yard.hpp"

namespace recipes {

inline World cameras(Game& game) {
    const std::vector<Camera> cameras{{.pitch = -15, .boom = 6},
                                      {.fov = 75, .mode = CameraMode::first_person},
                                      {.pitch = -70, .boom = 22, .mode = CameraMode::top_down}};
    game.input.bind("next camera", {'C', Button::pad_y});
    game.update = [&game, cameras, shown = std::size_t{0}](World& world, Seconds) mutable {
        if (game.input.pressed("next camera")) world.set_camera(cameras[++shown % cameras.size()]);
        game.hud.lines.emplace_back("C: next camera");
    };
    World yard = make_yard();
    yard.set_camera(cameras.front());
    return yard;
}

} // namespace recipes

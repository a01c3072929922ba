#pragma once

#include "yard.hpp"

namespace recipes {

inline World menus(Game& game) {
    game.menu.pause_page = [&game](World&) {
        const auto toggle = [&game](int) { game.camera.inverts_look = !game.camera.inverts_look; };
        return ui::MenuPage{
            .title = "Paused",
            .items = {
                {"Go on", [&game] { game.menu.close(); }},
                {.label = "Invert look", .value = game.camera.inverts_look ? "on" : "off", .change = toggle},
                {"Settings", [&game] { game.menu.push(ui::settings_page(game)); }},
                {"Quit", [&game] { game.finished = true; }}}};
    };
    game.hud.message = "Esc opens the menu.";
    return make_yard();
}

} // namespace recipes

#pragma once

#include "yard.hpp"

namespace recipes {

inline std::filesystem::path save_file() {
    return UserData::folder() / "yard-save.json";
}

inline ui::MenuPage title_page(World& world, Game& game) {
    const auto play = [&world, &game](World chosen) {
        world = std::move(chosen);
        game.menu.close();
    };
    ui::MenuItem resume{"Continue"}; // with nothing to call, it is dimmed
    if (std::filesystem::exists(save_file())) resume.choose = [play] { play(load_scene(save_file())); };
    return {.title = "The Yard",
            .items = {resume, {"New game", [play] { play(make_yard()); }}},
            .closable = false};
}

inline World saves(Game& game) {
    game.opened = [&game](World&) {
        game.menu.open([&game](World& world) { return title_page(world, game); });
    };
    game.input.bind("save", {Button::f5});
    game.update = [&game](World& world, Seconds) {
        if (game.input.pressed("jump")) world.set_value("jumps", world.value("jumps", 0) + 1);
        game.hud.lines.push_back("Jumps: " + std::to_string(world.value("jumps", 0)) + "    F5 saves");
        if (game.input.pressed("save")) {
            save_scene(world, save_file());
            game.hud.message = "Saved";
        }
    };
    return make_yard();
}

} // namespace recipes

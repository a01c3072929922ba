#pragma once

#include "yard.hpp"

namespace recipes {

inline World health_bars(Game& game) {
    game.input.bind("strike", {'X', Button::pad_x});
    game.update = [&game](World& world, Seconds) {
        for (Entity& bot : world.tagged("bot")) {
            const bool is_struck = game.input.pressed("strike") && bot.distance_to(world.player()) < 3;
            if (is_struck) bot.set_value("health", bot.value("health", 100) - 25);
            const int health = bot.value("health", 100);
            game.hud.labels.push_back({.over = bot, .text = bot.name(), .bar = health / 100.0});
            if (health <= 0) bot.destroy();
        }
        const auto beaten = static_cast<double>(3 - world.tagged("bot").size());
        game.hud.bars.push_back({.share = beaten / 3, .at = {ui::Anchor::top, {0, 24}}, .segments = 3});
        game.hud.texts.push_back({"Walk up to a bot, and press X", {ui::Anchor::bottom, {0, -24}}});
    };
    return make_yard();
}

} // namespace recipes

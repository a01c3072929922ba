#pragma once

#include <antipode/game/game.hpp>
#include <antipode/render/offscreen.hpp>

namespace antipode {

/// Draws a world with its game's minimap, labels, plates, pictures, bars and texts, and with no display.
FrameReport draw_game(Offscreen& offscreen, const World& world, const Game& game,
                      const RenderOptions& options = {});

/// The same things, for Offscreen::draw. Its type is experimental: it stays for programs written for 0.1.
experimental::Screen screen_of(const World& world, const Game& game, const RenderOptions& options = {});

} // namespace antipode

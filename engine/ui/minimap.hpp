#pragma once

#include <antipode/app/game.hpp>

namespace antipode {

/// Draws the game's minimap, if it has one, at the top right of a canvas. That keeps the frame that it has.
void draw_minimap(experimental::Canvas& canvas, const World& world, const Hud& hud);

} // namespace antipode

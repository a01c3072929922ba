#pragma once

#include <antipode/game/hud.hpp>
#include <antipode/render/canvas.hpp>
#include <antipode/world/world.hpp>

namespace antipode {

/// Draws the game's minimap, if it has one, at the top right of a canvas. That keeps the frame that it has.
void draw_minimap(experimental::Canvas& canvas, const World& world, const Hud& hud);

} // namespace antipode

#pragma once

#include "render/painter.hpp"
#include "world/viewpoint.hpp"

#include <antipode/game/game.hpp>

namespace antipode {

/// The canvases of one frame: the game's own drawing, and then its minimap, labels, plates, pictures, bars
/// and texts. `blend` is as in Instant, and `ahead` as in Screen.
experimental::Screen game_screen(const World& world, const Game& game, const Viewports& viewports,
                                 const Viewpoint& viewpoint, double blend = 1, Seconds ahead = 0);

} // namespace antipode

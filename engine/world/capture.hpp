#pragma once

#include "view/still_shapes.hpp"
#include "world/viewpoint.hpp"

namespace antipode {

/// Whether the player's far images are drawn for a camera that follows it.
bool shows_player_repeats(const World& world);

/// The world as it is to be drawn. With `memory` it reads only what has changed, and gives all entities one
/// id.
Snapshot capture(const World& world, const Framing& framing, const Instant& instant = {},
                 FrameMemory* memory = nullptr);

/// The same through the world's own camera, or else through a free one.
Snapshot capture(const World& world, double blend, bool follow_player, FrameMemory* memory = nullptr);

} // namespace antipode

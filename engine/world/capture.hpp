#pragma once

#include "world/viewpoint.hpp"

namespace antipode {

/// Whether the player's far images are drawn for a camera that follows it.
bool shows_player_repeats(const World& world);

/// The world as it is to be drawn. It takes over `storage`, so that a large world needs no new memory for
/// each frame.
Snapshot capture(const World& world, const Framing& framing, const Instant& instant = {},
                 std::vector<Drawable> storage = {});

/// The same through the world's own camera, or else through a free one.
Snapshot capture(const World& world, double blend, bool follow_player, std::vector<Drawable> storage = {});

} // namespace antipode

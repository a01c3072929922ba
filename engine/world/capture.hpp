#pragma once

#include "view/snapshot.hpp"

#include <antipode/world/world.hpp>

namespace antipode {

/// Whether the player's far images are drawn for a camera that follows it.
bool shows_player_repeats(const World& world);

/// The eye of the free camera, which has a default where the scene gives none.
Place free_eye(const World& world);

/// Where a window sees it from.
Viewpoint capture_viewpoint(const World& world);

/// The world as it is to be drawn, `blend` of the way through its last step. It takes over `storage`, so that
/// a large world needs no new memory for each frame.
Snapshot capture(const World& world, double blend, bool follow_player, std::vector<Drawable> storage = {});

} // namespace antipode

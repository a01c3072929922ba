#pragma once

#include "scene/prefabs.hpp"

namespace antipode {

/// Spawns a scene's entities, then what their prefabs and scatters make, and chooses the player.
void populate(World& world, const Field& scene, Assets& assets);

/// Leaves the world a warning if part of it means nothing on its surface.
Place read_place_in(const Field& at, World& world);

} // namespace antipode

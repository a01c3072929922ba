#pragma once

#include "scene/prefabs.hpp"

namespace antipode {

/// Spawns a scene's entities, then what their prefabs and scatters make, and chooses the player.
void populate(Reader& reader, const Field& scene);

} // namespace antipode

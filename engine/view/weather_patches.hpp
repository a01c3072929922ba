#pragma once

#include "view/particle_clouds.hpp"

namespace antipode {

/// Weather is drawn this far from the viewer, along the surface.
Metres weather_reach(const Snapshot& snapshot);

/// And through a layer this tall, about the viewer's height.
Metres weather_depth(const Snapshot& snapshot);

/// Adds a copy of `weather` for each patch of ground near the viewer. The patches are fixed to the surface:
/// they are the cells of rings about its origin, which have nearly equal areas at any curvature.
void add_weather_patches(const Snapshot& snapshot, ParticleCloud weather, std::vector<ParticleCloud>& out);

} // namespace antipode

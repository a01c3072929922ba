#pragma once

#include "physics/convex.hpp"

namespace antipode {

/// How the ground lies at a point of the asker's chart. `ground` has the form of terrain.
Separation point_separation(const Vec3& point, const Convex& ground);

/// A character meets terrain with the middle of its sole.
Separation terrain_separation(const Convex& solid, const Convex& ground);

} // namespace antipode

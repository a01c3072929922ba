#pragma once

#include "physics/convex.hpp"

namespace antipode {

/// The separation of two boxes along the best of their faces' normals and their edges' common normals. Where
/// they lie corner to corner, the gap is less than their distance. The point is true only where edges cross.
Separation box_separation(const Convex& a, const Convex& b);

} // namespace antipode

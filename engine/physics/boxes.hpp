#pragma once

#include "physics/convex.hpp"

namespace antipode {

/// The separation of two boxes along the best of their faces' normals and their edges' common normals. Where
/// they lie corner to corner, the gap is less than their distance. The point is true only where edges cross.
/// It looks no further once it finds a gap of more than `enough`.
Separation box_separation(const Convex& a, const Convex& b, Metres enough);

} // namespace antipode

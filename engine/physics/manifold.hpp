#pragma once

#include "physics/convex.hpp"

#include <vector>

namespace antipode {

/// As `separation`, but quicker for two boxes, whose gap it may understate. For a gap of more than `enough`,
/// the point may be anywhere.
Separation parting(const Convex& a, const Convex& b, Metres enough = 1e30);

/// Adds the points at which `a` could rest on `b`, out to a gap of `margin`. But for those on terrain, they
/// share one normal. `nearest` is their parting.
void add_contact_points(const Convex& a, const Convex& b, const Separation& nearest, Metres margin,
                        std::vector<Separation>& out);

} // namespace antipode

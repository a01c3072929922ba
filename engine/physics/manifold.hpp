#pragma once

#include "physics/convex.hpp"

#include <vector>

namespace antipode {

/// The points at which `a` could rest on `b`, out to a gap of `margin`. But for those on terrain, they share
/// one normal.
///
/// They are found afresh each step, so physics has no hidden state for a save to lose.
std::vector<Separation> contact_points(const Convex& a, const Convex& b, Metres margin);

} // namespace antipode

#pragma once

#include "physics/convex.hpp"

namespace antipode {

/// A ball or capsule against one triangle of a mesh, in closed form. Empty if its axis touches the triangle.
std::optional<Separation> triangle_separation(const Convex& round, const Convex& mesh);

} // namespace antipode

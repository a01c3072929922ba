#pragma once

#include "assets/rig.hpp"

namespace antipode {

/// A mesh of fewer triangles, whose surface strays by about `error` at most. Lengths are those of its
/// positions times `size`. Its vertices are among the original's, and it keeps their `origins`.
///
/// Loose parts too small to simplify, such as leaves, are thinned out and enlarged to cover as much.
Mesh simplified(const Mesh& mesh, const glm::vec3& size, float error, const Rig& rig);

} // namespace antipode

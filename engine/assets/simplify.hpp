#pragma once

#include "assets/rig.hpp"

namespace antipode {

/// A mesh of fewer triangles, whose surface strays by about `error` at most. Lengths are those of its
/// positions times `size`. Its vertices are among the original's, and it keeps their `origins`.
///
/// Loose parts too small to simplify, such as leaves, are thinned out and enlarged to cover as much.
Mesh simplified(const Mesh& mesh, const glm::vec3& size, float error, const Rig& rig);

/// The pose to simplify a rigged model in, so that nothing is lost which only a clip shows: each node is at
/// its largest, and each morph is partly on.
RigPose fullest_pose(const Rig& rig);

} // namespace antipode

#pragma once

#include "assets/mesh.hpp"
#include "view/projection.hpp"

namespace antipode {

/// The terrain and its water as the eye sees them, out to `distance`. Positions and normals are in the eye's
/// axes, and a vertex's uv.x is the height of the solid ground.
///
/// It is a fan of sight lines, which has no singularity at any distance. The profile along each is thinned
/// out until it errs by `tolerance` pixels. Two neighbouring strips share a profile, so there are no cracks.
void mesh_terrain(const Snapshot& snapshot, const Projection& projection, Metres distance, double tolerance,
                  Mesh& out);

} // namespace antipode

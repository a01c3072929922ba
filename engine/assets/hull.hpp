#pragma once

#include <antipode/units.hpp>

#include <span>
#include <vector>

namespace antipode {

struct PreparedMesh;

/// The least convex solid round some points, to within a few parts in 10,000 of its width each way.
/// A flat one has two faces, back to back. A line has two points and no face, and a point has one.
struct Hull {
    struct Face {
        std::vector<Vec3> corners; ///< They go round `normal` the right-handed way.
        Vec3 normal;               ///< Outward.
    };

    std::vector<Vec3> points; ///< Each corner once. They are some of the points given, unchanged.
    std::vector<Face> faces;  ///< Neighbours do not lie in one plane.
};

/// From the mesh's centre, at a scale of 1. It is made on first use, from any thread, and kept in the mesh.
const Hull& hull_of(const PreparedMesh& mesh);

/// The faces of its hull, or of a thin plate, rod or grain where that hull has no volume.
std::span<const Hull::Face> solid_faces_of(const PreparedMesh& mesh);

} // namespace antipode

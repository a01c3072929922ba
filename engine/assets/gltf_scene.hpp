#pragma once

#include "assets/gltf_accessor.hpp"

namespace antipode::gltf {

/// Where a skin's joints are among a rig's.
struct JointRange {
    std::size_t first = 0;
    std::size_t count = 0;
};

/// A node that shows a mesh.
struct Placement {
    std::size_t node = 0; ///< In the file.
    std::size_t mesh = 0;
    std::size_t joint = 0; ///< The node itself, which carries vertices that have no weights.
    JointRange skin{};
    std::size_t first_morph = 0;
    std::size_t morphs = 0;
};

/// The file's default scene, and how it is numbered in a rig.
struct Scene {
    std::vector<int> rig_nodes;                  ///< For each node of the file; -1 if it plays no part.
    std::map<std::size_t, Placement> placements; ///< By their nodes in the rig.
};

/// Gives the rig its nodes, its joints, and morphs that move nothing yet.
Scene read_scene(File& file, Rig& rig);

/// A unit quaternion from (x, y, z, w).
glm::quat unit_rotation(const glm::dvec4& value);

} // namespace antipode::gltf

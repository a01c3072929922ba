#pragma once

#include "assets/mesh.hpp"

#include <glm/gtc/quaternion.hpp>
#include <glm/mat4x4.hpp>

#include <string>

namespace antipode {

/// How a model's vertices follow its nodes, and how its clips move those. All is in the file's own axes.
struct Rig {
    template <class Value>
    using Keys = std::vector<std::pair<float, Value>>; ///< By seconds.

    struct Node {
        int parent = -1; ///< It comes earlier.
        glm::mat4 rest{1};
    };
    struct Joint {
        std::size_t node = 0;
        glm::mat4 from_mesh{1};
    };
    /// A vertex with no skin has its node as its one joint.
    struct Binding {
        glm::vec3 position{0};
        glm::vec3 normal{0};
        glm::u16vec4 joints{0};
        glm::vec4 weights{0};
    };
    struct Track {
        std::size_t node = 0;
        Keys<glm::vec3> positions;
        Keys<glm::quat> rotations;
        Keys<glm::vec3> scales;
    };

    std::vector<Node> nodes;
    std::vector<Joint> joints;
    std::vector<Binding> bindings;         ///< One for each vertex.
    std::vector<std::vector<Track>> clips; ///< In the order of Shape::clips.

    /// For each joint. With no tracks, that is the rest pose.
    std::vector<glm::mat4> joint_transforms(const std::vector<Track>& tracks, Seconds time) const;
    /// Sets each vertex's position and normal, in an entity's axes.
    void pose(const std::vector<Track>& tracks, Seconds time, std::vector<MeshVertex>& vertices) const;
};

} // namespace antipode

#pragma once

#include "assets/mesh.hpp"

#include <glm/gtc/quaternion.hpp>
#include <glm/mat4x4.hpp>

#include <optional>
#include <string>

namespace antipode {

/// A moment of one clip, and how much it counts.
struct ClipSample {
    std::size_t clip = 0;
    Seconds time = 0;
    double share = 1; ///< The rest goes to the samples before it, or to the rest pose.
    int bone = -1;    ///< It moves only this node and those under it; or with -1, all of them.
};

/// What a model is playing. With no samples it is at rest.
using ClipMix = std::vector<ClipSample>;

/// Where a mix leaves a rig.
struct RigPose {
    std::vector<glm::mat4> joints; ///< Each takes a binding to the entity's axes.
    std::vector<float> morphs;     ///< Their weights.
};

/// How a model's vertices follow its nodes, and how its clips move those. All is in the file's own axes.
struct Rig {
    struct Transform {
        glm::vec3 translation{0};
        glm::quat rotation{1, 0, 0, 0};
        glm::vec3 scale{1};
    };
    struct Node {
        std::string name{};
        int parent = -1; ///< It comes earlier.
        Transform rest{};
        std::optional<glm::mat4> matrix{}; ///< In place of `rest`, for a node that no clip moves.
    };
    struct Joint {
        std::size_t node = 0;
        glm::mat4 from_mesh{1};
    };
    /// A vertex before any joint moves it. One with no skin has its node as its one joint.
    struct Binding {
        glm::vec3 position{0};
        /// It is carried by the cofactors of its joints, so it turns over when they turn its triangles over.
        /// It is stored reversed where they do so at rest, as the entity's mirrored axes alone do.
        glm::vec3 normal{0};
        glm::u16vec4 joints{0};
        glm::vec4 weights{0}; ///< Greatest first. They add up to 1.
    };
    /// A morph target, or shape key, of one node.
    struct Morph {
        /// What a weight of 1 adds to a binding.
        struct Shift {
            std::uint32_t vertex = 0;
            glm::vec3 position{0};
            glm::vec3 normal{0};
        };
        float rest_weight = 0;
        std::vector<Shift> shifts{}; ///< In order of vertex, for those that move.
    };
    struct Track {
        enum class Target : std::uint8_t { translation, rotation, scale, weight };
        enum class Interpolation : std::uint8_t { step, linear, cubic };

        Target target = Target::translation;
        std::size_t index = 0; ///< Of a node, or for a weight of a morph.
        Interpolation interpolation = Interpolation::linear;
        std::vector<float> times{}; ///< Seconds, never falling. There is at least one.
        /// One for each time, or if cubic three: the tangent in, the value and the tangent out. A rotation
        /// is (x, y, z, w), and a weight is x.
        std::vector<glm::vec4> values{};

        glm::vec4 at(float time) const;
    };

    std::vector<Node> nodes;
    std::vector<Joint> joints;
    std::vector<Binding> bindings; ///< One for each vertex; or none, if the model has no clips.
    std::vector<Morph> morphs;
    std::vector<std::vector<Track>> clips; ///< In the order of Shape::clips.

    /// Where a sample's clip has no track for a node, it counts for that node's rest.
    RigPose pose(const ClipMix& mix) const;
    /// For each node, the matrix from its own axes to the entity's.
    std::vector<glm::mat4> placed_nodes(const ClipMix& mix) const;
    /// Sets the position and normal of each vertex, in the entity's axes. The vertices stand for the bindings
    /// that `origins` lists, or with none for all of them. Normals are not of unit length.
    void deform(const RigPose& pose, std::span<const std::uint32_t> origins,
                std::span<MeshVertex> vertices) const;
};

} // namespace antipode

#include "assets/gltf_skinning.hpp"

#include "core/checks.hpp"

#include <fmt/format.h>

namespace antipode::gltf {
namespace {

/// Keeps the weights in falling order.
void add_influence(Rig::Binding& binding, std::uint16_t joint, float weight) {
    for (int k = 0; k < 4; ++k) {
        if (weight <= binding.weights[k]) continue;
        std::swap(weight, binding.weights[k]);
        std::swap(joint, binding.joints[k]);
    }
}

glm::bvec3 negatives_in(const glm::vec3& scale) {
    return glm::lessThan(scale, glm::vec3(0));
}

bool changes_sign(const Rig::Track& track, const glm::vec3& rest) {
    const std::size_t step = track.interpolation == Rig::Track::Interpolation::cubic ? 3 : 1;
    for (std::size_t key = step / 2; key < track.values.size(); key += step) {
        if (negatives_in(track.values[key]) != negatives_in(rest)) return true;
    }
    return false;
}

bool is_mirror(const glm::mat4& matrix) {
    return glm::determinant(glm::dmat3(matrix)) < 0;
}

} // namespace

void bind_to_joints(Rig::Binding& binding, const Primitive& primitive, std::uint32_t element,
                    const Placement& placement) {
    for (const Primitive::Influences& set :
         primitive.influences().first(placement.skin.count > 0 ? primitive.influences().size() : 0)) {
        const glm::vec4 joints = set.joints.at(element);
        const glm::vec4 weights = set.weights.at(element);
        for (int k = 0; k < 4; ++k) {
            if (weights[k] <= 0) continue;
            if (joints[k] < 0 || joints[k] >= static_cast<float>(placement.skin.count)) {
                refuse(set.joints.name, fmt::format("joint {}", joints[k]),
                       fmt::format("one of the {} in the skin of nodes[{}]", placement.skin.count,
                                   placement.node));
            }
            add_influence(
                binding,
                static_cast<std::uint16_t>(placement.skin.first + static_cast<std::size_t>(joints[k])),
                weights[k]);
        }
    }
    if (binding.weights.x == 0) add_influence(binding, static_cast<std::uint16_t>(placement.joint), 1);
    const glm::dvec4 weights(binding.weights);
    binding.weights = weights / (weights.x + weights.y + weights.z + weights.w);
}

std::vector<Handedness> handedness_of(const Rig& rig) {
    std::vector<Handedness> nodes(rig.nodes.size());
    for (const std::vector<Rig::Track>& clip : rig.clips) {
        for (const Rig::Track& track : clip) {
            if (track.target == Rig::Track::Target::scale &&
                changes_sign(track, rig.nodes[track.index].rest.scale)) {
                nodes[track.index].may_change = true;
            }
        }
    }
    for (std::size_t i = 0; i < nodes.size(); ++i) {
        const Rig::Node& node = rig.nodes[i];
        // An entity's axes are a file's, mirrored.
        const Handedness above =
            node.parent < 0 ? Handedness{true} : nodes[static_cast<std::size_t>(node.parent)];
        nodes[i].is_mirrored =
            above.is_mirrored != (node.matrix ? is_mirror(*node.matrix) : mirrors(node.rest.scale));
        nodes[i].may_change = nodes[i].may_change || above.may_change;
    }
    std::vector<Handedness> joints;
    joints.reserve(rig.joints.size());
    for (const Rig::Joint& joint : rig.joints) {
        joints.push_back(
            {nodes[joint.node].is_mirrored != is_mirror(joint.from_mesh), nodes[joint.node].may_change});
    }
    return joints;
}

bool mirrors(const glm::vec3& scale) {
    const glm::bvec3 negative = negatives_in(scale);
    return (negative.x != negative.y) != negative.z;
}

} // namespace antipode::gltf

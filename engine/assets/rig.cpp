#include "assets/rig.hpp"

#include <glm/gtc/matrix_transform.hpp>

#include <algorithm>

namespace antipode {
namespace {

template <class Value>
Value sampled(const Rig::Keys<Value>& keys, float time, const Value& otherwise) {
    if (keys.empty()) return otherwise;
    const auto next = std::ranges::upper_bound(keys, time, {}, &std::pair<float, Value>::first);
    if (next == keys.begin()) return next->second;
    const auto& [start, from] = *std::prev(next);
    if (next == keys.end()) return from;
    const float share = (time - start) / (next->first - start);
    if constexpr (std::is_same_v<Value, glm::quat>) {
        return glm::normalize(glm::slerp(from, next->second, share));
    } else {
        return glm::mix(from, next->second, share);
    }
}

} // namespace

std::vector<glm::mat4> Rig::joint_transforms(const std::vector<Track>& tracks, Seconds time) const {
    std::vector<glm::mat4> placed(nodes.size());
    std::ranges::transform(nodes, placed.begin(), &Node::rest);
    const auto now = static_cast<float>(time);
    for (const Track& track : tracks) {
        const glm::mat4 moved = glm::translate(glm::mat4(1), sampled(track.positions, now, glm::vec3(0)));
        const glm::mat4 turned = glm::mat4_cast(sampled(track.rotations, now, glm::quat(1, 0, 0, 0)));
        placed[track.node] = glm::scale(moved * turned, sampled(track.scales, now, glm::vec3(1)));
    }
    const glm::mat4 entity_from_file = glm::scale(glm::mat4(1), {-1, 1, 1}); // a file's +X is the left
    for (std::size_t i = 0; i < nodes.size(); ++i) {
        const int parent = nodes[i].parent;
        placed[i] = (parent < 0 ? entity_from_file : placed[static_cast<std::size_t>(parent)]) * placed[i];
    }
    std::vector<glm::mat4> transforms(joints.size());
    std::ranges::transform(joints, transforms.begin(),
                           [&](const Joint& joint) { return placed[joint.node] * joint.from_mesh; });
    return transforms;
}

void Rig::pose(const std::vector<Track>& tracks, Seconds time, std::vector<MeshVertex>& vertices) const {
    const std::vector<glm::mat4> transforms = joint_transforms(tracks, time);
    for (std::size_t i = 0; i < bindings.size(); ++i) {
        const Binding& binding = bindings[i];
        glm::mat4 blend(0);
        for (int k = 0; k < 4 && binding.weights[k] > 0; ++k) {
            blend += binding.weights[k] * transforms[binding.joints[k]];
        }
        const glm::mat3 axes(blend);
        const glm::mat3 cofactors(glm::cross(axes[1], axes[2]), glm::cross(axes[2], axes[0]),
                                  glm::cross(axes[0], axes[1]));
        vertices[i].position = blend * glm::vec4(binding.position, 1);
        vertices[i].normal =
            cofactors * binding.normal * std::copysign(1.0F, glm::dot(axes[0], cofactors[0]));
    }
}

} // namespace antipode

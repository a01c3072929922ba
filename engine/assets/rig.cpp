#include "assets/rig.hpp"

#include <glm/gtc/matrix_transform.hpp>

#include <algorithm>

namespace antipode {
namespace {

using Target = Rig::Track::Target;

glm::quat as_rotation(const glm::vec4& value) {
    return glm::normalize(glm::quat(value.w, value.x, value.y, value.z));
}

glm::mat4 matrix_of(const Rig::Transform& transform) {
    glm::mat4 matrix = glm::scale(glm::mat4_cast(transform.rotation), transform.scale);
    matrix[3] = glm::vec4(transform.translation, 1);
    return matrix;
}

Rig::Binding morphed(const Rig& rig, const RigPose& pose, std::uint32_t vertex) {
    Rig::Binding binding = rig.bindings[vertex];
    for (std::size_t i = 0; i < rig.morphs.size(); ++i) {
        if (pose.morphs[i] == 0) continue;
        const std::vector<Rig::Morph::Shift>& shifts = rig.morphs[i].shifts;
        const auto shift = std::ranges::lower_bound(shifts, vertex, {}, &Rig::Morph::Shift::vertex);
        if (shift == shifts.end() || shift->vertex != vertex) continue;
        binding.position += pose.morphs[i] * shift->position;
        binding.normal += pose.morphs[i] * shift->normal;
    }
    return binding;
}

} // namespace

glm::vec4 Rig::Track::at(float time) const {
    const auto value = [&](std::size_t key) {
        return values[interpolation == Interpolation::cubic ? 3 * key + 1 : key];
    };
    const auto next = static_cast<std::size_t>(std::ranges::upper_bound(times, time) - times.begin());
    if (next == 0) return value(0);
    const std::size_t last = next - 1;
    if (next == times.size() || interpolation == Interpolation::step) return value(last);

    const float span = times[next] - times[last];
    const float t = (time - times[last]) / span;
    if (interpolation == Interpolation::cubic) {
        const glm::vec4 lean = (1 - t) * values[3 * last + 2] - t * values[3 * next];
        return glm::mix(value(last), value(next), t * t * (3 - 2 * t)) + span * t * (1 - t) * lean;
    }
    if (target != Target::rotation) return glm::mix(value(last), value(next), t);
    const glm::quat turned = glm::slerp(as_rotation(value(last)), as_rotation(value(next)), t);
    return {turned.x, turned.y, turned.z, turned.w};
}

RigPose Rig::pose(const ClipMix& mix) const {
    std::vector<Transform> locals(nodes.size());
    std::ranges::transform(nodes, locals.begin(), &Node::rest);
    RigPose pose{std::vector<glm::mat4>(joints.size()), std::vector<float>(morphs.size())};
    std::ranges::transform(morphs, pose.morphs.begin(), &Morph::rest_weight);
    for (const ClipSample& sample : mix) {
        const auto share = static_cast<float>(sample.share);
        for (const Track& track : clips[sample.clip]) {
            const glm::vec4 value = track.at(static_cast<float>(sample.time));
            if (track.target == Target::weight) {
                pose.morphs[track.index] = glm::mix(pose.morphs[track.index], value.x, share);
                continue;
            }
            Transform& local = locals[track.index];
            if (track.target == Target::rotation) {
                local.rotation = glm::slerp(local.rotation, as_rotation(value), share);
            } else {
                glm::vec3& moved = track.target == Target::scale ? local.scale : local.translation;
                moved = glm::mix(moved, glm::vec3(value), share);
            }
        }
    }

    const glm::mat4 entity_from_file = glm::scale(glm::mat4(1), {-1, 1, 1}); // a file's +X is the left
    std::vector<glm::mat4> placed(nodes.size());
    for (std::size_t i = 0; i < nodes.size(); ++i) {
        const Node& node = nodes[i];
        placed[i] = (node.parent < 0 ? entity_from_file : placed[static_cast<std::size_t>(node.parent)]) *
                    (node.matrix ? *node.matrix : matrix_of(locals[i]));
    }
    std::ranges::transform(joints, pose.joints.begin(),
                           [&](const Joint& joint) { return placed[joint.node] * joint.from_mesh; });
    return pose;
}

void Rig::deform(const RigPose& pose, std::span<const std::uint32_t> origins,
                 std::span<MeshVertex> vertices) const {
    for (std::uint32_t i = 0; i < vertices.size(); ++i) {
        const Binding binding = morphed(*this, pose, origins.empty() ? i : origins[i]);
        glm::mat4 blend(0);
        for (int k = 0; k < 4 && binding.weights[k] > 0; ++k) {
            blend += binding.weights[k] * pose.joints[binding.joints[k]];
        }
        const glm::mat3 axes(blend);
        const glm::mat3 cofactors(glm::cross(axes[1], axes[2]), glm::cross(axes[2], axes[0]),
                                  glm::cross(axes[0], axes[1]));
        vertices[i].position = blend * glm::vec4(binding.position, 1);
        vertices[i].normal = cofactors * binding.normal;
    }
}

} // namespace antipode

#include "assets/rig.hpp"

#include <glm/gtc/matrix_transform.hpp>

#include <algorithm>
#include <cmath>
#include <utility>

namespace antipode {
namespace {

using Target = Rig::Track::Target;

glm::quat as_rotation(const glm::vec4& value) {
    return glm::normalize(glm::quat(value.w, value.x, value.y, value.z));
}

glm::vec4 as_value(const glm::quat& rotation) {
    return {rotation.x, rotation.y, rotation.z, rotation.w};
}

/// Between two rotations, the short way round and at a steady rate. The result is not quite of unit length.
[[gnu::always_inline]] inline glm::vec4 turned_toward(const glm::vec4& from, const glm::vec4& to,
                                                      float share) {
    // Within 11 degrees, as most neighbouring keys are, the chord is right to 0.002 degrees.
    constexpr float close = 0.995F;
    const float cosine = glm::dot(from, to);
    const bool is_chord = std::abs(cosine) >= close && std::abs(cosine) <= 2 - close;
    if (is_chord) return from * (1 - share) + to * std::copysign(share, cosine);
    return as_value(glm::slerp(as_rotation(from), as_rotation(to), share));
}

/// As `a * b`, which the compiler neither inlines nor does four numbers at a time.
glm::mat4 product_of(const glm::mat4& a, const glm::mat4& b) {
    glm::mat4 product;
    for (int column = 0; column < 4; ++column) {
        const glm::vec4& v = b[column];
        product[column] = a[0] * v.x + a[1] * v.y + a[2] * v.z + a[3] * v.w;
    }
    return product;
}

/// `parent` times a transform. Both are affine, which saves half of the work.
glm::mat4 placed_under(const glm::mat4& parent, const Rig::Transform& local) {
    const glm::mat3 axes = glm::mat3_cast(local.rotation);
    const auto carried = [&](const glm::vec3& v) {
        return parent[0] * v.x + parent[1] * v.y + parent[2] * v.z;
    };
    return {carried(axes[0] * local.scale.x), carried(axes[1] * local.scale.y),
            carried(axes[2] * local.scale.z), carried(local.translation) + parent[3]};
}

/// The first key after a time that lies within them. Most are evenly spaced, so it tries that first.
std::size_t key_after(const std::vector<float>& times, float time) {
    const float share = (time - times.front()) / (times.back() - times.front());
    const auto guess = static_cast<std::size_t>(std::min(1.0F, share) * static_cast<float>(times.size() - 1));
    if (guess + 1 < times.size() && times[guess] <= time && time < times[guess + 1]) return guess + 1;
    return static_cast<std::size_t>(std::ranges::upper_bound(times, time) - times.begin());
}

bool hides_those_before(const ClipSample& sample) {
    return sample.share >= 1 && sample.bone < 0;
}

std::span<const ClipSample> shown_of(const ClipMix& mix) {
    std::size_t first = mix.empty() ? 0 : mix.size() - 1;
    while (first > 0 && !hides_those_before(mix[first])) --first;
    return std::span(mix).subspan(first);
}

/// Each node's transform, with one clip playing alone.
void sample_nodes(const Rig& rig, const ClipSample& sample, std::vector<Rig::Transform>& locals) {
    locals.resize(rig.nodes.size());
    std::ranges::transform(rig.nodes, locals.begin(), &Rig::Node::rest);
    for (const Rig::Track& track : rig.clips[sample.clip]) {
        // What hangs from a bone comes after it.
        if (track.target == Target::weight || std::cmp_less(track.index, sample.bone)) continue;
        const glm::vec4 value = track.at(static_cast<float>(sample.time));
        Rig::Transform& local = locals[track.index];
        if (track.target == Target::rotation) {
            local.rotation = as_rotation(value);
        } else {
            (track.target == Target::scale ? local.scale : local.translation) = glm::vec3(value);
        }
    }
}

std::vector<Rig::Transform> mixed_nodes(const Rig& rig, std::span<const ClipSample> samples) {
    std::vector<Rig::Transform> locals(rig.nodes.size());
    if (!samples.empty() && hides_those_before(samples.front())) {
        sample_nodes(rig, samples.front(), locals);
        samples = samples.subspan(1);
    } else {
        std::ranges::transform(rig.nodes, locals.begin(), &Rig::Node::rest);
    }
    std::vector<Rig::Transform> alone;
    std::vector<bool> is_moved;
    for (const ClipSample& sample : samples) {
        sample_nodes(rig, sample, alone);
        is_moved.resize(locals.size());
        const auto share = static_cast<float>(sample.share);
        for (std::size_t i = 0; i < locals.size(); ++i) {
            const int parent = rig.nodes[i].parent;
            is_moved[i] = sample.bone < 0 || std::cmp_equal(i, sample.bone) ||
                          (parent >= 0 && is_moved[static_cast<std::size_t>(parent)]);
            if (!is_moved[i]) continue;
            locals[i] = {
                glm::mix(locals[i].translation, alone[i].translation, share),
                as_rotation(turned_toward(as_value(locals[i].rotation), as_value(alone[i].rotation), share)),
                glm::mix(locals[i].scale, alone[i].scale, share)};
        }
    }
    return locals;
}

/// A morph belongs to no bone. So a sample on a bone moves just those that its clip has tracks for.
std::vector<float> mixed_morphs(const Rig& rig, std::span<const ClipSample> samples) {
    if (rig.morphs.empty()) return {};
    std::vector<float> rest(rig.morphs.size());
    std::ranges::transform(rig.morphs, rest.begin(), &Rig::Morph::rest_weight);
    std::vector<float> weights = rest;
    for (; !samples.empty(); samples = samples.subspan(1)) {
        const ClipSample& sample = samples.front();
        std::vector<float> alone = sample.bone < 0 ? rest : weights;
        for (const Rig::Track& track : rig.clips[sample.clip]) {
            if (track.target == Target::weight) {
                alone[track.index] = track.at(static_cast<float>(sample.time)).x;
            }
        }
        // It must fade out under the next on its bone, even where that has no track.
        double share = sample.share;
        for (const ClipSample& later : samples.subspan(1)) {
            if (sample.bone >= 0 && later.bone == sample.bone) share *= 1 - later.share;
        }
        for (std::size_t i = 0; i < weights.size(); ++i) {
            weights[i] = glm::mix(weights[i], alone[i], static_cast<float>(share));
        }
    }
    return weights;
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
    if (time < times.front()) return value(0);
    if (!(time < times.back())) return value(times.size() - 1);
    const std::size_t next = key_after(times, time);
    const std::size_t last = next - 1;
    if (interpolation == Interpolation::step) return value(last);

    const float span = times[next] - times[last];
    const float t = (time - times[last]) / span;
    if (interpolation == Interpolation::cubic) {
        const glm::vec4 lean = (1 - t) * values[3 * last + 2] - t * values[3 * next];
        return glm::mix(value(last), value(next), t * t * (3 - 2 * t)) + span * t * (1 - t) * lean;
    }
    if (target != Target::rotation) return glm::mix(value(last), value(next), t);
    return glm::normalize(turned_toward(value(last), value(next), t));
}

std::vector<glm::mat4> Rig::placed_nodes(const ClipMix& mix) const {
    const std::vector<Transform> locals = mixed_nodes(*this, shown_of(mix));
    const glm::mat4 entity_from_file = glm::scale(glm::mat4(1), {-1, 1, 1}); // a file's +X is the left
    std::vector<glm::mat4> placed(nodes.size());
    for (std::size_t i = 0; i < nodes.size(); ++i) {
        const Node& node = nodes[i];
        const glm::mat4& parent =
            node.parent < 0 ? entity_from_file : placed[static_cast<std::size_t>(node.parent)];
        placed[i] = node.matrix ? parent * *node.matrix : placed_under(parent, locals[i]);
    }
    return placed;
}

RigPose Rig::pose(const ClipMix& mix) const {
    const std::vector<glm::mat4> placed = placed_nodes(mix);
    RigPose pose{std::vector<glm::mat4>(joints.size()), mixed_morphs(*this, shown_of(mix))};
    std::ranges::transform(joints, pose.joints.begin(), [&](const Joint& joint) {
        return product_of(placed[joint.node], joint.from_mesh);
    });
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

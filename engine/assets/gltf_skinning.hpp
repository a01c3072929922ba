#pragma once

#include "assets/gltf_primitive.hpp"
#include "assets/gltf_scene.hpp"

namespace antipode::gltf {

/// Gives a binding the four joints that pull hardest on an element of a primitive.
void bind_to_joints(Rig::Binding& binding, const Primitive& primitive, std::uint32_t element,
                    const Placement& placement);

/// Whether a joint turns its triangles over, on their way to the entity's axes.
struct Handedness {
    bool is_mirrored = false; ///< At rest. A scale of 0 counts as positive.
    bool may_change = false;  ///< In some clip.
};

/// One for each joint.
std::vector<Handedness> handedness_of(const Rig& rig);

bool mirrors(const glm::vec3& scale);

} // namespace antipode::gltf

#include "assets/gltf_instances.hpp"

#include "assets/gltf_skinning.hpp"
#include "core/checks.hpp"

#include <fmt/format.h>

namespace antipode::gltf {

Instances::Instances(File& file, std::size_t node) {
    const tinygltf::Value& attributes =
        member(extension(file.tables().nodes[node].extensions, "EXT_mesh_gpu_instancing"), "attributes");
    std::optional<std::size_t> count;
    for (const std::string& name : attributes.Keys()) {
        const std::string place = fmt::format("nodes[{}]: its instances' {}", node, in_quotes(name));
        const int index = whole(attributes, name, 0);
        if (!count) count = row(file.tables().accessors, index, place).count;
        const auto open = [&](int type) {
            Accessor accessor = open_accessor(file, index, place, {type});
            accessor.require_count(*count, "instances");
            return accessor;
        };
        if (name == "TRANSLATION") {
            translations_ = open(TINYGLTF_TYPE_VEC3);
        } else if (name == "ROTATION") {
            rotations_ = open(TINYGLTF_TYPE_VEC4);
        } else if (name == "SCALE") {
            scales_ = open(TINYGLTF_TYPE_VEC3);
        } else {
            file.source().warn(place + " is ignored");
        }
    }
    count_ = count.value_or(1);
}

Instance Instances::at(std::size_t index) const {
    const glm::mat3 turn =
        rotations_ ? glm::mat3_cast(unit_rotation(rotations_->finite_at(index))) : glm::mat3(1);
    const glm::vec3 scale = scales_ ? glm::vec3(scales_->finite_at(index)) : glm::vec3(1);
    return {translations_ ? glm::vec3(translations_->finite_at(index)) : glm::vec3(0),
            {scale.x * turn[0], scale.y * turn[1], scale.z * turn[2]},
            {scale.y * scale.z * turn[0], scale.z * scale.x * turn[1], scale.x * scale.y * turn[2]},
            mirrors(scale)};
}

} // namespace antipode::gltf

#pragma once

#include "assets/gltf_accessor.hpp"

namespace antipode::gltf {

/// Where one copy of a mesh lies in its node's axes.
struct Instance {
    glm::vec3 translation{0};
    glm::mat3 axes{1};
    glm::mat3 cofactors{1}; ///< They carry normals.
    bool is_mirrored = false;
};

/// The copies that EXT_mesh_gpu_instancing gives a node. Any other node has one.
class Instances {
public:
    Instances(File& file, std::size_t node);

    std::size_t size() const { return count_; }
    Instance at(std::size_t index) const;

private:
    std::optional<Accessor> translations_;
    std::optional<Accessor> rotations_;
    std::optional<Accessor> scales_;
    std::size_t count_ = 1;
};

} // namespace antipode::gltf

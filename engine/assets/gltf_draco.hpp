#pragma once

#include "assets/gltf_accessor.hpp"

namespace antipode::gltf {

/// A primitive that KHR_draco_mesh_compression holds, decoded.
struct DracoMesh {
    struct Attribute {
        std::size_t width = 0;
        int component_type = 0;
        std::vector<unsigned char> bytes{};
    };

    std::vector<std::uint32_t> corners; ///< Three vertices for each triangle.
    std::size_t vertices = 0;
    std::map<std::string, Attribute> attributes; ///< By their names in glTF.
};

/// How many triangles its header promises, which is the most that `draco_decoded` returns.
std::size_t draco_triangles(Bytes packed);

/// `ids` is the extension's `attributes`. What is decoded is counted in `bytes`.
DracoMesh draco_decoded(Bytes packed, const tinygltf::Value& ids, Allowance& bytes);

} // namespace antipode::gltf

#pragma once

#include "assets/prepared_mesh.hpp"

#include <glm/vec4.hpp>

#include <map>

namespace antipode {

/// The triangles of meshes as triangles.glsl reads them: a tree of boxes for each mesh, flattened in the
/// order of a search.
///
/// A node is two texels: (low corner, next), then (high corner, its number of triangles). `next` is the texel
/// after all that lies below it. A leaf's triangles follow it, as three texels for each vertex: (position,
/// u), (normal, v) and (red + 256 green + 65536 blue, alpha + 256 material, second u, second v). Where the
/// entity's colour does not tint it, the colour is stored as -1 less that; and so is the next number, on a
/// back.
class MarchMeshes {
public:
    /// Holds these and no others. Returns true if the texels have changed.
    bool update(const std::map<std::uint64_t, const PreparedMesh*>& by_serial);
    std::size_t root_of(const PreparedMesh& mesh) const { return roots_.at(mesh.serial); }
    const std::vector<glm::vec4>& texels() const { return texels_; }

private:
    std::map<std::uint64_t, std::size_t> roots_;
    std::vector<glm::vec4> texels_;
};

} // namespace antipode

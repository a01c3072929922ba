#include "view/march_meshes.hpp"

#include "view/mesh_cache.hpp"

#include <glm/common.hpp>

#include <algorithm>
#include <numeric>
#include <ranges>
#include <span>

namespace antipode {
namespace {

// NOLINTNEXTLINE(misc-no-recursion): each level halves the triangles
void add_triangle_tree(const Mesh& mesh, std::span<std::size_t> triangles, std::vector<glm::vec4>& texels) {
    const auto corner = [&](std::size_t triangle, std::size_t k) -> const MeshVertex& {
        return mesh.vertices[mesh.indices[3 * triangle + k]];
    };
    glm::vec3 low(1);
    glm::vec3 high(-1);
    for (std::size_t i = 0; i < 3 * triangles.size(); ++i) {
        low = glm::min(low, corner(triangles[i / 3], i % 3).position);
        high = glm::max(high, corner(triangles[i / 3], i % 3).position);
    }
    const bool is_leaf = triangles.size() <= 3;
    const std::size_t node = texels.size();
    texels.emplace_back(low - 1e-5F, 0);
    texels.emplace_back(high + 1e-5F, is_leaf ? triangles.size() : 0);
    for (std::size_t i = 0; is_leaf && i < 3 * triangles.size(); ++i) {
        const MeshVertex& vertex = corner(triangles[i / 3], i % 3);
        texels.emplace_back(vertex.position, vertex.uv.x);
        texels.emplace_back(vertex.normal, vertex.uv.y);
        const int color = vertex.color.r + 256 * vertex.color.g + 65536 * vertex.color.b;
        const int rest = vertex.color.a + 256 * vertex.material;
        texels.emplace_back(vertex.takes_color ? color : -1 - color, vertex.is_back ? -1 - rest : rest,
                            vertex.second_uv);
    }
    if (!is_leaf) {
        const int axis = std::ranges::max({0, 1, 2}, {}, [&](int i) { return high[i] - low[i]; });
        std::ranges::nth_element(triangles, triangles.begin() + std::ssize(triangles) / 2, {},
                                 [&](std::size_t triangle) {
                                     return (corner(triangle, 0).position + corner(triangle, 1).position +
                                             corner(triangle, 2).position)[axis];
                                 });
        add_triangle_tree(mesh, triangles.first(triangles.size() / 2), texels);
        add_triangle_tree(mesh, triangles.subspan(triangles.size() / 2), texels);
    }
    texels[node].w = static_cast<float>(texels.size());
}

} // namespace

bool MarchMeshes::update(const std::map<std::uint64_t, const PreparedMesh*>& by_serial) {
    if (std::ranges::equal(by_serial, roots_,
                           [](const auto& a, const auto& b) { return a.first == b.first; })) {
        return false;
    }
    roots_.clear();
    texels_.clear();
    for (const auto& [serial, mesh] : by_serial) {
        roots_[serial] = texels_.size();
        const Mesh solid = sided_part(mesh->unit, mesh->materials, MeshPart::solid, false);
        std::vector<std::size_t> triangles(solid.indices.size() / 3);
        std::iota(triangles.begin(), triangles.end(), 0);
        add_triangle_tree(solid, triangles, texels_);
    }
    return true;
}

} // namespace antipode

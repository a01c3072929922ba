#include "view/blend_order.hpp"

#include <glm/geometric.hpp>

#include <algorithm>

namespace antipode {

void add_far_to_near(const Mesh& mesh, const Vec3& size, const Vec3& eye, std::vector<SlicedVertex>& out) {
    struct Sheet {
        glm::vec3 low{1e30F};
        glm::vec3 high{-1e30F};
        glm::vec3 normal{0}; ///< Of its first vertex.
        bool is_flat = true;
    };
    const Pieces pieces = pieces_of(mesh.indices, mesh.vertices.size());
    std::vector<Sheet> sheets(pieces.count);
    for (std::size_t i = 0; i < mesh.indices.size(); ++i) {
        const MeshVertex& vertex = mesh.vertices[mesh.indices[i]];
        Sheet& sheet = sheets[pieces.of_triangles[i / 3]];
        if (sheet.normal == glm::vec3(0)) sheet.normal = vertex.normal;
        sheet.is_flat = sheet.is_flat && glm::dot(sheet.normal, vertex.normal) > 0.999F;
        sheet.low = glm::min(sheet.low, vertex.position);
        sheet.high = glm::max(sheet.high, vertex.position);
    }

    std::vector<std::pair<double, std::size_t>> order; // less the squared distance, and the first corner
    order.reserve(pieces.of_triangles.size());
    for (std::size_t i = 0; i < mesh.indices.size(); i += 3) {
        const auto at = [&](std::size_t k) { return mesh.vertices[mesh.indices[i + k]].position; };
        const Sheet& sheet = sheets[pieces.of_triangles[i / 3]];
        const Vec3 centre = sheet.is_flat ? (sheet.low + sheet.high) / 2.0F : (at(0) + at(1) + at(2)) / 3.0F;
        const Vec3 sight = centre * size - eye;
        order.emplace_back(-glm::dot(sight, sight), i);
    }
    std::ranges::sort(order);
    for (const auto& [nearness, first] : order) {
        for (std::size_t i = first; i < first + 3; ++i) out.push_back({mesh.vertices[mesh.indices[i]], {}});
    }
}

} // namespace antipode

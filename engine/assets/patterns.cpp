// The meshes that draw the primitives for which the shaders have no formula.
#include "assets/prepared_mesh.hpp"
#include "assets/primitive.hpp"

#include <glm/geometric.hpp>

#include <algorithm>
#include <cmath>
#include <map>
#include <mutex>

namespace antipode {
namespace {

/// A texture lies on each face as it would on the nearest face of a box.
Vec2 face_uv(const Vec3& corner, const Vec3& normal) {
    const Vec3 reach = glm::abs(normal);
    if (reach.y >= std::max(reach.x, reach.z)) {
        return (Vec2(corner.x, -corner.z * glm::sign(normal.y)) + 1.0) / 2.0;
    }
    const double across =
        reach.z > reach.x ? -corner.x * glm::sign(normal.z) : corner.z * glm::sign(normal.x);
    return (Vec2(across, -corner.y) + 1.0) / 2.0;
}

MeshDef faceted_pattern(const std::vector<Primitive::Face>& faces) {
    MeshDef def;
    for (const auto& [corners, normal] : faces) {
        const auto first = static_cast<std::uint32_t>(def.positions.size());
        for (const Vec3& corner : corners) {
            def.positions.push_back((corner + Vec3(0, 1, 0)) / 2.0);
            def.normals.push_back(normal);
            def.uvs.push_back(face_uv(corner, normal));
        }
        for (std::uint32_t i = first + 2; i < def.positions.size(); ++i) {
            def.indices.insert(def.indices.end(), {first, i - 1, i});
        }
    }
    return def;
}

/// The outline starts and ends on the axis.
MeshDef spun_pattern(const std::vector<Primitive::OutlinePoint>& outline) {
    constexpr std::uint32_t sides = 32;
    const Metres bottom = outline.front().at.y;
    MeshDef def;
    for (std::size_t row = 0; row < outline.size(); ++row) {
        const auto& [at, normal] = outline[row];
        for (std::uint32_t side = 0; side <= sides; ++side) {
            const Radians angle = 2 * pi * (side % sides) / sides - pi;
            const Vec2 outward(std::sin(angle), std::cos(angle));
            const auto here = static_cast<std::uint32_t>(def.positions.size());
            def.positions.push_back(with_height(at.x * outward, at.y - bottom));
            def.normals.push_back(with_height(normal.x * outward, normal.y));
            def.uvs.emplace_back(1 - 1.0 * side / sides, (1 + at.y / bottom) / 2);
            if (row == 0 || side == 0 || at == outline[row - 1].at) continue;
            const std::uint32_t below = here - sides - 1;
            if (outline[row - 1].at.x > 0) def.indices.insert(def.indices.end(), {below - 1, below, here});
            if (at.x > 0) def.indices.insert(def.indices.end(), {below - 1, here, here - 1});
        }
    }
    return def;
}

} // namespace

std::shared_ptr<const PreparedMesh> pattern_for(const Primitive& primitive, const Vec3& size) {
    // Stretching keeps flat faces true. It bends an outline, so there is a pattern to each 2% of tallness.
    constexpr double grades = 32;
    const bool is_spun = primitive.outline != nullptr;
    const double grade =
        is_spun ? std::round(grades * std::clamp(std::log2(size.y / size.x), -10.0, 10.0)) : 0;

    static std::mutex mutex;
    static std::map<std::pair<const Primitive*, double>, std::shared_ptr<const PreparedMesh>> patterns;
    const std::scoped_lock lock(mutex);
    std::shared_ptr<const PreparedMesh>& pattern = patterns[{&primitive, grade}];
    if (!pattern) {
        const Vec3 half = Vec3(1, std::exp2(grade / grades), 1) / 2.0;
        pattern = prepared_mesh(
            mesh(is_spun ? spun_pattern(primitive.outline(half)) : faceted_pattern(primitive.faces)));
    }
    return pattern;
}

} // namespace antipode

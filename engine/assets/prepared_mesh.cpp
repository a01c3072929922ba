#include "assets/prepared_mesh.hpp"

#include "core/checks.hpp"

#include <antipode/limits.hpp>

#include <fmt/format.h>
#include <glm/common.hpp>
#include <glm/geometric.hpp>

#include <atomic>

namespace antipode {
namespace {

void check_mesh(const MeshDef& def) {
    const std::size_t count = def.positions.size();
    if (def.indices.empty() || def.indices.size() % 3 != 0 ||
        def.indices.size() > 3 * limits::mesh_triangles) {
        refuse("indices", fmt::format("{} of them", def.indices.size()),
               fmt::format("three for each of 1 to {} triangles", limits::mesh_triangles));
    }
    require_in("positions: their number", static_cast<double>(count), {1, 3 * limits::mesh_triangles});
    for (const auto& [name, size] : {std::pair{"normals", def.normals.size()}, {"uvs", def.uvs.size()}}) {
        if (size != 0 && size != count) {
            refuse(name, fmt::format("{} of them", size),
                   fmt::format("none, or {}: one for each position", count));
        }
    }
    constexpr Range sane{-limits::shape_size.max / 2, limits::shape_size.max / 2};
    for (const std::uint32_t index : def.indices) {
        require_in("indices", index, {0, static_cast<double>(count - 1)});
    }
    for (const Vec3& position : def.positions) require_in("positions", position, sane);
    for (const Vec3& normal : def.normals) require_in("normals", normal, sane);
    for (const Vec2& uv : def.uvs) require_in("uvs", Vec3(uv, 0), sane);
}

Mesh scaled_to_unit(const PreparedMesh& mesh, const Vec3& size) {
    const MeshDef& def = mesh.def;
    Mesh unit;
    const auto add_vertex = [&](std::size_t index, const Vec3& normal) {
        const Vec3 squeezed = normal == Vec3(0) ? Vec3(0, 1, 0) : glm::normalize(normal * size);
        unit.vertices.push_back(
            {mesh.points[index] / size, squeezed, def.uvs.empty() ? Vec2(0) : def.uvs[index]});
    };
    if (!def.normals.empty()) {
        for (std::size_t i = 0; i < def.positions.size(); ++i) add_vertex(i, def.normals[i]);
        unit.indices = def.indices;
        return unit;
    }
    for (std::size_t corner = 0; corner < def.indices.size(); ++corner) {
        const auto [a, b, c] = mesh.triangle(corner / 3);
        add_vertex(def.indices[corner], glm::cross(b - a, c - a));
        unit.indices.push_back(static_cast<std::uint32_t>(corner));
    }
    return unit;
}

} // namespace

const std::shared_ptr<const PreparedMesh>& prepared_mesh(const Shape& shape) {
    return shape.mesh_;
}

const MeshDef* Shape::mesh() const {
    return mesh_ ? &mesh_->def : nullptr;
}

Shape mesh(MeshDef def) {
    check_mesh(def);
    Vec3 low = def.positions.front();
    Vec3 high = low;
    for (const Vec3& position : def.positions) {
        low = glm::min(low, position);
        high = glm::max(high, position);
    }
    const Vec3 centre(0, (low.y + high.y) / 2, 0);
    constexpr Metres thinnest = 1e-3;
    Shape shape(ShapeType::mesh, glm::max(2.0 * glm::max(high - centre, centre - low), thinnest));
    shape.middle_ = centre.y;

    static std::atomic<std::uint64_t> last_serial = 0;
    const auto prepared = std::make_shared<PreparedMesh>();
    prepared->serial = ++last_serial;
    for (const Vec3& position : def.positions) prepared->points.push_back(position - centre);
    prepared->def = std::move(def);
    prepared->unit = scaled_to_unit(*prepared, shape.size());
    for (std::uint32_t number = 0; number < prepared->def.indices.size() / 3; ++number) {
        const auto [a, b, c] = prepared->triangle(number);
        low = glm::min(a, glm::min(b, c));
        high = glm::max(a, glm::max(b, c));
        prepared->triangles.put(number, {(low + high) / 2.0, (high - low) / 2.0});
    }
    shape.mesh_ = prepared;
    return shape;
}

} // namespace antipode

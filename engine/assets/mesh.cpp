#include "assets/mesh.hpp"

#include <glm/common.hpp>
#include <glm/geometric.hpp>

#include <algorithm>
#include <array>
#include <cmath>
#include <map>
#include <set>
#include <unordered_map>

namespace antipode {
namespace {

using Triangle = std::array<std::uint32_t, 3>;

void add_triangle(Mesh& mesh, const Triangle& corners) {
    mesh.indices.insert(mesh.indices.end(), corners.begin(), corners.end());
}

std::uint32_t next_index(const Mesh& mesh) {
    return static_cast<std::uint32_t>(mesh.vertices.size());
}

/// A flat convex face; `corners` go round `normal` the right-handed way.
void add_face(Mesh& mesh, const std::vector<glm::vec3>& corners, const glm::vec3& normal) {
    const std::uint32_t first = next_index(mesh);
    for (const glm::vec3& corner : corners) mesh.vertices.push_back({corner, normal});
    for (std::uint32_t i = first + 2; i < next_index(mesh); ++i) add_triangle(mesh, {first, i - 1, i});
}

/// The face of the unit cube on one `side` of an axis.
void add_grid(Mesh& mesh, int axis, float side, const glm::ivec3& cells) {
    const int across = (axis + (side > 0 ? 1 : 2)) % 3;
    const int along = 3 - axis - across;
    const auto row_length = static_cast<std::uint32_t>(cells[across] + 1);
    for (int row = 0; row <= cells[along]; ++row) {
        for (int column = 0; column <= cells[across]; ++column) {
            const std::uint32_t last = next_index(mesh);
            MeshVertex& vertex = mesh.vertices.emplace_back();
            vertex.normal[axis] = side;
            vertex.position[axis] = side / 2;
            vertex.position[across] = static_cast<float>(1.0 * column / cells[across] - 0.5);
            vertex.position[along] = static_cast<float>(1.0 * row / cells[along] - 0.5);
            if (row == 0 || column == 0) continue;
            add_triangle(mesh, {last - row_length - 1, last - row_length, last});
            add_triangle(mesh, {last - row_length - 1, last, last - 1});
        }
    }
}

/// Copies a vertex the first time, and adds its index. Returns it if it is new.
MeshVertex* take_vertex(const Mesh& from, std::uint32_t index, std::vector<std::uint32_t>& renumbered,
                        Mesh& to) {
    const bool is_new = renumbered[index] == UINT32_MAX;
    if (is_new) renumbered[index] = next_index(to);
    to.indices.push_back(renumbered[index]);
    return is_new ? &to.vertices.emplace_back(from.vertices[index]) : nullptr;
}

/// A point (radius, y) of an outline, spun about y to its `step`-th position.
glm::vec3 spun(const glm::vec2& point, int step, int segments) {
    const auto angle = static_cast<float>(2 * pi * step / segments);
    return {point.x * std::sin(angle), point.y, point.x * std::cos(angle)};
}

struct OutlinePoint {
    glm::vec2 position; ///< (radius, y)
    glm::vec2 normal;
};

/// Spins an outline that runs upward.
void add_lathe(Mesh& mesh, const std::vector<OutlinePoint>& outline, int segments) {
    const auto count = static_cast<std::uint32_t>(segments);
    for (std::size_t row = 0; row < outline.size(); ++row) {
        const std::uint32_t upper = next_index(mesh);
        for (int step = 0; step < segments; ++step) {
            mesh.vertices.push_back(
                {spun(outline[row].position, step, segments), spun(outline[row].normal, step, segments)});
        }
        for (std::uint32_t i = 0; row > 0 && i < count; ++i) {
            const std::uint32_t lower = upper - count;
            const std::uint32_t j = (i + 1) % count;
            if (outline[row - 1].position.x > 0) add_triangle(mesh, {lower + i, lower + j, upper + j});
            if (outline[row].position.x > 0) add_triangle(mesh, {lower + i, upper + j, upper + i});
        }
    }
}

/// `side` is 1 for the top and -1 for the bottom.
void add_cap(Mesh& mesh, float side, int segments) {
    std::vector<glm::vec3> rim(static_cast<std::size_t>(segments));
    std::ranges::generate(rim, [&, step = 0]() mutable { return spun({0.5F, side / 2}, step++, segments); });
    if (side < 0) std::ranges::reverse(rim);
    add_face(mesh, rim, {0, side, 0});
}

std::vector<OutlinePoint> half_circle(int steps) {
    std::vector<OutlinePoint> outline;
    for (int step = 0; step <= steps; ++step) {
        const auto angle = static_cast<float>(pi * step / steps);
        const glm::vec2 normal(step == steps ? 0 : std::sin(angle), -std::cos(angle));
        outline.push_back({0.5F * normal, normal});
    }
    return outline;
}

} // namespace

Mesh gridded_box(const glm::ivec3& cells) {
    Mesh mesh;
    for (int axis = 0; axis < 3; ++axis) {
        for (const float side : {-1.0F, 1.0F}) add_grid(mesh, axis, side, cells);
    }
    return mesh;
}

Mesh without_cap(const Mesh& mesh, float side) {
    Mesh result;
    std::vector<std::uint32_t> renumbered(mesh.vertices.size(), UINT32_MAX);
    for (const std::uint32_t index : mesh.indices) {
        // A cap shares no vertex with a wall.
        if (mesh.vertices[index].normal.y != side) take_vertex(mesh, index, renumbered, result);
    }
    return result;
}

Mesh unit_mesh(ShapeType type, int segments) {
    Mesh mesh;
    switch (type) {
    case ShapeType::mesh:
    case ShapeType::box: return gridded_box(glm::ivec3(1));
    case ShapeType::ball: add_lathe(mesh, half_circle(segments / 2), segments); break;
    case ShapeType::cylinder:
        add_lathe(mesh, {{{0.5, -0.5}, {1, 0}}, {{0.5, 0.5}, {1, 0}}}, segments);
        add_cap(mesh, 1, segments);
        add_cap(mesh, -1, segments);
        break;
    case ShapeType::cone:
        // The tip has no one normal. With none, each face shades smoothly from its base.
        add_lathe(mesh, {{{0.5, -0.5}, glm::normalize(glm::vec2(2, 1))}, {{0, 0.5}, {0, 1e-3}}}, segments);
        add_cap(mesh, -1, segments);
        break;
    }
    return mesh;
}

Mesh simplified(const Mesh& mesh, const glm::vec3& cells) {
    // The outermost vertex stands for a cell, so that the outline does not shrink.
    std::unordered_map<std::uint32_t, glm::vec3> leaders;
    const auto cell_of = [&](const glm::vec3& position) {
        const glm::uvec3 cell(glm::clamp(position * cells + 512.0F, 0.0F, 1023.0F));
        return cell.x << 20U | cell.y << 10U | cell.z;
    };
    for (const MeshVertex& vertex : mesh.vertices) {
        glm::vec3& leader = leaders.try_emplace(cell_of(vertex.position), vertex.position).first->second;
        if (glm::length(vertex.position) > glm::length(leader)) leader = vertex.position;
    }

    Mesh result;
    std::vector<std::uint32_t> renumbered(mesh.vertices.size(), UINT32_MAX);
    std::set<Triangle> kept;
    for (std::size_t i = 0; i < mesh.indices.size(); i += 3) {
        const Triangle corners{mesh.indices[i], mesh.indices[i + 1], mesh.indices[i + 2]};
        Triangle in{};
        std::ranges::transform(corners, in.begin(),
                               [&](std::uint32_t index) { return cell_of(mesh.vertices[index].position); });
        std::ranges::rotate(in, std::ranges::min_element(in));
        if (in[0] == in[1] || in[1] == in[2] || in[0] == in[2] || !kept.insert(in).second) continue;
        for (const std::uint32_t index : corners) {
            if (MeshVertex* const added = take_vertex(mesh, index, renumbered, result)) {
                added->position = leaders[cell_of(added->position)];
            }
        }
    }
    return result;
}

Mesh subdivided(const Mesh& mesh, const glm::vec3& divisions) {
    Mesh result{mesh.vertices, {}};
    std::map<std::pair<std::uint32_t, std::uint32_t>, std::uint32_t> midpoints;
    const auto midpoint = [&](std::uint32_t a, std::uint32_t b) {
        const auto [entry, is_new] = midpoints.try_emplace(std::minmax(a, b), next_index(result));
        if (is_new) result.vertices.push_back(between(result.vertices[a], result.vertices[b], 0.5F));
        return entry->second;
    };
    const auto span = [&](std::uint32_t a, std::uint32_t b) {
        return glm::length((result.vertices[a].position - result.vertices[b].position) * divisions);
    };

    std::vector<Triangle> pending;
    for (std::size_t i = 0; i < mesh.indices.size(); i += 3) {
        pending.push_back({mesh.indices[i], mesh.indices[i + 1], mesh.indices[i + 2]});
    }
    // Whether an edge is halved depends on that edge alone, so the triangles on both sides agree.
    constexpr float longest = 1.45F; // just over a cell's diagonal
    while (!pending.empty()) {
        Triangle t = pending.back();
        pending.pop_back();
        const std::array spans{span(t[0], t[1]), span(t[1], t[2]), span(t[2], t[0])};
        const auto* const widest = std::ranges::max_element(spans);
        if (*widest <= longest) {
            add_triangle(result, t);
            continue;
        }
        std::ranges::rotate(t, t.begin() + (widest - spans.begin()));
        const std::uint32_t middle = midpoint(t[0], t[1]);
        pending.push_back({t[0], middle, t[2]});
        pending.push_back({middle, t[1], t[2]});
    }
    return result;
}

} // namespace antipode

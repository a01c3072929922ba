#include "assets/mesh.hpp"

#include <glm/common.hpp>
#include <glm/geometric.hpp>

#include <algorithm>
#include <array>
#include <cmath>
#include <map>
#include <numeric>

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

Pieces pieces_of(std::span<const std::uint32_t> indices, std::size_t vertex_count) {
    std::vector<std::uint32_t> leaders(vertex_count);
    std::iota(leaders.begin(), leaders.end(), 0);
    const auto leader_of = [&](std::uint32_t vertex) {
        while (leaders[vertex] != vertex) vertex = leaders[vertex] = leaders[leaders[vertex]];
        return vertex;
    };
    for (std::size_t i = 0; i < indices.size(); ++i) {
        const std::uint32_t first = leader_of(indices[i - i % 3]);
        leaders[leader_of(indices[i])] = first;
    }
    Pieces pieces;
    std::vector<std::uint32_t> numbers(vertex_count, UINT32_MAX);
    for (std::size_t i = 0; i < indices.size(); i += 3) {
        std::uint32_t& number = numbers[leader_of(indices[i])];
        if (number == UINT32_MAX) number = static_cast<std::uint32_t>(pieces.count++);
        pieces.of_triangles.push_back(number);
    }
    return pieces;
}

Mesh part_of(const Mesh& mesh, std::span<const std::uint32_t> indices) {
    Mesh part;
    part.indices.reserve(indices.size());
    std::vector<std::uint32_t> renumbered(mesh.vertices.size(), UINT32_MAX);
    for (const std::uint32_t index : indices) {
        if (renumbered[index] == UINT32_MAX) {
            renumbered[index] = next_index(part);
            part.vertices.push_back(mesh.vertices[index]);
            if (!mesh.origins.empty()) part.origins.push_back(mesh.origins[index]);
        }
        part.indices.push_back(renumbered[index]);
    }
    return part;
}

void add_backs(Mesh& mesh, std::span<const std::uint32_t> indices) {
    Mesh backs = part_of(mesh, indices);
    const std::uint32_t first = next_index(mesh);
    for (MeshVertex& vertex : backs.vertices) {
        vertex.normal *= -1;
        vertex.is_back = true;
    }
    mesh.vertices.insert(mesh.vertices.end(), backs.vertices.begin(), backs.vertices.end());
    mesh.origins.insert(mesh.origins.end(), backs.origins.begin(), backs.origins.end());
    // Last first, which keeps the cells of a gridded box in their form.
    for (std::size_t end = backs.indices.size(); end > 0; end -= 3) {
        add_triangle(mesh, {first + backs.indices[end - 3], first + backs.indices[end - 1],
                            first + backs.indices[end - 2]});
    }
}

Mesh without_cap(const Mesh& mesh, float side) {
    std::vector<std::uint32_t> kept = mesh.indices;
    // A cap shares no vertex with a wall.
    std::erase_if(kept, [&](std::uint32_t index) { return mesh.vertices[index].normal.y == side; });
    return part_of(mesh, kept);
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
        const float* const widest = std::to_address(std::ranges::max_element(spans));
        if (*widest <= longest) {
            add_triangle(result, t);
            continue;
        }
        std::ranges::rotate(t, t.begin() + (widest - spans.data()));
        const std::uint32_t middle = midpoint(t[0], t[1]);
        pending.push_back({t[0], middle, t[2]});
        pending.push_back({middle, t[1], t[2]});
    }
    return result;
}

} // namespace antipode

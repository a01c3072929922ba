#pragma once

#include <antipode/assets/shape.hpp>

#include <glm/common.hpp>
#include <glm/exponential.hpp>
#include <glm/gtc/type_precision.hpp>

#include <vector>

namespace antipode {

struct MeshVertex {
    glm::vec3 position;
    glm::vec3 normal;
    glm::vec2 uv{0}; ///< From here on, for meshes alone. The shaders map the other shapes themselves.
    glm::u8vec4 color{255};
    std::uint16_t material = 0; ///< Among its model's.
    bool takes_color = true;    ///< Whether its entity's colour tints it.
    bool is_back = false;       ///< Of a two-sided triangle, where bumps are dents.
    glm::vec2 second_uv{0};
};

inline MeshVertex between(const MeshVertex& a, const MeshVertex& b, float share) {
    const glm::vec4 from(a.color); // colours are mixed as light, like the shaders'
    const glm::vec4 to(b.color);
    return {a.position + share * (b.position - a.position),
            a.normal + share * (b.normal - a.normal),
            a.uv + share * (b.uv - a.uv),
            glm::sqrt(glm::mix(from * from, to * to, share)) + 0.5F,
            a.material,
            a.takes_color,
            a.is_back,
            a.second_uv + share * (b.second_uv - a.second_uv)};
}

/// The joints that carry a vertex, and their weights.
struct Influence {
    glm::u16vec4 joints;
    glm::vec4 weights;
};

/// Triangles whose cross(b - a, c - a) points outward.
struct Mesh {
    std::vector<MeshVertex> vertices;
    std::vector<std::uint32_t> indices;
    std::vector<std::uint32_t> origins{}; ///< For a part of a rigged model: each vertex's binding.
    std::vector<Influence> influences{};  ///< For a mesh that the vertex shader poses.
};

/// Sets of triangles that shared vertices join.
struct Pieces {
    std::vector<std::uint32_t> of_triangles;
    std::size_t count = 0;
};

Pieces pieces_of(std::span<const std::uint32_t> indices, std::size_t vertex_count);

/// The triangles with these indices, and no vertex that they do not use.
Mesh part_of(const Mesh& mesh, std::span<const std::uint32_t> indices);

/// Adds a twin that faces the other way for each of the triangles with these indices.
void add_backs(Mesh& mesh, std::span<const std::uint32_t> indices);

/// A shape other than a mesh that fills the cube from -0.5 to 0.5. Round ones get `segments` sides, a
/// multiple of 4.
Mesh unit_mesh(ShapeType type, int segments);

/// The same box, with each face a grid of cells. A cell with the corners abcd has the indices abc and acd.
Mesh gridded_box(const glm::ivec3& cells);

/// Drops the triangles that face straight up, if `side` is 1, or straight down, and the vertices of those
/// alone.
Mesh without_cap(const Mesh& mesh, float side);

/// Halves edges until none spans more than about 1 / divisions along any axis. It opens no cracks.
Mesh subdivided(const Mesh& mesh, const glm::vec3& divisions);

} // namespace antipode

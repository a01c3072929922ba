#pragma once

#include <antipode/assets/shape.hpp>

#include <glm/common.hpp>
#include <glm/exponential.hpp>
#include <glm/gtc/type_precision.hpp>

#include <vector>

namespace antipode {

struct MeshVertex {
    static constexpr std::uint8_t no_layer = 255;
    static constexpr std::uint8_t dithered = 255;

    glm::vec3 position;
    glm::vec3 normal;
    glm::vec2 uv{0}; ///< From here on, for meshes alone. The shaders map the other shapes themselves.
    glm::u8vec4 color{255};
    std::uint8_t layer = 0;  ///< Counted from its shape's first texture.
    std::uint8_t cutoff = 0; ///< What is less opaque than this is cut away.
    std::uint16_t material = 0; ///< Among its model's.
    bool takes_color = true;    ///< Whether its entity's colour tints it.
    glm::vec2 second_uv{0};
};

inline MeshVertex between(const MeshVertex& a, const MeshVertex& b, float share) {
    const glm::vec4 from(a.color); // colours are mixed as light, like the shaders'
    const glm::vec4 to(b.color);
    return {a.position + share * (b.position - a.position),
            a.normal + share * (b.normal - a.normal),
            a.uv + share * (b.uv - a.uv),
            glm::sqrt(glm::mix(from * from, to * to, share)) + 0.5F,
            a.layer,
            a.cutoff};
}

/// Triangles whose cross(b - a, c - a) points outward.
struct Mesh {
    std::vector<MeshVertex> vertices;
    std::vector<std::uint32_t> indices;
};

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

/// Draws together the vertices in each cell of a grid with so many `cells` to a unit, and drops the triangles
/// that this flattens or repeats. It opens no cracks.
Mesh simplified(const Mesh& mesh, const glm::vec3& cells);

} // namespace antipode

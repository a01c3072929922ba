#pragma once

#include <antipode/assets/shape.hpp>

#include <vector>

namespace antipode {

struct MeshVertex {
    glm::vec3 position;
    glm::vec3 normal;
    glm::vec2 uv{0}; ///< For a game's own meshes. The shaders map the other shapes themselves.
};

inline MeshVertex between(const MeshVertex& a, const MeshVertex& b, float share) {
    return {a.position + share * (b.position - a.position), a.normal + share * (b.normal - a.normal),
            a.uv + share * (b.uv - a.uv)};
}

/// Triangles whose cross(b - a, c - a) points outward.
struct Mesh {
    std::vector<MeshVertex> vertices;
    std::vector<std::uint32_t> indices;
};

/// A shape other than a mesh that fills the cube from -0.5 to 0.5. Round ones get `segments` sides, a
/// multiple of 4.
Mesh unit_mesh(ShapeType type, int segments);

/// Halves edges until none spans more than about 1 / divisions along any axis. It opens no cracks.
Mesh subdivided(const Mesh& mesh, const glm::vec3& divisions);

} // namespace antipode

#pragma once

#include "assets/mesh.hpp"
#include "core/box_tree.hpp"

#include <array>

namespace antipode {

/// A game's mesh, made ready to draw and to collide with.
struct PreparedMesh {
    MeshDef def;
    std::uint64_t serial = 0; ///< Never used again.
    Mesh unit;                ///< Scaled into the cube from -0.5 to 0.5.
    std::vector<Vec3> points; ///< The positions, from the shape's centre.
    BoxTree triangles;        ///< By their numbers, in the same axes.

    std::array<Vec3, 3> triangle(std::size_t number) const {
        const std::uint32_t* const corners = &def.indices[3 * number];
        return {points[corners[0]], points[corners[1]], points[corners[2]]};
    }
};

/// Null unless the shape is a mesh.
const std::shared_ptr<const PreparedMesh>& prepared_mesh(const Shape& shape);

} // namespace antipode

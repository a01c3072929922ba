#pragma once

#include "assets/bulk.hpp"

#include <antipode/assets/shape.hpp>

#include <array>

namespace antipode {

/// How physics finds the distance to a convex solid.
enum class Form : std::uint8_t {
    box,
    cylinder,
    ball,
    cone,
    capsule,    ///< Along its own y, with the radius half.x.
    polyhedron, ///< From its primitive's faces.
    mesh,       ///< Its hull, or one of its triangles.
    half_space, ///< All that lies below its centre, along its own y.
    terrain     ///< The ground, which its own y points out of.
};

/// A convex shape that a few lengths describe. Drawing, physics, paths, scene files and the editor know it
/// only through this. It has either flat faces, or an outline and bands.
struct Primitive {
    /// The keys that give its size in a scene file.
    enum class Measures : std::uint8_t { size, radius, radius_and_height };

    /// In the cube from -1 to 1, which is stretched to the shape's size.
    using Face = Hull::Face;

    /// (radius, y) from the centre, and the normal there.
    struct OutlinePoint {
        Vec2 at;
        Vec2 normal;
    };

    /// A part of a round shape between two heights: a piece of a cylinder, a cone or a ball.
    struct Band {
        Metres origin = 0; ///< The y from which `from`, `to` and any other rise are measured.
        Metres from = 0;
        Metres to = 0;
        double waist = 0; ///< The squared radius at the origin.
        double flare = 0; ///< 0 for a cylinder, -1 for a ball, and the squared slope for a cone.

        double squared_radius(Metres rise) const { return waist + flare * rise * rise; }
    };
    using Bands = std::array<Band, 3>; ///< Those that are not needed have no height.

    const char* name;
    Measures measures;
    Form form;

    std::vector<Face> faces{};
    /// From bottom to top, for half its size. Spun about y, it gives the shape's side.
    std::vector<OutlinePoint> (*outline)(const Vec3& half) = nullptr;
    /// The same side exactly, for half its size. Its volume, inertia and buoyancy come from these.
    Bands (*bands)(const Vec3& half) = nullptr;
    double least_height = 0; ///< In widths.

    /// The shaders trace some shapes by formula. Any other is drawn as a mesh, made from the above.
    ShapeType type = ShapeType::mesh;

    Bulk unit_bulk{}; ///< Worked out from its faces, if it has any.

    /// `size` is that of the box round it. Throws InputError for one that it cannot have.
    Shape sized(const Vec3& size) const;

    /// Null for a mesh or a model.
    static const Primitive* of(const Shape& shape) { return shape.primitive_; }
};

std::span<const Primitive> primitives();

/// The triangles that draw a primitive of about these proportions, once they are stretched to its size.
/// Shapes share them, so that many can be drawn at once.
std::shared_ptr<const PreparedMesh> pattern_for(const Primitive& primitive, const Vec3& size);

} // namespace antipode

#pragma once

#include <antipode/assets/shape.hpp>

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
/// only through this. It has either flat faces or an outline.
struct Primitive {
    /// The keys that give its size in a scene file.
    enum class Measures : std::uint8_t { size, radius, radius_and_height };

    /// In the cube from -1 to 1, which is stretched to the shape's size.
    struct Face {
        std::vector<Vec3> corners; ///< They go round `normal` the right-handed way.
        Vec3 normal;               ///< Outward.
    };

    /// (radius, y) from the centre, and the normal there.
    struct OutlinePoint {
        Vec2 at;
        Vec2 normal;
    };

    const char* name;
    Measures measures;
    Form form;
    /// Its principal moments about its centre, from its mass and size.
    Vec3 (*inertia)(Kilograms mass, const Vec3& size);

    std::vector<Face> faces{};
    /// From bottom to top, for half its size. Spun about y, it gives the shape's side.
    std::vector<OutlinePoint> (*outline)(const Vec3& half) = nullptr;
    double least_height = 0; ///< In widths.

    /// The shaders trace some shapes by formula. Any other is drawn as a mesh, made from the above.
    ShapeType type = ShapeType::mesh;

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

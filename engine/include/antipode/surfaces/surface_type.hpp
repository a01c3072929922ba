#pragma once

#include <antipode/geometry/geometry.hpp>

#include <functional>
#include <limits>
#include <map>
#include <string>
#include <variant>
#include <vector>

namespace antipode {

/// A straight edge at which the ground ends and bodies stop. Sight lines go on.
struct Wall {
    Vec2 nearest_point{}; ///< The step from the origin to the wall, in metres. The wall runs square to it.
};

/// How the extrinsic view lays a surface out in space.
struct Embedding {
    /// Takes a place's x, y and height to a point in right-handed space, whose z is drawn upward. It must be
    /// linear in height, and stay smooth a little way past the fundamental domain. If empty, the geometry's
    /// own model is drawn: the globe, the plane or Poincare's disk.
    std::function<Vec3(const Vec2& xy, Metres height)> point{};

    /// Below this the embedding folds through itself, so nothing is drawn.
    Metres lowest_height = -std::numeric_limits<double>::infinity();
};

/// All that the engine knows of a surface.
struct SurfaceDef {
    Geometry geometry{};

    /// One for each pair of glued sides; the inverses are implied. The fundamental domain is all that lies
    /// nearer to the origin than to the origin's copies. A flipped gluing also negates height.
    std::vector<Isometry> gluings{};

    std::vector<Wall> walls{};
    Embedding embedding{};
    Metres view_distance = 200; ///< The default.
    bool side_on = false;       ///< Bodies are held at y = 0 and watched from the side. Flat surfaces only.
};

/// A length, or one of a field's choices.
using SurfaceValue = std::variant<double, std::string>;

/// A surface's fields by name.
class SurfaceValues : public std::map<std::string, SurfaceValue> {
public:
    using map::map;

    Metres length(const std::string& name) const { return std::get<double>(at(name)); }
    const std::string& choice(const std::string& name) const { return std::get<std::string>(at(name)); }
};

/// A key in a scene file's `surface`, and a control in the panel.
struct SurfaceField {
    std::string name{};
    Range slider{10, 2000};             ///< For a length. Files may hold any within limits::surface_size.
    std::vector<std::string> choices{}; ///< If any, the field is one of these words, by default the first.
};

/// A family of surfaces, such as the spheres of every radius.
struct SurfaceType {
    std::string name{};
    std::vector<SurfaceField> fields{};
    std::function<SurfaceDef(const SurfaceValues&)> define{}; ///< Gets a checked value for every field.
};

} // namespace antipode

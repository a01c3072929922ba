#pragma once

#include "assets/primitive.hpp"

#include <antipode/geometry/place.hpp>

#include <glm/geometric.hpp>

#include <array>
#include <optional>

/// Convex solids in one flat chart. Nothing here knows of curvature.
namespace antipode {

class Terrain;

/// Where terrain lies, for one asker. Both must outlive it.
struct Lie {
    const Terrain* terrain = nullptr;
    const Place* asker = nullptr;
    double face = 1;   ///< The sign of its heights.
    Metres lowest = 0; ///< It is level where it would be lower: a swimmer's floor.
};

struct Convex {
    static constexpr std::uint32_t whole_hull = UINT32_MAX;

    Form form = Form::ball;
    Vec3 half{0}; ///< Of the box round it.
    Vec3 centre{0};
    Mat3 axes{1}; ///< Orthogonal, and perhaps a reflection.
    const PreparedMesh* mesh = nullptr;
    std::uint32_t triangle = whole_hull;
    Lie lie{};
    double scale = 1;                     ///< Of its mesh.
    const Primitive* primitive = nullptr; ///< Null for a character's capsule too.

    /// Only such a capsule always stands upright.
    bool is_character() const { return form == Form::capsule && primitive == nullptr; }

    /// The outward normal of one of its primitive's faces, in its own axes.
    Vec3 normal_of(const Primitive::Face& face) const;

    /// Its farthest point in a direction.
    Vec3 support(const Vec3& direction) const;

    Convex moved(const Vec3& step) const {
        Convex copy = *this;
        copy.centre += step;
        return copy;
    }
};

/// Two unit vectors that make right-handed axes after a given one.
inline std::pair<Vec3, Vec3> axes_across(const Vec3& unit) {
    const Vec3 first =
        glm::normalize(glm::cross(unit, std::abs(unit.x) < 0.62 ? Vec3(1, 0, 0) : Vec3(0, 0, 1)));
    return {first, glm::cross(unit, first)};
}

/// A shape in its entity's axes. With no shape, a point.
Convex convex_of(const std::optional<Shape>& shape, const Mat3& tilt = Mat3(1));

/// The largest upright capsule in the box round a shape.
Convex capsule_in(const std::optional<Shape>& shape);

struct Separation {
    Metres gap = 0; ///< Negative where they overlap.
    Vec3 normal{0}; ///< The way to move the first away from the second.
    Vec3 point{0};  ///< On the second.
};

/// Only the second may be a half space or terrain.
Separation separation(const Convex& a, const Convex& b);

struct Impact {
    double fraction; ///< Of the step.
    Separation at;
};

/// Where `a` first touches `b` as it moves by `step`. If they overlap already, it must be going deeper.
std::optional<Impact> first_impact(const Convex& a, const Vec3& step, const Convex& b);

} // namespace antipode

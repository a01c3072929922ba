#pragma once

#include <glm/mat3x3.hpp>
#include <glm/vec2.hpp>
#include <glm/vec3.hpp>

#include <numbers>

namespace antipode {

using Metres = double;
using Seconds = double;
using Kilograms = double;
using Degrees = double; ///< Used by worlds and scene files.
using Radians = double; ///< Used by frames and the other bare geometry.

using Vec2 = glm::dvec2; ///< Along the surface: x right, y forward.
using Vec3 = glm::dvec3; ///< In local axes: x right, y up, z forward (left-handed).
using Mat3 = glm::dmat3;

inline constexpr double pi = std::numbers::pi;

constexpr Radians radians(Degrees angle) {
    return angle * (pi / 180);
}
constexpr Degrees degrees(Radians angle) {
    return angle * (180 / pi);
}

/// The part of a local vector that lies along the surface.
constexpr Vec2 horizontal(const Vec3& local) {
    return {local.x, local.z};
}

/// The local vector that goes `along` the surface and `up` from it.
constexpr Vec3 with_height(const Vec2& along, double up) {
    return {along.x, up, along.y};
}

/// A closed interval.
struct Range {
    double min = 0;
    double max = 0;

    /// False for NaN.
    constexpr bool contains(double value) const { return value >= min && value <= max; }
    bool operator==(const Range&) const = default;
};

/// A picture's size in pixels.
struct Size {
    int width = 0;
    int height = 0;

    bool operator==(const Size&) const = default;
};

} // namespace antipode

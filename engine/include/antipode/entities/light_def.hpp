#pragma once

#include <antipode/color.hpp>
#include <antipode/units.hpp>

#include <optional>

namespace antipode {

/// A lamp at the centre of its entity's shape, or with no shape at its place. It reaches a point along every
/// geodesic within its range, and casts no shadows.
struct LightDef {
    Color color{};
    double intensity = 4; ///< What it gives a surface that faces it from 1 m, where the noon sun gives 1.
    Metres range = 15;    ///< The length of path at which it has faded to nothing.

    /// Makes it a spot light, which shines this far to each side of the way that its entity points.
    std::optional<Degrees> cone{};
    double softness = 0.3; ///< The share of that angle over which its edge fades.

    bool operator==(const LightDef&) const = default;
};

} // namespace antipode

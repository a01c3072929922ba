#pragma once

#include "view/snapshot.hpp"

#include <glm/vec4.hpp>

namespace antipode {

/// The lamps that may reach each cell of a polar grid about a place, as lamps.glsl reads them.
///
/// A lamp is two texels: (its model point less the origin, in metres; its height), then (red + 256 green +
/// 65536 blue, its intensity, 1 / its range squared, the texel of the cell's next lamp or else 0). If any is
/// a spot light, each has two more: its aim as a tangent vector and a climb, and then an offset, scaled so
/// that their sum runs from 0 to 1 over the cone's edge. Each cell's first lamp comes in the order of the
/// cells.
struct LampGrid {
    static constexpr int sectors = 64;
    static constexpr int rings = 128;
    static constexpr std::size_t most_in_a_cell = 32; ///< The brightest there are kept.

    /// A distance d lies in the ring `ring_gain * d / (d + ring_knee)`.
    double ring_knee = 1;
    double ring_gain = 1;
    std::vector<glm::vec4> texels;
};

/// Out to `distance` from `centre`, in its axes, and `half_azimuth` to each side of its forward.
struct LitArea {
    Place centre;
    Metres distance;
    Radians half_azimuth;
    Metres ring_knee;
};

LampGrid lamp_grid(const Snapshot& snapshot, const LitArea& area);

bool has_spots(std::span<const PlacedLamp> lamps);

} // namespace antipode

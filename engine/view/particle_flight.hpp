#pragma once

#include <antipode/units.hpp>

#include <cmath>

namespace antipode {

/// Motion under linear drag, in closed form: a particle has gone `velocity * coast - gravity * drop`.
struct DraggedFlight {
    Seconds coast;
    double drop; ///< Seconds squared.

    DraggedFlight(double drag, Seconds age)
        : coast(drag > 1e-4 ? (1 - std::exp(-drag * age)) / drag : age),
          drop(drag > 1e-4 ? (age - coast) / drag : age * age / 2) {}
};

/// A particle ends this many laps from where it began, which keeps hyperbolic points precise.
inline constexpr double particle_laps = 2;

} // namespace antipode

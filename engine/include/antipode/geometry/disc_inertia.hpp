#pragma once

#include <antipode/geometry/geometry.hpp>

namespace antipode {

/// How a uniform geodesic disc of unit mass resists motion. On a sphere it is a thin cap.
struct DiscInertia {
    double spin = 0;           ///< About its own axis, in square metres.
    double travel = 0;         ///< 1 if flat. Times the squared scale, it is the inertia of an orbit.
    Metres centre_of_mass = 0; ///< From the centre of the sphere or hyperboloid; 1 if flat.

    /// The mean distance from its axis. So it is both the mean speed for unit spin, and the torque for unit
    /// friction.
    Metres mean_arm = 0;
};

/// Throws InputError unless the radius is positive and, on a sphere, at most half a lap.
DiscInertia disc_inertia(const Geometry& geometry, Metres radius);

struct DiscFriction {
    Vec2 force{};      ///< In the disc's own axes.
    Metres torque = 0; ///< Toward its own right.
};

/// Unit Coulomb friction, spread evenly under a disc that travels and spins at once. `spin` is in radians a
/// second toward its own right. It is a sum over 1152 points, which errs by about 0.1% of full friction.
DiscFriction disc_friction(const Geometry& geometry, Metres radius, const Vec2& velocity, double spin);

} // namespace antipode

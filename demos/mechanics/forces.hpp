#pragma once

#include "mechanics/body.hpp"
#include "mechanics/laws.hpp"

namespace demos::mechanics {

inline constexpr double thrust_increment = 3; ///< Metres a second: what a tenth of a second of thrust adds.
inline constexpr double gravitational_constant = 14.58;
inline constexpr double first_hole_mass = 100;
inline constexpr double drag_deceleration = 4; ///< Metres a second squared.

/// The pull fades once the next image of the hole is less than this much farther than the nearest.
inline constexpr Metres fading_margin = 12;

/// Where the escape speed is 6 thrust increments.
Metres outer_radius(double hole_mass);

/// Where the escape speed is 14.6 thrust increments. It swallows what has its centre within.
Metres inner_radius(double hole_mass);

Body new_hole(const Geometry& geometry);

/// Gives each the impulse of their pull on one another.
void attract(const Surface& surface, Body& hole, Body& body, Gravity law, Seconds duration);

/// The playfield's friction on a saucer or a bar, which may stop it but never turns it back.
void slow_down(const Geometry& geometry, Body& body, Drag drag, Seconds duration);

} // namespace demos::mechanics

#pragma once

#include <antipode/surfaces/surface.hpp>
#include <antipode/view/sky.hpp>

namespace antipode {

inline constexpr Degrees fixed_sun_height = 42; ///< In a world with no sky.

/// Whether each place has its own hour. Only on a whole sphere is one direction for the sun continuous.
bool has_time_zones(const Surface& surface);

/// From 0 to 24.
double solar_hour(const SkyDef& sky, Seconds time, const Surface& surface, const Place& place);

/// Turns a place's right, up and forward into the axes of the stars, whose y is north and whose z lies under
/// the sun. `noon_bearing` is where the noon sun stands from its forward, if the surface has no time zones.
Mat3 stars_from_local(const SkyDef& sky, Seconds time, const Surface& surface, const Place& place,
                      Degrees noon_bearing);

/// In the axes of the stars.
Vec3 sun_among_stars(const SkyDef& sky);

} // namespace antipode

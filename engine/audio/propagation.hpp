#pragma once

#include <antipode/surfaces/surface.hpp>

#include <vector>

/// How sound travels on a surface. A *way* is a geodesic, as a vector in the listener's axes.
namespace antipode {

inline constexpr double sound_speed = 343; ///< Metres a second.

/// The `count` shortest ways to a source, shortest first. An open surface may have fewer.
std::vector<Vec3> shortest_sound_ways(const Surface& surface, const Place& listener, const Place& source,
                                      std::size_t count);

/// How many times wider than on a plane a wave has spread after running `along` the surface. It narrows to
/// no less than its width at `reach`, as if from a source of that size.
double sound_spread(const Geometry& geometry, Metres along, Metres reach);

/// The share of its amplitude that is left at a distance.
double sound_falloff(Metres distance, Metres reach, double spread = 1);

/// What multiplies the pitch while the listener and the source each lengthen a way, in metres a second. It is
/// 1 if either has jumped, which is taken to be anything over half the speed of sound.
double doppler_ratio(double by_listener, double by_source);

} // namespace antipode

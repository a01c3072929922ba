#pragma once

#include "arcade/arcade.hpp"

/// A navigator's ways to follow a great circle, for comparing with the engine's.
namespace demos::mechanics {

/// How the next position is found.
enum class Trajectory : std::uint8_t {
    exact,
    centripetal, ///< A straight step, bent by v^2 / R, and put back on the sphere.
    parametric,  ///< p cos(angle) + t sin(angle).
    course_run,  ///< Latitude and longitude from a course and a distance.
};

/// How the course on arrival is found.
enum class Bearing : std::uint8_t {
    exact,
    velocity,     ///< From the parts of the velocity to the east and north.
    clairaut,     ///< sin(course) cos(latitude) is constant. It cannot turn back at the highest latitude.
    course_angle, ///< From the way back to the start. It loses digits over a short step.
};

struct Method {
    Trajectory trajectory = Trajectory::exact;
    Bearing bearing = Bearing::exact;

    auto operator<=>(const Method&) const = default;
};

/// The step is exact on any surface but a whole sphere, and wherever the method has no answer.
void coast_by(const Surface& surface, Puck& puck, Seconds duration, Method method);

/// The farthest that it strays from the exact step in one slanting lap at 25 m/s.
Metres error_in_a_lap(const Surface& surface, Method method);

} // namespace demos::mechanics

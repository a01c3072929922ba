#pragma once

#include "entities/record.hpp"

/// What a character's settings mean, for physics and for those who steer it.
namespace antipode {

Metres highest_step(const Gait& gait, Metres tall);

/// The least upward part of a floor's normal.
double least_floor_normal(const Gait& gait);

/// The share of a change of its level velocity that a character can make in `duration`. On the ground it
/// is 1.
double steering_share(const Record& character, Seconds duration);

/// Restates a vector in the axes of a place that has turned on the spot, so that it keeps its course.
Vec3 after_turn(const Vec3& vector, const Place& before, const Place& after);

} // namespace antipode

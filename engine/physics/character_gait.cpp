#include "physics/character_gait.hpp"

#include <algorithm>
#include <cmath>

namespace antipode {

Metres highest_step(const Gait& gait, Metres tall) {
    return gait.step_height.value_or(0.25 * tall);
}

double least_floor_normal(const Gait& gait) {
    constexpr double rounding = 1e-4; // so that a slope of just the limit is a floor
    constexpr double wall = 0.01;     // an upright wall never is
    return std::max(std::cos(radians(gait.slope_limit)) - rounding, wall);
}

double steering_share(const Record& character, Seconds duration) {
    constexpr Seconds span = 0.25; // air control is the share for this long
    const double control = character.get<Gait>().air_control;
    if (control == 1 || character.contacts().on_ground || !character.collides()) return 1;
    return 1 - std::pow(1 - control, duration / span);
}

Vec3 after_turn(const Vec3& vector, const Place& before, const Place& after) {
    return vector * rotation_of({.yaw = degrees((before.inverse() * after).frame.twist())});
}

} // namespace antipode

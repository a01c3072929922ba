#pragma once

#include <antipode/geometry/place.hpp>

namespace antipode {

struct WorldState;

/// Which way the camera faces while the player is in a vehicle. It lags behind the vehicle's turns.
struct Chase {
    Degrees turn = 0;   ///< Clockwise from the vehicle's heading.
    Degrees before = 0; ///< The same before the last step, with no whole turn between the two.
    Degrees swept = 0;  ///< How far the camera turned in that step.
};

/// For a player who has just got in, and stood at `from`. The camera starts out facing as it did.
void begin_chase(WorldState& world, const Place& from);

/// Call it after each step.
void advance_chase(WorldState& world, Seconds duration);

} // namespace antipode

#pragma once

#include "navigation/crossing.hpp"
#include "navigation/route_planning.hpp"

/// How one walker gets along its way, as if it were alone.
namespace antipode {

inline constexpr int steps_between_looks = 8;
inline constexpr int setbacks_before_blocked = 5;

Path path_left(const Store& store, const Route& route);

/// Gives it a wish, and notes whether it has arrived, is held up or needs a new plan.
void follow_route(const Stepping& stepping, LinkTraffic& traffic, Steering& steering);

/// It has got as near to its goal as it needs to, or as it can.
void arrive(Route& route, const Record& walker);

} // namespace antipode

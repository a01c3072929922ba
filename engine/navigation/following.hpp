#pragma once

#include "navigation/crossing.hpp"

/// How one walker gets along its way, as if it were alone.
namespace antipode {

inline constexpr int steps_between_looks = 8;
inline constexpr int setbacks_before_blocked = 5;

Climber climber_for(const Stepping& stepping, const Route& route);

/// Whether a goal that moves needs a new plan. One that is far off may go farther first.
bool has_drifted(const Surface& surface, const Route& route, const Place& goal, const Place& walker);

/// Takes up a finished plan, which is empty if there is no way.
void adopt(const Store& store, Route& route, const std::vector<Waypoint>& way);

/// What is left of its way, with the end moved to a goal that is now nearby. Empty if that needs a new plan.
std::vector<Waypoint> way_drawn_out(const Stepping& stepping, const Route& route, const Place& goal,
                                    Work& work);

Path path_left(const Store& store, const Route& route);

/// Gives it a wish, and notes whether it has arrived, is held up or needs a new plan.
void follow_route(const Stepping& stepping, LinkTraffic& traffic, Steering& steering);

/// It has got as near to its goal as it needs to, or as it can.
void arrive(Route& route, const Record& walker);

} // namespace antipode

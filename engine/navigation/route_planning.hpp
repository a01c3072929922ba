#pragma once

#include "navigation/route.hpp"

/// How one route gets its way, and when it needs another.
namespace antipode {

inline constexpr Work work_in_a_step = 6000;

Climber climber_for(const Stepping& stepping, const Route& route);

/// Gives a route's plan up to about `most` more work, and returns how much it took.
Work plan_route(const Stepping& stepping, Route& route, Work most);

/// Ends a search, if the walker can join the way of another that has the same goal and is no more able.
bool borrow_way(const Stepping& stepping, Route& route, const Route& other, Work& work);

/// Whether a goal that moves needs a new plan. One that is far off may go farther first.
bool has_drifted(const Surface& surface, const Route& route, const Place& goal, const Place& walker);

/// Whether a change may spoil a route, or open a better one.
bool bears_on(const Store& store, const Scenery& scenery, const Route& route, const Disturbance& change);

} // namespace antipode

#pragma once

#include "navigation/route.hpp"

/// How one route gets its way, and when it needs another.
namespace antipode {

inline constexpr Work work_in_a_step = 6000;

Climber climber_for(const Stepping& stepping, const Route& route);

// Each of these three gives a route's plan up to about `most` work, and returns how much it took.

Work begin_plan(const Stepping& stepping, Route& route, Work most);
/// Searches the world as it is, from the start. If that does not finish, it keeps nothing.
Work try_short_search(const Stepping& stepping, Route& route, Work most);
Work resume_long_search(const Stepping& stepping, Route& route, Work most);

/// A walker whose plan is not finished, and who may follow another's.
struct Borrower {
    Route& route;
    Place goal;
    Climber climber;
};

/// Ends its search, if it can join the way of another that has the same goal and is no more able.
bool borrow_way(const Stepping& stepping, const Borrower& borrower, const Route& other, Work& work);

/// Whether a goal that moves needs a new plan. One that is far off may go farther first.
bool has_drifted(const Surface& surface, const Route& route, const Place& goal, const Place& walker);

/// Whether a change may spoil a route, or open a better one.
bool bears_on(const Store& store, const Scenery& scenery, const Route& route, const Disturbance& change);

} // namespace antipode

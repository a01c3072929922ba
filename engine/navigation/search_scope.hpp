#pragma once

#include "navigation/route.hpp"

/// How much of its way a walker searches for, and how that part is joined to the rest.
namespace antipode {

/// As a plan begins, sets `scope` and `rejoin` by why it is needed.
void choose_scope(const Store& store, Route& route);

const Place& start_of_search(const Route& route);
const Place& end_of_search(const Route& route);

/// After this a search gives up, since one that has a way to fall back on must not keep the others waiting.
Work work_worth_doing(const Route& route);

/// What a search found, with the part of the old way that it keeps. Empty if they do not meet.
std::vector<Waypoint> whole_way(const Store& store, const Route& route, std::vector<Waypoint> found);

} // namespace antipode

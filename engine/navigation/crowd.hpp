#pragma once

#include "navigation/route.hpp"

/// How walkers get past each other.
///
/// They choose their velocities one at a time, by right of way, and each keeps clear of those who chose
/// before. One who is pressed chooses next, and so passes the pressure on to those behind it. So does one who
/// follows, which lets a whole file through a door before the other side has its turn.
namespace antipode {

/// The nearest characters that it may meet before it next looks.
void find_neighbours(const Store& store, Steering& steering);

/// Turns each walker's wish into a choice.
void share_the_way(const Stepping& stepping, std::span<Steering> all, WalkerNumbers& numbers);

} // namespace antipode

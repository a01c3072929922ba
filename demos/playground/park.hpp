#pragma once

#include "demos.hpp"

namespace demos::playground {

/// One of each surface that can be walked on, with room for the park.
std::vector<Surface> park_surfaces();

/// The pond, the toys, the rides and the player, all placed from the origin "site".
World make_park(const Surface& surface);

} // namespace demos::playground

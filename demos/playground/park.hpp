#pragma once

#include "common/people.hpp"

namespace demos::playground {

inline constexpr Outfit visitor{
    rgb(0x2ec4b6), {.skin = rgb(0xdba479), .hair = rgb(0x3d2a20), .hair_style = HairStyle::ponytail}};

/// One of each surface that can be walked on, with room for the park.
std::vector<Surface> park_surfaces();

/// The pond, the toys, the rides and the player, all placed from the origin "site".
World make_park(const Surface& surface);

} // namespace demos::playground

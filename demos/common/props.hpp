#pragma once

#include "demos.hpp"

/// Scenery that the demos share. Each piece is a few entities on one origin, which the function returns.
namespace demos {

/// The bytes of a file in assets/.
std::string_view art_file(std::string_view name);

Entity add_pine(World& world, const Location& at, Metres height, Color color = rgb(0x2f7d4f));
Entity add_round_tree(World& world, const Location& at, Metres height, Color color = rgb(0x5aa845));
Entity add_banded_pole(World& world, const Location& at, int bands = 8);
Entity add_smiley(World& world, const Location& at, Metres size = 4);
Entity add_sign(World& world, const Location& at);
Entity add_house(World& world, const Location& at, Color roof);
Entity add_wall(World& world, const Location& at, Metres length);

/// Slabs that rise to the right, each a jump from the last.
Entity add_platforms(World& world, const Location& at, int count);

/// Up to `count` trees at seeded places within `reach` of the origin, wherever `is_free` allows.
void add_woods(World& world, int count, Metres reach, const std::function<bool(const Place&)>& is_free);

/// A sign, platforms, the banded pole, the smiley, a house, a fire and two lamps, within 13 m of `at`.
Entity add_landmarks(World& world, const Location& at, Color lamps);

} // namespace demos

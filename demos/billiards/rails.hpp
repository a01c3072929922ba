#pragma once

#include "arcade/arcade.hpp"

namespace demos::billiards {

inline constexpr Color pocket_rim = rgb(0x0b3a32);

/// The part of `area` that the cloth of a table takes, which leaves room for the rails of one with walls.
Rectangle cloth_within(const Rectangle& area, const Surface& table);

// These draw the rails and the outer halves of the pockets, over the whole table or over the view from an
// upright viewer. They do nothing for a table without walls.

void draw_rails(Canvas& canvas, const Rectangle& area, const Surface& table);
void draw_rails(Canvas& canvas, const Rectangle& area, const Surface& table, const Place& viewer,
                Metres reach);

} // namespace demos::billiards

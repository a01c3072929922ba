#pragma once

#include "arcade/arcade.hpp"

namespace demos {

/// The shortest way from one place to another, in the first one's axes.
inline Vec2 way_to(const Surface& surface, const Place& from, const Place& to) {
    return horizontal(surface.displacement(from, to));
}

/// The way to shoot, so that a shot which leaves the shooter at `speed` meets a coasting target.
Vec2 lead(const Surface& surface, const Puck& shooter, const Puck& target, double speed);

} // namespace demos

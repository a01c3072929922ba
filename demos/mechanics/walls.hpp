#pragma once

#include "arcade/arcade.hpp"

namespace demos::mechanics {

/// Of two things that are near each other.
struct Approach {
    Metres gap;
    double closing; ///< Metres a second.
};

/// The unit vector toward a wall, in a puck's axes. Walls stand only on flat surfaces.
inline Vec2 toward_wall(const Wall& wall, const Puck& puck) {
    return Vec3(glm::normalize(wall.nearest_point), 0) * puck.place.frame.matrix();
}

inline Approach approach_to(const Wall& wall, const Puck& puck) {
    const Vec2 way = wall.nearest_point - Vec2(puck.place.frame.position());
    return {glm::dot(way, glm::normalize(wall.nearest_point)) - puck.radius,
            glm::dot(puck.velocity, toward_wall(wall, puck))};
}

} // namespace demos::mechanics

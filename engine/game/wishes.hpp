#pragma once

#include "world/viewpoint.hpp"

#include <antipode/game/controller.hpp>

namespace antipode {

/// What the steering actions ask for, each from -1 to 1.
struct Wishes {
    Vec2 walk{0}; ///< Right and forward, and at most 1 long.
    double climb = 0;
    Vec2 look{0}; ///< Right and up.
    double run = 0;
    bool jump = false;

    Vec3 velocity(const Pace& pace) const {
        return std::lerp(pace.walk, pace.run, run) * with_height(walk, climb);
    }
};

/// Where the camera cannot look about, the keys for that walk instead.
Wishes wishes_in(const Input& input, const Framing& framing, const std::string& prefix = "");

} // namespace antipode

#pragma once

#include "entities/store.hpp"

namespace antipode {

struct Environment {
    double gravity; ///< Metres a second squared, along each entity's own -y.
    bool has_ground;
};

/// A moving entity has begun to touch something.
struct Touch {
    EntityId mover;
    EntityId other; ///< Null for the ground or a wall.
    Vec3 normal;    ///< Toward the mover, in its axes.
};

/// Moves every body on by `duration`, and returns the contacts that began.
std::vector<Touch> step_bodies(Store& store, const Environment& environment, Seconds duration);

} // namespace antipode

#pragma once

#include "world/state.hpp"

namespace antipode {

/// Tells one world from another, even one that has been assigned to the same variable.
class WorldMark {
public:
    explicit WorldMark(const World& world) : state_(&state_of(world)), pin_(world.entity({})) {}

    bool is_of(const World& world) const { return &state_of(world) == state_; }

private:
    const WorldState* state_;
    Entity pin_; ///< Any handle, even a false one, keeps a later world's state from having the same address.
};

} // namespace antipode

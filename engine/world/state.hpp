#pragma once

#include "entities/store.hpp"

#include <antipode/world/world.hpp>

namespace antipode {

struct WorldState {
    Store store;
    View view{};
    Camera camera{};
    std::optional<Ground> ground = Ground{};
    EntityId player{};
    double gravity = 9.81;
    Seconds time = 0;
    std::vector<Contact> contacts{};
    std::vector<Line> lines{};
};

WorldState& state_of(const World& world);

} // namespace antipode

#pragma once

#include "navigation/navigator.hpp"

#include <antipode/world/world.hpp>

namespace antipode {

struct WorldState {
    Store store;
    Navigator navigator{};
    View view{};
    Camera camera{};
    std::optional<Ground> ground = Ground{};
    EntityId player{};
    double gravity = 9.81;
    Seconds time = 0;
    std::vector<Contact> contacts{};
    std::vector<TriggerEvent> trigger_events{};
    std::vector<Line> lines{};
    std::string data{};
    std::vector<std::string> shortfalls{}; ///< What its scene file asked for, and did not get.
};

WorldState& state_of(const World& world);
/// By its place in World::entities; false if there are not so many.
Entity entity_numbered(const World& world, std::size_t number);

} // namespace antipode

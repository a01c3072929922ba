#pragma once

#include "navigation/navigator.hpp"

#include <antipode/world/world.hpp>

namespace antipode {

/// What a world's scene file held that is no part of the world, and that a save must still hold.
struct SceneSource {
    std::string schema{}; ///< These two are JSON, or empty.
    std::string prefabs{};
    std::filesystem::path folder{}; ///< Where the paths in `prefabs` start.
    std::vector<std::pair<std::string, Shape>> meshes{};
    std::vector<std::filesystem::path> files{}; ///< Its images, sounds, models and their parts.
};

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
    SceneSource source{};
    std::vector<std::string> shortfalls{}; ///< What its scene file asked for, and did not get.
};

WorldState& state_of(const World& world);
/// By its place in World::entities; false if there are not so many.
Entity entity_numbered(const World& world, std::size_t number);

} // namespace antipode

#pragma once

#include <antipode/world/world.hpp>

#include <map>

namespace antipode {

/// What each item of a scene's `entities` has made in a world.
struct Population {
    struct Copy {
        EntityId id;
        double scale;
    };

    std::optional<Ground> ground{}; ///< As the scene gives it, without the terraces of its buildings.
    std::vector<EntityId> listed{}; ///< In the list's order.
    // These two go by the listed entity.
    std::map<EntityId, std::vector<Copy>> scattered{};
    std::map<EntityId, std::vector<TerraceDef>> terraces{}; ///< Under it, or under its copies.
};

/// Gives the world the scene's ground, with the terraces under its buildings.
void lay_ground(World& world, const Population& population);

} // namespace antipode

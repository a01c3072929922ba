#include "scene/population.hpp"

#include "core/checks.hpp"

namespace antipode {

void lay_ground(World& world, const Population& population) {
    std::optional<Ground> ground = population.ground;
    if (!population.terraces.empty()) {
        if (!ground) refuse("level_ground", "a world with no ground", "a ground to level");
        // Where terraces overlap the first decides, so those under scatters come last.
        for (const bool is_scatter : {false, true}) {
            for (const EntityId id : population.listed) {
                const auto own = population.terraces.find(id);
                if (own == population.terraces.end() || population.scattered.contains(id) != is_scatter) {
                    continue;
                }
                ground->terraces.insert(ground->terraces.end(), own->second.begin(), own->second.end());
            }
        }
    }
    world.set_ground(ground);
}

} // namespace antipode

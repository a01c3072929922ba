#pragma once

#include <antipode/game/game.hpp>

namespace antipode {

/// One entry of a gallery. `make` fills in the game and returns its world.
struct Exhibit {
    std::string name;
    std::function<World(Game&)> make;
};

} // namespace antipode

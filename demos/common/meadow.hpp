#pragma once

#include "common/people.hpp"

namespace demos {

struct Meadow {
    Color ground;
    Metres view_distance = 0;
    int trees = 0;
    Outfit player{};
};

/// The same village and woods on any closed surface, so that only the space differs.
World meadow(Game& game, const Surface& surface, const Meadow& look);

} // namespace demos

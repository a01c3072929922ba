#pragma once

#include "common/lamps.hpp"
#include "common/people.hpp"

namespace demos {

struct Meadow {
    Color ground;
    Metres view_distance = 0;
    int trees = 0;
    Outfit player{};
    SkyDef sky{};
    Color lamps = lamplight;
    std::optional<ParticlesDef> weather{};
};

/// The same village and woods on any closed surface, so that only the space and the mood differ.
World meadow(Game& game, const Surface& surface, const Meadow& look);

} // namespace demos

#pragma once

#include "demos.hpp"

namespace demos {

/// How one of the demos' people is dressed.
struct Outfit {
    Color shirt = rgb(0xe8643c);
    PersonDef person{.backpack = rgb(0xffd23f)};
};

Entity add_player(World& world, const Location& at, const Outfit& outfit = {});

/// In a save of 0.1, a player is an unseen cylinder that carries its body as loose parts. This makes it a
/// person, and destroys all that it carries. It leaves any other player alone, and returns false.
bool renew_figure(Entity player, const Outfit& outfit);

/// Blocks that follow the geodesic through `at` for ever, with a slider for their height.
void add_orbiting_blocks(World& world, Game& game, const Location& at, int count, Metres spacing);

} // namespace demos

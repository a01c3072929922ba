#pragma once

#include <antipode/game/game.hpp>

namespace antipode {

/// Shows the error that has stopped a world's scripts, if any, with the ways to go on. `is_watched` says that
/// their files are reloaded when they change.
void show_script_fault(World& world, Game& game, bool is_watched, float panel_width);

} // namespace antipode

#pragma once

#include "platform/devices.hpp"
#include "tools/workbench.hpp"

/// What a key or a click means to a game: an action, one of its commands, or a shortcut of the tools.
namespace antipode {

/// Whether the next step will act on it.
bool is_action_press(const Game& game, const KeyEvent& event);

void take_key(World& world, Game& game, const std::optional<Workbench>& bench, const KeyEvent& event);

} // namespace antipode

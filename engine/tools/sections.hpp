#pragma once

#include "tools/shortcuts.hpp"

/// What the side panel holds.
namespace antipode {

/// All of it, while a game is played.
void show_play_sections(const Workbench& bench);

// The editor shows these too.
void show_surface_fields(const Workbench& bench);
void show_view(const Workbench& bench);
void show_keys(const KeyHelp& help);

} // namespace antipode

#pragma once

#include "tools/shortcuts.hpp"
#include "ui/overlay.hpp"

namespace antipode {

/// The viewer's place with `status` under it, the geometry tools, the selection, and the first of `help`.
/// With no status the place is left out.
Remarks remarks_on(const Workbench& bench, const std::string& status, const KeyHelp& help);

/// The same while a game is played.
Remarks remarks_on_play(const Workbench& bench);

} // namespace antipode

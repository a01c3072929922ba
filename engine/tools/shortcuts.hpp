#pragma once

#include "platform/devices.hpp"
#include "tools/workbench.hpp"

namespace antipode {

/// Does what a press means to the tools, if anything.
void run_shortcut(const Workbench& bench, const KeyEvent& event);

/// Keys, and what they do, as labelled on the user's keyboard. The most needed come first.
using KeyHelp = std::vector<std::pair<std::string, std::string>>;

KeyHelp key_help(const Workbench& bench);

// Those that walk, and those that sink and rise.
std::string walking_keys(const Workbench& bench);
std::string climbing_keys(const Workbench& bench);

} // namespace antipode

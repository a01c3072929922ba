#pragma once

#include "script/values.hpp"

namespace antipode::scripting {

/// Calls each script's `update`. In Lua, this loop would cost more than a small update does.
///
/// The first two are the lists of a Round in lua/runtime.lua. `reached` holds the turn to begin with, and
/// after an error the one that failed.
void run_updates(const Slot& globals, const Slot& entities, const Slot& reached, Seconds duration);

} // namespace antipode::scripting

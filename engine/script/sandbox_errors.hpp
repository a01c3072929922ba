#pragma once

#include "script/sandbox.hpp"

#include <set>
#include <vector>

namespace antipode::sandboxed {

using Calls = std::vector<ScriptError::Call>;

/// Appends the thread's calls that are in scripts' files, the innermost first, as far as there is room.
void add_calls(lua_State* thread, Calls& calls);

/// The message for the error value on top of the stack. It may run a `__tostring`.
std::string error_message(lua_State* lua);

/// Makes the message short and valid, and begins it with a position. `chunks` are the names given to `load`.
ScriptError script_error(std::string_view message, Calls calls, const std::set<std::string>& chunks);

} // namespace antipode::sandboxed

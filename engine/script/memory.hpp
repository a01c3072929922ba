#pragma once

#include "entities/store.hpp"
#include "script/values.hpp"

/// Scripts' declared state, as a save holds it. It is JSON, in which an object with one key that starts with
/// "$" stands for what JSON lacks: an entity, a place, an offset, a vector, infinity, or a table with other
/// keys.
namespace antipode::scripting {

/// Throws InputError for a function, say.
ScriptMemory memory_of(const Slot& slot);
/// Throws InputError if it is damaged.
void push_memory(lua_State* lua, const ScriptMemory& memory);

} // namespace antipode::scripting

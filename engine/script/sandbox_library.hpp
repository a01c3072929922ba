#pragma once

#include "script/sandbox_guard.hpp"

// What scripts are given of Lua's standard library.
namespace antipode::sandboxed {

/// Opens the libraries, removes what is unsafe, and calls each of the following.
void open_library(lua_State* lua);

void replace_control(lua_State* lua);   ///< `pcall`, `xpcall` and coroutines, which must not catch a stop.
void replace_traversal(lua_State* lua); ///< `pairs` and `next`.
void replace_tables(lua_State* lua);
void replace_strings(lua_State* lua);
void replace_patterns(lua_State* lua);
void replace_math(lua_State* lua);

/// Drops the keys that `next` has kept.
void forget_walks(lua_State* lua);

/// Sets functions in a global table. Each has what it replaces as its first upvalue.
void replace_functions(lua_State* lua, const char* library, std::initializer_list<luaL_Reg> functions);
/// From such a function: does what Lua's own would, in the same frame, so that errors name it rightly.
int call_replaced(lua_State* lua);

/// Puts a table in the registry. Its `mode` is "k" for weak keys, or "v" for weak values.
void register_weak_table(lua_State* lua, const void* key, const char* mode = "k");

inline std::string_view string_argument(lua_State* lua, int index) {
    std::size_t size = 0;
    const char* const text = luaL_checklstring(lua, index, &size);
    return {text, size};
}

} // namespace antipode::sandboxed

#include "script/sandbox_library.hpp"

#include <lualib.h>

namespace antipode::sandboxed {
namespace {

int set_plain_metatable(lua_State* lua) {
    // A finalizer runs with hooks off, and what a weak table holds depends on when garbage is collected.
    if (lua_istable(lua, 2)) {
        for (const char* const field : {"__gc", "__mode"}) {
            lua_pushstring(lua, field);
            if (lua_rawget(lua, 2) != LUA_TNIL) luaL_error(lua, "a script's metatable cannot have %s", field);
            lua_pop(lua, 1);
        }
        // Lua follows a circle of these within one instruction.
        lua_pushliteral(lua, "__call");
        const int type = lua_rawget(lua, 2);
        if (type != LUA_TNIL && type != LUA_TFUNCTION) luaL_error(lua, "__call must be a function");
        lua_pop(lua, 1);
    }
    return call_replaced(lua);
}

int get_table_metatable(lua_State* lua) {
    luaL_checkany(lua, 1);
    if (lua_istable(lua, 1)) return call_replaced(lua);
    if (luaL_getmetafield(lua, 1, "__metatable") == LUA_TNIL) lua_pushnil(lua);
    return 1;
}

void remove_fields(lua_State* lua, const char* library, std::initializer_list<const char*> names) {
    lua_getglobal(lua, library);
    for (const char* const name : names) {
        lua_pushnil(lua);
        lua_setfield(lua, -2, name);
    }
    lua_pop(lua, 1);
}

/// Methods of strings come from a copy of `string`, so that a script cannot change them for all.
void seal_string_metatable(lua_State* lua) {
    lua_pushliteral(lua, "");
    lua_getmetatable(lua, -1);
    lua_pushboolean(lua, 0);
    lua_setfield(lua, -2, "__metatable");
    lua_newtable(lua);
    lua_getglobal(lua, LUA_STRLIBNAME);
    for (lua_pushnil(lua); lua_next(lua, -2) != 0;) {
        lua_pushvalue(lua, -2);
        lua_insert(lua, -2);
        lua_rawset(lua, -5);
    }
    lua_pop(lua, 1);
    lua_setfield(lua, -2, "__index");
    lua_pop(lua, 2);
}

} // namespace

void open_library(lua_State* lua) {
    for (const auto& [name, open] : {luaL_Reg{LUA_GNAME, luaopen_base},
                                     {LUA_COLIBNAME, luaopen_coroutine},
                                     {LUA_MATHLIBNAME, luaopen_math},
                                     {LUA_STRLIBNAME, luaopen_string},
                                     {LUA_TABLIBNAME, luaopen_table},
                                     {LUA_UTF8LIBNAME, luaopen_utf8}}) {
        luaL_requiref(lua, name, open, 1);
        lua_pop(lua, 1);
    }
    remove_fields(lua, LUA_GNAME, {"collectgarbage", "dofile", "load", "loadfile", "print", "warn"});
    remove_fields(lua, LUA_STRLIBNAME, {"dump"});
    // Only some builds of Lua have these.
    remove_fields(lua, LUA_MATHLIBNAME, {"atan2", "cosh", "frexp", "ldexp", "log10", "pow", "sinh", "tanh"});

    replace_functions(lua, LUA_GNAME,
                      {{"getmetatable", get_table_metatable}, {"setmetatable", set_plain_metatable}});
    replace_control(lua);
    replace_math(lua);
    replace_patterns(lua);
    replace_strings(lua);
    replace_tables(lua);
    replace_traversal(lua);
    seal_string_metatable(lua);
}

void replace_functions(lua_State* lua, const char* library, std::initializer_list<luaL_Reg> functions) {
    lua_getglobal(lua, library);
    for (const auto& [name, function] : functions) {
        lua_getfield(lua, -1, name);
        lua_pushcclosure(lua, function, 1);
        lua_setfield(lua, -2, name);
    }
    lua_pop(lua, 1);
}

int call_replaced(lua_State* lua) {
    return lua_tocfunction(lua, lua_upvalueindex(1))(lua);
}

void register_weak_table(lua_State* lua, const void* key, const char* mode) {
    lua_newtable(lua);
    lua_createtable(lua, 0, 1);
    lua_pushstring(lua, mode);
    lua_setfield(lua, -2, "__mode");
    lua_setmetatable(lua, -2);
    lua_rawsetp(lua, LUA_REGISTRYINDEX, key);
}

} // namespace antipode::sandboxed

#include "script/updating.hpp"

#include "script/handles.hpp"
#include "script/session.hpp"

namespace antipode::scripting {

void run_updates(const Slot& globals, const Slot& entities, const Slot& reached, Seconds duration) {
    lua_State* const lua = globals.lua;
    const Store& store = state_of(globals.session().world()).store;
    lua_rawgeti(lua, reached.index, 1);
    const lua_Integer first = lua_tointeger(lua, -1);
    const auto last = static_cast<lua_Integer>(lua_rawlen(lua, globals.index));
    lua_pushliteral(lua, "update");
    const int name = lua_gettop(lua);
    for (lua_Integer turn = first; turn <= last; ++turn) {
        lua_settop(lua, name);
        if (lua_rawgeti(lua, globals.index, turn) != LUA_TTABLE) continue;
        lua_pushvalue(lua, name);
        lua_rawget(lua, -2);
        if (lua_toboolean(lua, -1) == 0) continue;
        const bool is_on_entity = lua_rawgeti(lua, entities.index, turn) == LUA_TUSERDATA;
        if (is_on_entity && !store.contains(*within_box<EntityId>(lua_touserdata(lua, -1)))) continue;
        lua_pop(lua, 1);
        lua_pushinteger(lua, turn);
        lua_rawseti(lua, reached.index, 1);
        lua_pushnumber(lua, duration);
        lua_call(lua, 1, 0);
    }
}

} // namespace antipode::scripting

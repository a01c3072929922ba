#include "script/sandbox_library.hpp"

#include <algorithm>

namespace antipode {
namespace sandboxed {
namespace {

/// Objects' numbers, and under 0 the last that was given.
const char labels_key = 0;

bool has_address(lua_State* lua, int index) {
    return lua_type(lua, index) != LUA_TSTRING && lua_topointer(lua, index) != nullptr;
}

/// Stands for an address. Objects are numbered as they are first shown.
lua_Integer label_of(lua_State* lua, int index) {
    const int top = lua_gettop(lua);
    lua_rawgetp(lua, LUA_REGISTRYINDEX, &labels_key);
    lua_pushvalue(lua, index);
    if (lua_rawget(lua, top + 1) == LUA_TNIL) {
        lua_rawgeti(lua, top + 1, 0);
        lua_pushinteger(lua, lua_tointeger(lua, -1) + 1);
        lua_pushvalue(lua, -1);
        lua_rawseti(lua, top + 1, 0);
        lua_pushvalue(lua, index);
        lua_pushvalue(lua, -2);
        lua_rawset(lua, top + 1);
    }
    const lua_Integer label = lua_tointeger(lua, -1);
    lua_settop(lua, top);
    return label;
}

int value_to_text(lua_State* lua) {
    luaL_checkany(lua, 1);
    Sandbox::push_text(lua, 1);
    return 1;
}

/// For Lua's functions whose time goes with the length of their arguments.
int call_on_text(lua_State* lua) {
    constexpr std::uint64_t quick_size = 1024;
    std::uint64_t size = 0;
    for (int index = lua_gettop(lua); index > 0; --index) {
        size += lua_type(lua, index) == LUA_TSTRING ? lua_rawlen(lua, index) : 1;
    }
    if (size > quick_size) {
        Guard& guard = Guard::of(lua);
        guard.check(lua);
        // One long string can be passed a million times.
        if (size / 8 > guard.allowed.text) guard.stop(lua, Stop::text);
    }
    return call_replaced(lua);
}

void replace_with_label(lua_State* lua, int index) {
    if (has_address(lua, index)) {
        lua_pushfstring(lua, "#%I", label_of(lua, index));
    } else {
        lua_pushliteral(lua, "(null)");
    }
    lua_replace(lua, index);
}

/// Turns into text each argument for which Lua would write an address, and each %p into %s.
int format_text(lua_State* lua) {
    const std::string_view format = string_argument(lua, 1);
    std::string changed;
    Pace pace(lua);
    int argument = 1;
    for (std::size_t at = format.find('%'); at < format.size(); at = format.find('%', at + 1)) {
        pace.step();
        at = format.find_first_not_of("-+ #.0123456789", at + 1);
        if (at >= format.size()) break;
        if (format[at] == '%') continue;
        if (++argument > lua_gettop(lua)) break;
        if (format[at] == 'p') {
            if (changed.empty()) changed = format;
            changed[at] = 's';
            replace_with_label(lua, argument);
        } else if (format[at] == 's' && has_address(lua, argument)) {
            Sandbox::push_text(lua, argument);
            lua_replace(lua, argument);
        }
    }
    if (!changed.empty()) {
        lua_pushlstring(lua, changed.data(), changed.size());
        lua_replace(lua, 1);
    }
    return call_on_text(lua);
}

/// Changes only the letters of ASCII, whatever the locale.
template <char From, char To>
int change_case(lua_State* lua) {
    const std::string_view text = string_argument(lua, 1);
    luaL_Buffer changed;
    std::ranges::transform(text, luaL_buffinitsize(lua, &changed, text.size()), [](char letter) {
        return letter >= From && letter <= From + ('z' - 'a') ? static_cast<char>(letter - From + To)
                                                              : letter;
    });
    luaL_pushresultsize(&changed, text.size());
    return 1;
}

int repeat_text(lua_State* lua) {
    const std::uint64_t size = string_argument(lua, 1).size();
    const lua_Integer count = luaL_checkinteger(lua, 2);
    const std::uint64_t separator = lua_isnoneornil(lua, 3) ? 0 : string_argument(lua, 3).size();
    if (count <= 0 || size + separator == 0) {
        lua_pushliteral(lua, "");
        return 1;
    }
    Guard& guard = Guard::of(lua);
    if (static_cast<std::uint64_t>(count) > (guard.allowed.text + separator) / (size + separator)) {
        guard.stop(lua, Stop::text);
    }
    return call_on_text(lua);
}

} // namespace

void replace_strings(lua_State* lua) {
    register_weak_table(lua, &labels_key);
    replace_functions(lua, "_G", {{"tonumber", call_on_text}, {"tostring", value_to_text}});
    replace_functions(lua, "string",
                      {{"format", format_text},
                       {"lower", change_case<'A', 'a'>},
                       {"rep", repeat_text},
                       {"upper", change_case<'a', 'A'>}});
    for (const char* const name : {"byte", "char", "pack", "packsize", "reverse", "unpack"}) {
        replace_functions(lua, "string", {{name, call_on_text}});
    }
    for (const char* const name : {"char", "codepoint", "len", "offset"}) {
        replace_functions(lua, "utf8", {{name, call_on_text}});
    }
}

} // namespace sandboxed

std::string_view Sandbox::push_text(lua_State* lua, int index) {
    index = lua_absindex(lua, index);
    luaL_checkstack(lua, 8, nullptr);
    if (!sandboxed::has_address(lua, index)) {
        luaL_tolstring(lua, index, nullptr);
    } else if (luaL_callmeta(lua, index, "__tostring") == 0) {
        const int top = lua_gettop(lua);
        const bool is_named = luaL_getmetafield(lua, index, "__name") == LUA_TSTRING;
        const char* const kind = is_named ? lua_tostring(lua, -1) : luaL_typename(lua, index);
        lua_pushfstring(lua, "%s: #%I", kind, sandboxed::label_of(lua, index));
        lua_copy(lua, -1, top + 1);
        lua_settop(lua, top + 1);
    } else if (lua_isstring(lua, -1) == 0) {
        luaL_error(lua, "'__tostring' must return a string");
    }
    return sandboxed::string_argument(lua, -1);
}

} // namespace antipode

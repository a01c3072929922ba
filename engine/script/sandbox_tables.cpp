#include "script/sandbox_library.hpp"

#include <algorithm>
#include <limits>
#include <utility>

// A range or a `__len` can be as great as a script likes, so each of these loops keeps a Pace.
namespace antipode::sandboxed {
namespace {

lua_Unsigned as_unsigned(lua_Integer number) {
    return static_cast<lua_Unsigned>(number);
}

/// Wraps around, as Lua's own sums do.
lua_Integer advanced(lua_Integer number, lua_Unsigned steps) {
    return static_cast<lua_Integer>(as_unsigned(number) + steps);
}

/// A value with these metamethods will do for a table.
void check_table_like(lua_State* lua, int index, std::initializer_list<const char*> metamethods) {
    if (lua_istable(lua, index)) return;
    for (const char* const name : metamethods) {
        if (luaL_getmetafield(lua, index, name) == LUA_TNIL) luaL_checktype(lua, index, LUA_TTABLE);
        lua_pop(lua, 1);
    }
}

lua_Integer writable_length(lua_State* lua) {
    check_table_like(lua, 1, {"__index", "__newindex", "__len"});
    return luaL_len(lua, 1);
}

/// From the first argument to the table at `target`.
void copy_elements(lua_State* lua, lua_Integer from, lua_Unsigned count, int target, lua_Integer to,
                   bool backwards) {
    Pace pace(lua);
    for (lua_Unsigned done = 0; done < count; ++done) {
        pace.step();
        const lua_Unsigned offset = backwards ? count - 1 - done : done;
        lua_geti(lua, 1, advanced(from, offset));
        lua_seti(lua, target, advanced(to, offset));
    }
}

int insert_element(lua_State* lua) {
    const lua_Integer end = advanced(writable_length(lua), 1);
    lua_Integer place = end;
    if (lua_gettop(lua) == 3) {
        place = luaL_checkinteger(lua, 2);
        luaL_argcheck(lua, as_unsigned(place) - 1 < as_unsigned(end), 2, "position out of bounds");
        if (place < end) copy_elements(lua, place, as_unsigned(end) - as_unsigned(place), 1, place + 1, true);
    } else if (lua_gettop(lua) != 2) {
        return luaL_error(lua, "wrong number of arguments to 'insert'");
    }
    lua_seti(lua, 1, place);
    return 0;
}

int remove_element(lua_State* lua) {
    const lua_Integer last = writable_length(lua);
    const lua_Integer place = luaL_optinteger(lua, 2, last);
    luaL_argcheck(lua, place == last || as_unsigned(place) - 1 <= as_unsigned(last), 2,
                  "position out of bounds");
    lua_geti(lua, 1, place);
    if (place < last) copy_elements(lua, place + 1, as_unsigned(last) - as_unsigned(place), 1, place, false);
    lua_pushnil(lua);
    lua_seti(lua, 1, std::max(place, last));
    return 1;
}

int move_elements(lua_State* lua) {
    const lua_Integer first = luaL_checkinteger(lua, 2);
    const lua_Integer last = luaL_checkinteger(lua, 3);
    const lua_Integer to = luaL_checkinteger(lua, 4);
    const int target = lua_isnoneornil(lua, 5) ? 1 : 5;
    check_table_like(lua, 1, {"__index"});
    check_table_like(lua, target, {"__newindex"});
    if (first <= last) {
        const lua_Unsigned span = as_unsigned(last) - as_unsigned(first);
        luaL_argcheck(lua, span < as_unsigned(LUA_MAXINTEGER), 3, "too many elements to move");
        luaL_argcheck(lua, to <= LUA_MAXINTEGER - static_cast<lua_Integer>(span), 4,
                      "destination wrap around");
        const bool overlaps = to > first && to <= last && lua_compare(lua, 1, target, LUA_OPEQ) != 0;
        copy_elements(lua, first, span + 1, target, to, overlaps);
    }
    lua_pushvalue(lua, target);
    return 1;
}

int join_elements(lua_State* lua) {
    check_table_like(lua, 1, {"__index", "__len"});
    const lua_Integer length = luaL_len(lua, 1);
    const std::string_view separator = lua_isnoneornil(lua, 2) ? "" : string_argument(lua, 2);
    const lua_Integer first = luaL_optinteger(lua, 3, 1);
    const lua_Integer last = luaL_optinteger(lua, 4, length);
    Pace pace(lua);
    luaL_Buffer joined;
    luaL_buffinit(lua, &joined);
    for (lua_Integer place = first; place <= last; ++place) {
        pace.step();
        lua_geti(lua, 1, place);
        if (lua_isstring(lua, -1) == 0) {
            luaL_error(lua, "invalid value (%s) at index %I in table for 'concat'", luaL_typename(lua, -1),
                       place);
        }
        luaL_addvalue(&joined);
        Guard::of(lua).check_text(lua, luaL_bufflen(&joined));
        if (place == last) break;
        luaL_addlstring(&joined, separator.data(), separator.size());
    }
    luaL_pushresult(&joined);
    return 1;
}

int unpack_elements(lua_State* lua) {
    const lua_Integer first = luaL_optinteger(lua, 2, 1);
    const lua_Integer last = lua_isnoneornil(lua, 3) ? luaL_len(lua, 1) : luaL_checkinteger(lua, 3);
    if (first > last) return 0;
    const lua_Unsigned span = as_unsigned(last) - as_unsigned(first);
    constexpr int spare = 2; // for raising a stop
    if (span > std::numeric_limits<int>::max() / 2 ||
        lua_checkstack(lua, static_cast<int>(span) + 1 + spare) == 0) {
        return luaL_error(lua, "too many results to unpack");
    }
    Pace pace(lua);
    for (lua_Unsigned offset = 0; offset <= span; ++offset) {
        pace.step();
        lua_geti(lua, 1, advanced(first, offset));
    }
    return static_cast<int>(span) + 1;
}

/// A merge sort, which is stable, and whose steps are bounded whatever the comparison says.
class ElementSorter {
public:
    explicit ElementSorter(lua_State* lua) : lua_(lua), pace_(lua), has_function_(!lua_isnil(lua, 2)) {}

    void sort(lua_Integer length) {
        const auto room = static_cast<int>(std::min<lua_Integer>(length, 1 << 16));
        lua_createtable(lua_, room, 0);
        lua_createtable(lua_, room, 0);
        copy_elements(lua_, 1, as_unsigned(length), source_, 1, false);
        for (lua_Integer width = 1; width < length; width *= 2) {
            for (lua_Integer done = 0; done < length; done += 2 * width) {
                merge(done + 1, std::min(done + width, length) + 1, std::min(done + 2 * width, length) + 1);
            }
            std::swap(source_, target_);
        }
        for (lua_Integer place = 1; place <= length; ++place) {
            pace_.step();
            lua_rawgeti(lua_, source_, place);
            lua_seti(lua_, 1, place);
        }
    }

private:
    bool is_less(lua_Integer a, lua_Integer b) {
        if (has_function_) lua_pushvalue(lua_, 2);
        lua_rawgeti(lua_, source_, a);
        lua_rawgeti(lua_, source_, b);
        if (has_function_) lua_call(lua_, 2, 1);
        const int answer = has_function_ ? lua_toboolean(lua_, -1) : lua_compare(lua_, -2, -1, LUA_OPLT);
        lua_pop(lua_, has_function_ ? 1 : 2);
        return answer != 0;
    }

    void merge(lua_Integer start, lua_Integer middle, lua_Integer end) {
        lua_Integer left = start;
        lua_Integer right = middle;
        for (lua_Integer place = start; place < end; ++place) {
            pace_.step();
            const bool takes_right = left == middle || (right < end && is_less(right, left));
            lua_rawgeti(lua_, source_, takes_right ? right++ : left++);
            lua_rawseti(lua_, target_, place);
        }
    }

    lua_State* lua_;
    Pace pace_;
    bool has_function_;
    int source_ = 3;
    int target_ = 4;
};

int sort_elements(lua_State* lua) {
    const lua_Integer length = writable_length(lua);
    if (length < 2) return 0;
    luaL_argcheck(lua, length < std::numeric_limits<int>::max(), 1, "array too big");
    if (!lua_isnoneornil(lua, 2)) luaL_checktype(lua, 2, LUA_TFUNCTION);
    lua_settop(lua, 2);
    ElementSorter(lua).sort(length);
    return 0;
}

} // namespace

void replace_tables(lua_State* lua) {
    replace_functions(lua, "table",
                      {{"concat", join_elements},
                       {"insert", insert_element},
                       {"move", move_elements},
                       {"remove", remove_element},
                       {"sort", sort_elements},
                       {"unpack", unpack_elements}});
}

} // namespace antipode::sandboxed

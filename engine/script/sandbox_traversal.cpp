#include "script/sandbox_keys.hpp"
#include "script/sandbox_library.hpp"

#include <algorithm>

// `next` gives the least key that follows its argument. To be quick, it keeps a walk for each table that it
// is going through: a sorted list of keys, with the place that was reached.
//
// The first key takes a search of the whole table, since nothing tells of new keys. So once a large table
// has been searched many times in a run, as by `while next(t) do`, the answer is a guess: the first key of
// the list that is still there. If a traversal goes on from a guess, and lesser keys turn out to have been
// added, the guess becomes that table's lead, which `next` puts before all others so that none is missed.
namespace antipode::sandboxed {
namespace {

const char walks_key = 0;
const char guesses_key = 0;
const char leads_key = 0;

constexpr lua_Integer large_table = 64;
constexpr int most_searches = 16;

/// Its user value is the list, or nil.
struct Walk {
    lua_Integer length = 0;
    lua_Integer reached = 0;
    lua_Integer cleared = 0; ///< So many keys at the start of the list are known to be gone.
    int searches = 0;
};

// The stack of `next`.
constexpr int table_slot = 1;
constexpr int key_slot = 2;
constexpr int lead_slot = 3;
constexpr int walk_slot = 4;
constexpr int list_slot = 5;

/// Pushes what one of the registry's tables holds for the table that is being traversed.
int push_noted(lua_State* lua, const void* notes) {
    lua_rawgetp(lua, LUA_REGISTRYINDEX, notes);
    lua_pushvalue(lua, table_slot);
    const int type = lua_rawget(lua, -2);
    lua_remove(lua, -2);
    return type;
}

void pop_into_notes(lua_State* lua, const void* notes) {
    lua_rawgetp(lua, LUA_REGISTRYINDEX, notes);
    lua_pushvalue(lua, table_slot);
    lua_rotate(lua, -3, -1);
    lua_rawset(lua, -3);
    lua_pop(lua, 1);
}

/// Pushes the value for the key on top of the stack. If it has none, pops the key instead.
bool push_live_value(lua_State* lua, int table) {
    lua_pushvalue(lua, -1);
    if (lua_rawget(lua, table) != LUA_TNIL) return true;
    lua_pop(lua, 2);
    return false;
}

Walk& open_walk(lua_State* lua) {
    if (lua_isnil(lua, walk_slot)) {
        new (lua_newuserdatauv(lua, sizeof(Walk), 1)) Walk;
        lua_copy(lua, -1, walk_slot);
        pop_into_notes(lua, &walks_key);
        ++Guard::of(lua).walks.keys;
    }
    return *static_cast<Walk*>(lua_touserdata(lua, walk_slot));
}

void drop_list(lua_State* lua) {
    lua_pushnil(lua);
    lua_setiuservalue(lua, walk_slot, 1);
}

void push_list(lua_State* lua, Walk& walk) {
    if (lua_getiuservalue(lua, walk_slot, 1) != LUA_TNIL) return;
    lua_pop(lua, 1);
    Sandbox::push_keys(lua, table_slot);
    lua_pushvalue(lua, -1);
    lua_setiuservalue(lua, walk_slot, 1);
    walk = {.length = static_cast<lua_Integer>(lua_rawlen(lua, -1)), .searches = walk.searches};

    // Abandoned walks keep their tables alive. They go once making the longest again is cheap in comparison.
    Guard::Walks& walks = Guard::of(lua).walks;
    walks.keys += walk.length;
    walks.longest = std::max(walks.longest, walk.length);
    if (walks.keys > 16 * walks.longest + 4096) forget_walks(lua);
}

int search_for_first(lua_State* lua) {
    Pace pace(lua, 256);
    KeyRank least;
    lua_Integer count = 0;
    for (lua_pushnil(lua); lua_next(lua, table_slot) != 0; ++count) {
        pace.step();
        lua_pop(lua, 1);
        if (const KeyRank rank(lua, -1); count == 0 || rank < least) {
            least = rank;
            lua_copy(lua, -1, key_slot);
        }
    }
    if (count > large_table) ++open_walk(lua).searches;
    if (!lua_isnil(lua, walk_slot)) drop_list(lua);
    lua_pushvalue(lua, key_slot);
    return count > 0 && push_live_value(lua, table_slot) ? 2 : 0;
}

bool push_guess(lua_State* lua, Walk& walk) {
    push_list(lua, walk);
    for (; walk.cleared < walk.length; ++walk.cleared) {
        lua_rawgeti(lua, list_slot, walk.cleared + 1);
        if (!push_live_value(lua, table_slot)) continue;
        lua_pushvalue(lua, -2);
        pop_into_notes(lua, &guesses_key);
        return true;
    }
    walk.searches = 0;
    return false;
}

int first_entry(lua_State* lua) {
    lua_pushvalue(lua, lead_slot);
    if (push_live_value(lua, table_slot)) return 2;
    auto* const walk = static_cast<Walk*>(lua_touserdata(lua, walk_slot));
    if (walk && walk->searches >= most_searches && push_guess(lua, *walk)) return 2;
    return search_for_first(lua);
}

/// How many of the list's keys come no later than the given one.
lua_Integer place_of_key(lua_State* lua, const Walk& walk) {
    lua_rawgeti(lua, list_slot, walk.reached);
    const bool is_reached = lua_rawequal(lua, -1, key_slot) != 0;
    lua_pop(lua, 1);
    if (is_reached) return walk.reached;

    const KeyRank rank(lua, key_slot);
    lua_Integer low = 0;
    for (lua_Integer high = walk.length; low < high;) {
        const lua_Integer middle = (low + high) / 2;
        lua_rawgeti(lua, list_slot, middle + 1);
        if (rank < KeyRank(lua, -1)) {
            high = middle;
        } else {
            low = middle + 1;
        }
        lua_pop(lua, 1);
    }
    return low;
}

/// Whether the key may have been a guess. If so, that is forgotten.
bool take_guess(lua_State* lua) {
    const bool is_guess =
        push_noted(lua, &guesses_key) != LUA_TNIL && !(KeyRank(lua, -1) < KeyRank(lua, key_slot));
    lua_pop(lua, 1);
    if (is_guess) {
        lua_pushnil(lua);
        pop_into_notes(lua, &guesses_key);
    }
    return is_guess;
}

int following_entry(lua_State* lua) {
    Walk& walk = open_walk(lua);
    const bool is_guess = take_guess(lua);
    if (is_guess || lua_rawequal(lua, key_slot, lead_slot) != 0) drop_list(lua); // neither was searched for
    push_list(lua, walk);
    lua_Integer place = place_of_key(lua, walk);
    if (is_guess && place > 0) {
        lua_rawgeti(lua, list_slot, 1);
        if (lua_rawequal(lua, -1, key_slot) == 0) {
            lua_copy(lua, key_slot, lead_slot);
            lua_pushvalue(lua, key_slot);
            pop_into_notes(lua, &leads_key);
        }
    }
    if (lua_rawequal(lua, key_slot, lead_slot) != 0) place = 0;

    for (Pace pace(lua, 4096); place < walk.length; pace.step()) {
        lua_rawgeti(lua, list_slot, ++place);
        if (lua_rawequal(lua, -1, lead_slot) != 0) {
            lua_pop(lua, 1);
        } else if (push_live_value(lua, table_slot)) {
            walk.reached = place;
            return 2;
        }
    }
    lua_pushnil(lua);
    pop_into_notes(lua, &walks_key);
    return 0;
}

int next_entry(lua_State* lua) {
    luaL_checktype(lua, table_slot, LUA_TTABLE);
    lua_settop(lua, key_slot);
    push_noted(lua, &leads_key);
    push_noted(lua, &walks_key);
    if ((lua_isnil(lua, key_slot) ? first_entry(lua) : following_entry(lua)) != 0) return 2;
    lua_pushnil(lua);
    return 1;
}

/// Its upvalues are the table, its keys, and the place that was reached.
int next_listed(lua_State* lua) {
    lua_Integer place = lua_tointeger(lua, lua_upvalueindex(3));
    for (Pace pace(lua, 4096); lua_rawgeti(lua, lua_upvalueindex(2), ++place) != LUA_TNIL; pace.step()) {
        if (!push_live_value(lua, lua_upvalueindex(1))) continue;
        lua_pushinteger(lua, place);
        lua_replace(lua, lua_upvalueindex(3));
        return 2;
    }
    return 1;
}

int ordered_pairs(lua_State* lua) {
    luaL_checkany(lua, 1);
    if (luaL_getmetafield(lua, 1, "__pairs") != LUA_TNIL) return call_replaced(lua);
    luaL_checktype(lua, 1, LUA_TTABLE);
    lua_pushvalue(lua, 1);
    Sandbox::push_keys(lua, 1);
    lua_pushinteger(lua, 0);
    lua_pushcclosure(lua, next_listed, 3);
    lua_pushvalue(lua, 1);
    lua_pushnil(lua);
    return 3;
}

} // namespace

void replace_traversal(lua_State* lua) {
    register_weak_table(lua, &guesses_key);
    register_weak_table(lua, &leads_key);
    lua_newtable(lua);
    lua_rawsetp(lua, LUA_REGISTRYINDEX, &walks_key);
    replace_functions(lua, "_G", {{"next", next_entry}, {"pairs", ordered_pairs}});
}

void forget_walks(lua_State* lua) {
    Guard::of(lua).walks = {};
    lua_rawgetp(lua, LUA_REGISTRYINDEX, &walks_key);
    for (lua_pushnil(lua); lua_next(lua, -2) != 0;) { // this takes no memory, so it cannot fail
        lua_copy(lua, -2, -1);
        lua_pushnil(lua);
        lua_rawset(lua, -4);
    }
    lua_pop(lua, 1);
}

} // namespace antipode::sandboxed

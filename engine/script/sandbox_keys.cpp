#include "script/sandbox_keys.hpp"

#include "script/sandbox_library.hpp"

#include <algorithm>
#include <cmath>
#include <limits>
#include <span>
#include <utility>

namespace antipode {
namespace sandboxed {
namespace {

struct ListedKey {
    KeyRank rank;
    lua_Integer place = 0;
};

/// Pushes the keys in Lua's own order. False unless they are plainly in the fixed order already.
bool push_unsorted_keys(lua_State* lua, int table) {
    Pace pace(lua, 4096);
    constexpr lua_Unsigned usual_size = 8;
    constexpr lua_Unsigned largest_guess = 1024; // a sparse table can claim any length
    lua_createtable(lua, static_cast<int>(std::clamp(lua_rawlen(lua, table), usual_size, largest_guess)), 0);
    lua_Integer count = 0;
    bool is_sequence = true;
    for (lua_pushnil(lua); lua_next(lua, table) != 0;) {
        pace.step();
        ++count;
        is_sequence = is_sequence && lua_isinteger(lua, -2) != 0 && lua_tointeger(lua, -2) == count;
        lua_copy(lua, -2, -1);
        lua_rawseti(lua, -3, count);
    }
    return is_sequence || count == 1;
}

/// Moves each key of the list on top of the stack to where it now is in `sorted`, a cycle at a time.
void permute_keys(lua_State* lua, std::span<ListedKey> sorted) {
    const int list = lua_gettop(lua);
    for (lua_Integer start = 1; start <= std::ssize(sorted); ++start) {
        const auto take_source = [&](lua_Integer place) {
            return std::exchange(sorted[static_cast<std::size_t>(place - 1)].place, place);
        };
        lua_rawgeti(lua, list, start);
        lua_Integer place = start;
        for (lua_Integer source = take_source(place); source != start; source = take_source(place)) {
            lua_rawgeti(lua, list, source);
            lua_rawseti(lua, list, place);
            place = source;
        }
        lua_rawseti(lua, list, place);
    }
}

void sort_keys(lua_State* lua, std::span<ListedKey> keys) {
    Pace pace(lua, 256);
    lua_Integer place = 0;
    for (ListedKey& key : keys) {
        pace.step();
        lua_rawgeti(lua, -1, ++place);
        key = {KeyRank(lua, -1), place};
        lua_pop(lua, 1);
    }
    std::ranges::sort(keys, [&](const ListedKey& a, const ListedKey& b) {
        pace.step();
        return a.rank < b.rank;
    });
    permute_keys(lua, keys);
}

} // namespace

KeyRank::KeyRank(lua_State* lua, int index) {
    switch (lua_type(lua, index)) {
    case LUA_TNUMBER: set_number(lua, index); break;
    case LUA_TSTRING:
        kind_ = Kind::string;
        text_ = string_argument(lua, index);
        break;
    case LUA_TBOOLEAN:
        kind_ = Kind::boolean;
        whole_ = lua_toboolean(lua, index);
        break;
    case LUA_TUSERDATA: set_userdata(lua, index); break;
    default:
        birth_ = Guard::of(lua).heap.birth(lua, index);
        kind_ = birth_ == 0 ? Kind::pointer : Kind::object;
        // C functions lie in the same order whenever one build is run.
        if (birth_ == 0) birth_ = reinterpret_cast<std::uintptr_t>(lua_topointer(lua, index));
    }
}

void KeyRank::set_number(lua_State* lua, int index) {
    int is_whole = 0;
    whole_ = lua_tointegerx(lua, index, &is_whole);
    number_ = -std::numeric_limits<double>::infinity();
    if (is_whole != 0) return;
    if (const double number = lua_tonumber(lua, index); !std::isnan(number)) number_ = number;
    if (number_ < -0x1p63) {
        kind_ = Kind::below_integers;
    } else {
        whole_ = number_ < 0x1p63 ? static_cast<lua_Integer>(std::floor(number_)) : LUA_MAXINTEGER;
    }
}

void KeyRank::set_userdata(lua_State* lua, int index) {
    birth_ = Guard::of(lua).heap.birth(lua, index);
    const bool is_ordered = luaL_callmeta(lua, index, "__order") != 0;
    if (is_ordered) {
        set_number(lua, -1);
        lua_pop(lua, 1);
    }
    kind_ = is_ordered ? Kind::ordered_userdata : Kind::userdata;
}

bool KeyRank::operator<(const KeyRank& other) const {
    if (kind_ != other.kind_) return kind_ < other.kind_;
    if (kind_ == Kind::string) return text_ < other.text_;
    if (whole_ != other.whole_) return whole_ < other.whole_;
    return number_ == other.number_ ? birth_ < other.birth_ : number_ < other.number_;
}

} // namespace sandboxed

void Sandbox::push_keys(lua_State* lua, int table) {
    using sandboxed::ListedKey;
    luaL_checkstack(lua, 8, nullptr);
    if (sandboxed::push_unsorted_keys(lua, lua_absindex(lua, table))) return;
    const auto count = static_cast<std::size_t>(lua_rawlen(lua, -1));
    if (std::array<ListedKey, 12> few; count <= few.size()) {
        sandboxed::sort_keys(lua, std::span(few).first(count));
        return;
    }
    // In Lua's memory, so that it counts against the limit.
    auto* const many = static_cast<ListedKey*>(lua_newuserdatauv(lua, count * sizeof(ListedKey), 0));
    std::uninitialized_default_construct_n(many, count);
    lua_insert(lua, -2);
    sandboxed::sort_keys(lua, {many, count});
    lua_remove(lua, -2);
}

} // namespace antipode

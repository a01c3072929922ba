#include "core/hashing.hpp"
#include "script/sandbox_library.hpp"

#include <bit>

namespace antipode::sandboxed {
namespace {

/// SplitMix64, for which any state is a good one.
std::uint64_t random_bits(lua_State* lua) {
    return scrambled_bits(Sandbox::of(lua).random_state += 0x9E3779B97F4A7C15U);
}

std::uint64_t random_up_to(lua_State* lua, std::uint64_t most) {
    const auto spare_bits = static_cast<unsigned>(std::countl_zero(most | 1U));
    for (;;) {
        const std::uint64_t drawn = random_bits(lua) >> spare_bits;
        if (drawn <= most) return drawn;
    }
}

int draw_random(lua_State* lua) {
    const int arguments = lua_gettop(lua);
    if (arguments > 2) return luaL_error(lua, "wrong number of arguments");
    if (arguments == 0) {
        lua_pushnumber(lua, static_cast<double>(random_bits(lua) >> 11U) * 0x1p-53);
        return 1;
    }
    const lua_Integer low = arguments == 2 ? luaL_checkinteger(lua, 1) : 1;
    const lua_Integer high = luaL_checkinteger(lua, arguments);
    if (arguments == 1 && high == 0) {
        lua_pushinteger(lua, static_cast<lua_Integer>(random_bits(lua)));
        return 1;
    }
    luaL_argcheck(lua, low <= high, arguments, "interval is empty");
    const auto first = static_cast<std::uint64_t>(low);
    const std::uint64_t drawn = first + random_up_to(lua, static_cast<std::uint64_t>(high) - first);
    lua_pushinteger(lua, static_cast<lua_Integer>(drawn));
    return 1;
}

std::uint64_t seed_argument(lua_State* lua) {
    int is_whole = 0;
    const lua_Integer whole = lua_tointegerx(lua, 1, &is_whole);
    return is_whole != 0 ? static_cast<std::uint64_t>(whole)
                         : std::bit_cast<std::uint64_t>(luaL_checknumber(lua, 1));
}

int seed_random(lua_State* lua) {
    Sandbox& sandbox = Sandbox::of(lua);
    const auto second = static_cast<std::uint64_t>(luaL_optinteger(lua, 2, 0));
    sandbox.random_state =
        (lua_isnone(lua, 1) ? sandbox.fresh_seed() : seed_argument(lua)) ^ std::rotl(second, 32);
    lua_pushinteger(lua, static_cast<lua_Integer>(sandbox.random_state));
    lua_pushinteger(lua, 0);
    return 2;
}

/// These compare any values, so a million arguments can take hours.
template <bool IsGreatest>
int extreme_argument(lua_State* lua) {
    const int arguments = lua_gettop(lua);
    luaL_argcheck(lua, arguments > 0, 1, "number expected");
    Pace pace(lua);
    int best = 1;
    for (int other = 2; other <= arguments; ++other) {
        pace.step();
        if (lua_compare(lua, IsGreatest ? best : other, IsGreatest ? other : best, LUA_OPLT) != 0) {
            best = other;
        }
    }
    lua_pushvalue(lua, best);
    return 1;
}

} // namespace

void replace_math(lua_State* lua) {
    replace_functions(lua, "math",
                      {{"max", extreme_argument<true>},
                       {"min", extreme_argument<false>},
                       {"random", draw_random},
                       {"randomseed", seed_random}});
}

} // namespace antipode::sandboxed

#include "script/sandbox_library.hpp"

#include <utility>

namespace antipode::sandboxed {
namespace {

// Before 5.4.6, Lua does not count the C stack that is in use beneath a thread that it closes.
constexpr int most_closing = 4;

/// The stack holds the message handler or nil, true, and then the results or the error.
int finish_protected_call(lua_State* lua, int status, lua_KContext /*context*/) {
    if (status == LUA_OK || status == LUA_YIELD) return lua_gettop(lua) - 1;
    Guard& guard = Guard::of(lua);
    guard.check_caught(lua, lua, status);
    guard.check(lua);
    guard.failed_calls.clear();
    lua_pushboolean(lua, 0);
    lua_insert(lua, -2);
    return 2;
}

/// The stack holds the message handler or nil, the function, and its arguments.
int start_protected_call(lua_State* lua) {
    lua_pushboolean(lua, 1);
    lua_insert(lua, 2);
    const int handler = lua_isnil(lua, 1) ? 0 : 1;
    const int status = lua_pcallk(lua, lua_gettop(lua) - 3, LUA_MULTRET, handler, 0, finish_protected_call);
    return finish_protected_call(lua, status, 0);
}

int protected_call(lua_State* lua) {
    luaL_checkany(lua, 1);
    lua_pushnil(lua);
    lua_insert(lua, 1);
    return start_protected_call(lua);
}

int handled_call(lua_State* lua) {
    luaL_checktype(lua, 2, LUA_TFUNCTION);
    lua_pushvalue(lua, 2);
    lua_remove(lua, 2);
    lua_insert(lua, 1);
    return start_protected_call(lua);
}

lua_State* thread_argument(lua_State* lua) {
    luaL_argexpected(lua, lua_isthread(lua, 1), 1, "coroutine");
    return lua_tothread(lua, 1);
}

/// Whether it is running, or has resumed another.
bool is_in_use(lua_State* thread) {
    lua_Debug frame{};
    return lua_status(thread) == LUA_OK && lua_getstack(thread, 0, &frame) != 0;
}

/// Null if the thread can be resumed.
const char* obstacle_to_resuming(lua_State* thread, int arguments) {
    if (is_in_use(thread)) return "cannot resume non-suspended coroutine";
    const int status = lua_status(thread);
    if (status > LUA_YIELD || (status == LUA_OK && lua_gettop(thread) == 0)) {
        return "cannot resume dead coroutine";
    }
    return lua_checkstack(thread, arguments) == 0 ? "too many arguments to resume" : nullptr;
}

/// Replaces the arguments on top of `lua` with the thread's results. False if it leaves an error instead.
bool switch_to(lua_State* lua, lua_State* thread, int arguments) {
    Guard& guard = Guard::of(lua);
    guard.check_cheaply(lua); // a short thread never reaches its hook
    if (const char* const obstacle = obstacle_to_resuming(thread, arguments)) {
        lua_pushstring(lua, obstacle);
        return false;
    }
    lua_xmove(lua, thread, arguments);
    int results = 0;
    if (guard.resume(lua, thread, arguments, results) > LUA_YIELD) {
        guard.take_error(lua, thread);
        return false;
    }
    if (lua_checkstack(lua, results + 1) == 0) {
        lua_pop(thread, results);
        lua_pushliteral(lua, "too many results to resume");
        return false;
    }
    lua_xmove(thread, lua, results);
    return true;
}

/// Runs the thread's pending `__close` handlers. False if it pushes an error.
bool wind_up(lua_State* lua, lua_State* thread) {
    Guard& guard = Guard::of(lua);
    guard.check(lua);
    if (Guard::was_stopped(thread)) {
        lua_pushliteral(lua, "the coroutine was stopped");
        return false;
    }
    if (guard.closing == most_closing) luaL_error(lua, "too many coroutines are closing one another");
    ++guard.closing;
    lua_State* const outer = std::exchange(guard.running, thread);
#if LUA_VERSION_RELEASE_NUM >= 50406
    const int status = lua_closethread(thread, lua);
#else
    const int status = lua_resetthread(thread);
#endif
    guard.running = outer;
    --guard.closing;
    if (status != LUA_OK) lua_xmove(thread, lua, 1); // left there, it could be resumed as a function
    guard.check_caught(lua, thread, status);
    return status == LUA_OK;
}

int resume_coroutine(lua_State* lua) {
    if (switch_to(lua, thread_argument(lua), lua_gettop(lua) - 1)) {
        lua_pushboolean(lua, 1);
        lua_replace(lua, 1);
        return lua_gettop(lua);
    }
    Guard::of(lua).failed_calls.clear();
    lua_pushboolean(lua, 0);
    lua_insert(lua, -2);
    return 2;
}

int resume_wrapped(lua_State* lua) {
    lua_State* const thread = lua_tothread(lua, lua_upvalueindex(1));
    if (switch_to(lua, thread, lua_gettop(lua))) return lua_gettop(lua);
    if (lua_status(thread) > LUA_YIELD) wind_up(lua, thread);
    return lua_error(lua);
}

int wrap_coroutine(lua_State* lua) {
    luaL_checktype(lua, 1, LUA_TFUNCTION);
    lua_State* const thread = lua_newthread(lua);
    lua_pushvalue(lua, 1);
    lua_xmove(lua, thread, 1);
    lua_pushcclosure(lua, resume_wrapped, 1);
    return 1;
}

int close_coroutine(lua_State* lua) {
    lua_State* const thread = thread_argument(lua);
    if (is_in_use(thread)) {
        luaL_error(lua, "cannot close a %s coroutine", thread == lua ? "running" : "normal");
    }
    lua_settop(lua, 1);
    lua_pushboolean(lua, wind_up(lua, thread) ? 1 : 0);
    lua_replace(lua, 1);
    return lua_gettop(lua);
}

int yield_coroutine(lua_State* lua) {
    if (lua_isyieldable(lua) == 0) {
        luaL_error(lua, "attempt to yield from outside a coroutine, or across a call from the engine");
    }
    return lua_yield(lua, lua_gettop(lua));
}

} // namespace

void replace_control(lua_State* lua) {
    replace_functions(lua, "_G", {{"pcall", protected_call}, {"xpcall", handled_call}});
    replace_functions(lua, "coroutine",
                      {{"close", close_coroutine},
                       {"resume", resume_coroutine},
                       {"wrap", wrap_coroutine},
                       {"yield", yield_coroutine}});
}

} // namespace antipode::sandboxed

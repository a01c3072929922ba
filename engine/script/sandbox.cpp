#include "script/sandbox.hpp"

#include "script/sandbox_library.hpp"

#include <exception>
#include <new>
#include <utility>

namespace antipode {
namespace sandboxed {
namespace {

/// One call of `run`.
struct Job {
    const std::function<void(lua_State*)>& work;
    std::exception_ptr failure{};
};

Job& pop_job(lua_State* lua) {
    Job& job = *static_cast<Job*>(lua_touserdata(lua, 1));
    lua_pop(lua, 1);
    return job;
}

std::exception_ptr failure_from(lua_State* lua, const std::exception& thrown) {
    lua_Debug frame{};
    if (lua_getstack(lua, 1, &frame) == 0 || dynamic_cast<const ScriptError*>(&thrown)) {
        return std::current_exception();
    }
    Calls calls;
    add_calls(lua, calls);
    const bool is_memory = dynamic_cast<const std::bad_alloc*>(&thrown) != nullptr;
    const char* const message = is_memory ? "the engine has run out of memory" : thrown.what();
    return std::make_exception_ptr(script_error(message, std::move(calls), Guard::of(lua).chunks));
}

int do_work(lua_State* lua) {
    Job& job = pop_job(lua);
    try {
        job.work(lua);
    } catch (const std::exception& thrown) {
        job.failure = failure_from(lua, thrown);
        // Lua's frames are still in place, so only an error can leave here. This one needs no room on the
        // stack.
        lua_settop(lua, 0);
        lua_pushnil(lua);
        lua_error(lua);
    }
    return 0;
}

/// A thread keeps its stack after an error, even one of memory, for which Lua calls no message handler.
int do_work_in_thread(lua_State* lua) {
    Job& job = pop_job(lua);
    Guard& guard = Guard::of(lua);
    lua_State* const thread = lua_newthread(lua);
    lua_pushcfunction(thread, do_work);
    lua_pushlightuserdata(thread, &job);
    int results = 0;
    const int status = guard.resume(lua, thread, 1, results);
    if (status == LUA_OK || job.failure) return 0;
    if (status == LUA_YIELD) return luaL_error(lua, "attempt to yield from outside a coroutine");

    guard.take_error(lua, thread);
    const Calls calls = std::exchange(guard.failed_calls, {});
    job.failure = std::make_exception_ptr(script_error(error_message(lua), calls, guard.chunks));
    return 0;
}

/// Gives Lua's compiler a little at a time, since some texts take it very long.
const char* read_source(lua_State* lua, void* data, std::size_t* size) {
    constexpr std::size_t piece_size = 1024;
    Guard::of(lua).check(lua);
    std::string_view& rest = *static_cast<std::string_view*>(data);
    const std::string_view piece = rest.substr(0, piece_size);
    rest.remove_prefix(piece.size());
    *size = piece.size();
    return piece.data();
}

} // namespace
} // namespace sandboxed

struct Sandbox::Inside {
    Inside(Sandbox& sandbox, const SandboxLimits& allowed)
        : guard(sandbox, allowed), main(lua_newstate(sandboxed::Guard::allocate, &guard), lua_close) {
        if (!main) throw std::bad_alloc();
        *static_cast<sandboxed::Guard**>(lua_getextraspace(main.get())) = &guard;
    }

    sandboxed::Guard guard;
    std::unique_ptr<lua_State, void (*)(lua_State*)> main;
};

Sandbox::Watched::Watched(lua_State* lua, Activity activity)
    : watchdog_(sandboxed::Guard::of(lua).watchdog), outer_(watchdog_.turn_to(activity)) {}

Sandbox::Watched::~Watched() {
    watchdog_.turn_to(outer_);
}

Sandbox::Sandbox(void* owner, const SandboxLimits& allowed)
    : owner_(owner), inside_(std::make_unique<Inside>(*this, allowed)) {
    lua_State* const main = inside_->main.get();
    lua_pushcfunction(main, [](lua_State* lua) {
        sandboxed::Guard::of(lua).heap.measure(lua);
        sandboxed::open_library(lua);
        return 0;
    });
    if (lua_pcall(main, 0, 0, 0) != LUA_OK) throw std::bad_alloc();
}

Sandbox::~Sandbox() {
    inside_->main.reset(); // while finalizers can still use every member
}

Sandbox& Sandbox::of(lua_State* lua) {
    return sandboxed::Guard::of(lua).sandbox;
}

void Sandbox::run(const std::function<void(lua_State*)>& work) {
    sandboxed::Guard& guard = inside_->guard;
    const bool is_outermost = guard.running == nullptr;
    lua_State* const lua = is_outermost ? inside_->main.get() : guard.running;
    if (lua_checkstack(lua, 8) == 0) throw ScriptError("stack overflow", {});
    const Watched watched(lua, Activity::lua);
    if (is_outermost) guard.begin_run(lua);
    guard.running = lua;

    sandboxed::Job job{work};
    const int top = lua_gettop(lua);
    lua_pushcfunction(lua, sandboxed::do_work_in_thread);
    lua_pushlightuserdata(lua, &job);
    const int status = lua_pcall(lua, 1, 0, 0);
    guard.running = is_outermost ? nullptr : lua;
    if (is_outermost) {
        guard.end_run();
        if (guard.walks.keys > 0) sandboxed::forget_walks(lua);
    }

    const bool has_message = lua_gettop(lua) > top && lua_type(lua, -1) == LUA_TSTRING;
    const std::string message = has_message ? lua_tostring(lua, -1) : "";
    lua_settop(lua, top);
    guard.note_caught(lua, status);
    if (guard.is_stopped()) throw guard.stop_error();
    if (job.failure) std::rethrow_exception(job.failure);
    if (status != LUA_OK) throw sandboxed::script_error(message, {}, guard.chunks);
}

bool Sandbox::resume(lua_State* lua, lua_State* thread, int arguments) {
    sandboxed::Guard& guard = inside_->guard;
    guard.check_cheaply(lua); // a short thread never reaches its hook
    int results = 0;
    const int status = guard.resume(lua, thread, arguments, results);
    if (status > LUA_YIELD) {
        guard.take_error(lua, thread);
        lua_error(lua);
    }
    lua_pop(thread, results);
    return status == LUA_YIELD;
}

std::string_view Sandbox::without_bom(std::string_view text) {
    constexpr std::string_view mark = "\xEF\xBB\xBF";
    return text.substr(text.starts_with(mark) ? mark.size() : 0);
}

void Sandbox::check_source(lua_State* lua, std::string_view text, const std::string& name) {
    sandboxed::Guard& guard = sandboxed::Guard::of(lua);
    guard.chunks.insert(name);
    const auto refuse = [&](const std::string& problem) {
        const std::string position = name.starts_with('@') ? name.substr(1) + ":1: " : "";
        lua_pushstring(lua, (position + problem).c_str());
        lua_error(lua);
    };
    if (text.size() > guard.allowed.text) {
        refuse("the script is longer than " + std::to_string(guard.allowed.text) + " bytes");
    }
    if (text.starts_with(LUA_SIGNATURE[0])) {
        refuse("the script is compiled bytecode, but must be source text");
    }
    if (text.starts_with("\xFF\xFE") || text.starts_with("\xFE\xFF") || text.substr(0, 2).find('\0') < 2) {
        refuse("the script is in UTF-16: save it as UTF-8");
    }
}

void Sandbox::load(lua_State* lua, std::string_view text, const std::string& name) {
    check_source(lua, text, name);
    std::string_view rest = without_bom(text);
    const int status = lua_load(lua, sandboxed::read_source, &rest, name.c_str(), "t");
    if (status == LUA_OK) return;
    sandboxed::Guard::of(lua).check_caught(lua, lua, status);
    // Lua gives no position for a few faults, such as too deep a nesting.
    if (status != LUA_ERRSYNTAX && name.starts_with('@')) {
        lua_pushfstring(lua, "%s:1: the script cannot be compiled: %s", &name[1], lua_tostring(lua, -1));
    }
    lua_error(lua);
}

void Sandbox::renew_time() {
    inside_->guard.renew_time();
}

void Sandbox::check_limits(lua_State* lua) {
    inside_->guard.check_cheaply(lua);
}

} // namespace antipode

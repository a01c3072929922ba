#pragma once

#include "script/sandbox_errors.hpp"
#include "script/sandbox_memory.hpp"
#include "script/sandbox_watchdog.hpp"

#include <chrono>

namespace antipode::sandboxed {

/// Why a run ends, in a way that no script can catch.
enum class Stop : std::uint8_t { none, time, bytes, text, growth, exception };

/// Watches a Lua state's time and memory, and stops its threads once either has run out.
class Guard {
public:
    /// How much `next` has kept since it last forgot everything.
    struct Walks {
        lua_Integer keys = 0;
        lua_Integer longest = 0;
    };

    Guard(Sandbox& guarded, const SandboxLimits& limits);

    static Guard& of(lua_State* lua) { return **static_cast<Guard**>(lua_getextraspace(lua)); }
    /// A lua_Alloc, whose data is the Guard.
    static void* allocate(void* guard, void* block, std::size_t old_size, std::size_t size);

    void renew_time();
    /// These bracket the outermost call of `run`.
    void begin_run(lua_State* main);
    void end_run();

    /// Raises the stop if there is one, or should be.
    void check(lua_State* lua);
    /// The same, but while all goes well it reads the clock only now and then, which is slow in a browser.
    void check_cheaply(lua_State* lua);
    /// Raises a stop.
    void stop(lua_State* lua, Stop why);
    /// Stops unless a string may be so long.
    void check_text(lua_State* lua, std::size_t size) {
        if (size > allowed.text) stop(lua, Stop::text);
    }
    /// Wherever an error is caught in `thread`: raises it again in `lua` if no script may catch it.
    void check_caught(lua_State* lua, lua_State* thread, int status);
    /// The same, but only remembers it.
    void note_caught(lua_State* thread, int status);
    bool is_stopped() const { return stop_ != Stop::none; }
    ScriptError stop_error() const;

    /// As lua_resume, but the thread is watched, and a stop in it is raised in `lua`.
    int resume(lua_State* lua, lua_State* thread, int arguments, int& results);
    /// Lua leaves hooks off in a thread that a hook has ended, so no more code may run in it.
    static bool was_stopped(lua_State* thread);

    /// Moves a failed thread's error to `lua`, and keeps its calls in case nothing catches it.
    void take_error(lua_State* lua, lua_State* thread);

    Sandbox& sandbox;
    const SandboxLimits allowed;
    Heap heap;
    Watchdog watchdog;
    std::set<std::string> chunks; ///< Every name that was given to `load`.
    Calls failed_calls;           ///< Of the threads that the latest error has left.
    lua_State* running = nullptr; ///< Null outside `run`.
    int closing = 0;              ///< How many threads are being closed, one inside another.
    Walks walks;

private:
    using Clock = std::chrono::steady_clock;

    static void hook(lua_State* lua, lua_Debug* event);
    static void halt(lua_State* thread);
    void watch(lua_State* thread) const;
    void look_at_clock();
    void look_at_growth();
    void note_shortage();
    void note_calls(lua_State* thread);

    Stop stop_ = Stop::none;
    Calls stop_calls_;
    lua_State* stop_thread_ = nullptr;       ///< The last whose calls were noted.
    static constexpr int usual_period = 100; ///< Instructions between calls of the hook.
    int hook_period_ = usual_period;
    unsigned cheap_checks_ = 0;
    Clock::duration time_left_{};
    Clock::time_point began_, looked_, sampled_;
    std::size_t peak_ = 0;
    std::size_t growth_ = 0;
};

/// For a loop in C: checks the limits once in so many steps.
class Pace {
public:
    /// The default suits steps that may each call a slow metamethod.
    explicit Pace(lua_State* lua, std::size_t period = 32) : lua_(lua), period_(period) {}

    void step(std::size_t steps = 1) {
        taken_ += steps;
        if (taken_ < period_) return;
        taken_ = 0;
        Guard::of(lua_).check(lua_);
    }

private:
    lua_State* lua_;
    std::size_t period_;
    std::size_t taken_ = 0;
};

} // namespace antipode::sandboxed

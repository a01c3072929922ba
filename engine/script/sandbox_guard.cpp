#include "script/sandbox_guard.hpp"

#include "core/system.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

namespace antipode::sandboxed {
namespace {

// Shorter than the usual period, since one instruction can take milliseconds, as in comparing long strings.
constexpr int wary_period = 8;
constexpr int stopped_period = 1;

constexpr std::chrono::milliseconds slow_gap{20};
constexpr std::chrono::seconds longest_gap{2}; // more may mean that the machine was asleep
constexpr std::chrono::milliseconds sample_gap{2};
constexpr std::chrono::microseconds long_run{50};
constexpr std::size_t large_block = std::size_t{16} << 10U;

const char latest_error_key = 0;

std::string in_units(std::size_t bytes) {
    constexpr std::size_t mebibyte = std::size_t{1} << 20U;
    return bytes % mebibyte == 0 ? fmt::format("{} MiB", bytes / mebibyte) : fmt::format("{} bytes", bytes);
}

} // namespace

Guard::Guard(Sandbox& guarded, const SandboxLimits& limits)
    : sandbox(guarded), allowed(limits), heap(limits), watchdog(limits.time + limits.grace) {
    renew_time();
}

void* Guard::allocate(void* guard, void* block, std::size_t old_size, std::size_t size) {
    Guard& self = *static_cast<Guard*>(guard);
    // One instruction can fill a stack or a buffer, or collect many times, and this is the only way to end
    // it.
    const bool may_be_slow = size >= large_block || self.heap.shortage() != Heap::Shortage::none;
    if (may_be_slow && self.running && size > (block ? old_size : 0)) {
        self.look_at_clock();
        if (self.stop_ == Stop::time) {
            halt(self.running);
            return nullptr;
        }
    }
    void* const moved = self.heap.reallocate(block, old_size, size);
    if (self.heap.is_exhausted() && self.running) halt(self.running);
    return moved;
}

void Guard::renew_time() {
    constexpr Seconds for_ever = 1e9;
    const std::chrono::duration<Seconds> time(std::min(allowed.time, for_ever));
    time_left_ = std::chrono::duration_cast<Clock::duration>(time);
    watchdog.renew();
    hook_period_ = usual_period;
    looked_ = Clock::now();
}

void Guard::begin_run(lua_State* main) {
    stop_ = Stop::none;
    stop_calls_.clear();
    stop_thread_ = nullptr;
    failed_calls.clear();
    heap.recover(main);
    watch(main);
    began_ = looked_ = Clock::now();
    if (looked_ - sampled_ > sample_gap) { // what has grown meanwhile is not the scripts' doing
        peak_ = peak_memory();
        sampled_ = looked_;
    }
}

void Guard::end_run() {
    const Clock::time_point now = Clock::now();
    time_left_ -= std::min<Clock::duration>(now - looked_, longest_gap);
    looked_ = now;
    if (now - began_ > long_run) look_at_growth();
    if (heap.is_exhausted()) note_shortage();
}

void Guard::look_at_clock() {
    const Clock::time_point now = Clock::now();
    const Clock::duration gap = now - looked_;
    looked_ = now;
    time_left_ -= std::min<Clock::duration>(gap, longest_gap);
    if (gap > slow_gap) hook_period_ = wary_period;
    if (time_left_.count() < 0 && !is_stopped()) stop_ = Stop::time;
}

void Guard::look_at_growth() {
    const std::size_t peak = std::max(peak_, peak_memory());
    growth_ += peak - peak_;
    peak_ = peak;
    sampled_ = looked_;
    if (growth_ <= allowed.growth || is_stopped()) return;
    stop_ = Stop::growth;
    growth_ = 0;
}

void Guard::note_shortage() {
    if (is_stopped() || heap.shortage() == Heap::Shortage::none) return;
    stop_ = heap.shortage() == Heap::Shortage::text ? Stop::text : Stop::bytes;
}

void Guard::note_calls(lua_State* thread) {
    if (thread == stop_thread_) return;
    stop_thread_ = thread;
    add_calls(thread, stop_calls_);
}

/// Makes the thread's next instruction or call raise the stop, as in a `__close` handler.
void Guard::halt(lua_State* thread) {
    if (lua_gethookcount(thread) == stopped_period) return;
    lua_sethook(thread, hook, LUA_MASKCOUNT | LUA_MASKCALL, stopped_period);
}

void Guard::watch(lua_State* thread) const {
    if (lua_gethookcount(thread) != hook_period_) lua_sethook(thread, hook, LUA_MASKCOUNT, hook_period_);
}

void Guard::hook(lua_State* lua, lua_Debug* /*event*/) {
    Guard& self = of(lua);
    self.check(lua);
    self.watch(lua);
    self.heap.collect_if_crowded(lua);
}

void Guard::check(lua_State* lua) {
    if (!running) return; // a finalizer, as the state is closed
    if (heap.is_exhausted()) note_shortage();
    look_at_clock();
    if (looked_ - sampled_ > sample_gap) look_at_growth();
    if (is_stopped()) stop(lua, stop_);
}

void Guard::check_cheaply(lua_State* lua) {
    constexpr unsigned checks_per_look = 8;
    const bool is_well =
        hook_period_ == usual_period && time_left_.count() >= 0 && !is_stopped() && !heap.is_exhausted();
    if (!is_well || ++cheap_checks_ % checks_per_look == 0) check(lua);
}

void Guard::stop(lua_State* lua, Stop why) {
    if (!is_stopped()) stop_ = why;
    halt(lua);
    note_calls(lua);
    // Lua raises this text as a memory error, for which it calls no message handler. One called from a hook
    // would run with hooks off.
    lua_pushliteral(lua, "not enough memory");
    lua_error(lua);
}

void Guard::note_caught(lua_State* thread, int status) {
    if (status != LUA_OK && status != LUA_YIELD) note_shortage();
    if (status < 0 && !is_stopped()) stop_ = Stop::exception;
    if (is_stopped()) note_calls(thread);
}

void Guard::check_caught(lua_State* lua, lua_State* thread, int status) {
    note_caught(thread, status);
    if (is_stopped()) stop(lua, stop_);
}

ScriptError Guard::stop_error() const {
    std::string message = "the engine failed during this call, perhaps for lack of memory";
    if (stop_ == Stop::time) {
        message = fmt::format("scripts ran for more than {} s without a break: is this loop endless?",
                              allowed.time);
    } else if (stop_ == Stop::bytes) {
        message = fmt::format("scripts need more than {} of memory", in_units(allowed.bytes));
    } else if (stop_ == Stop::text) {
        message = fmt::format("a string would be longer than {}", in_units(allowed.text));
    } else if (stop_ == Stop::growth) {
        message =
            fmt::format("scripts made the game take more than {} of extra memory", in_units(allowed.growth));
    }
    return script_error(message, stop_calls_, {});
}

int Guard::resume(lua_State* lua, lua_State* thread, int arguments, int& results) {
    if (!was_stopped(thread)) watch(thread);
    lua_State* const outer = std::exchange(running, thread);
    const int status = lua_resume(thread, lua, arguments, &results);
    running = outer;
    check_caught(lua, thread, status);
    return status;
}

bool Guard::was_stopped(lua_State* thread) {
    return lua_status(thread) > LUA_YIELD && lua_gethookcount(thread) == stopped_period;
}

void Guard::take_error(lua_State* lua, lua_State* thread) {
    luaL_checkstack(lua, 4, nullptr);
    lua_xmove(thread, lua, 1);
    lua_rawgetp(lua, LUA_REGISTRYINDEX, &latest_error_key);
    if (lua_rawequal(lua, -1, -2) == 0) failed_calls.clear();
    lua_copy(lua, -2, -1);
    lua_rawsetp(lua, LUA_REGISTRYINDEX, &latest_error_key);
    add_calls(thread, failed_calls);
}

} // namespace antipode::sandboxed

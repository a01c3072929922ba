#include "script/sandbox_watchdog.hpp"

#include "core/system.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <chrono>
#include <cstdio>
#include <cstdlib>
#include <system_error>

namespace antipode::sandboxed {

Watchdog::Watchdog(Seconds patience) {
    if (!has_threads()) return;
    try {
        thread_ = std::thread([this, patience] { watch(patience); });
    } catch (const std::system_error&) {
        return; // the system has none to give, and a game is better run unwatched than not at all
    }
}

Watchdog::~Watchdog() {
    if (!thread_.joinable()) return;
    {
        const std::scoped_lock lock(mutex_);
        is_dismissed_ = true;
    }
    dismissal_.notify_one();
    thread_.join();
}

// It counts its own looks, and reads no clock, so time asleep or in a debugger is not held against a script.
void Watchdog::watch(Seconds patience) {
    const std::chrono::duration<Seconds> gap(std::min(patience / 20, 0.5));
    std::unique_lock lock(mutex_);
    while (!dismissal_.wait_for(lock, gap, [this] { return is_dismissed_; })) {
        const int strikes = strikes_ += static_cast<int>(activity_.load(std::memory_order_relaxed));
        if (strikes * gap.count() <= patience * static_cast<int>(Activity::lua)) continue;
        static_cast<void>(std::fflush(nullptr));
        show_fatal_error(fmt::format(
            "scripts ran for more than {:g} s and could not be stopped, so the program must end", patience));
        std::_Exit(2);
    }
}

} // namespace antipode::sandboxed

#pragma once

#include "script/sandbox.hpp"

#include <atomic>
#include <condition_variable>
#include <mutex>
#include <thread>

namespace antipode::sandboxed {

/// Ends the program, with a message and status 2, if scripts have had their time and cannot be stopped.
///
/// The Guard acts between Lua's instructions, and a script can craft one that takes hours. Nothing can unwind
/// Lua from there, so this is the last resort. Where there are no threads it does nothing.
class Watchdog {
public:
    /// `patience` is how long Lua may work between two calls of `renew`.
    explicit Watchdog(Seconds patience);
    Watchdog(const Watchdog&) = delete;
    Watchdog& operator=(const Watchdog&) = delete;
    ~Watchdog();

    void renew() { strikes_.store(0, std::memory_order_relaxed); }
    /// Returns the one that it replaces.
    Activity turn_to(Activity activity) {
        const Activity earlier = activity_.load(std::memory_order_relaxed);
        activity_.store(activity, std::memory_order_relaxed);
        return earlier;
    }

private:
    void watch(Seconds patience);

    std::atomic<Activity> activity_ = Activity::unwatched;
    std::atomic<int> strikes_ = 0; ///< The sum of the weights of what its looks have found.
    std::mutex mutex_;
    std::condition_variable dismissal_;
    bool is_dismissed_ = false;
    std::thread thread_;
};

} // namespace antipode::sandboxed

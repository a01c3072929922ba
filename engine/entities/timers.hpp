#pragma once

#include <antipode/units.hpp>

#include <map>
#include <string>

namespace antipode {

/// Named countdowns. They are only looked at when a game asks, so a step spends nothing on them. `now` is the
/// time for which their world has been stepped.
struct Timers {
    struct Countdown {
        Seconds due = 0;
        Seconds period = 0; ///< 0 if it rings only once.
    };

    std::map<std::string, Countdown> by_name;

    /// Throws InputError for a time that a file could not hold.
    void start(const std::string& name, Seconds now, Seconds wait, Seconds period);
    Seconds left(const std::string& name, Seconds now) const;
    /// True if it is due. It then ends, or is due a period later.
    bool take(const std::string& name, Seconds now);
};

inline constexpr Range timer_waits{-1e12, 1e12}; ///< One that is overdue has a negative wait.
inline constexpr Range timer_periods{1e-3, 1e12};

} // namespace antipode

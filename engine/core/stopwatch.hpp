#pragma once

#include <antipode/units.hpp>

#include <chrono>

namespace antipode {

/// Wall time since it was made.
class Stopwatch {
public:
    Seconds elapsed() const {
        return std::chrono::duration<Seconds>(std::chrono::steady_clock::now() - start_).count();
    }

private:
    std::chrono::steady_clock::time_point start_ = std::chrono::steady_clock::now();
};

} // namespace antipode

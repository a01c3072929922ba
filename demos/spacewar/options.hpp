#pragma once

#include "mechanics/laws.hpp"

namespace demos::spacewar {

using namespace mechanics;

enum class Driver : std::uint8_t { nobody, human, computer };

inline constexpr std::size_t seat_count = 3;

/// The rules that the panel chooses. Any may change in the middle of a match.
struct Options {
    std::array<Driver, seat_count> drivers{Driver::human, Driver::computer, Driver::nobody};
    bool endless = false;
    bool fuel = false;
    bool rocks = false;
    bool bar = false;
    bool balls = false;
    bool pockets = false;
    Laws laws{};
};

} // namespace demos::spacewar

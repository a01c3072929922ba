#pragma once

#include <antipode/input/input.hpp>

#include <array>
#include <span>

namespace antipode {

struct PadState {
    std::set<Button> down;
    std::array<double, 4> sticks{}; ///< From -1 to 1: the left one's x and y, then the right's. y runs down.
    std::array<double, 2> triggers{}; ///< From 0 to 1.
};

/// Reads every gamepad as one.
class Gamepads {
public:
    void feed(std::span<const PadState> pads, Input& input);

private:
    std::map<Binding, double> pushed_; ///< In the last frame.
};

} // namespace antipode

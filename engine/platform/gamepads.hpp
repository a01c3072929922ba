#pragma once

#include <antipode/input/input.hpp>

#include <set>
#include <utility>

namespace antipode {

/// Every gamepad that is plugged in, read as one. It needs an open window.
class Gamepads {
public:
    /// Adds the mappings in SDL_GAMECONTROLLERCONFIG, which Steam sets, to those that GLFW knows.
    Gamepads();

    void feed(Input& input);

private:
    /// From 0 to 1. GLFW gives -1 for a trigger at rest, but 0 for one that the pad lacks.
    double pull_of(int joystick, int axis, float reading);

    /// By joystick and axis: those that have read other than 0.
    std::set<std::pair<int, int>> real_triggers_;
    std::map<Button, double> pushed_; ///< In the last frame.
};

} // namespace antipode

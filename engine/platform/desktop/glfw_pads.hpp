#pragma once

#include "platform/gamepads.hpp"

#include <utility>

namespace antipode {

/// The gamepads that are plugged in. It needs an open window.
class GlfwPads {
public:
    /// Adds the mappings in SDL_GAMECONTROLLERCONFIG, which Steam sets, to those that GLFW knows.
    GlfwPads();

    std::vector<PadState> read();

private:
    /// From 0 to 1. GLFW gives -1 for a trigger at rest, but 0 for one that the pad lacks.
    double pull_of(int joystick, int axis, float reading);

    /// By joystick and axis: those that have read other than 0.
    std::set<std::pair<int, int>> real_triggers_;
};

} // namespace antipode

#pragma once

#include "platform/desktop/glfw_context.hpp"

#include <antipode/units.hpp>

#include <optional>
#include <string>

namespace antipode::test {

/// What GLFW reports in place of things that a virtual display lacks. Use it on the window's thread.
struct StandIns {
    std::optional<Size> framebuffer{}; ///< 0x0 when minimised, and a frame ahead of the window in a resize.
    std::optional<float> display_scale{};
    std::optional<GLFWgamepadstate> gamepad{};
    std::string mappings{}; ///< The last that GLFW accepted.
};

extern StandIns stand_in;

} // namespace antipode::test

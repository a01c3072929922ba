#pragma once

#include "platform/devices.hpp"

namespace antipode {

/// From the arguments of GLFW's key callback.
KeyEvent glfw_key_event(int glfw_key, int action, int modifiers);

/// As SystemWindow::key_labels.
std::map<Button, std::string> glfw_key_labels();

} // namespace antipode

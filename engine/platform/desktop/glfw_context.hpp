#pragma once

#include "render/gl.hpp"

#include <GLFW/glfw3.h>

namespace antipode {

/// Loads OpenGL's functions for the current context. Throws SystemError if it is older than 3.3.
void load_opengl(GLADloadfunc find_function);

/// Opens a hidden window with a current, forward-compatible OpenGL 3.3 core context, or throws SystemError.
GLFWwindow* open_glfw_window(Size size, const char* title);

} // namespace antipode

#include "platform/desktop/glfw_context.hpp"

#include <antipode/error.hpp>

#include <fmt/format.h>

#include <cstdlib>

namespace antipode {
namespace {

const char* last_glfw_error() {
    const char* description = nullptr;
    glfwGetError(&description);
    return description != nullptr ? description : "no reason given";
}

} // namespace

void load_opengl(GLADloadfunc find_function) {
    if (gladLoadGL(find_function) < GLAD_MAKE_VERSION(3, 3)) throw SystemError("OpenGL 3.3 is not available");
}

GLFWwindow* open_glfw_window(Size size, const char* title) {
#ifdef GLFW_PLATFORM_X11
    // GLFW would try Wayland first, whose library complains on standard error where there is no desktop
    // session.
    const bool is_x11 = std::getenv("XDG_RUNTIME_DIR") == nullptr &&
                        std::getenv("WAYLAND_DISPLAY") == nullptr &&
                        glfwPlatformSupported(GLFW_PLATFORM_X11) == GLFW_TRUE;
    glfwInitHint(GLFW_PLATFORM, is_x11 ? GLFW_PLATFORM_X11 : GLFW_ANY_PLATFORM);
#endif
    if (glfwInit() == GLFW_FALSE) {
        throw SystemError(fmt::format(
            "there is no display to open a window on ({}); `antipode render` draws a picture without one",
            last_glfw_error()));
    }
    glfwWindowHint(GLFW_CONTEXT_VERSION_MAJOR, 3);
    glfwWindowHint(GLFW_CONTEXT_VERSION_MINOR, 3);
    glfwWindowHint(GLFW_OPENGL_PROFILE, GLFW_OPENGL_CORE_PROFILE);
    glfwWindowHint(GLFW_OPENGL_FORWARD_COMPAT, GLFW_TRUE);
    glfwWindowHint(GLFW_DEPTH_BITS, 0);
    glfwWindowHint(GLFW_STENCIL_BITS, 0);
    glfwWindowHint(GLFW_SCALE_TO_MONITOR, GLFW_TRUE);
    glfwWindowHint(GLFW_VISIBLE, GLFW_FALSE);
    GLFWwindow* window = glfwCreateWindow(size.width, size.height, title, nullptr, nullptr);
    if (window == nullptr) {
        throw SystemError(fmt::format("cannot open a window with OpenGL 3.3: {}", last_glfw_error()));
    }
    glfwMakeContextCurrent(window);
    load_opengl(glfwGetProcAddress);
    return window;
}

} // namespace antipode

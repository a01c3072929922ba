#include "window/stand_ins.hpp"

namespace antipode::test {

StandIns stand_in;

// The linker sends the engine's calls here: see CMakeLists.txt.
// NOLINTBEGIN(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp,readability-identifier-naming,misc-use-internal-linkage)
extern "C" {

decltype(glfwGetFramebufferSize) __real_glfwGetFramebufferSize;
void __wrap_glfwGetFramebufferSize(GLFWwindow* window, int* width, int* height) {
    __real_glfwGetFramebufferSize(window, width, height);
    if (!stand_in.framebuffer) return;
    *width = stand_in.framebuffer->width;
    *height = stand_in.framebuffer->height;
}

decltype(glfwGetWindowContentScale) __real_glfwGetWindowContentScale;
void __wrap_glfwGetWindowContentScale(GLFWwindow* window, float* across, float* down) {
    __real_glfwGetWindowContentScale(window, across, down);
    if (across != nullptr && stand_in.display_scale) *across = *stand_in.display_scale;
}

int __wrap_glfwGetGamepadState(int joystick, GLFWgamepadstate* state) {
    if (joystick != GLFW_JOYSTICK_2 || !stand_in.gamepad) return GLFW_FALSE;
    *state = *stand_in.gamepad;
    return GLFW_TRUE;
}

decltype(glfwUpdateGamepadMappings) __real_glfwUpdateGamepadMappings;
int __wrap_glfwUpdateGamepadMappings(const char* mappings) {
    const int accepted = __real_glfwUpdateGamepadMappings(mappings);
    if (accepted == GLFW_TRUE) stand_in.mappings = mappings;
    return accepted;
}
}
// NOLINTEND(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp,readability-identifier-naming,misc-use-internal-linkage)

} // namespace antipode::test

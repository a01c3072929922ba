#include "platform/desktop/glfw_pads.hpp"

#include <GLFW/glfw3.h>

#include <algorithm>
#include <cstdlib>

namespace antipode {
namespace {

constexpr std::array<std::pair<int, Button>, 14> pad_buttons{{
    {GLFW_GAMEPAD_BUTTON_A, Button::pad_a},
    {GLFW_GAMEPAD_BUTTON_B, Button::pad_b},
    {GLFW_GAMEPAD_BUTTON_X, Button::pad_x},
    {GLFW_GAMEPAD_BUTTON_Y, Button::pad_y},
    {GLFW_GAMEPAD_BUTTON_LEFT_BUMPER, Button::pad_left_bumper},
    {GLFW_GAMEPAD_BUTTON_RIGHT_BUMPER, Button::pad_right_bumper},
    {GLFW_GAMEPAD_BUTTON_BACK, Button::pad_back},
    {GLFW_GAMEPAD_BUTTON_START, Button::pad_start},
    {GLFW_GAMEPAD_BUTTON_DPAD_UP, Button::pad_up},
    {GLFW_GAMEPAD_BUTTON_DPAD_DOWN, Button::pad_down},
    {GLFW_GAMEPAD_BUTTON_DPAD_LEFT, Button::pad_left},
    {GLFW_GAMEPAD_BUTTON_DPAD_RIGHT, Button::pad_right},
    {GLFW_GAMEPAD_BUTTON_LEFT_THUMB, Button::pad_left_stick},
    {GLFW_GAMEPAD_BUTTON_RIGHT_THUMB, Button::pad_right_stick},
}};

} // namespace

GlfwPads::GlfwPads() {
    if (const char* mappings = std::getenv("SDL_GAMECONTROLLERCONFIG")) glfwUpdateGamepadMappings(mappings);
}

double GlfwPads::pull_of(int joystick, int axis, float reading) {
    if (reading != 0) real_triggers_.emplace(joystick, axis);
    return real_triggers_.contains({joystick, axis}) ? (reading + 1) / 2 : 0;
}

std::vector<PadState> GlfwPads::read() {
    std::vector<PadState> pads;
    for (int joystick = GLFW_JOYSTICK_1; joystick <= GLFW_JOYSTICK_LAST; ++joystick) {
        GLFWgamepadstate state{};
        if (glfwGetGamepadState(joystick, &state) == GLFW_FALSE) {
            std::erase_if(real_triggers_, [&](const auto& trigger) { return trigger.first == joystick; });
            continue;
        }
        PadState& pad = pads.emplace_back();
        for (const auto& [index, button] : pad_buttons) {
            if (state.buttons[index] == GLFW_PRESS) pad.down.insert(button);
        }
        std::copy_n(std::begin(state.axes), pad.sticks.size(), pad.sticks.begin());
        const auto pull = [&](int axis) { return pull_of(joystick, axis, state.axes[axis]); };
        pad.triggers = {pull(GLFW_GAMEPAD_AXIS_LEFT_TRIGGER), pull(GLFW_GAMEPAD_AXIS_RIGHT_TRIGGER)};
    }
    return pads;
}

} // namespace antipode

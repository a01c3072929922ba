#include "platform/gamepads.hpp"

#include "input/buttons.hpp"

#include <GLFW/glfw3.h>

#include <algorithm>
#include <array>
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

double past_dead_zone(double tilt) {
    constexpr double dead_zone = 0.2;
    return std::clamp((tilt - dead_zone) / (1 - dead_zone), 0.0, 1.0);
}

} // namespace

Gamepads::Gamepads() {
    if (const char* mappings = std::getenv("SDL_GAMECONTROLLERCONFIG")) glfwUpdateGamepadMappings(mappings);
}

double Gamepads::pull_of(int joystick, int axis, float reading) {
    if (reading != 0) real_triggers_.emplace(joystick, axis);
    return real_triggers_.contains({joystick, axis}) ? past_dead_zone((reading + 1) / 2) : 0;
}

void Gamepads::feed(Input& input) {
    std::map<Button, double> amounts;
    const auto push = [&](Button button, double amount) {
        amounts[button] = std::max(amounts[button], amount);
    };
    for (int joystick = GLFW_JOYSTICK_1; joystick <= GLFW_JOYSTICK_LAST; ++joystick) {
        GLFWgamepadstate pad{};
        if (glfwGetGamepadState(joystick, &pad) == GLFW_FALSE) {
            std::erase_if(real_triggers_, [&](const auto& trigger) { return trigger.first == joystick; });
            continue;
        }
        for (const auto& [index, button] : pad_buttons) push(button, pad.buttons[index]);
        for (int axis = GLFW_GAMEPAD_AXIS_LEFT_X; axis <= GLFW_GAMEPAD_AXIS_RIGHT_Y; ++axis) {
            push(after(Button::left_stick_left, 2 * axis), past_dead_zone(-pad.axes[axis]));
            push(after(Button::left_stick_left, 2 * axis + 1), past_dead_zone(pad.axes[axis]));
        }
        for (const int axis : {GLFW_GAMEPAD_AXIS_LEFT_TRIGGER, GLFW_GAMEPAD_AXIS_RIGHT_TRIGGER}) {
            push(after(Button::pad_left_trigger, axis - GLFW_GAMEPAD_AXIS_LEFT_TRIGGER),
                 pull_of(joystick, axis, pad.axes[axis]));
        }
    }
    // What is at rest is fed only once, so that a test or a replay can feed it too.
    std::erase_if(amounts, [](const auto& entry) { return entry.second == 0; });
    for (const auto& [button, amount] : pushed_) {
        if (!amounts.contains(button)) input.feed(button, 0);
    }
    for (const auto& [button, amount] : amounts) input.feed(button, amount);
    pushed_ = std::move(amounts);
}

} // namespace antipode

#include "input/buttons.hpp"

#include <array>

namespace antipode {
namespace {

constexpr Button last_button = Button::pad_right_stick;

constexpr int count_of(Button first, Button last) {
    return static_cast<int>(last) - static_cast<int>(first) + 1;
}

// clang-format off
constexpr std::array names_from_space{
    "Space", "Enter", "Esc", "Tab", "Backspace", "Shift", "Ctrl", "Alt", "Up", "Down", "Left", "Right",
    "-", "=", "[", "]", "\\", ";", "'", "`", ",", ".", "/"};
constexpr std::array names_from_delete{
    "Delete", "Left click", "Right click", "Middle click",
    "Pad A", "Pad B", "Pad X", "Pad Y", "Left bumper", "Right bumper", "Pad Back", "Pad Start",
    "Pad up", "Pad down", "Pad left", "Pad right", "Left trigger", "Right trigger",
    "Left stick left", "Left stick right", "Left stick up", "Left stick down",
    "Right stick left", "Right stick right", "Right stick up", "Right stick down",
    "Home", "End", "Page Up", "Page Down", "Insert", "Caps Lock", "Num Lock", "Scroll Lock", "Print Screen",
    "Pause", "Menu", "Keypad +", "Keypad -", "Keypad *", "Keypad /", "Keypad .", "Keypad =",
    "Mouse back", "Mouse forward", "Left stick click", "Right stick click"};
// clang-format on
static_assert(std::ssize(names_from_space) == count_of(Button::space, Button::slash));
static_assert(std::ssize(names_from_delete) == count_of(Button::del, last_button));

} // namespace

Device device_of(Binding binding) {
    const Button* button = std::get_if<Button>(&binding);
    const auto is_among = [&](Button first, Button last) {
        return button != nullptr && *button >= first && *button <= last;
    };
    if (is_among(Button::mouse_left, Button::mouse_middle) ||
        is_among(Button::mouse_back, Button::mouse_forward)) {
        return Device::mouse;
    }
    const bool is_pad = is_among(Button::pad_a, Button::right_stick_down) ||
                        is_among(Button::pad_left_stick, Button::pad_right_stick);
    return is_pad ? Device::gamepad : Device::keyboard;
}

std::string button_name(Button button) {
    const auto past = [&](Button first) { return static_cast<std::size_t>(count_of(first, button) - 1); };
    if (button <= Button::z) return {static_cast<char>('A' + past(Button::a))};
    if (button <= Button::digit_9) return std::to_string(past(Button::digit_0));
    if (button <= Button::slash) return names_from_space.at(past(Button::space));
    if (button <= Button::keypad_9) return "Keypad " + std::to_string(past(Button::keypad_0));
    if (button <= Button::f12) return 'F' + std::to_string(past(Button::f1) + 1);
    return button <= last_button ? names_from_delete.at(past(Button::del)) : "";
}

std::optional<Button> button_named(const std::string& name) {
    for (int index = 0; index < count_of(Button::a, last_button); ++index) {
        if (button_name(after(Button::a, index)) == name) return after(Button::a, index);
    }
    return std::nullopt;
}

} // namespace antipode

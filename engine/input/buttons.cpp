#include "input/buttons.hpp"

#include <array>
#include <iterator>
#include <sstream>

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

const std::vector<std::string>& button_words() {
    static const std::vector<std::string> words = [] {
        std::istringstream all(
            "a b c d e f g h i j k l m n o p q r s t u v w x y z digit_0 digit_1 digit_2 digit_3 digit_4 "
            "digit_5 digit_6 digit_7 digit_8 digit_9 space enter escape tab backspace shift control alt up "
            "down "
            "left right minus equals left_bracket right_bracket backslash semicolon apostrophe grave comma "
            "period slash keypad_0 keypad_1 keypad_2 keypad_3 keypad_4 keypad_5 keypad_6 keypad_7 keypad_8 "
            "keypad_9 f1 f2 f3 f4 f5 f6 f7 f8 f9 f10 f11 f12 del mouse_left mouse_right mouse_middle pad_a "
            "pad_b pad_x pad_y pad_left_bumper pad_right_bumper pad_back pad_start pad_up pad_down pad_left "
            "pad_right pad_left_trigger pad_right_trigger left_stick_left left_stick_right left_stick_up "
            "left_stick_down right_stick_left right_stick_right right_stick_up right_stick_down home end "
            "page_up page_down insert caps_lock num_lock scroll_lock print_screen pause menu keypad_plus "
            "keypad_minus keypad_multiply keypad_divide keypad_period keypad_equals mouse_back mouse_forward "
            "pad_left_stick pad_right_stick ");
        return std::vector<std::string>(std::istream_iterator<std::string>(all), {});
    }();
    return words;
}

std::optional<Button> button_named(const std::string& name) {
    for (int index = 0; index < count_of(Button::a, last_button); ++index) {
        if (button_name(after(Button::a, index)) == name) return after(Button::a, index);
    }
    return std::nullopt;
}

} // namespace antipode

#include "platform/desktop/glfw_keys.hpp"

#include <GLFW/glfw3.h>

#include <array>

namespace antipode {
namespace {

struct NamedKey {
    int glfw_key;
    Button button;
};

constexpr std::array<NamedKey, 45> named_keys{{
    {GLFW_KEY_DELETE, Button::del},
    {GLFW_KEY_SPACE, Button::space},
    {GLFW_KEY_ENTER, Button::enter},
    {GLFW_KEY_KP_ENTER, Button::enter},
    {GLFW_KEY_ESCAPE, Button::escape},
    {GLFW_KEY_TAB, Button::tab},
    {GLFW_KEY_BACKSPACE, Button::backspace},
    {GLFW_KEY_LEFT_SHIFT, Button::shift},
    {GLFW_KEY_RIGHT_SHIFT, Button::shift},
    {GLFW_KEY_LEFT_CONTROL, Button::control},
    {GLFW_KEY_RIGHT_CONTROL, Button::control},
    {GLFW_KEY_LEFT_ALT, Button::alt},
    {GLFW_KEY_RIGHT_ALT, Button::alt},
    {GLFW_KEY_UP, Button::up},
    {GLFW_KEY_DOWN, Button::down},
    {GLFW_KEY_LEFT, Button::left},
    {GLFW_KEY_RIGHT, Button::right},
    {GLFW_KEY_MINUS, Button::minus},
    {GLFW_KEY_EQUAL, Button::equals},
    {GLFW_KEY_LEFT_BRACKET, Button::left_bracket},
    {GLFW_KEY_RIGHT_BRACKET, Button::right_bracket},
    {GLFW_KEY_BACKSLASH, Button::backslash},
    {GLFW_KEY_SEMICOLON, Button::semicolon},
    {GLFW_KEY_APOSTROPHE, Button::apostrophe},
    {GLFW_KEY_GRAVE_ACCENT, Button::grave},
    {GLFW_KEY_COMMA, Button::comma},
    {GLFW_KEY_PERIOD, Button::period},
    {GLFW_KEY_SLASH, Button::slash},
    {GLFW_KEY_HOME, Button::home},
    {GLFW_KEY_END, Button::end},
    {GLFW_KEY_PAGE_UP, Button::page_up},
    {GLFW_KEY_PAGE_DOWN, Button::page_down},
    {GLFW_KEY_INSERT, Button::insert},
    {GLFW_KEY_CAPS_LOCK, Button::caps_lock},
    {GLFW_KEY_NUM_LOCK, Button::num_lock},
    {GLFW_KEY_SCROLL_LOCK, Button::scroll_lock},
    {GLFW_KEY_PRINT_SCREEN, Button::print_screen},
    {GLFW_KEY_PAUSE, Button::pause},
    {GLFW_KEY_MENU, Button::menu},
    {GLFW_KEY_KP_ADD, Button::keypad_plus},
    {GLFW_KEY_KP_SUBTRACT, Button::keypad_minus},
    {GLFW_KEY_KP_MULTIPLY, Button::keypad_multiply},
    {GLFW_KEY_KP_DIVIDE, Button::keypad_divide},
    {GLFW_KEY_KP_DECIMAL, Button::keypad_period},
    {GLFW_KEY_KP_EQUAL, Button::keypad_equals},
}};

std::optional<Button> button_at(int glfw_key) {
    if (glfw_key >= GLFW_KEY_A && glfw_key <= GLFW_KEY_Z) return after(Button::a, glfw_key - GLFW_KEY_A);
    if (glfw_key >= GLFW_KEY_0 && glfw_key <= GLFW_KEY_9) {
        return after(Button::digit_0, glfw_key - GLFW_KEY_0);
    }
    if (glfw_key >= GLFW_KEY_KP_0 && glfw_key <= GLFW_KEY_KP_9) {
        return after(Button::keypad_0, glfw_key - GLFW_KEY_KP_0);
    }
    if (glfw_key >= GLFW_KEY_F1 && glfw_key <= GLFW_KEY_F12) return after(Button::f1, glfw_key - GLFW_KEY_F1);
    for (const NamedKey& named : named_keys) {
        if (named.glfw_key == glfw_key) return named.button;
    }
    return std::nullopt;
}

/// Empty if the key prints nothing.
std::string printed_label(int glfw_key) {
    const char* const name = glfw_key == GLFW_KEY_UNKNOWN ? nullptr : glfwGetKeyName(glfw_key, 0);
    return label_of_key(name != nullptr ? name : "");
}

} // namespace

KeyEvent glfw_key_event(int glfw_key, int action, int modifiers) {
    // GLFW numbers a printable key by the ASCII code of its US label.
    return {.button = button_at(glfw_key),
            .letter = letter_of_key(printed_label(glfw_key), glfw_key),
            .down = action != GLFW_RELEASE,
            .with_control = (modifiers & (GLFW_MOD_CONTROL | GLFW_MOD_SUPER)) != 0,
            .with_shift = (modifiers & GLFW_MOD_SHIFT) != 0};
}

std::map<Button, std::string> glfw_key_labels() {
    std::map<Button, std::string> labels;
    for (int glfw_key = GLFW_KEY_APOSTROPHE; glfw_key <= GLFW_KEY_GRAVE_ACCENT; ++glfw_key) {
        const std::optional<Button> button = button_at(glfw_key);
        if (!button) continue;
        if (std::string label = printed_label(glfw_key); !label.empty()) labels[*button] = std::move(label);
    }
    return labels;
}

} // namespace antipode

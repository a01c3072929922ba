#pragma once

#include <cstdint>
#include <map>
#include <set>
#include <string>
#include <variant>
#include <vector>

namespace antipode {

/// Something to press. Keys are named by their position on a US keyboard, whatever they are labelled.
enum class Button : std::uint8_t {
    // clang-format off
    a, b, c, d, e, f, g, h, i, j, k, l, m, n, o, p, q, r, s, t, u, v, w, x, y, z,
    digit_0, digit_1, digit_2, digit_3, digit_4, digit_5, digit_6, digit_7, digit_8, digit_9,
    space, enter, escape, tab, backspace, shift, control, alt, up, down, left, right,
    minus, equals, left_bracket, right_bracket, backslash, semicolon, apostrophe, grave, comma, period, slash,
    keypad_0, keypad_1, keypad_2, keypad_3, keypad_4, keypad_5, keypad_6, keypad_7, keypad_8, keypad_9,
    f1, f2, f3, f4, f5, f6, f7, f8, f9, f10, f11, f12, del,
    mouse_left, mouse_right, mouse_middle,
    pad_a, pad_b, pad_x, pad_y, pad_left_bumper, pad_right_bumper, pad_back, pad_start,
    pad_up, pad_down, pad_left, pad_right, pad_left_trigger, pad_right_trigger,
    left_stick_left, left_stick_right, left_stick_up, left_stick_down,
    right_stick_left, right_stick_right, right_stick_up, right_stick_down,
    // clang-format on
};

/// A button, or the key that is labelled with a letter: `Button::w` for movement, `'R'` for "reload".
/// A key that is bound in both ways does both.
using Binding = std::variant<Button, char>;

/// Named actions, apart from any device. A window feeds it; so can a test or a replay.
///
/// It starts with the actions that steer the player: forward, back, left, right, jump, run, rise, sink,
/// turn_left, turn_right, look_up and look_down. Asking about an unknown action throws InputError.
class Input {
public:
    Input();

    /// Adds an action, or replaces its bindings.
    void bind(const std::string& action, std::vector<Binding> bindings);

    /// Removes every action, for a game that has none of the player's.
    void unbind_all() { actions_.clear(); }

    const std::vector<Binding>& bindings(const std::string& action) const;
    bool is_bound(Binding binding) const;

    /// From 0 to 1. A tap too quick for any step to see counts for one step.
    double amount(const std::string& action) const;

    /// From -1 to 1.
    double axis(const std::string& negative, const std::string& positive) const {
        return amount(positive) - amount(negative);
    }

    bool held(const std::string& action) const { return amount(action) >= 0.5; }

    /// True for one step after each press.
    bool pressed(const std::string& action) const;

    /// Says how far something is pushed, from 0 to 1.
    void feed(Binding binding, double amount);

    void release_all();

    /// Forgets the presses that this step has seen.
    void end_step() { presses_.clear(); }

private:
    std::map<std::string, std::vector<Binding>> actions_;
    std::map<Binding, double> amounts_;
    std::set<Binding> presses_;
};

} // namespace antipode

#pragma once

#include <antipode/units.hpp>

#include <cstdint>
#include <map>
#include <optional>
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
    home, end, page_up, page_down, insert, caps_lock, num_lock, scroll_lock, print_screen, pause, menu,
    keypad_plus, keypad_minus, keypad_multiply, keypad_divide, keypad_period, keypad_equals,
    mouse_back, mouse_forward, pad_left_stick, pad_right_stick,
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
    /// Where the mouse is, and what it has done since the last step. x runs right and y down.
    struct Mouse {
        /// In pixels from the view's top left. Empty while it is off the view, or over a menu. A captured
        /// cursor is at the middle.
        std::optional<Vec2> position{};
        Size view{1280, 720}; ///< The intrinsic view's size in pixels.
        Vec2 motion{0};       ///< In pixels of an unscaled display.
        Vec2 drag{0}; ///< The part of `motion` that turns the camera: while captured, or with a button held.
        double wheel = 0; ///< Notches away from the user.
        /// The same as `position` for the extrinsic view, while a 2D game's canvas takes the place of that.
        std::optional<Vec2> second_position{};
    };

    Input();

    /// Adds an action, or replaces its bindings.
    void bind(const std::string& action, std::vector<Binding> bindings);

    /// Removes every action, for a game that has none of the player's.
    void unbind_all() { actions_.clear(); }

    std::vector<std::string> actions() const;
    bool has(const std::string& action) const { return actions_.contains(action); }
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

    /// True for one step after it is let go.
    bool released(const std::string& action) const;

    /// A button that was pressed for this step, whether or not it is bound.
    std::optional<Button> pressed_button() const;

    const Mouse& mouse() const { return mouse_; }

    /// Whether the user plays by touch controls, and so has no use for the names of keys.
    bool is_touched() const { return is_touched_; }

    /// What is printed on it, in the user's keyboard layout: "W", "Space", "Left click".
    std::string label(Binding binding) const;

    /// Hides a press from whatever asks later. It counts as up until it is pressed again.
    void consume(Binding binding);

    // What a window, a test or a replay says.

    /// Says how far something is pushed, from 0 to 1.
    void feed(Binding binding, double amount);

    void feed_cursor(const std::optional<Vec2>& position);
    void feed_second_cursor(const std::optional<Vec2>& position);
    void feed_motion(const Vec2& motion); ///< These three add up until the step ends.
    void feed_drag(const Vec2& drag);
    void feed_wheel(double notches);
    void set_view_size(Size pixels);
    void set_touched(bool is_touched) { is_touched_ = is_touched; }
    /// For the keys whose labels are not those of a US keyboard.
    void set_labels(std::map<Button, std::string> labels) { labels_ = std::move(labels); }

    void release_all();

    /// Forgets the presses, releases and mouse motion that this step has seen.
    void end_step();

private:
    double amount_of(Binding binding) const;

    std::map<std::string, std::vector<Binding>> actions_;
    std::map<Binding, double> amounts_;
    std::set<Binding> presses_;
    std::set<Binding> releases_;
    std::set<Binding> consumed_; ///< They are still down.
    Mouse mouse_;
    std::map<Button, std::string> labels_;
    bool is_touched_ = false;
};

/// The label of the first key that an action is bound to, or else of its first mouse button, or "none".
std::string key_label(const Input& input, const std::string& action);

} // namespace antipode

#pragma once

#include "input/buttons.hpp"

#include <map>
#include <optional>

namespace antipode {

/// A key or mouse button has gone down or up.
struct KeyEvent {
    std::optional<Button> button;
    char letter = 0; ///< What its label shows, in capitals; 0 if that is not ASCII.
    bool down = false;
    bool with_control = false; ///< Or with Command.
    bool with_shift = false;
    char typed = 0; ///< The ASCII character that the press typed, perhaps with Shift or AltGr; or 0.
    std::optional<Vec2> at{}; ///< Where a mouse button was, in points.

    bool is_key() const { return !button || device_of(*button) == Device::keyboard; }
};

/// Remembers which keys are down, so that a release undoes what its own press did: the layout may have
/// changed meanwhile, or the other Shift may still be held.
class HeldKeys {
public:
    /// `scancode` is any number that tells one key from another.
    KeyEvent matched(KeyEvent event, int scancode);

private:
    std::map<int, KeyEvent> presses_; ///< By scancode.
};

/// Tells a press which character it typed.
void note_typed(KeyEvent& press, unsigned character);

/// What a key prints, in capitals if it is Latin.
std::string label_of_key(std::string printed);

/// KeyEvent::letter, for a key that has this label here, and that ASCII code on a US keyboard.
char letter_of_key(const std::string& label, int us_label);

/// Feeds what a device has pushed `now`, and keeps that in `before`. What is at rest is fed only once, so
/// that a test or a replay can feed it too.
void feed_changes(std::map<Binding, double>& before, std::map<Binding, double> now, Input& input);

/// Adds up the cursor's motion, leaving out the jumps that window systems make when it is captured.
class CursorMotion {
public:
    void moved_to(const Vec2& position);
    void skip_to(const Vec2& position) { last_ = position; }
    const std::optional<Vec2>& position() const { return last_; }
    void set_captured(bool captured) {
        captured_ = captured;
        last_.reset();
    }

    /// In points, since the last call.
    Vec2 take();

private:
    bool captured_ = false;
    std::optional<Vec2> last_;
    Vec2 sum_{0};
};

} // namespace antipode

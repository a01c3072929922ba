#pragma once

#include <antipode/app/widgets.hpp>

#include <optional>

namespace antipode {

/// A key or mouse button has gone down or up.
struct KeyEvent {
    std::optional<Button> button;
    char letter = 0; ///< The capital on its label, or 0.
    bool down = false;
    bool with_control = false; ///< Or with Command.
};

KeyEvent key_event(int glfw_key, int action, int modifiers);

/// A key's name on a US keyboard, which is what settings hold; empty for what is no key.
std::string key_name(Button button);
std::optional<Button> key_named(const std::string& name);

/// Feeds in the state of every gamepad that is plugged in.
void feed_gamepads(Input& input);

/// Adds up the cursor's motion, leaving out the jumps that window systems make when it is captured.
class CursorMotion {
public:
    void moved_to(const Vec2& position);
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

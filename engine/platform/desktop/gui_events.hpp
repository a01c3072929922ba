#pragma once

#include "platform/devices.hpp"

#include <array>
#include <deque>
#include <set>
#include <variant>

struct GLFWwindow;

namespace antipode {

/// Hands keys, text and clicks to Dear ImGui, so that none is lost or misplaced in a slow frame.
class GuiEvents {
public:
    /// The arguments of GLFW's key callback.
    struct Key {
        int key = 0;
        int scancode = 0;
        int action = 0;
        int modifiers = 0;
    };

    struct Click {
        std::size_t button = 0; ///< Left, right or middle.
        bool down = false;
        std::optional<Vec2> at; ///< In points.
    };

    explicit GuiEvents(GLFWwindow* window) : window_(window) {}

    /// `event` is what HeldKeys made of `key`.
    void add_key(const Key& key, const KeyEvent& event);
    void add_character(unsigned character);
    void add_click(const Click& click);

    /// Once a frame, after the backend starts its own and before Dear ImGui does.
    void pass_on();

private:
    void send(const Key& key);
    /// Takes what may share a frame from the front of `waiting_`.
    void send_next();

    GLFWwindow* window_;
    bool is_repeating_ = false;
    std::deque<std::variant<Key, unsigned, Click>> waiting_;
    std::set<int> keys_down_; ///< These two are as Dear ImGui has been told.
    std::array<bool, 3> buttons_down_{};
};

} // namespace antipode

#pragma once

#include "platform/system_window.hpp"
#include "platform/web/page.hpp"

namespace antipode {

/// Passes the page's events, which web/page/events.js describes, to the engine and to Dear ImGui.
class PageEvents {
public:
    explicit PageEvents(WindowInput& input) : input_(input) {}

    void take();
    const std::map<Button, std::string>& labels() const { return labels_; }

private:
    void take_key(const emscripten::val& event);
    void take_move(const emscripten::val& event);
    void take_button(const emscripten::val& event);
    void take_touch(const std::string& kind, const emscripten::val& event);

    WindowInput& input_;
    HeldKeys held_keys_;
    std::map<Button, std::string> labels_;
};

/// A touch control's binding as a number, which the page gives back when that is pressed.
int binding_code(Binding binding);

std::vector<PadState> page_gamepads();

} // namespace antipode

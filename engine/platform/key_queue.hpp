#pragma once

#include "platform/devices.hpp"

#include <deque>
#include <functional>

namespace antipode {

/// Keys and clicks on their way to a game. However slow a frame was, each goes where it would have gone in a
/// quick one, and they act in their order.
class KeyQueue {
public:
    /// What is on top of the game, and takes presses before it.
    struct Cover {
        bool takes_keys = false; ///< A text field.
        bool takes_clicks = false;
    };

    struct Receiver {
        /// True if the event was a command that acts between frames. The next event waits for that.
        std::function<bool(const KeyEvent&)> take_command;
        /// Whether a step must see it. Each step is given only one of those.
        std::function<bool(const KeyEvent&)> is_for_a_step;
        std::function<void(const KeyEvent&)> take;
    };

    void begin_frame(const Cover& cover);
    void add(const KeyEvent& event) { waiting_.push_back(event); }

    /// Hands over as many as may go now.
    void deliver(const Receiver& receiver);

    bool waits_for_a_step() const { return has_unseen_press_; }
    void end_step() { has_unseen_press_ = false; }

private:
    /// True if the event is the cover's.
    bool is_covered(const KeyEvent& event);

    std::deque<KeyEvent> waiting_;
    Cover cover_;
    int field_lag_ = 0; ///< The most frames that Dear ImGui may need for what a text field was given.
    bool field_may_close_ = false;
    bool waits_for_a_frame_ = false;
    bool has_unseen_press_ = false;
};

} // namespace antipode

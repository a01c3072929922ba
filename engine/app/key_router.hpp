#pragma once

#include "app/session.hpp"

#include <deque>

namespace antipode {

/// Gives each key to a text field, the editor or the game: whichever would have had it in a quick frame.
class KeyRouter {
public:
    /// Once a frame, with that frame's events. Some may be kept for later ones.
    void route(Session& session, const std::vector<KeyEvent>& events);

private:
    std::deque<KeyEvent> waiting_;
    int field_lag_ = 0; ///< The most frames that Dear ImGui may need for what a text field was given.
    bool field_may_close_ = false;
};

} // namespace antipode

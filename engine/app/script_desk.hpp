#pragma once

#include "game/scripting.hpp"
#include "platform/window.hpp"
#include "ui/display.hpp"

namespace antipode {

/// What a window does for one game's scripts: it keeps their saves, follows their wishes, and reloads them.
class ScriptDesk {
public:
    /// Gives the game its place among the user's data, if it has scripts and has none yet.
    static void welcome(const World& world, Game& game);

    /// Now and then, loads again the scripts whose files have changed.
    void watch_files(World& world, Game& game);
    /// Once a frame, after its steps.
    void follow_wishes(const World& world, Game& game, Window& window, Display& display);

private:
    double watched_at_ = 0;
    WindowWishes granted_;
    std::string reported_; ///< The fault that was last printed.
};

} // namespace antipode

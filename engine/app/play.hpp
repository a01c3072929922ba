#pragma once

#include "game/scripting.hpp"
#include "game/world_mark.hpp"
#include "platform/key_queue.hpp"
#include "tools/workbench.hpp"
#include "view/still_shapes.hpp"

namespace antipode {

/// One game being played: its keys, its steps, and its tools if it has them. It needs no window.
class Play {
public:
    Play(World& world, Game& game, Display& display, const std::optional<ToolOptions>& tools);

    bool is_of(const Game& game) const { return &game == &game_; }

    /// Plays this world from now on. If it is another, or has been assigned to, all that referred to the old
    /// one is dropped. A world that `is_remade` from the same scene keeps the outside view and the way home.
    void follow(World& world, bool is_remade = false);

    /// Hands the game as many of the waiting keys as may go now.
    void deliver_keys();

    /// Lets time pass, in whole steps.
    void advance(Seconds duration);

    /// The world as it is to be drawn now.
    Snapshot snapshot(FrameMemory* memory = nullptr);

    /// By the tools, or by a script that has failed.
    bool is_paused() const { return clock_.paused || script_fault(*world_) != nullptr; }
    /// How far past the last update the frame is.
    Seconds ahead() const { return is_paused() || !last_step_.has_updated ? 0 : clock_.unspent(); }
    bool shows_menu() const { return game_.menu.is_open() && !is_paused(); }
    double volume() const { return is_paused() || (tools_ && tools_->is_muted) ? 0 : game_.settings.volume; }

    /// Empty without the tools.
    std::optional<Workbench> bench();

    KeyQueue keys;
    /// Is offered each event first, as KeyQueue::Receiver::take_command is.
    std::function<bool(const KeyEvent&)> take_command;
    /// Is told of each event that the game gets.
    std::function<void(const KeyEvent&)> on_key;

private:
    void step();
    void stand_still(Seconds duration);

    World* world_;
    Game& game_;
    Display& display_;
    WorldMark mark_;
    StepClock clock_;
    StepReport last_step_;
    std::optional<Tools> tools_;
};

} // namespace antipode

#pragma once

#include "platform/window.hpp"
#include "tools/workbench.hpp"
#include "ui/overlay.hpp"

namespace antipode {

/// What a window asks of the editor, in the order of a frame. A game that never opens one does not hold its
/// code.
class SceneTools {
public:
    SceneTools() = default;
    SceneTools(const SceneTools&) = delete;
    SceneTools& operator=(const SceneTools&) = delete;
    virtual ~SceneTools() = default;

    virtual bool is_editing() const = 0;
    virtual bool is_unsaved() const = 0;
    /// False if the user must first be asked about unsaved changes. The game finishes if they agree.
    virtual bool may_close(const Workbench& bench) = 0;
    /// For a game that has quit. True if it was being played from the editor, which then takes over again.
    virtual bool end_playtest() = 0;

    /// True while it has the mouse.
    virtual bool use_mouse(const Workbench& bench, Window& window, Painter& painter) = 0;
    /// For a click that it did not take, on what the id pass calls `id`.
    virtual void select(std::uint32_t id) = 0;
    /// True if the event was its own.
    virtual bool handle(const Workbench& bench, const KeyEvent& event, const Window& window,
                        const Painter& painter) = 0;
    /// The panel and any question. Returns the width that they take from the views, in points.
    virtual float show_windows(const Workbench& bench) = 0;
    virtual Remarks remarks(const Workbench& bench) const = 0;
    virtual void draw_over_views(const Workbench& bench, const Window& window, const Painter& painter) = 0;

    /// Between frames. Returns true if another file has been opened, which is another game.
    virtual bool prepare(const Workbench& bench, const std::function<void()>& notice_new_world) = 0;
    /// When the game has finished.
    virtual void close() = 0;
};

} // namespace antipode

#pragma once

#include "editor/editor.hpp"
#include "platform/window.hpp"
#include "tools/workbench.hpp"

namespace antipode {

/// What keys, the mouse and dropped files do to an editor.
class EditorControls {
public:
    explicit EditorControls(Editor& editor) : editor_(editor) {}

    Editor& editor() const { return editor_; }

    /// Between frames: follows the files, and makes the world anew if need be.
    void prepare(const Workbench& bench, const std::function<void()>& notice_new_world);
    /// False if the user must first be asked about unsaved changes.
    bool may_close(const Workbench& bench);
    /// True if the event was the editor's.
    bool handle(const Workbench& bench, const KeyEvent& event);
    /// True while the editor has the mouse.
    bool use_mouse(const Workbench& bench, Window& window, Painter& painter);

private:
    bool press(const Workbench& bench, Painter& painter, const Vec2& pixel);

    Editor& editor_;
    double watched_at_ = 0; ///< By Dear ImGui's clock.
    bool has_mouse_ = false;
    std::optional<Vec2> grip_; ///< From the cursor to the foot of what is dragged, in pixels.
    Vec2 pressed_at_{0};
    bool has_dragged_ = false;
};

} // namespace antipode

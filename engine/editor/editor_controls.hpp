#pragma once

#include "app/session.hpp"
#include "platform/window.hpp"
#include "render/painter.hpp"

namespace antipode {

/// What keys, the mouse and dropped files do to a session's editor.
class EditorControls {
public:
    /// Between frames: follows the files, and makes the world anew if need be.
    void prepare(Session& session);
    /// True if the event was the editor's.
    static bool handle(Session& session, const KeyEvent& event);
    /// True while the editor has the mouse.
    bool use_mouse(Session& session, const Window& window, Painter& painter);

private:
    bool press(Session& session, Painter& painter, const Vec2& pixel);

    double watched_at_ = 0; ///< By Dear ImGui's clock.
    bool has_mouse_ = false;
    std::optional<Vec2> grip_; ///< From the cursor to the foot of what is dragged, in pixels.
    Vec2 pressed_at_{0};
    bool has_dragged_ = false;
};

/// The ground a little way in front of the camera.
Place place_in_view(const Session& session);

} // namespace antipode

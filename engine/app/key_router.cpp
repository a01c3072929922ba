#include "app/key_router.hpp"

#include "editor/editor_controls.hpp"

#include <imgui.h>

#include <algorithm>

namespace antipode {

void KeyRouter::route(Session& session, const std::vector<KeyEvent>& events) {
    constexpr int frames_to_close = 3;
    const ImGuiIO& io = ImGui::GetIO();
    waiting_.insert(waiting_.end(), events.begin(), events.end());
    // Keys held when typing starts are let go, so none can stick.
    if (io.WantTextInput) session.release_keys();
    field_lag_ = std::max(field_lag_ - 1, 0);
    field_may_close_ = field_may_close_ && io.WantTextInput && field_lag_ > 0;

    while (!waiting_.empty() && !field_may_close_) {
        const KeyEvent event = waiting_.front();
        waiting_.pop_front();
        const bool is_key = !event.button || event.button < Button::mouse_left;
        if (is_key && io.WantTextInput) {
            field_may_close_ =
                event.down && (event.button == Button::enter || event.button == Button::escape);
            field_lag_ += field_may_close_ ? frames_to_close + 1 : 1;
        }
        if (event.down && (is_key ? io.WantTextInput : io.WantCaptureMouse)) continue;
        // The editor acts on a command between frames, and the next may depend on what it did.
        if (session.editor != nullptr && EditorControls::handle(session, event)) return;
        session.handle(event);
    }
}

} // namespace antipode

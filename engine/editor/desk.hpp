#pragma once

#include "editor/editor_panel.hpp"
#include "editor/mouse.hpp"
#include "tools/scene_tools.hpp"

namespace antipode {

/// An editor in a window: its panel, its mouse and its keys.
class EditorDesk : public SceneTools {
public:
    explicit EditorDesk(Editor& editor) : editor_(editor) {}

    bool is_editing() const override { return editor_.is_editing(); }
    bool is_unsaved() const override { return editor_.document().is_unsaved(); }
    bool may_close(const Workbench& bench) override;
    bool end_playtest() override;

    bool use_mouse(const Workbench& bench, Window& window, Painter& painter) override;
    void select(std::uint32_t id) override { mouse_.select(id); }
    bool handle(const Workbench& bench, const KeyEvent& event, const Window& window,
                const Painter& painter) override;
    float show_windows(const Workbench& bench) override;
    Remarks remarks(const Workbench& bench) const override;
    void draw_over_views(const Workbench& bench, const Window& window, const Painter& painter) override;

    bool prepare(const Workbench& bench, const std::function<void()>& notice_new_world) override;
    void close() override { editor_.keep_draft(); }

private:
    /// False while the world has yet to be made for editing, or for the document as it now is.
    bool is_ready() const { return editor_.is_editing() && editor_.is_in_step(); }
    bool run_control_key(const KeyEvent& event, const std::function<Place()>& pointed);
    bool run_plain_key(const KeyEvent& event);
    void take_keys_from_field(const Workbench& bench, const Window& window);
    void take_new_world(const Workbench& bench);
    void keep_draft();

    Editor& editor_;
    Toolbox toolbox_;
    EditorMouse mouse_{editor_, toolbox_};
    EditorPanel panel_{editor_, toolbox_};
    bool was_editing_ = false;
    bool has_edited_ = false;
    std::string surface_type_ = editor_.world().surface().type().name;
    // By Dear ImGui's clock.
    Seconds watched_at_ = 0;
    Seconds draft_due_ = 0;
    Seconds drafting_ = 0; ///< How long the last draft took to write.
};

} // namespace antipode

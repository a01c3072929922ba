#pragma once

#include "editor/toolbox.hpp"
#include "platform/window.hpp"
#include "tools/workbench.hpp"

namespace antipode {

/// What the left button does in the two views while a scene is edited, and what is drawn over them for it.
class EditorMouse {
public:
    EditorMouse(Editor& editor, Toolbox& toolbox) : editor_(editor), toolbox_(toolbox) {}

    /// True while it has the mouse.
    bool update(const Workbench& bench, const Window& window, Painter& painter);
    /// For a click that it did not take, on what the id pass calls `id`.
    void select(std::uint32_t id);
    /// Unless the document `is_checked`, it draws the markings that it last found.
    void draw(const Workbench& bench, const Window& window, const Painter& painter, bool is_checked);
    void forget_world() { let_go(), markings_ = {}, aimed_.reset(), is_pressed_ = false; }

    bool is_busy() const { return is_pressed_; }
    /// Ends a drag, as when its edit is undone.
    void let_go() { drag_ = {}, stroke_.reset(), is_boxing_ = false; }
    /// The ground under the cursor, or else in front of the camera.
    static Place pointed_ground(const Workbench& bench, const Window& window, const Painter& painter);

private:
    /// False if the press is left for turning the view.
    bool press(const Workbench& bench, Painter& painter, const Pane& pane);
    bool press_on_entity(const Pane& pane, std::optional<Serial> serial);
    void go_on(const Pane& pane, const Vec2& pixel);
    void release(const Pane& pane, const Vec2& pixel);

    std::optional<Serial> listed_as(std::uint32_t id) const;
    /// Where what is held would be placed, or the brush would act.
    std::optional<Place> aim(const Pane& pane, const Vec2& pixel) const;
    template <class Marking>
    const Marking* marking_at(const std::vector<Marking>& all, const Pane& pane, const Vec2& pixel) const;
    void draw_in(const Pane& pane, const std::optional<Vec2>& cursor, double pixels_per_point) const;
    void draw_markings(const Pen& pen, const Pane& pane, const std::optional<Vec2>& cursor) const;
    void draw_grid(const Pen& pen, const Place& near) const;

    Editor& editor_;
    Toolbox& toolbox_;
    Markings markings_; ///< As they were last drawn.
    double line_ = 1;   ///< The height of text, in pixels.

    bool is_pressed_ = false;
    Vec2 pressed_at_{0};
    Vec2 last_at_{0};
    bool has_dragged_ = false;
    Drag drag_;
    std::optional<std::size_t> handle_;
    std::optional<Serial> clicked_; ///< It alone is selected, if no drag follows.
    bool is_boxing_ = false;
    std::optional<BrushStroke> stroke_;
    Seconds brushed_at_ = 0;
    std::optional<Place> aimed_;
};

} // namespace antipode

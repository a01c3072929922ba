#pragma once

#include "editor/pen.hpp"
#include "editor/snapping.hpp"

namespace antipode {

enum class HandleMode : std::uint8_t { move, turn, resize };

/// What the cursor does until its button is let go. It is given the view in which that was pressed.
using Drag = std::function<void(const Pane& pane, const Vec2& pixel)>;

/// The arrows, rings or blocks on the selection, as one view shows them. They keep their size on the screen.
class Handles {
public:
    /// `line` is the height of a line of text, in pixels. It has no parts if there is no selection in view.
    Handles(Editor& editor, const Pane& pane, HandleMode mode, double line);

    std::optional<std::size_t> part_at(const Vec2& pixel) const;
    void draw(const Pen& pen, std::optional<std::size_t> lit) const;
    Drag drag(std::size_t part, const Vec2& pixel, const Snapping& snapping) const;

    /// In pixels. The first three are for x, y and z. A fourth is a point, which resizes the whole.
    const std::vector<std::vector<Vec2>>& parts() const { return parts_; }

private:
    /// From the centre, at a share of the way along a part.
    Vec3 point_on(std::size_t part, double share) const;
    /// Pixels for each whole length of a part, where it comes nearest to a pixel.
    Vec2 tangent_near(std::size_t part, const Vec2& pixel) const;
    Drag slide(std::size_t part, const Vec2& pixel, const Snapping& snapping) const;

    Editor* editor_;
    HandleMode mode_;
    double line_;
    Place centre_;   ///< The copy that the view shows.
    Vec2 middle_{0}; ///< Its pixel.
    Attitude tilt_;
    Metres size_ = 0;
    std::vector<std::vector<Vec2>> parts_;
};

/// Slides the selection over whatever is under the cursor.
Drag drag_selection(Editor& editor, const Pane& pane, const Vec2& pixel, const Snapping& snapping);
Drag drag_knob(Editor& editor, const Pane& pane, const Vec2& pixel, const Markings::Knob& knob,
               const Snapping& snapping);

} // namespace antipode

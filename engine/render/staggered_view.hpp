#pragma once

#include "render/extrinsic_view.hpp"

namespace antipode {

/// Draws the extrinsic view a part in each frame, and shows the last picture that is whole. That costs a
/// third as much, and is at most five frames old. While the view turns fast, it is drawn whole.
class StaggeredView {
public:
    /// `target` is not smoothed, and is left bound.
    void draw(ExtrinsicView& view, Toolkit& toolkit, const Snapshot& snapshot, const RenderOptions& options,
              const Target& target, const Rect& area, const Orbit& orbit);

    /// For a frame that does without it.
    void forget() { last_.reset(); }

private:
    struct Seen {
        Surface surface;
        Size size;
        Orbit orbit;
        Seconds time;
    };

    bool is_calm(const Layout& layout, const Seen& now) const;

    std::array<Target, 2> pictures_;
    std::optional<std::size_t> whole_; ///< Which of those is.
    std::size_t parts_drawn_ = 0;      ///< Of the other,
    Orbit orbit_;                      ///< as this sees them.
    std::optional<Seen> last_;
};

} // namespace antipode

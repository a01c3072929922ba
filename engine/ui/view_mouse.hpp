#pragma once

#include "platform/window.hpp"
#include "ui/display.hpp"

namespace antipode {

/// The mouse over the two views. It feeds a game's Input from the intrinsic one and from a second canvas,
/// orbits, pans and zooms the extrinsic one, and drags the divider.
class ViewMouse {
public:
    /// Returns the pixel of a left click in either view. `is_covered` says that a menu has the cursor.
    std::optional<Vec2> update(Display& display, const Window& window, Input& input, bool is_covered);

    /// Tells the game where a click was, since the cursor may have moved on within the frame.
    void feed_click(const KeyEvent& event, const Display& display, const Window& window, Input& input);

    static bool is_over_a_view(const Display& display, const Window& window);

private:
    enum class Area : std::uint8_t { none, intrinsic, divider, extrinsic };

    static Area area_under_cursor(const Display& display, const Window& window);
    void feed_cursor(const std::optional<Vec2>& pixel, const Display& display, Input& input);
    void drag(Display& display, const Window& window, Input& input) const;

    Area dragged_ = Area::none; ///< Where the drag in progress began.
    double travelled_ = 0;      ///< Points since then. A click stays within a few.
    bool has_fed_cursor_ = false;
};

/// From the window's top left; empty if the cursor is not over the window.
std::optional<Vec2> cursor_pixel(const Window& window);

} // namespace antipode

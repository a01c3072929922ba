#pragma once

#include "ui/menu_view.hpp"
#include "ui/overlay.hpp"

namespace antipode {

/// Draws a window's picture: the world with the HUD, and then the overlay and the menu over both views.
class FrameView {
public:
    /// `ahead` is as in Screen.
    FrameReport draw_world(Snapshot snapshot, const World& world, const Game& game, Display& display,
                           Seconds ahead);

    /// Over what `draw_world` drew. `duration` is the frame's.
    void draw_overlay(World& world, Game& game, const Display& display, const Remarks& remarks, bool has_menu,
                      double display_scale, Seconds duration);

    void forget_message() { message_ = {}; }

    Painter painter;
    MenuView menu;

private:
    Viewpoint viewpoint_;
    MessageTimer message_;
    Toolkit toolkit_;
    CanvasView overlay_;
};

} // namespace antipode

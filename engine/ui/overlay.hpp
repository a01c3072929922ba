#pragma once

#include "ui/display.hpp"
#include "ui/pixel_canvas.hpp"

#include <antipode/game/hud.hpp>

namespace antipode {

/// What the tools say over the views.
struct Remarks {
    std::vector<std::string> above{}; ///< These two go round the HUD's own lines.
    std::vector<std::string> below{};
    std::string hint{};
    std::vector<std::string> notes{}; ///< On what the renderer left out.
    std::string problem{};
};

/// Draws the captions and markers that lie over the two views, on a canvas that covers both.
class Overlay {
public:
    Overlay(PixelCanvas& canvas, const Display& display, double display_scale);

    /// `layout` is the extrinsic view's, or null if that shows no world.
    void draw_markers(const Surface& surface, const Hud& hud, const Viewpoint& viewpoint,
                      const Layout* layout);
    void draw_captions(const Hud& hud, const Remarks& remarks);
    /// While a menu is open it goes at the foot of the window, clear of that.
    void draw_message(const std::string& message, bool has_menu);

private:
    const PixelBox& main_view() const { return intrinsic_.size.x > 0 ? intrinsic_ : extrinsic_; }

    /// Text on a dark plate, kept inside `view`. `pivot` is the plate's own point that goes at `at`.
    void caption(const PixelBox& view, const Vec2& at, const Vec2& pivot, const std::string& text,
                 Color color = {});
    void draw_pointer(const Surface& surface, const Viewpoint& viewpoint, const Marker& marker);
    void draw_ring(const Layout& layout, const Marker& marker);

    PixelCanvas& canvas_;
    const Display& display_;
    PixelBox intrinsic_;
    PixelBox extrinsic_;
    double em_; ///< The height of a line.
};

/// Holds the HUD's message for as long as it takes to read.
class MessageTimer {
public:
    /// Once a frame. Returns the message to show, if any.
    const std::string& update(Hud& hud, Seconds duration);

private:
    std::string message_;
    Seconds left_ = 0;
};

} // namespace antipode

#pragma once

#include "editor/markings.hpp"
#include "editor/pane.hpp"

#include <imgui.h>

namespace antipode {

/// Draws over one view, and under the panel, for as long as it lives. It takes pixels.
class Pen {
public:
    Pen(const Pane& pane, double pixels_per_point);
    Pen(const Pen&) = delete;
    Pen& operator=(const Pen&) = delete;
    ~Pen();

    // Widths and radii are in lines of text. Each shape has a dark edge, so that it shows on anything.

    void line(std::span<const Vec2> pixels, Color color, float width = 0.1F) const;
    void disc(const Vec2& pixel, float radius, Color color) const;
    void square(const Vec2& pixel, float radius, Color color) const;
    void arrow_head(const Vec2& tip, const Vec2& from, Color color) const;
    void caption(const Vec2& beside, const std::string& text, Color color) const;
    void trace(const Surface& surface, const Markings::Trace& trace, float opacity = 1) const;

private:
    ImVec2 point(const Vec2& pixel) const;

    const Pane& pane_;
    double pixels_per_point_;
    ImDrawList& page_;
};

} // namespace antipode

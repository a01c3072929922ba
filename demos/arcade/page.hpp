#pragma once

#include "arcade/arcade.hpp"

namespace demos {

inline constexpr Color bright_text = rgb(0xe8ecf4);
inline constexpr Color dim_text = rgb(0x8b98b3);

/// Lays a canvas out in units of about a pixel of the default window, from its bottom left.
class Page {
public:
    /// Gives it its background.
    explicit Page(Canvas& canvas);

    /// What is left for a chart, between a heading and a footer of this height.
    Rectangle chart_area(double footer = 56) const;

    /// `across` runs from 0 at the left margin to 1 at the right, and aligns the text likewise.
    void heading(std::string_view text, double across, Color color = bright_text) const;
    void subheading(std::string_view text, double across, Color color = dim_text) const;
    void footnote(std::string_view text, double across, int line = 0, Color color = dim_text) const;

    /// Large, and over the chart.
    void banner(std::string_view text, Color color, double opacity) const;

    Vec2 at(double across, double from_top) const;

private:
    Canvas& canvas_;
};

/// How far the view from a ship reaches.
Metres sight_on(const Surface& arena);

} // namespace demos

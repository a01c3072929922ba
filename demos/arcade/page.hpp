#pragma once

#include "arcade/arcade.hpp"

namespace demos {

inline constexpr Color bright_text = rgb(0xe8ecf4);
inline constexpr Color dim_text = rgb(0xb0bcd6);
inline constexpr Color page_color = rgb(0x070a14);

/// The height of the smallest line, which is 18 pixels in a window of 960 by 540.
inline constexpr double small_text = 21;

/// Lays a canvas out from its bottom left, in units that make it at least 480 by 620.
class Page {
public:
    static constexpr double margin = 16;

    /// Gives it its background, unless the embedded surface is to show through.
    explicit Page(Canvas& canvas, bool shows_embedding = false);

    /// What is left for a chart, between a footer and a header of these heights.
    Rectangle chart_area(double footer, double header = 72) const;

    /// `across` runs from 0 at the left margin to 1 at the right, and aligns the text likewise.
    void heading(std::string_view text, double across, Color color = bright_text) const;
    void subheading(std::string_view text, double across, Color color = dim_text) const;

    /// Centred, with its foot at `up`.
    void caption(std::string_view text, double up, Color color = dim_text) const;

    /// Large, and over the chart.
    void banner(std::string_view text, Color color, double opacity) const;

    Vec2 at(double across, double from_top) const;
    Canvas& canvas() const { return canvas_; }

private:
    /// `height`, or less if the text would not fit across.
    double fitted(std::string_view text, double height) const;

    Canvas& canvas_;
};

/// A screen's two pages. Where only one view shows, it is both.
struct Spread {
    Spread(Screen& screen, bool shows_embedding);

    bool has_first;
    bool has_second;
    Page first;  ///< For the score.
    Page second; ///< For the hints.
};

} // namespace demos

#pragma once

#include "ui/pixel_canvas.hpp"

#include <antipode/game/menu.hpp>

namespace antipode {

/// Where the parts of a menu's page lie in a window. In a small one the rows scroll.
struct MenuLayout {
    /// `first_row` is where the rows were scrolled to. They move no more than it takes to show `selected`.
    MenuLayout(const ui::MenuPage& page, const Vec2& window, double display_scale, std::size_t first_row,
               std::size_t selected);

    double unit = 1; ///< The pixels in one of the design's lengths.
    PixelBox plate;
    PixelBox image;
    Paragraph title;
    Paragraph note;
    Paragraph footer;
    PixelBox list;
    std::size_t first = 0; ///< The rows that show.
    std::size_t count = 0;

    PixelBox row(std::size_t index) const;
    PixelBox value_of(std::size_t index) const; ///< The right part of a row.
    PixelBox bar_of(std::size_t index, const ui::MenuItem& item) const;
    std::optional<std::size_t> row_at(const Vec2& pixel) const;
};

} // namespace antipode

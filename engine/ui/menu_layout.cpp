#include "ui/menu_layout.hpp"

#include <glm/common.hpp>

#include <algorithm>

namespace antipode {
namespace {

// In the design's lengths, which are pixels in a window of 1280 by 720.
constexpr double plate_width = 470;
constexpr double plate_padding = 22;
constexpr double row_stride = 44;
constexpr double row_gap = 5;
constexpr double part_gap = 12;

/// A menu grows with the window. In a small one it gets narrower, and only then too small to read well.
double unit_in(const Vec2& window, double display_scale) {
    const double readable = std::min(0.75 * display_scale, window.x / 320);
    return std::max(std::min(window.y / 720, window.x / (plate_width + 16)), readable);
}

} // namespace

MenuLayout::MenuLayout(const ui::MenuPage& page, const Vec2& window, double display_scale,
                       std::size_t first_row, std::size_t selected)
    : unit(unit_in(window, display_scale)) {
    const double width = std::round(std::min(unit * plate_width, 0.97 * window.x) - 2 * unit * plate_padding);
    const double stride = std::max(std::round(unit * row_stride), 1.0);
    title = {page.title, 44 * unit, width};
    note = {page.note, 22 * unit, width};
    footer = {page.footer, 22 * unit, width};
    if (page.image) {
        const Vec2 pixels(page.image->size().width, page.image->size().height);
        image.size = pixels * std::min(width / pixels.x, 130 * unit / pixels.y);
    }

    const auto head = [&] { return image.size.y + title.size().y + note.size().y + unit * part_gap; };
    const auto foot = [&] { return footer.lines.empty() ? 0 : footer.size().y + unit * part_gap; };
    const auto room = [&] { return 0.88 * window.y - 2 * unit * plate_padding - head() - foot(); };
    // In a low window all else gives way to a few rows.
    const std::size_t fewest = std::min<std::size_t>(page.items.size(), 3);
    const auto is_cramped = [&] { return room() < stride * static_cast<double>(fewest); };
    if (is_cramped()) image = {};
    for (Paragraph* text : {&footer, &note, &title}) {
        while (!text->lines.empty() && is_cramped()) text->drop_last_line();
    }
    count = std::min(static_cast<std::size_t>(std::max(room() / stride, 1.0)), page.items.size());
    first = std::min(first_row, page.items.size() - count);
    if (count > 0) first = std::clamp(first, selected - std::min(selected, count - 1), selected);

    list.size = {width, stride * static_cast<double>(count)};
    plate.size = Vec2(width, head() + list.size.y + foot()) + 2 * unit * plate_padding;
    plate.corner = glm::round((window - plate.size) / 2.0);
    image.corner = plate.at({0.5, 0}) + Vec2(-image.size.x / 2, unit * plate_padding);
    list.corner = glm::round(plate.corner + unit * plate_padding + Vec2(0, head()));
}

PixelBox MenuLayout::row(std::size_t index) const {
    const double stride = list.size.y / static_cast<double>(count);
    return {list.corner + Vec2(0, stride * static_cast<double>(index - first)),
            {list.size.x, stride - std::round(unit * row_gap)}};
}

PixelBox MenuLayout::value_of(std::size_t index) const {
    const PixelBox whole = row(index);
    return {whole.at({0.42, 0}), whole.size * Vec2(0.55, 1)};
}

PixelBox MenuLayout::bar_of(std::size_t index, const ui::MenuItem& item) const {
    const PixelBox value = value_of(index);
    return {value.at({0, 0.32}), value.size * Vec2(item.value.empty() ? 1 : 0.74, 0.36)};
}

std::optional<std::size_t> MenuLayout::row_at(const Vec2& pixel) const {
    for (std::size_t index = first; index < first + count; ++index) {
        if (row(index).contains(pixel)) return index;
    }
    return std::nullopt;
}

} // namespace antipode

#include "ui/menu_view.hpp"

#include "game/menu_actions.hpp"
#include "game/step.hpp"
#include "render/canvas_font.hpp"
#include "ui/view_mouse.hpp"

#include <imgui.h>

#include <algorithm>

namespace antipode {
namespace {

/// One line, made smaller if it is too wide, and then cut short. `align` runs from 0 at the left to 1 at the
/// right.
void write_within(PixelCanvas& canvas, const std::string& text, const PixelBox& box, double align,
                  Color color) {
    if (text.empty() || box.size.x <= 0) return;
    const double fitting = std::floor(box.size.x / std::max(text_width(text), 1e-3));
    const double height = std::clamp(fitting, 0.4 * box.size.y, 0.6 * box.size.y);
    std::string shown = text;
    if (fitting < height) {
        Paragraph cut(text, height, box.size.x - height);
        while (cut.lines.size() > 1) cut.drop_last_line();
        shown = cut.lines.empty() ? "" : cut.lines.front();
    }
    canvas.text(shown, box.at({align, 0.48}), {align, 0.5}, height, color);
}

void draw_value(PixelCanvas& canvas, const MenuLayout& layout, std::size_t row, const ui::MenuItem& item,
                Color color) {
    PixelBox box = layout.value_of(row);
    if (item.bar) {
        const PixelBox bar = layout.bar_of(row, item);
        canvas.bar(bar, *item.bar, color);
        box = {{bar.at(Vec2(1)).x, box.corner.y}, {box.size.x - bar.size.x, box.size.y}};
    } else if (item.change) {
        const double arrow = 0.15 * box.size.y;
        for (const double way : {-1.0, 1.0}) {
            const Vec2 base = box.at({0.5 + way / 2, 0.5}) - Vec2(way * 1.2 * arrow, 0);
            canvas.triangle(base + Vec2(way * 1.2 * arrow, 0), base + Vec2(0, arrow), base - Vec2(0, arrow),
                            color);
        }
        box = {box.corner + Vec2(2 * arrow, 0), box.size - Vec2(4 * arrow, 0)};
    }
    write_within(canvas, item.value, box, item.change && !item.bar ? 0.5 : 1, color);
}

void draw_row(PixelCanvas& canvas, const MenuLayout& layout, std::size_t row, const ui::MenuItem& item,
              Color color) {
    const PixelBox whole = layout.row(row);
    const bool has_value = !item.value.empty() || item.bar || item.change;
    const double margin = 0.03 * whole.size.x;
    const double indent = margin + (item.icon ? whole.size.y : 0);
    if (item.icon) {
        const Vec2 pixels(item.icon->size().width, item.icon->size().height);
        const Vec2 size = 0.75 * whole.size.y * pixels / std::max(pixels.x, pixels.y);
        canvas.picture(*item.icon,
                       {whole.at({0, 0.5}) + Vec2(margin + 0.375 * whole.size.y, 0) - size / 2.0, size});
    }
    // A label may use the room that a short value leaves.
    const PixelBox value = layout.value_of(row);
    const double spare =
        item.bar || item.change ? 0 : value.size.x - 0.6 * value.size.y * text_width(item.value);
    const double end =
        has_value ? value.corner.x + std::max(spare, 0.0) - margin : whole.at(Vec2(1)).x - indent;
    write_within(canvas, item.label,
                 {whole.corner + Vec2(indent, 0), {end - whole.corner.x - indent, whole.size.y}},
                 has_value ? 0 : 0.5, color);
    if (has_value) draw_value(canvas, layout, row, item, color);
}

void draw_scroll_bar(PixelCanvas& canvas, const MenuLayout& layout, std::size_t rows,
                     const ui::MenuColors& colors) {
    const PixelBox track{layout.list.at({1, 0}) + Vec2(8 * layout.unit, 0),
                         {6 * layout.unit, layout.list.size.y}};
    const auto share = [&](std::size_t part) {
        return static_cast<double>(part) / static_cast<double>(rows);
    };
    canvas.fill(track, colors.row, 1, 3 * layout.unit);
    canvas.fill({track.at({0, share(layout.first)}), track.size * Vec2(1, share(layout.count))},
                colors.dim_text, 1, 3 * layout.unit);
}

} // namespace

MenuLayout MenuView::lay_out(const ui::Menu& menu, const ui::MenuPage& page, double display_scale) {
    MenuLayout layout(page, window_, display_scale, first_row_, menu.selected(page).value_or(0));
    first_row_ = layout.first;
    return layout;
}

void MenuView::draw(PixelCanvas& canvas, World& world, const ui::Menu& menu, double display_scale) {
    window_ = canvas.whole().size;
    const ui::MenuPage page = menu.page(world);
    const ui::MenuColors& colors = menu.colors;
    const MenuLayout layout = lay_out(menu, page, display_scale);
    const auto write = [&](const Paragraph& text, double top, Color color) {
        canvas.paragraph(text, {(window_.x - text.width) / 2, top}, 0.5, color);
        return top + text.size().y;
    };
    canvas.fill(layout.plate, colors.plate, 0.93, 12 * layout.unit);
    if (page.image && layout.image.size.y > 0) canvas.picture(*page.image, layout.image);
    write(layout.note, write(layout.title, layout.image.at({0, 1}).y, colors.text), colors.dim_text);
    write(layout.footer, layout.list.at({0, 1}).y + 10 * layout.unit, colors.dim_text);
    for (std::size_t row = layout.first; row < layout.first + layout.count; ++row) {
        const ui::MenuItem& item = page.items[row];
        canvas.fill(layout.row(row), menu.selected(page) == row ? colors.selected : colors.row,
                    item.is_enabled() ? 1 : 0.4, 6 * layout.unit);
        draw_row(canvas, layout, row, item, item.is_enabled() ? colors.text : colors.dim_text);
    }
    if (layout.count < page.items.size()) draw_scroll_bar(canvas, layout, page.items.size(), colors);
}

void MenuView::click(const ui::MenuItem& item, const MenuLayout& layout, std::size_t row, const Vec2& pixel) {
    const double margin = 12 * layout.unit;
    const PixelBox value = layout.value_of(row).inset(-margin);
    is_sliding_ = item.slide && layout.bar_of(row, item).inset(-margin).contains(pixel);
    if (is_sliding_) return;
    if (item.change && value.contains(pixel)) {
        item.change(pixel.x < value.at(Vec2(0.3)).x ? -1 : 1);
    } else {
        accept_item(item);
    }
}

void MenuView::scroll(ui::Menu& menu, const ui::MenuPage& page, double notches) {
    unspent_notches_ += notches;
    const auto rows = static_cast<int>(unspent_notches_);
    unspent_notches_ -= rows;
    for (int taken = 0; taken < std::abs(rows) && menu.selected(page); ++taken) {
        const std::size_t row = *menu.selected(page);
        const std::size_t next = row_after(page, row, -rows);
        if ((next < row) == (rows > 0)) menu.select(page, next); // it stops at the ends
    }
}

bool MenuView::use_mouse(World& world, Game& game, const Window& window) {
    const ImGuiIO& io = ImGui::GetIO();
    const std::optional<Vec2> pixel = cursor_pixel(window);
    is_sliding_ = is_sliding_ && io.MouseDown[ImGuiMouseButton_Left];
    if (!pixel || io.WantCaptureMouse || window_ == Vec2(0)) return false;
    ui::Menu& menu = game.menu;
    const ui::MenuPage page = menu.page(world);
    const MenuLayout layout = lay_out(menu, page, window.display_scale());
    const bool is_over = is_sliding_ || layout.plate.contains(*pixel);
    if (!is_over || game.settings.awaited) return is_over;

    scroll(menu, page, io.MouseWheel);
    const std::optional<std::size_t> row = is_sliding_ ? menu.selected(page) : layout.row_at(*pixel);
    if (!row) return true;
    const ui::MenuItem& item = page.items[*row];
    const bool is_clicked = io.MouseClicked[ImGuiMouseButton_Left];
    if (is_clicked || window.cursor_motion() != Vec2(0)) menu.select(page, *row);
    attempt(game, [&] {
        if (is_clicked) click(item, layout, *row, *pixel);
        if (!is_sliding_ || !item.slide) return;
        const PixelBox bar = layout.bar_of(*row, item);
        const double share =
            std::clamp(std::round(20 * (pixel->x - bar.corner.x) / bar.size.x) / 20, 0.0, 1.0);
        if (share != item.bar) item.slide(share);
    });
    return true;
}

} // namespace antipode

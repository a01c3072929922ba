#pragma once

#include "platform/window.hpp"
#include "ui/menu_layout.hpp"

#include <antipode/game/game.hpp>

namespace antipode {

/// Draws a game's open menu, and works it by the mouse.
class MenuView {
public:
    /// Before a frame's steps. Returns true if the cursor is over the menu.
    bool use_mouse(World& world, Game& game, const Window& window);

    void draw(PixelCanvas& canvas, World& world, const ui::Menu& menu, double display_scale);

private:
    MenuLayout lay_out(const ui::Menu& menu, const ui::MenuPage& page, double display_scale);
    void click(const ui::MenuItem& item, const MenuLayout& layout, std::size_t row, const Vec2& pixel);
    void scroll(ui::Menu& menu, const ui::MenuPage& page, double notches);

    Vec2 window_{0}; ///< The size that it was last drawn in.
    std::size_t first_row_ = 0;
    double unspent_notches_ = 0;
    bool is_sliding_ = false; ///< The selected row's bar is being dragged.
};

} // namespace antipode

#pragma once

#include <antipode/game/menu.hpp>

/// What a menu's keys and the mouse share.
namespace antipode {

/// Binds those that are missing, unless the game has no menu.
void bind_menu_actions(const ui::Menu& menu, Input& input);

/// The next enabled row, up for a negative `way` and otherwise down, and round the ends.
std::size_t row_after(const ui::MenuPage& page, std::size_t row, int way);

/// Does what Enter does.
void accept_item(const ui::MenuItem& item);

} // namespace antipode

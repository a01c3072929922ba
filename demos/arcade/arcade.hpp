#pragma once

#include <antipode/antipode.hpp>

#include <glm/geometric.hpp>

#include <algorithm>
#include <random>

/// This folder holds what the 2D games share.
namespace demos {

using namespace antipode;
using namespace antipode::experimental;

/// The unit vector that lies clockwise from forward.
inline Vec2 toward(Radians clockwise) {
    return {std::sin(clockwise), std::cos(clockwise)};
}

inline Radians bearing_of(const Vec2& direction) {
    return std::atan2(direction.x, direction.y);
}

/// The number or enumerator that is `step` places on, round a ring of `count`.
template <class Index>
Index cycled(Index index, int step, std::size_t count) {
    return static_cast<Index>((static_cast<std::size_t>(index) + (step < 0 ? count - 1 : 1)) % count);
}

/// The menu is open from the start. Esc always pauses, and so does a key that the user may change.
inline void install_menu(Game& game, const ui::Menu::Page& page) {
    game.input.bind("menu", {'P', Button::escape, Button::pad_start});
    game.arcade->controls.push_back({"menu", "pause"});
    game.menu.pause_page = page;
    game.menu.open(page);
}

/// Closes the menu for a game that people play, and keeps it open over one that plays itself.
inline void show_menu_unless(bool is_played, Game& game) {
    if (is_played) {
        game.menu.close();
    } else if (!game.menu.is_open()) {
        game.menu.open(game.menu.pause_page);
    }
}

/// The last rows of a game's menu.
inline void add_settings_and_quit(ui::MenuPage& page, Game& game) {
    page.items.push_back({"Settings", [&game] { game.menu.push(ui::settings_page(game)); }});
    page.items.push_back({"Quit", [&game] { game.finished = true; }});
}

/// The same numbers for the same seed, with any standard library.
class Dice {
public:
    explicit Dice(std::uint64_t seed) : engine_(seed) {}

    double between(double low, double high) {
        return std::lerp(low, high, std::ldexp(static_cast<double>(engine_() >> 11U), -53));
    }
    Vec2 direction() { return toward(between(0, 2 * pi)); }

private:
    std::mt19937_64 engine_;
};

/// Something has blown up.
struct Burst {
    Place place;
    Metres size;
    Color color;
};

} // namespace demos

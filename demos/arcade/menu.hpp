#pragma once

#include "arcade/arcade.hpp"

namespace demos {

struct MenuItem {
    std::string label;
    std::function<void(int)> act; ///< Given -1 or 1, for the previous value or the next.
    std::string value{};          ///< If it has one, left and right change it.
};

struct MenuPage {
    std::string title;
    std::string note;
    std::vector<MenuItem> items;
    std::string footer;
};

/// A menu over the game, for keys, a gamepad and the mouse.
class Menu {
public:
    /// Binds its actions. The action "menu" is for the game to open and close it by.
    static void bind(Input& input);

    void drive(const MenuPage& page, const Input& input); ///< In each update.
    void show(const MenuPage& page);                      ///< In each frame.

    void toggle() {
        is_open = !is_open;
        selected_.clear();
    }

    bool is_open = true;

private:
    std::size_t selected_in(const MenuPage& page) const;

    std::string selected_; ///< A label, since rows come and go. The first row stands in for a missing one.
};

/// The one `step` places on from `index`, round a ring of `count`.
inline std::size_t cycled(std::size_t index, int step, std::size_t count) {
    return (index + (step < 0 ? count - 1 : 1)) % count;
}

} // namespace demos

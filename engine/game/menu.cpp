#include <antipode/game/menu.hpp>

#include "core/checks.hpp"
#include "game/menu_actions.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <limits>

namespace antipode {
namespace {

constexpr Seconds first_repeat = 0.4;
constexpr Seconds later_repeats = 0.1;

/// True if it was pressed. The game then does not see that.
bool take_press(Input& input, const std::string& action) {
    if (!input.pressed(action)) return false;
    for (const Binding binding : input.bindings(action)) input.consume(binding);
    return true;
}

/// The selection passes over a few dimmed rows, but stops on each of a long list, so that it can scroll.
bool is_stop(const ui::MenuPage& page, std::size_t row) {
    constexpr std::size_t long_list = 4;
    const auto is_dimmed = [&](std::size_t at) {
        return at < page.items.size() && !page.items[at].is_enabled();
    };
    if (!is_dimmed(row)) return row < page.items.size();
    std::size_t run = 1;
    for (std::size_t at = row + 1; run < long_list && is_dimmed(at); ++at) ++run;
    for (std::size_t at = row; run < long_list && at > 0 && is_dimmed(at - 1); --at) ++run;
    return run == long_list;
}

} // namespace

void bind_menu_actions(const ui::Menu& menu, Input& input) {
    if (!menu.is_open() && !menu.pause_page) return;
    const auto bind = [&](const char* action, std::initializer_list<Binding> bindings) {
        if (!input.has(action)) input.bind(action, bindings);
    };
    bind("menu", {Button::escape, Button::pad_start});
    bind("menu_back", {Button::pad_b});
    bind("menu_up", {Button::up, Button::w, Button::pad_up, Button::left_stick_up});
    bind("menu_down", {Button::down, Button::s, Button::pad_down, Button::left_stick_down});
    bind("menu_left", {Button::left, Button::a, Button::pad_left, Button::left_stick_left});
    bind("menu_right", {Button::right, Button::d, Button::pad_right, Button::left_stick_right});
    bind("menu_accept", {Button::enter, Button::space, Button::pad_a});
}

std::size_t row_after(const ui::MenuPage& page, std::size_t row, int way) {
    const std::size_t count = page.items.size();
    for (std::size_t tried = 0; tried < count; ++tried) {
        row = (row + (way < 0 ? count - 1 : 1)) % count;
        if (is_stop(page, row)) break;
    }
    return row;
}

void accept_item(const ui::MenuItem& item) {
    if (item.choose) {
        item.choose();
    } else if (item.change) {
        item.change(1);
    }
}

namespace ui {

void Menu::open(Page page) {
    push(std::move(page));
    levels_.erase(levels_.begin(), levels_.end() - 1);
}

void Menu::push(Page page) {
    if (!page) refuse("page", "an empty function", "one that makes a MenuPage");
    levels_.push_back({std::move(page)});
    repeats_in_ =
        std::numeric_limits<double>::infinity(); // a key held for walking must not run through the rows
}

void Menu::back() {
    if (is_open()) levels_.pop_back();
}

MenuPage Menu::page(World& world) const {
    if (!is_open()) refuse("menu", "one that is closed", "an open one");
    const Page make = levels_.back().page; // a copy, since it may open another
    return make(world);
}

std::optional<std::size_t> Menu::selected(const MenuPage& page) const {
    if (!is_open()) return std::nullopt;
    const Level& level = levels_.back();
    const auto is_same = [&](std::size_t row) {
        return is_stop(page, row) && page.items[row].label == level.label;
    };
    if (is_same(level.row)) return level.row;
    for (std::size_t row = 0; row < page.items.size(); ++row) {
        if (is_same(row)) return row;
    }
    if (is_stop(page, level.row)) return level.row;
    for (std::size_t row = 0; row < page.items.size(); ++row) {
        if (is_stop(page, row)) return row;
    }
    return std::nullopt;
}

void Menu::select(const MenuPage& page, std::size_t row) {
    require_in("row", static_cast<double>(row), {0, static_cast<double>(page.items.size()) - 1});
    if (!is_open() || !is_stop(page, row)) return;
    levels_.back().row = row;
    levels_.back().label = page.items[row].label;
}

int Menu::pushed(const Input& input, const std::string& negative, const std::string& positive) const {
    const auto counts = [&](const std::string& action) {
        return input.pressed(action) || (repeats_in_ <= 0 && input.held(action)) ? 1 : 0;
    };
    return counts(positive) - counts(negative);
}

void Menu::step(World& world, Input& input, Seconds duration) {
    bind_menu_actions(*this, input);
    if (!is_open()) {
        if (pause_page && take_press(input, "menu")) open(pause_page);
        return;
    }
    const MenuPage shown = page(world);
    // The user may have put the pause on a key that also works the rows.
    const bool works_rows =
        std::ranges::any_of(std::array{"menu_up", "menu_down", "menu_left", "menu_right", "menu_accept"},
                            [&](const char* action) { return input.pressed(action); });
    if ((!works_rows && take_press(input, "menu")) || take_press(input, "menu_back")) {
        if (shown.closable) back();
        return;
    }
    const std::optional<std::size_t> row = selected(shown);
    if (!row) return;
    repeats_in_ -= duration;
    const int down = pushed(input, "menu_up", "menu_down");
    const int right = pushed(input, "menu_left", "menu_right");
    if (repeats_in_ <= 0) repeats_in_ = later_repeats;
    for (const char* action : {"menu_up", "menu_down", "menu_left", "menu_right"}) {
        if (input.pressed(action)) repeats_in_ = first_repeat;
    }
    const std::size_t next = down == 0 ? *row : row_after(shown, *row, down);
    select(shown, next);
    const MenuItem& item = shown.items[next];
    if (take_press(input, "menu_accept")) {
        accept_item(item);
    } else if (right != 0 && item.change) {
        item.change(right);
    } else if (right != 0 && item.slide) {
        item.slide(std::clamp((std::round(10 * item.bar.value_or(0)) + right) / 10, 0.0, 1.0));
    }
}

} // namespace ui
} // namespace antipode

#pragma once

#include <antipode/input/input.hpp>
#include <antipode/world/world.hpp>

namespace antipode::ui {

/// One row of a menu. With nothing to call it is dimmed. The selection stops on it only in a run of four or
/// more.
struct MenuItem {
    std::string label{};
    std::function<void()> choose{}; ///< On Enter or a click.

    std::string value{};               ///< Shown at the right.
    std::function<void(int)> change{}; ///< Given -1 for left, and 1 for right or Enter.

    std::optional<double> bar{};         ///< From 0 to 1, shown at the right.
    std::function<void(double)> slide{}; ///< Given the bar's new value, by left, right or the mouse.

    std::optional<Image> icon{};

    bool is_enabled() const { return choose || change || slide; }
};

struct MenuPage {
    std::string title{};
    std::string note{}; ///< Under the title.
    std::vector<MenuItem> items{};
    std::string footer{};
    std::optional<Image> image{}; ///< Over the title.

    bool pauses = true;   ///< While it shows there are no updates, and the world stands still.
    bool closable = true; ///< Whether Esc leaves it. A title screen says false.
};

struct MenuColors {
    Color plate = rgb(0x161b28);
    Color row = rgb(0x242c40);
    Color selected = rgb(0x4f7fd0);
    Color text = rgb(0xe8ecf4);
    Color dim_text = rgb(0x97a3b8);
};

/// Pages over the game, for the keyboard, a gamepad and the mouse. A Game has one, which a window draws.
///
/// It reads the actions menu, menu_back, menu_up, menu_down, menu_left, menu_right and menu_accept, and binds
/// any that the game has not. An Error from a row's function becomes the HUD's message.
class Menu {
public:
    /// Makes a page. It is called for each step and frame, so the page shows values as they are now.
    using Page = std::function<MenuPage(World&)>;

    Page pause_page; ///< If set, Esc or a gamepad's Start opens it.
    MenuColors colors;

    void open(Page page); ///< In place of all that is open.
    void push(Page page); ///< Over the present page, which `back` returns to.
    void back();
    void close() { levels_.clear(); }
    bool is_open() const { return !levels_.empty(); }

    /// The page on top. Throws InputError if it is closed.
    MenuPage page(World& world) const;

    /// The selected row of that page; empty if it has none that can be.
    std::optional<std::size_t> selected(const MenuPage& page) const;
    void select(const MenuPage& page, std::size_t row);

    /// Acts on the keys and the gamepad. A Game calls it before each step.
    void step(World& world, Input& input, Seconds duration = World::step_duration);

private:
    struct Level {
        Page page;
        std::size_t row = 0;
        std::optional<std::string> label{}; ///< Of that row, since rows come and go.
    };

    /// -1, 0 or 1: whether either action was pressed, or has been held long enough to repeat.
    int pushed(const Input& input, const std::string& negative, const std::string& positive) const;

    std::vector<Level> levels_;
    Seconds repeats_in_ = 0;
};

} // namespace antipode::ui

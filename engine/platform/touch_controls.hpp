#pragma once

#include <antipode/game/game.hpp>

#include <array>

namespace antipode {

/// The controls that a touch screen shows for a game, and what each of them presses. A drag on the view looks
/// round, as a mouse's does.
struct TouchLayout {
    struct Key {
        std::string label;
        Binding binding;

        bool operator==(const Key&) const = default;
    };
    static constexpr std::size_t most_keys = 6;

    std::array<std::optional<Binding>, 4> stick{}; ///< Left, right, up and down.
    std::optional<Binding> run{};                  ///< For a thumb that goes past the stick's rim.
    std::vector<Key> keys{};                       ///< From the one nearest to the thumb.
    std::optional<Binding> menu{};
    bool is_menu_open = false; ///< A drag then scrolls.
    double right_margin = 0;   ///< In points: what the controls keep clear of.

    bool operator==(const TouchLayout&) const = default;
};

/// From the game's actions. If any of its own are on a gamepad, those that are not are left out.
TouchLayout touch_layout(World& world, const Game& game, bool is_menu_open);

/// What fingers are doing to the controls.
struct TouchState {
    struct Press {
        Binding binding;
        bool down = false;
    };

    bool is_used = false;         ///< From a touch until a key or a mouse is used.
    Vec2 stick{0};                ///< Right and down, as a share of its radius.
    std::vector<Press> presses{}; ///< Since the last frame.
};

/// Turns that into a game's input.
class TouchControls {
public:
    /// Takes the presses.
    void feed(TouchState& state, Input& input);

    TouchLayout layout; ///< What is on the screen.

private:
    std::map<Binding, double> pushed_; ///< By the stick, in the last frame.
};

} // namespace antipode

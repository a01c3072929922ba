#pragma once

#include "billiards/view.hpp"

namespace demos::billiards {

/// A person's play, by keys, a gamepad, a mouse or a finger. Left and right are as the board shows them.
class Hand {
public:
    /// Binds the actions, and lists them for the user to change.
    static void bind(Game& game);
    static std::vector<Hint> hints(const Input& input, Phase phase);

    /// While the match is placing or aiming. `shown` is what the two views last showed.
    void play(Scene& scene, const Input& input, const std::array<Shown, 2>& shown, Seconds duration);

    /// Call it while no person is to play.
    void let_go() { drag_.reset(); }

private:
    /// It stays with what it began on.
    struct Drag {
        std::size_t view;
        std::optional<Dashboard::Part> part; ///< Empty on the table.
    };

    void use_keys(Scene& scene, const Input& input, Seconds duration);
    /// Returns true if the dashboard's button was pressed.
    bool use_pointer(Scene& scene, const Input& input, const std::array<Shown, 2>& shown);

    std::optional<Drag> drag_;
    std::optional<Vec2> dragged_to_; ///< In pixels.
    Seconds turning_for_ = 0;
};

} // namespace demos::billiards

#pragma once

#include "arcade/arcade.hpp"

namespace demos::spacewar {

inline constexpr double turn_rate = 3.898; ///< Radians a second.

/// What a pilot asks of a saucer in one step.
struct Controls {
    bool turn_left = false; ///< Held.
    bool turn_right = false;
    Vec2 thrust{};     ///< To its right and forward, each from -1 to 1.
    bool fire = false; ///< Just pressed.
    bool detonate = false;
};

/// The turn keys. The newest one wins, and an older one that is still held resumes after it.
class Turning {
public:
    /// The spin that the keys leave a saucer with. Letting go of the last stops it.
    double steer(const Controls& controls, double spin);

    /// Ignores the keys that are held, until each is pressed again.
    void suspend() { active_.clear(); }

    bool is_suspended() const { return active_.empty() && (held_[0] || held_[1]); }

private:
    std::array<bool, 2> held_{};
    std::vector<double> active_; ///< Their spins, oldest first.
};

} // namespace demos::spacewar

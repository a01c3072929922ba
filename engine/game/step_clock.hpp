#pragma once

#include <antipode/world/world.hpp>

#include <algorithm>

namespace antipode {

/// Turns the durations of frames into whole steps.
class StepClock {
public:
    bool paused = false;
    int single_steps = 0; ///< To be taken although it is paused.

    /// Returns how many steps are due.
    int add(Seconds duration) {
        const auto steps = static_cast<int>((unspent_ + duration) / World::step_duration + 1e-6);
        unspent_ = std::max(unspent_ + duration - steps * World::step_duration, 0.0);
        return steps;
    }

    /// Time that no step has yet covered.
    Seconds unspent() const { return unspent_; }

    void take_single_step() {
        paused = true;
        ++single_steps;
    }

private:
    Seconds unspent_ = 0;
};

} // namespace antipode

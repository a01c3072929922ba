#pragma once

#include "arcade/arcade.hpp"

namespace demos::asteroids {

/// An unseen puck that only coasts, to show how well an integrator keeps its speed.
class DriftProbe {
public:
    static constexpr double first_speed = 25; ///< Metres a second.

    DriftProbe(const Surface& surface, Integrator integrator)
        : surface_(surface), integrator_(integrator),
          puck_{surface.place(XY{.x = 9}), first_speed * toward(0.5)} {}

    void step(Seconds duration) {
        const Place before = puck_.place;
        coast(surface_, puck_, duration, integrator_);
        drift_ = surface_.distance(before, puck_.place) / (first_speed * duration) - 1;
    }

    /// By how much its last step was longer than it should be, as a share of that.
    double drift() const { return drift_; }

private:
    Surface surface_;
    Integrator integrator_;
    Puck puck_;
    double drift_ = 0;
};

} // namespace demos::asteroids

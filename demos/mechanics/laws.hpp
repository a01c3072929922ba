#pragma once

#include "mechanics/methods.hpp"

namespace demos::mechanics {

enum class ShotContact : std::uint8_t { hit, bounce, pass };

enum class Drag : std::uint8_t {
    off,
    simple,     ///< Against a saucer's travel and against its spin, each as if the other were absent.
    integrated, ///< Over the cap, against both together.
};

enum class Gravity : std::uint8_t {
    off,
    arc,   ///< By the inverse square of the distance along the surface.
    chord, ///< Through the space round a sphere. Where there is no sphere, it is `arc`.
};

/// What the cloth takes from a ball, in metres a second squared.
struct Cloth {
    double sliding = 80; ///< While it slips.
    double rolling = 7;
    double rolling_per_speed = 0.25; ///< More for each metre a second, so that a hard shot is soon over.
    double spinning = 14;            ///< From the speed of its equator about the upright.

    double on_a_roll(double speed) const { return rolling + rolling_per_speed * speed; }
};

/// How the bodies of a field act. Any of these may change between two steps.
struct Laws {
    bool saucers_collide = true;
    ShotContact shots = ShotContact::hit; ///< On a saucer.

    // Whether collisions of each kind have friction, and so exchange spin. Those of two balls never do.
    bool spin_between_saucers = true;
    bool spin_from_shots = true;
    bool spin_at_walls = true;

    Drag drag = Drag::simple; ///< With `off`, the cloth has no friction either.
    Gravity gravity = Gravity::off;
    Method method{};
    Cloth cloth{};
};

} // namespace demos::mechanics

#pragma once

#include "spacewar/methods.hpp"

namespace demos::spacewar {

enum class Driver : std::uint8_t { nobody, human, computer };
enum class ShotContact : std::uint8_t { hit, bounce, pass };

enum class Drag : std::uint8_t {
    off,
    simple,     ///< Against travel and against spin, each as if the other were absent.
    integrated, ///< Over the cap, against both together.
};

enum class Gravity : std::uint8_t {
    off,
    arc,   ///< By the inverse square of the distance along the surface.
    chord, ///< Through the space round a sphere. Where there is no sphere, it is `arc`.
};

inline constexpr std::size_t seat_count = 3;

/// The rules that the panel chooses. Any may change in the middle of a match.
struct Options {
    std::array<Driver, seat_count> drivers{Driver::human, Driver::computer, Driver::nobody};
    bool endless = false;
    bool fuel = false;
    bool rocks = false;

    bool saucers_collide = true;
    ShotContact shots = ShotContact::hit;

    // Whether collisions of each kind exchange spin.
    bool spin_between_saucers = true;
    bool spin_from_shots = true;
    bool spin_at_walls = true;

    Drag drag = Drag::simple;
    Gravity gravity = Gravity::off;
    Method method{};
};

} // namespace demos::spacewar

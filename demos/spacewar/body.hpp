#pragma once

#include "arcade/arcade.hpp"

namespace demos::spacewar {

/// Masses are in those of a new saucer.
inline constexpr Metres radius_per_mass = 3;

enum class Kind : std::uint8_t { saucer, shot, rock, hole };

/// A uniform geodesic disc: on a sphere, a cap.
struct Body {
    Kind kind = Kind::saucer;
    Puck puck{};
    double mass = 1;
    double fuel = 0;        ///< More mass, spread evenly, that does not swell it.
    double spin = 0;        ///< Radians a second toward its own right.
    std::size_t seat = 0;   ///< Whose saucer or shot it is.
    std::uint64_t id = 0;   ///< A later body has a greater one.
    bool is_armed = true;   ///< A shot passes through its own saucer until it has once been clear of it.
    bool is_jolted = false; ///< A collision has changed its spin by over 1%.

    void set_mass(double new_mass); ///< And the radius that goes with it.
    void note_jolt(double old_spin) {
        is_jolted = is_jolted || std::abs(spin - old_spin) > 0.01 * std::abs(old_spin) + 1e-9;
    }
};

/// Momentum in some frame's axes. For a body at that frame it is (-R py, R px, anticlockwise spin momentum),
/// where R is the geometry's scale. On a sphere, that is the angular momentum about the sphere's centre.
using Momentum = Vec3;

/// From the axes of b into those of a.
Momentum carried(const Frame& a_from_b, const Momentum& momentum);

/// In its own axes.
Momentum momentum_of(const Geometry& geometry, const Body& body);
void set_momentum(const Geometry& geometry, Body& body, const Momentum& momentum);
void push(const Geometry& geometry, Body& body, const Momentum& impulse);

/// Of an impulse along a vector through a frame's own point.
Momentum impulse_along(const Geometry& geometry, const Vec2& vector);

/// In the axes of the domain's origin, and without its spin.
Momentum orbital_momentum(const Geometry& geometry, const Body& body);

double kinetic_energy(const Geometry& geometry, const Body& body);

/// The nearest image of `b`, as `a` sees it.
Frame seen_from(const Surface& surface, const Body& a, const Body& b);

} // namespace demos::spacewar

#pragma once

#include "arcade/arcade.hpp"

/// This folder holds the physics that Spacewar and Billiards share.
namespace demos::mechanics {

/// Masses are in those of a new saucer.
inline constexpr Metres radius_per_mass = 3;

enum class Kind : std::uint8_t {
    saucer,
    shot,
    rock,
    ball,
    bar,
    hole,
    pocket, ///< A black hole that has no pull, and neither moves nor grows.
};

/// What tells balls apart.
enum class Suit : std::uint8_t { red, yellow, black, white };

/// A uniform geodesic disc, which on a sphere is a cap; or else a ball or a bar.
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

    /// A bar runs this far forward and back along a geodesic, and is the puck's radius thick round that.
    Metres half_length = 0;

    /// A ball's spin about the level axes, as the velocity at which it would roll without slipping.
    Vec2 roll{};
    Mat3 markings{1}; ///< From the axes that are painted on a ball, into its right, forward and up.
    Suit suit = Suit::white;

    bool is_still() const { return puck.velocity == Vec2(0) && roll == Vec2(0); } ///< It may yet spin.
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

/// Its momentum for a unit of travel along y, of travel along x, and of spin.
Vec3 inertia_of(const Geometry& geometry, const Body& body);

/// In its own axes.
Momentum momentum_of(const Geometry& geometry, const Body& body);
void set_momentum(const Geometry& geometry, Body& body, const Momentum& momentum);
void push(const Geometry& geometry, Body& body, const Momentum& impulse);

/// Of an impulse along a vector through a frame's own point.
Momentum impulse_along(const Geometry& geometry, const Vec2& vector);

/// In the axes of the domain's origin. Only a bar's spin counts, since only that trades with its travel.
Momentum orbital_momentum(const Geometry& geometry, const Body& body);

double kinetic_energy(const Geometry& geometry, const Body& body);

/// The root mean square of its points' speeds.
inline double mean_speed(const Geometry& geometry, const Body& body) {
    return std::sqrt(2 * kinetic_energy(geometry, body) / (body.mass + body.fuel));
}

/// The nearest image of `b`, as `a` sees it.
Frame seen_from(const Surface& surface, const Body& a, const Body& b);

} // namespace demos::mechanics

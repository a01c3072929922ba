#pragma once

#include "mechanics/body.hpp"

/// Each of these conserves orbital plus spin momentum in the covering space, but for what a wall takes.
namespace demos::mechanics {

/// An elastic bounce of two that touch, with Coulomb friction between their rims. Only `b` may be a bar. It
/// parts any that overlap, and returns the impulse along the normal.
double bounce(const Surface& surface, Body& a, Body& b, double friction);

std::optional<Seconds> time_to_wall(const Surface& surface, const Body& body, const Wall& wall,
                                    Seconds within);
double bounce(const Surface& surface, Body& body, const Wall& wall, double friction);

/// `eater` takes the mass and momentum of `eaten`, and stays where it is.
void absorb(const Surface& surface, Body& eater, const Body& eaten);

/// A shot of new mass, which leaves the saucer's centre. The saucer recoils.
Body fired_from(const Geometry& geometry, Body& saucer, double mass, double speed);

/// Two halves side by side, which fly apart along `line`, each at `speed`.
std::array<Body, 2> halves_of(const Surface& surface, const Body& rock, const Vec2& line, double speed);

} // namespace demos::mechanics

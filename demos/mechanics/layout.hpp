#pragma once

#include "mechanics/body.hpp"

/// Where the balls and the pockets of a table go, on any arena.
namespace demos::mechanics {

/// Six. Within walls they are at the corners and the middles of two sides, and otherwise round the origin.
std::vector<Body> pockets_on(const Surface& arena);

/// A triangle of balls, in which the closest all but touch. `suits` runs row by row from the apex, which
/// points backward.
std::vector<Body> rack_at(const Surface& arena, const Place& centre, const std::vector<Suit>& suits);

} // namespace demos::mechanics

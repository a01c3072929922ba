#pragma once

#include "mechanics/body.hpp"

/// The bar is a thin, rigid piece of a geodesic, with round ends.
namespace demos::mechanics {

Body new_bar(const Place& place);

/// Moves it as a free rigid body, which keeps its energy and its whole momentum. Where the surface is curved,
/// one that spins does not go straight.
void coast_bar(const Surface& surface, Body& bar, Seconds duration);

/// The slice of a body that lies `along` forward from its centre, with that point's velocity.
Puck slice_of(const Geometry& geometry, const Body& body, Metres along);

/// How far forward a body's nearest slice lies, to a place that is close by. It is 0 for all but a bar.
Metres nearest_along(const Geometry& geometry, const Body& body, const Frame& body_from_place);

/// How long until it is touched by a body that goes straight, or touches a wall; empty if that is longer than
/// `within`. It is 0 if they overlap already.
std::optional<Seconds> time_to_bar(const Surface& surface, const Puck& puck, const Body& bar, Seconds within);
std::optional<Seconds> time_to_bar(const Surface& surface, const Wall& wall, const Body& bar, Seconds within);

} // namespace demos::mechanics

#pragma once

#include "mechanics/body.hpp"
#include "mechanics/laws.hpp"

/// A billiard ball is a solid sphere. Its centre lies in the surface, and the cloth is one radius below.
namespace demos::mechanics {

inline constexpr Metres ball_radius = 2.6;

Body new_ball(const Place& place, Suit suit);

/// A level stroke along a unit vector. `tip` is where the cue meets it, right and up from its centre, in
/// radii.
void strike(Body& ball, const Vec2& direction, double speed, const Vec2& tip = {});

/// Moves it with no force on it. Its spin keeps its direction in space, so a sphere tilts away under that.
void coast_ball(const Surface& surface, Body& ball, Seconds duration);

/// The cloth's friction, which acts against the slip until the ball rolls, and then slows the roll.
void rub(Body& ball, const Cloth& cloth, Seconds duration);

/// A cushion's friction stops it rolling along a unit vector, as far as an impulse of `most` can.
void grip(Body& ball, const Vec2& direction, double most);

} // namespace demos::mechanics

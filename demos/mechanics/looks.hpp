#pragma once

#include "arcade/embedding.hpp"
#include "mechanics/body.hpp"

/// How balls, pockets and the bar are drawn, on a chart and on the embedded surface.
namespace demos::mechanics {

Color color_of(Suit suit);

/// As it will be after coasting for `ahead`.
void sketch_ball(Sketch& sketch, Body ball, Seconds ahead);
void sketch_pocket(Sketch& sketch, const Body& pocket, Color rim);

/// A piece of a geodesic with round ends, which runs forward and back from a puck.
struct Rod {
    Puck puck;
    Metres half_length;
    Color color;
    double glow = 0; ///< From 0 to 1.
};
void sketch_rod(Sketch& sketch, const Rod& rod);

/// A ball shows its suit, a pocket is black, and any other body has `color`.
Token token_of(const Body& body, Color color);
Token token_of(const Rod& rod);

} // namespace demos::mechanics

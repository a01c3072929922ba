#pragma once

#include <antipode/arcade/sketch.hpp>

#include <complex>

namespace antipode::experimental {

/// The canvas's units in one of Ink::width.
inline double pen_for(const Rectangle& area) {
    return std::min(area.size().x, area.size().y) / 600;
}

/// Each pixel reads the image at a quotient of complex numbers, which lies in the unit disc over the sprite.
/// Both are linear in the pixel for a Mobius map, so interpolation gives them exactly.
Paint sprite_paint(const Sketch::Mark& sprite);

inline CanvasVertex sprite_vertex(const Vec2& position, std::complex<double> above,
                                  std::complex<double> below) {
    return {.position = position, .data = {above.real(), above.imag(), below.real(), below.imag()}};
}

/// `right` and `forward` reach from its centre to its rim.
void draw_rigid_sprite(Canvas& canvas, const Paint& paint, const Vec2& centre, const Vec2& right,
                       const Vec2& forward);

} // namespace antipode::experimental

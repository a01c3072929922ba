#pragma once

#include "assets/channels.hpp"

#include <antipode/arcade/chart.hpp>

#include <complex>

namespace antipode::experimental {

/// The canvas's units in one of Ink::width.
inline double pen_for(const Rectangle& area) {
    return std::min(area.size().x, area.size().y) / 600;
}

/// A sprite or a disc, ready to draw.
struct Figure {
    Frame frame;
    double radius;
    Paint paint; ///< For vertices from `sprite_vertex`.
    bool is_rigid;
};

/// In the order of drawing.
std::vector<Figure> figures_of(const Sketch& sketch, const ChartStyle& style);

/// Each pixel is painted by a quotient of complex numbers, which lies in the unit disc over the figure. Both
/// are linear in the pixel for a Mobius map, so interpolation gives them exactly.
inline CanvasVertex sprite_vertex(const Vec2& position, std::complex<double> above,
                                  std::complex<double> below) {
    return {.position = position, .data = {above.real(), above.imag(), below.real(), below.imag()}};
}

/// Lays a wash over the colour of a model point. `centre` is the wash's own.
inline void lay_wash(Vec3& color, const Vec3& point, const Sketch::Mark& wash, const Vec3& centre) {
    const Vec3 chord = (point - centre) / wash.radius;
    const double within =
        1 - chord.x * chord.x - chord.y * chord.y - sign(wash.frame.curvature()) * chord.z * chord.z;
    if (within > 0) {
        color += wash.ink.opacity * within * within * (Vec3(unit_channels(wash.ink.color)) - color);
    }
}

/// `right` and `forward` reach from its centre to its rim.
void draw_rigid_sprite(Canvas& canvas, const Paint& paint, const Vec2& centre, const Vec2& right,
                       const Vec2& forward);

} // namespace antipode::experimental

#pragma once

#include <antipode/geometry/frame.hpp>

#include <complex>
#include <optional>

/// The conformal chart with metric ds = 2|dz| / (1 + K|z|^2): Poincare's disk, the plane at half scale, or
/// the stereographic plane. Lengths are in model units, and angles run anticlockwise from +x.
namespace antipode::disk {

using Point = std::complex<double>;

/// The frame at `z` that faces along `angle`.
Frame frame(Curvature k, Point z, Radians angle = 0);

Point point(const Frame& frame);
Radians angle(const Frame& frame); ///< Of its forward axis.

/// ds / |dz| at `z`.
double metric(Curvature k, Point z);

double distance(Curvature k, Point a, Point b);
Point midpoint(Curvature k, Point a, Point b);

// Isometries, each applied to `z`.

Point translate(Curvature k, Point a, Point z); ///< T_a, which takes `a` to 0 and turns nothing on the way.
Point rotate(Radians angle, Point z);           ///< About 0.
Point half_turn(Point z);                       ///< About 0.

/// The reflection that exchanges `a` and 0. Throws InputError if they are one point.
Point mirror(Curvature k, Point a, Point z);

/// A circle of the chart, or a line: where quadratic |z|^2 + 2 linear.z + constant is 0.
struct Circle {
    double quadratic = 0; ///< 0 for a line, which has no centre or radius.
    Point linear{};
    double constant = 0;

    /// Negative inside a geodesic circle, or on the first point's side of a bisector.
    double side(Point z) const;

    Point centre() const { return -linear / quadratic; }
    double radius() const;
};

/// The points that are as far from `a` as from `b`.
Circle bisector(Curvature k, Point a, Point b);

/// The points at a distance from `centre`.
Circle geodesic_circle(Curvature k, Point centre, double radius);

/// A moving point: its position, and its momentum for the Lagrangian (ds/dt)^2.
struct Phase {
    Point q{};
    Point p{};
};

/// One step of the first-order variational integrator for geodesics. Empty if the discrete equations have no
/// root in the chart, which can happen once a step is longer than 1 / (4|q|).
std::optional<Phase> variational_step(Curvature k, const Phase& from, Seconds duration);

} // namespace antipode::disk

#pragma once

#include <antipode/geometry/frame.hpp>

#include <complex>

/// The conformal chart with metric ds = 2|dz| / (1 + K|z|^2): Poincare's disk, the plane at half scale, or
/// the stereographic plane. Lengths are in model units, and angles run anticlockwise from +x.
namespace antipode::disk {

using Point = std::complex<double>;

/// The frame at `z` that faces along `angle`.
Frame frame(Curvature k, Point z, Radians angle = 0);

Point point(const Frame& frame);
Radians angle(const Frame& frame); ///< Of its forward axis.

double distance(Curvature k, Point a, Point b);

} // namespace antipode::disk

#pragma once

#include "assets/hull.hpp"

#include <antipode/assets/shape.hpp>

namespace antipode {

/// How a solid of uniform density is spread, in its shape's own axes, from the centre of the box round it.
struct Bulk {
    double volume = 0; ///< In cubic metres.
    Vec3 centroid{0};
    Mat3 inertia{0};         ///< For each kilogram, about the centroid.
    Metres inner_radius = 0; ///< Of the largest ball about the centroid that lies inside.
};

/// A mesh counts as its hull, which is given a little thickness if it has none. Cheap enough for every step.
Bulk bulk_of(const Shape& shape);

/// Of a convex polyhedron.
Bulk bulk_within(std::span<const Hull::Face> faces);

} // namespace antipode

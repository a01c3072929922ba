#pragma once

#include <antipode/geometry/place.hpp>

namespace antipode {

/// A whole sphere, plane or hyperbolic plane, measured in metres. It knows nothing of gluings: see Surface.
struct Geometry {
    Curvature curvature = Curvature::flat;
    Metres scale = 1; ///< Metres in a model unit: the radius of a curved surface, and 1 for a flat one.

    Place origin() const { return {Frame(curvature)}; }

    /// Where a local vector leads: straight along its (x, z), and y further up. The axes are carried along.
    Place exp(const Place& from, const Vec3& local) const;

    /// The shortest local vector that leads from `from` to `to`.
    Vec3 log(const Place& from, const Place& to) const;

    /// Along the surface, whatever the heights.
    Metres distance(const Place& from, const Place& to) const;

    /// How far `from` must turn to its right to face `to`, from -180 to 180. It is 0 for the same point, and
    /// for the antipode.
    Degrees bearing(const Place& from, const Place& to) const;

    /// A vector in the axes of `from`, parallel transported along the shortest geodesic into those of `to`.
    static Vec3 transport(const Place& from, const Place& to, const Vec3& local);

    /// Moves and turns steadily from `from` at 0 to `to` at 1.
    static Place interpolate(const Place& from, const Place& to, double fraction);

    /// Coordinates to places and back. Those of LatLon need a spherical geometry.
    Place place(const LatLon& at) const;
    Place place(const XY& at) const;
    LatLon lat_lon(const Place& place) const;
    XY xy(const Place& place) const;
};

} // namespace antipode

#pragma once

#include <antipode/surfaces/surface_type.hpp>

#include <memory>

namespace antipode {

class Domain;

/// A geometry with its gluings and walls. Immutable, and cheap to copy.
///
/// Places that it returns lie in the fundamental domain, unless a function says otherwise.
class Surface {
public:
    /// Throws InputError if a value is missing, unknown or out of range, or the definition is unusable.
    Surface(SurfaceType type, SurfaceValues values);

    const SurfaceType& type() const;
    const SurfaceValues& values() const;
    const SurfaceDef& definition() const;
    const Geometry& geometry() const { return definition().geometry; }

    /// The same type of surface with one field changed: `surface.with("radius", 50.0)`.
    Surface with(const std::string& field, SurfaceValue value) const;

    /// The shortest straight walk from the origin back to it.
    Metres lap() const;

    /// Whether LatLon works here.
    bool has_poles() const { return geometry().curvature == Curvature::spherical; }

    Place place(const LatLon& at) const;
    Place place(const XY& at) const;
    LatLon lat_lon(const Place& place) const { return geometry().lat_lon(wrap(place)); }
    XY xy(const Place& place) const { return geometry().xy(wrap(place)); }

    /// The copy of a place that lies in the fundamental domain.
    Place wrap(const Place& place) const;

    /// Goes straight along a local vector, through any number of seams, and through walls.
    Place go(const Place& from, const Vec3& local) const;

    /// The copy of `to` that is nearest to `from`. It may lie outside the fundamental domain.
    Place nearest_copy(const Place& from, const Place& to) const;

    /// The local vector, distance and bearing from `from` to the nearest copy of `to`.
    Vec3 displacement(const Place& from, const Place& to) const;
    Metres distance(const Place& from, const Place& to) const;
    Degrees bearing(const Place& from, const Place& to) const;

    /// False past a wall.
    bool has_ground_at(const Place& place) const;

private:
    friend const Domain& domain_of(const Surface& surface);

    struct Data;
    std::shared_ptr<const Data> data_;
};

} // namespace antipode

#pragma once

#include <antipode/surfaces/surface_type.hpp>

#include <memory>

namespace antipode {

class Domain;

/// Compass headings. On a surface without poles, north is the +y that XY carries along, and east the +x.
inline constexpr Degrees north = 0;
inline constexpr Degrees north_east = 45;
inline constexpr Degrees east = 90;
inline constexpr Degrees south_east = 135;
inline constexpr Degrees south = 180;
inline constexpr Degrees south_west = 225;
inline constexpr Degrees west = 270;
inline constexpr Degrees north_west = 315;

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

    /// Of the ground, in square metres; infinite if it has an open end.
    double area() const;

    /// Whether LatLon works here.
    bool has_poles() const { return geometry().curvature == Curvature::spherical; }

    Place place(const LatLon& at) const;
    Place place(const XY& at) const;
    LatLon lat_lon(const Place& place) const { return geometry().lat_lon(wrap(place)); }
    XY xy(const Place& place) const { return geometry().xy(wrap(place)); }

    /// By the compass, from 0 to 360, for the copy in the fundamental domain. At a pole, north is the limit
    /// along the meridian that `lat_lon` reports: the one the place was given, or arrived by.
    Degrees heading(const Place& place) const {
        return has_poles() ? lat_lon(place).heading : xy(place).heading;
    }

    /// How far a place must turn to its own right to have a heading, from -180 to 180.
    Degrees turn_to_face(const Place& place, Degrees compass) const;

    /// The copy of a place that lies in the fundamental domain.
    Place wrap(const Place& place) const;

    /// Goes straight along a local vector, through any number of seams, and through walls.
    Place go(const Place& from, const Vec3& local) const;

    /// The copy of `to` that is nearest to `from`. It may lie outside the fundamental domain.
    Place nearest_copy(const Place& from, const Place& to) const;

    /// How much longer than the shortest way from `from` to `to` the next shortest straight one is. It is 0
    /// where two tie, and infinite if there is no other.
    Metres tie_margin(const Place& from, const Place& to) const;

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

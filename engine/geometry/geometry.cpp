#include <antipode/geometry/geometry.hpp>

#include "core/checks.hpp"

#include <antipode/limits.hpp>

#include <glm/geometric.hpp>

#include <cmath>

namespace antipode {
namespace {

void require_sphere(Curvature curvature) {
    if (curvature != Curvature::spherical) refuse("lat", "a latitude on a surface without poles", "x and y");
}

/// The frame that faces north.
Frame compass_frame(Degrees lat, Degrees lon) {
    return Frame::exp(Curvature::spherical, {radians(std::remainder(lon, 360.0)), 0}) *
           Frame::exp(Curvature::spherical, {0, radians(lat)});
}

template <class Coordinates>
Place oriented(const Frame& unturned, const Coordinates& at) {
    require_in("height", at.height, limits::coordinate);
    require_in("heading", at.heading, limits::coordinate);
    const Frame frame = unturned.turned(radians(std::remainder(at.heading, 360.0)));
    return {at.mirrored ? frame.mirrored() : frame, at.height, at.flipped};
}

/// In [0, 360). A rounding error west of north reads 0, not 359.99...
Degrees compass_degrees(Radians clockwise) {
    const Degrees angle = degrees(clockwise);
    return angle < -1e-12 ? angle + 360 : std::fmax(angle, 0);
}

} // namespace

Place Geometry::exp(const Place& from, const Vec3& local) const {
    return from * Place{Frame::exp(curvature, horizontal(local) / scale), local.y};
}

Vec3 Geometry::log(const Place& from, const Place& to) const {
    const Place seen = from.inverse() * to;
    return with_height(seen.frame.log() * scale, seen.height);
}

Metres Geometry::distance(const Place& from, const Place& to) const {
    return (from.frame.inverse() * to.frame).length() * scale;
}

Degrees Geometry::bearing(const Place& from, const Place& to) const {
    const Vec3 toward = log(from, to);
    const double noise = 4e-15 * scale * glm::length(from.frame.position());
    return glm::length(horizontal(toward)) > noise ? degrees(std::atan2(toward.x, toward.z)) : 0;
}

Vec3 Geometry::transport(const Place& from, const Place& to, const Vec3& local) {
    const Place seen = to.inverse() * from;
    return with_height(seen.frame.carried_to_origin(horizontal(local)), seen.up() * local.y);
}

Place Geometry::interpolate(const Place& from, const Place& to, double fraction) {
    const Place change = from.inverse() * to;
    const Frame moved = Frame::exp(change.frame.curvature(), change.frame.log() * fraction);
    return from * Place{moved.turned(change.frame.twist() * fraction), change.height * fraction};
}

Place Geometry::place(const LatLon& at) const {
    require_sphere(curvature);
    require_in("lat", at.lat, {-90, 90});
    require_in("lon", at.lon, limits::coordinate);
    return oriented(compass_frame(at.lat, at.lon), at);
}

Place Geometry::place(const XY& at) const {
    require_in("x", at.x, limits::coordinate);
    require_in("y", at.y, limits::coordinate);
    return oriented(Frame::exp(curvature, Vec2(at.x, at.y) / scale), at);
}

LatLon Geometry::lat_lon(const Place& place) const {
    require_sphere(curvature);
    const Vec3& point = place.frame.position();
    const Degrees lat = degrees(std::atan2(point.y, std::hypot(point.x, point.z)));
    const Degrees lon = degrees(std::atan2(point.x, point.z));
    // Measured against the meridian just chosen, so the three agree even at a pole.
    const Radians heading = (compass_frame(lat, lon).inverse() * place.frame).twist();
    return {lat, lon, place.height, compass_degrees(heading), place.frame.is_mirrored(), place.flipped};
}

XY Geometry::xy(const Place& place) const {
    const Vec2 step = place.frame.log() * scale;
    return {
        step.x,       step.y, place.height, compass_degrees(place.frame.twist()), place.frame.is_mirrored(),
        place.flipped};
}

} // namespace antipode

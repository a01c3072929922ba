#include <antipode/geometry/map_projection.hpp>

#include "core/checks.hpp"

#include <antipode/limits.hpp>

#include <glm/geometric.hpp>

#include <cmath>

namespace antipode {
namespace {

/// A point of the sphere in the axes (east, north, up) of the latitude `centre` on meridian 0.
Vec3 seen_from(Radians centre, Radians lat, Radians lon) {
    const double out = std::cos(lat) * std::cos(lon);
    return {std::cos(lat) * std::sin(lon), std::cos(centre) * std::sin(lat) - std::sin(centre) * out,
            std::sin(centre) * std::sin(lat) + std::cos(centre) * out};
}

/// The point of an azimuthal map, given its distance from the centre as a function of the true one.
template <class Radius>
MapPoint azimuthal(const Vec3& point, const Radius& radius) {
    const double sine = glm::length(Vec2(point));
    if (sine < 1e-15) return {{0, point.z < 0 ? radius(pi) : 0}, point.z < 0};
    return {Vec2(point) / sine * radius(std::atan2(sine, point.z))};
}

MapPoint equidistant(const Vec3& point) {
    return azimuthal(point, [](Radians distance) { return distance; });
}

Vec2 winkel_tripel(const MapProjection& projection, Radians lat, Radians lon) {
    const double squeeze = projection.lat_1 ? std::cos(radians(*projection.lat_1)) : 2 / pi;
    const Vec2 aitoff = Vec2(2, 1) * equidistant(seen_from(0, lat, lon / 2)).at;
    return (aitoff + Vec2(squeeze * lon, lat)) / 2.0;
}

Vec2 albers(const MapProjection& projection, Radians lat, Radians lon) {
    const double first = std::sin(radians(projection.lat_1.value_or(15)));
    const double second = std::sin(radians(projection.lat_2));
    const double cone = (first + second) / 2;
    if (std::abs(cone) < 1e-9) refuse("lat_2", "the opposite of lat_1", "parallels that define a cone");
    const auto from_apex = [&](Radians parallel) {
        return std::sqrt(std::max(0.0, 1 + first * second - 2 * cone * std::sin(parallel))) / cone;
    };
    return {from_apex(lat) * std::sin(cone * lon),
            from_apex(radians(projection.lat_0)) - from_apex(lat) * std::cos(cone * lon)};
}

void check(const MapProjection& projection) {
    require_in("lat_0", projection.lat_0, {-90, 90});
    require_in("lon_0", projection.lon_0, limits::coordinate);
    require_in("lat_ts", projection.lat_ts, {-90, 90});
    require_in("lat_1", projection.lat_1.value_or(0), {-90, 90});
    require_in("lat_2", projection.lat_2, {-90, 90});
    require_in("height", projection.height, {1e-9, 1e9});
}

} // namespace

MapPoint project(const MapProjection& projection, Degrees lat, Degrees lon) {
    check(projection);
    require_in("lat", lat, {-90, 90});
    require_in("lon", lon, limits::coordinate);
    const Radians up = radians(lat);
    const Radians along = radians(std::remainder(lon - projection.lon_0, 360.0));
    const double true_scale = std::cos(radians(projection.lat_ts));
    const Vec3 point = seen_from(radians(projection.lat_0), up, along);
    const Vec2 flat(point);
    const bool is_far = point.z < -1e-15;
    const double eye = 1 + projection.height;
    switch (projection.kind) {
    case MapKind::rectangular: return {{true_scale * along, up - radians(projection.lat_0)}};
    case MapKind::mercator: return {true_scale * Vec2(along, std::asinh(std::tan(up))), std::abs(lat) == 90};
    case MapKind::sinusoidal: return {{along * std::cos(up), up}};
    case MapKind::winkel_tripel: return {winkel_tripel(projection, up, along)};
    case MapKind::hemispheres: return {{is_far ? 1 - flat.x : flat.x - 1, flat.y}};
    case MapKind::hemispheres_below: return {{is_far ? flat.x + 1 : flat.x - 1, flat.y}};
    case MapKind::flat: return {flat};
    case MapKind::orthographic: return {flat, is_far};
    case MapKind::perspective: return {flat * projection.height / (eye - point.z), point.z < 1 / eye};
    case MapKind::azimuthal_equidistant: return equidistant(point);
    case MapKind::albers: return {albers(projection, up, along)};
    case MapKind::stereographic:
        return azimuthal(point, [](Radians distance) { return 2 * std::tan(distance / 2); });
    }
    refuse("kind", std::to_string(static_cast<int>(projection.kind)), "one of MapKind's values");
}

} // namespace antipode

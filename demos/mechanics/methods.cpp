#include "mechanics/methods.hpp"

#include "arcade/arenas.hpp"

namespace demos::mechanics {
namespace {

/// A point and a course. In space, the north pole is along z.
struct Fix {
    Radians lat;
    Radians lon;
    Radians course = 0; ///< Clockwise from north.

    Vec3 point() const {
        return {std::cos(lat) * std::cos(lon), std::cos(lat) * std::sin(lon), std::sin(lat)};
    }
    Vec3 eastward() const { return {-std::sin(lon), std::cos(lon), 0}; }
    Vec3 northward() const { return glm::cross(point(), eastward()); }
    Vec3 tangent() const { return std::sin(course) * eastward() + std::cos(course) * northward(); }
};

Fix fix_at(const Vec3& point) {
    return {std::atan2(point.z, std::hypot(point.x, point.y)), std::atan2(point.y, point.x)};
}

Fix fix_of(const Surface& surface, const Puck& puck) {
    const LatLon at = surface.lat_lon(puck.place);
    return {radians(at.lat), radians(at.lon), radians(at.heading) + bearing_of(puck.velocity)};
}

Fix position_after(const Fix& from, Radians run, Trajectory trajectory, const Fix& exact) {
    switch (trajectory) {
    case Trajectory::exact: break;
    case Trajectory::centripetal: return fix_at(from.point() + run * (from.tangent() - run * from.point()));
    case Trajectory::parametric: return fix_at(std::cos(run) * from.point() + std::sin(run) * from.tangent());
    case Trajectory::course_run:
        const double sine =
            std::sin(from.lat) * std::cos(run) + std::cos(from.lat) * std::sin(run) * std::cos(from.course);
        return {std::asin(sine),
                from.lon + std::atan2(std::sin(from.course) * std::sin(run) * std::cos(from.lat),
                                      std::cos(run) - std::sin(from.lat) * sine)};
    }
    return exact;
}

Radians course_after(const Fix& from, const Fix& to, Radians run, Bearing bearing, const Fix& exact) {
    const auto course_along = [&](const Vec3& tangent) {
        return std::atan2(glm::dot(tangent, to.eastward()), glm::dot(tangent, to.northward()));
    };
    switch (bearing) {
    case Bearing::exact: break;
    case Bearing::velocity:
        return course_along(std::cos(run) * from.tangent() - std::sin(run) * from.point());
    case Bearing::clairaut: {
        const Radians off_meridian =
            std::asin(std::clamp(std::sin(from.course) * std::cos(from.lat) / std::cos(to.lat), -1.0, 1.0));
        return std::cos(from.course) >= 0 ? off_meridian : pi - off_meridian;
    }
    case Bearing::course_angle:
        const Radians back = std::acos(glm::dot(from.point(), to.point()));
        const Radians course = std::acos((std::sin(to.lat) * std::cos(back) - std::sin(from.lat)) /
                                         (std::sin(back) * std::cos(to.lat)));
        return std::copysign(course, std::sin(to.lon - from.lon));
    }
    return course_along(exact.tangent());
}

} // namespace

void coast_by(const Surface& surface, Puck& puck, Seconds duration, Method method) {
    const Puck before = puck;
    coast(surface, puck, duration);
    const Radians run = glm::length(puck.velocity) * duration / surface.geometry().scale;
    if (method == Method() || !is_whole_sphere(surface) || run == 0 || puck.place.frame.is_mirrored()) return;

    const Fix from = fix_of(surface, before);
    const Fix exact = fix_of(surface, puck);
    const Fix to = position_after(from, run, method.trajectory, exact);
    const Radians heading = course_after(from, to, run, method.bearing, exact) - bearing_of(puck.velocity);
    if (!std::isfinite(to.lat + to.lon + heading)) return;
    puck.place =
        surface.place(LatLon{std::clamp(degrees(to.lat), -90.0, 90.0), degrees(to.lon), 0, degrees(heading)});
}

Metres error_in_a_lap(const Surface& surface, Method method) {
    constexpr double speed = 25;
    Puck exact{surface.place(XY{.heading = 40}), {0, speed}};
    Puck tried = exact;
    Metres worst = 0;
    for (int step = 0; step * World::step_duration * speed < surface.lap(); ++step) {
        coast(surface, exact, World::step_duration);
        coast_by(surface, tried, World::step_duration, method);
        worst = std::max(worst, surface.distance(exact.place, tried.place));
    }
    return worst;
}

} // namespace demos::mechanics

// Frozen: see main.cpp.
#include "check.hpp"

#include <antipode/geometry/disc_inertia.hpp>
#include <antipode/geometry/disk.hpp>
#include <antipode/geometry/frame.hpp>
#include <antipode/geometry/geometry.hpp>
#include <antipode/geometry/map_projection.hpp>
#include <antipode/geometry/place.hpp>
#include <antipode/limits.hpp>

namespace released {
namespace {

template <class... Types>
constexpr bool are_doubles = std::conjunction_v<std::is_same<Types, double>...>;

static_assert(are_doubles<Metres, Seconds, Kilograms, Degrees, Radians>);
static_assert(std::is_same_v<Isometry, Place>);
static_assert(std::is_same_v<Vec2, glm::dvec2> && std::is_same_v<Vec3, glm::dvec3>);
static_assert(std::is_same_v<Mat3, glm::dmat3> && std::is_same_v<disk::Point, std::complex<double>>);
static_assert(std::is_base_of_v<std::runtime_error, Error>);
static_assert(std::is_base_of_v<Error, InputError> && std::is_base_of_v<Error, SystemError>);
static_assert(radians(180) == pi && degrees(pi) == 180 && sign(Curvature::hyperbolic) == -1);
static_assert(horizontal({1, 2, 3}).y == 3 && with_height({1, 3}, 2).y == 2 && Range{1, 2}.contains(2));
static_assert(are_copyable<Frame, Place, Geometry, LatLon, XY, MapProjection, DiscInertia, disk::Circle>);

// Limits may widen, and never narrow.
constexpr bool covers(Range limit, double min, double max) {
    return limit.contains(min) && limit.contains(max);
}
static_assert(limits::file_bytes >= 268'435'456 && limits::nesting >= 64 && limits::entities >= 1'000'000);
static_assert(limits::textures >= 256 && limits::mesh_triangles >= 1'000'000 && limits::model_nesting >= 256);
static_assert(limits::ground_colors >= 8 && limits::sound_duration >= 600 && limits::image_side >= 8192);
static_assert(limits::view_laps >= 10'000 && limits::line_laps >= 100 && limits::hyperbolic_move >= 1000);
static_assert(covers(limits::surface_size, 0.01, 1e9) && covers(limits::shape_size, 1e-6, 1e9));
static_assert(covers(limits::coordinate, -1e12, 1e12) && covers(limits::rate, -1e9, 1e9));
static_assert(covers(limits::duration, 0, 1e6));

int number_of(Curvature curvature) {
    switch (curvature) {
    case Curvature::hyperbolic: return -1;
    case Curvature::flat: return 0;
    case Curvature::spherical: return 1;
    }
    return 2;
}

int number_of(MapKind kind) {
    switch (kind) {
    case MapKind::rectangular: return 0;
    case MapKind::mercator: return 1;
    case MapKind::sinusoidal: return 2;
    case MapKind::winkel_tripel: return 3;
    case MapKind::hemispheres: return 4;
    case MapKind::hemispheres_below: return 5;
    case MapKind::flat: return 6;
    case MapKind::orthographic: return 7;
    case MapKind::perspective: return 8;
    case MapKind::azimuthal_equidistant: return 9;
    case MapKind::albers: return 10;
    case MapKind::stereographic: return 11;
    }
    return -1;
}

void units_and_errors() {
    const auto [min, max] = Range{1, 2};
    const auto [width, height] = Size{3, 4};
    check(Range{.min = min, .max = max} == Range{1, 2});
    check(Size{.width = width, .height = height} == Size{3, 4});
    check(std::string(SystemError("full").what()) == "full");
    check(is_refused([] { throw InputError("bad"); }));
    take_addresses(&Range::contains);
}

void frames(Curvature k) {
    check(number_of(k) == static_cast<int>(k) && sign(k) == number_of(k));
    check(about(arc_k(k, sin_k(k, 0.5), cos_k(k, 0.5)), 0.5) && about(arctan_k(k, tan_k(k, 0.5)), 0.5));

    const Frame frame = Frame::exp(k, {0.3, 0.4});
    check(about(frame.log().x, 0.3) && about(frame.length(), 0.5) && frame.curvature() == k);
    check(about((frame.inverse() * frame).position(), {0, 0, 1}) && about(frame.turned(0.2).twist(), 0.2));
    check(about(frame.carried_to_origin({1, 0}).x, 1) && frame.mirrored().is_mirrored());
    check(about(Frame(k, frame.matrix()).normalised().forward(), frame.forward()));
    check(about(Frame(k).right(), {1, 0, 0}) && Frame().curvature() == Curvature::flat);
    take_addresses(&Frame::exp, &Frame::log, &Frame::length, &Frame::twist, &Frame::carried_to_origin,
                   &Frame::inverse, &Frame::operator*, &Frame::turned, &Frame::mirrored, &Frame::normalised,
                   &Frame::is_mirrored, &Frame::curvature, &Frame::matrix, &Frame::right, &Frame::forward,
                   &Frame::position);
}

void places() {
    const Geometry globe{Curvature::spherical, 100};
    const auto [curvature, scale] = globe;
    const Place origin = Geometry{.curvature = curvature, .scale = scale}.origin();
    const Place there = globe.exp(origin, {30, 2, 40});
    check(about(globe.log(origin, there), {30, 2, 40}) && about(globe.distance(origin, there), 50));
    check(about(globe.bearing(origin, globe.exp(origin, {5, 0, 0})), 90));
    check(about(Geometry::transport(origin, there.turned(90), {0, 0, 1}), {-1, 0, 0}));
    check(about(globe.distance(origin, Geometry::interpolate(origin, there, 0.5)), 25));

    const auto [frame, height, flipped] = there;
    const Place under{.frame = frame, .height = height, .flipped = !flipped};
    check(under.up() == -1 && about((under.inverse() * Place{frame, 0, false}).height, 2));

    const auto [lat, lon, up, heading, mirrored, over] =
        globe.lat_lon(globe.place(LatLon{10, 20, 3, 40, true, false}));
    const LatLon named{
        .lat = lat, .lon = lon, .height = up, .heading = heading, .mirrored = mirrored, .flipped = over};
    check(about({named.lat, named.lon, named.height}, {10, 20, 3}) && about(heading, 40) && mirrored &&
          !over);
    take_addresses(&Place::up, &Place::operator*, &Place::inverse, &Place::turned, &Geometry::origin,
                   &Geometry::exp, &Geometry::log, &Geometry::distance, &Geometry::bearing,
                   &Geometry::transport, &Geometry::interpolate, &Geometry::lat_lon, &Geometry::xy);
}

void plane_coordinates() {
    const Geometry plane;
    const auto [x, y, height, heading, mirrored, flipped] =
        plane.xy(plane.place(XY{1, 2, 3, 40, false, true}));
    const XY named{
        .x = x, .y = y, .height = height, .heading = heading, .mirrored = mirrored, .flipped = flipped};
    check(about({named.x, named.y, named.height}, {1, 2, 3}) && about(heading, 40) && !mirrored && flipped);
}

void disk_chart(Curvature k) {
    const disk::Point a{0.2, 0.1};
    const disk::Point b{-0.1, 0.3};
    const Frame frame = disk::frame(k, a, 0.5);
    check(about(std::abs(disk::point(frame) - a), 0) && about(disk::angle(frame), 0.5));
    check(about(disk::angle(disk::frame(k, a)), 0) && about(disk::metric(k, 0), 2));
    const disk::Point middle = disk::midpoint(k, a, b);
    check(about(2 * disk::distance(k, a, middle), disk::distance(k, a, b)));
    check(about(std::abs(disk::translate(k, a, a)), 0) && about(std::abs(disk::mirror(k, a, a)), 0));
    check(about(std::abs(disk::rotate(pi, a) - disk::half_turn(a)), 0));
    check(about(disk::bisector(k, a, b).side(middle), 0) && disk::geodesic_circle(k, a, 0.1).side(a) < 0);

    const auto [quadratic, linear, constant] = disk::Circle{1, {}, -4};
    const disk::Circle circle{.quadratic = quadratic, .linear = linear, .constant = constant};
    check(about(circle.radius(), 2) && about(std::abs(circle.centre()), 0));
    const auto [q, p] = disk::variational_step(k, disk::Phase{.q = a, .p = {1, 0}}, 0.01).value();
    check(q.real() > a.real() && p.real() > 0);
    take_addresses(&disk::Circle::side, &disk::Circle::centre, &disk::Circle::radius);
}

void discs() {
    const auto [spin, travel, centre_of_mass, mean_arm] = disc_inertia({}, 3);
    const DiscInertia inertia{
        .spin = spin, .travel = travel, .centre_of_mass = centre_of_mass, .mean_arm = mean_arm};
    check(about(inertia.spin, 4.5) && about(travel, 1) && about(centre_of_mass, 1) && about(mean_arm, 2));
    check(is_refused([] { disc_inertia({}, 0); }));

    const auto [force, torque] = disc_friction({}, 3, {0, 1}, 0);
    const DiscFriction friction{.force = force, .torque = torque};
    check(about(friction.force.y, -1, 0.01) && about(friction.torque, 0, 0.01));
}

void maps() {
    for (int kind = 0; kind < 12; ++kind) check(number_of(static_cast<MapKind>(kind)) == kind);
    const MapProjection named{.kind = MapKind::rectangular,
                              .lat_0 = 0,
                              .lon_0 = 0,
                              .lat_ts = 0,
                              .lat_1 = {},
                              .lat_2 = 45,
                              .height = 3};
    check(named == MapProjection{} && named == MapProjection{MapKind::rectangular, 0, 0, 0, {}, 45, 3});
    const auto [at, hidden] = project(named, 45, 90);
    check(about(at.x, pi / 2) && about(at.y, pi / 4) && !MapPoint{.at = at, .hidden = hidden}.hidden);
    check(project({MapKind::orthographic}, 0, 180).hidden && is_refused([] { project({}, 91, 0); }));
}

} // namespace

void use_geometry() {
    units_and_errors();
    for (const Curvature k : {Curvature::hyperbolic, Curvature::flat, Curvature::spherical}) {
        frames(k);
        disk_chart(k);
    }
    places();
    plane_coordinates();
    discs();
    maps();
}

} // namespace released

// Frozen: see main.cpp.
#include "check.hpp"

#include <antipode/surfaces/catalogue.hpp>
#include <antipode/surfaces/conformance.hpp>
#include <antipode/surfaces/surface.hpp>
#include <antipode/surfaces/surface_type.hpp>

namespace released {
namespace {

static_assert(north == 0 && north_east == 45 && east == 90 && south_east == 135);
static_assert(south == 180 && south_west == 225 && west == 270 && north_west == 315);
static_assert(are_copyable<Surface, SurfaceDef, SurfaceType, SurfaceValues, Catalogue>);

std::string letter_of(MobiusMode mode) {
    switch (mode) {
    case MobiusMode::a: return "A";
    case MobiusMode::b: return "B";
    }
    return {};
}

SurfaceDef define_tube(const SurfaceValues& values) {
    const Metres radius = values.length("radius");
    const auto point = [radius](const Vec2& at, Metres height) {
        return Vec3((radius + height) * std::sin(at.x / radius), at.y,
                    (radius + height) * std::cos(at.x / radius));
    };
    const Geometry plane;
    return {.geometry = plane,
            .gluings = {plane.place(XY{.x = 2 * pi * radius})},
            .walls = {Wall{.nearest_point = {0, 20}}, {{0, -20}}},
            .embedding = {.point = point, .lowest_height = -radius},
            .view_distance = 100,
            .side_on = values.choice("seen") == "sideways"};
}

void a_surface_of_our_own() {
    const SurfaceField seen{.name = "seen", .slider = {}, .choices = {"ahead", "sideways"}};
    const SurfaceType type{
        .name = "frozen_tube", .fields = {{"radius", {5, 200}, {}}, seen}, .define = define_tube};
    const Surface tube(type, {{"radius", 10.0}});
    check(conformance_faults(tube).empty() && about(tube.lap(), 20 * pi) &&
          about(tube.area(), 800 * pi, 0.1));
    check(tube.has_ground_at(tube.place(XY{.y = 19})) && !tube.has_ground_at(tube.place(XY{.y = 21})));
    check(!tube.definition().side_on && tube.with("seen", "sideways").definition().side_on);
    check(std::visit(PositionAmong<double, std::string>{}, tube.values().at("seen")) == 1);
    check(is_refused([&] { tube.with("radius", SurfaceValue(-1.0)); }));

    const SurfaceDef& def = tube.definition();
    const auto [nearest_point] = def.walls.at(0);
    const auto& [point, lowest_height] = def.embedding;
    const SurfaceDef again{def.geometry, def.gluings, {{nearest_point}}, Embedding{point, lowest_height},
                           50,           false};
    check(again.view_distance == 50 && about(again.embedding.point({0, 3}, 1), {0, 3, 11}));

    Catalogue catalogue;
    catalogue.add({type.name, type.fields, type.define});
    check(catalogue.find("frozen_tube").fields.size() == 2 && catalogue.types().size() >= 8);
    check(is_refused([&] { catalogue.add(type); }) && is_refused([&] { catalogue.find("no such type"); }));
    copy_and_move(catalogue);
    copy_and_move(tube);
    take_addresses(&Catalogue::add, &Catalogue::find, &Catalogue::types, &SurfaceValues::length,
                   &SurfaceValues::choice);
}

void the_catalogue() {
    check(sphere(10).type().name == "sphere" && about(sphere(10).area(), 400 * pi, 0.1));
    check(circle(10).type().name == "circle" && circle(10).definition().side_on);
    check(about(circle(10).lap(), 20 * pi) && about(projective_plane(10).lap(), 10 * pi));
    check(genus2(10).geometry().curvature == Curvature::hyperbolic && !genus2(10).has_poles());
    check(mobius(100, 20).values().choice("mode") == letter_of(MobiusMode::a));

    const Surface bottle = klein(100, 60);
    check(bottle.go(bottle.place(XY{}), {100, 0, 0}).frame.is_mirrored());
    const Surface strip = mobius(100, 20, MobiusMode::b);
    check(strip.go(strip.place(XY{}), {100, 0, 0}).flipped);
}

void ways_across_a_seam() {
    const Surface ring = torus(100, 200);
    const Place from = ring.place(XY{.x = 45});
    const Place to = ring.place(XY{.x = -45, .heading = east});
    check(about(ring.displacement(from, to), {10, 0, 0}) && about(ring.distance(from, to), 10));
    check(about(ring.bearing(from, to), 90) && about(ring.tie_margin(from, to), 80));
    const Place copy = ring.nearest_copy(from, to);
    check(about(ring.geometry().xy(copy).x, 55) && about(ring.xy(ring.wrap(copy)).x, -45));
    check(about(ring.heading(to), east) && about(ring.turn_to_face(to, south), 90));

    const Surface globe = sphere(50);
    check(globe.has_poles() && about(globe.lat_lon(globe.place(LatLon{.lon = 190})).lon, -170));
    take_addresses(&Surface::type, &Surface::values, &Surface::definition, &Surface::geometry, &Surface::with,
                   &Surface::lap, &Surface::area, &Surface::has_poles, &Surface::lat_lon, &Surface::xy,
                   &Surface::heading, &Surface::turn_to_face, &Surface::wrap, &Surface::go,
                   &Surface::nearest_copy, &Surface::tie_margin, &Surface::displacement, &Surface::distance,
                   &Surface::bearing, &Surface::has_ground_at);
}

} // namespace

void use_surfaces() {
    a_surface_of_our_own();
    the_catalogue();
    ways_across_a_seam();
}

} // namespace released

#pragma once

#include <antipode/antipode.hpp>

#include <cmath>

/// A flat strip whose ends are glued, with a wall along each edge.
inline antipode::SurfaceType cylinder_type() {
    using namespace antipode;
    const auto define = [](const SurfaceValues& values) {
        const Metres radius = values.length("radius");
        const Metres half_length = values.length("length") / 2;
        const auto tube = [radius](const Vec2& at, Metres height) {
            const Radians angle = at.x / radius;
            return Vec3((radius + height) * std::sin(angle), at.y, (radius + height) * std::cos(angle));
        };
        const Geometry plane;
        return SurfaceDef{
            .gluings = {plane.place(XY{.x = 2 * pi * radius})},
            .walls = {{{0, half_length}}, {{0, -half_length}}},
            .embedding = {.point = tube, .lowest_height = -radius},
            .view_distance = 20 * radius,
        };
    };
    return {.name = "cylinder", .fields = {{"radius", {5, 200}}, {"length", {10, 500}}}, .define = define};
}

// Each primitive shape, defined once.
#include "assets/primitive.hpp"

#include <glm/geometric.hpp>

#include <algorithm>
#include <cmath>

namespace antipode {
namespace {

using Outline = std::vector<Primitive::OutlinePoint>;

/// Each face lists its corners by number, in order round it, either way.
std::vector<Primitive::Face> faces_on(const std::vector<Vec3>& corners,
                                      const std::vector<std::vector<std::size_t>>& numbers) {
    Vec3 within(0);
    for (const Vec3& corner : corners) within += corner / static_cast<double>(corners.size());
    std::vector<Primitive::Face> faces;
    for (const std::vector<std::size_t>& listed : numbers) {
        auto& [around, normal] = faces.emplace_back();
        for (const std::size_t number : listed) around.push_back(corners[number]);
        normal = glm::normalize(glm::cross(around[1] - around[0], around[2] - around[0]));
        if (glm::dot(normal, around[0] - within) > 0) continue;
        std::ranges::reverse(around);
        normal = -normal;
    }
    return faces;
}

/// Two half balls, joined by a cylinder if it is taller than it is wide.
Outline rounded_outline(const Vec3& half) {
    constexpr int steps = 8; // in a quarter of a circle
    Outline outline;
    for (const int end : {-1, 1}) {
        for (int step = 0; step <= steps; ++step) {
            const int rise = end < 0 ? step - steps : step;
            const Vec2 normal(std::sin(pi / 2 * (steps - std::abs(rise)) / steps),
                              std::sin(pi / 2 * rise / steps));
            outline.push_back({half.x * normal + Vec2(0, end * (half.y - half.x)), normal});
        }
    }
    return outline;
}

Vec3 spun_inertia(double across, double about) {
    return {across, about, across};
}

Vec3 box_inertia(Kilograms mass, const Vec3& size) {
    const Vec3 square = mass * size * size;
    return Vec3(square.y + square.z, square.x + square.z, square.x + square.y) / 12.0;
}

Vec3 capsule_inertia(Kilograms mass, const Vec3& size) {
    const Metres radius = size.x / 2;
    const Metres shaft = size.y - size.x;
    const Kilograms ends = mass * radius / (radius + 0.75 * shaft);
    const double of_ball = 0.4 * radius * radius;
    return spun_inertia((mass - ends) * (shaft * shaft / 12 + radius * radius / 4) +
                            ends * (of_ball + shaft * shaft / 4 + 3 * shaft * radius / 8),
                        (mass - ends) * radius * radius / 2 + ends * of_ball);
}

std::vector<Primitive> all_primitives() {
    using enum Primitive::Measures;
    return {
        {.name = "box",
         .measures = size,
         .form = Form::box,
         .inertia = box_inertia,
         .faces =
             faces_on({{-1, -1, -1},
                       {1, -1, -1},
                       {1, -1, 1},
                       {-1, -1, 1},
                       {-1, 1, -1},
                       {1, 1, -1},
                       {1, 1, 1},
                       {-1, 1, 1}},
                      {{0, 1, 2, 3}, {4, 5, 6, 7}, {0, 1, 5, 4}, {1, 2, 6, 5}, {2, 3, 7, 6}, {3, 0, 4, 7}}),
         .type = ShapeType::box},

        {.name = "cylinder",
         .measures = radius_and_height,
         .form = Form::cylinder,
         .inertia =
             [](Kilograms mass, const Vec3& whole) {
                 const Vec3 square = mass * whole * whole;
                 return spun_inertia(square.x / 16 + square.y / 12, square.x / 8);
             },
         .outline =
             [](const Vec3& half) {
                 return Outline{{{half.x, -half.y}, {1, 0}}, {{half.x, half.y}, {1, 0}}};
             },
         .type = ShapeType::cylinder},

        {.name = "ball",
         .measures = radius,
         .form = Form::ball,
         .inertia = [](Kilograms mass, const Vec3& whole) { return mass * whole * whole / 10.0; },
         .outline = rounded_outline,
         .type = ShapeType::ball},

        {.name = "cone",
         .measures = radius_and_height,
         .form = Form::cone,
         .inertia =
             [](Kilograms mass, const Vec3& whole) {
                 const Vec3 square = mass * whole * whole;
                 return spun_inertia(3 * square.x / 80 + square.y / 10, 3 * square.x / 40);
             },
         .outline =
             [](const Vec3& half) {
                 const Vec2 slant = glm::normalize(Vec2(2 * half.y, half.x));
                 return Outline{{{half.x, -half.y}, slant}, {{0, half.y}, slant}};
             },
         .type = ShapeType::cone},

        {.name = "capsule",
         .measures = radius_and_height,
         .form = Form::capsule,
         .inertia = capsule_inertia,
         .outline = rounded_outline,
         .least_height = 1},

        {.name = "wedge",
         .measures = size,
         .form = Form::polyhedron,
         .inertia = box_inertia, // two of them make a box about the same centre
         .faces = faces_on({{-1, -1, -1}, {1, -1, -1}, {1, -1, 1}, {-1, -1, 1}, {1, 1, 1}, {-1, 1, 1}},
                           {{0, 1, 2, 3}, {0, 1, 4, 5}, {2, 3, 5, 4}, {1, 2, 4}, {0, 3, 5}})},
    };
}

const Primitive& primitive_named(std::string_view name) {
    return *std::ranges::find(primitives(), name, &Primitive::name);
}

} // namespace

std::span<const Primitive> primitives() {
    static const std::vector<Primitive> all = all_primitives();
    return all;
}

Shape box(const Vec3& size) {
    return primitive_named("box").sized(size);
}
Shape cylinder(Metres radius, Metres height) {
    return primitive_named("cylinder").sized({2 * radius, height, 2 * radius});
}
Shape ball(Metres radius) {
    return primitive_named("ball").sized(Vec3(2 * radius));
}
Shape cone(Metres radius, Metres height) {
    return primitive_named("cone").sized({2 * radius, height, 2 * radius});
}
Shape capsule(Metres radius, Metres height) {
    return primitive_named("capsule").sized({2 * radius, height, 2 * radius});
}
Shape wedge(const Vec3& size) {
    return primitive_named("wedge").sized(size);
}

} // namespace antipode

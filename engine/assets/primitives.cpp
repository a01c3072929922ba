// Each primitive shape, defined once.
#include "assets/primitive.hpp"

#include <glm/geometric.hpp>

#include <algorithm>
#include <cmath>

namespace antipode {
namespace {

using Bands = Primitive::Bands;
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

Bands rounded_bands(const Vec3& half) {
    const Metres shaft = half.y - half.x; // half of it
    const double waist = half.x * half.x;
    return {{{-shaft, -half.x, 0, waist, -1}, {0, -shaft, shaft, waist, 0}, {shaft, 0, half.x, waist, -1}}};
}

std::vector<Primitive> all_primitives() {
    using enum Primitive::Measures;
    std::vector<Primitive> all{
        {.name = "box",
         .measures = size,
         .form = Form::box,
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
         .outline =
             [](const Vec3& half) {
                 return Outline{{{half.x, -half.y}, {1, 0}}, {{half.x, half.y}, {1, 0}}};
             },
         .bands = [](const Vec3& half) { return Bands{{{0, -half.y, half.y, half.x * half.x, 0}}}; },
         .type = ShapeType::cylinder},

        {.name = "ball",
         .measures = radius,
         .form = Form::ball,
         .outline = rounded_outline,
         .bands = rounded_bands,
         .type = ShapeType::ball},

        {.name = "cone",
         .measures = radius_and_height,
         .form = Form::cone,
         .outline =
             [](const Vec3& half) {
                 const Vec2 slant = glm::normalize(Vec2(2 * half.y, half.x));
                 return Outline{{{half.x, -half.y}, slant}, {{0, half.y}, slant}};
             },
         .bands =
             [](const Vec3& half) {
                 const double slope = half.x / (2 * half.y);
                 return Bands{{{half.y, -2 * half.y, 0, 0, slope * slope}}};
             },
         .type = ShapeType::cone},

        {.name = "capsule",
         .measures = radius_and_height,
         .form = Form::capsule,
         .outline = rounded_outline,
         .bands = rounded_bands,
         .least_height = 1},

        {.name = "wedge",
         .measures = size,
         .form = Form::polyhedron,
         .faces = faces_on({{-1, -1, -1}, {1, -1, -1}, {1, -1, 1}, {-1, -1, 1}, {1, 1, 1}, {-1, 1, 1}},
                           {{0, 1, 2, 3}, {0, 1, 4, 5}, {2, 3, 5, 4}, {1, 2, 4}, {0, 3, 5}})},
    };
    for (Primitive& primitive : all) {
        if (!primitive.faces.empty()) primitive.unit_bulk = bulk_within(primitive.faces);
    }
    return all;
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

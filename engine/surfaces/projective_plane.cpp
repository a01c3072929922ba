#include <antipode/surfaces/catalogue.hpp>

#include "surfaces/offset_surface.hpp"

#include <antipode/geometry/disk.hpp>

#include <algorithm>
#include <cmath>

namespace antipode {
namespace {

/// Boy's surface in the Bryant-Kusner form, which takes w and its antipode -1/conj(w) to one point.
Vec3 boy(disk::Point w) {
    const disk::Point w3 = w * w * w;
    const disk::Point denominator = w3 * w3 + std::sqrt(5.0) * w3 - 1.0;
    const Vec3 minimal(-1.5 * (w * (1.0 - w3 * w) / denominator).imag(),
                       -1.5 * (w * (1.0 + w3 * w) / denominator).real(),
                       ((1.0 + w3 * w3) / denominator).imag() - 0.5);
    return minimal / glm::dot(minimal, minimal) * Vec3(1, -1, -1); // with the origin on top
}

} // namespace

Surface projective_plane(Metres radius) {
    const auto define = [](const SurfaceValues& values) {
        const Metres r = values.length("radius");
        const auto ground = [r](const Vec2& at) {
            return 0.8 * r * boy(disk::point(Frame::exp(Curvature::spherical, at / r)));
        };
        const auto point = [=](const Vec2& at, Metres height) {
            return above_ground(ground, at, 0.6 * height, 1e-5 * r);
        };
        return SurfaceDef{
            .geometry = {Curvature::spherical, r},
            .gluings = {{Frame(Curvature::spherical, Mat3(-1.0))}},
            .embedding = {.point = point},
            .view_distance = std::min(2.5 * pi * r, 5000.0),
        };
    };
    return {{"projective_plane", {{"radius"}}, define}, {{"radius", radius}}};
}

} // namespace antipode

#include <antipode/surfaces/catalogue.hpp>

#include "surfaces/offset_surface.hpp"

#include <algorithm>
#include <cmath>

namespace antipode {
namespace {

/// The bottle is a tube round a plane curve that leaves the origin upward and returns to it downward, so the
/// tube's two ends meet inside out. `along` runs from 0 to 1, and `round` goes about the tube.
Vec3 bottle(double along, Radians round) {
    // Past either end, carry on from the other.
    const double laps = std::floor(along);
    if (std::fmod(laps, 2) != 0) round = -round;
    // The curve comes to rest at the mouth while the tube still widens, which rounds the lip.
    const Radians a = pi * (1 - std::cos(pi * (along - laps))) / 2;
    const double s = std::sin(a);
    const double c = std::cos(a);
    const Vec3 spine(-1.5 * s * s * c, 0, 3.2 * s);
    const Vec3 tangent = glm::normalize(Vec3(-1.5 * s * (2 * c * c - s * s), 0, 3.2 * c));
    const double radius = 0.5 + 0.5 * c * std::sqrt(s) * (1 + 0.55 * c) - 0.2 * s * s;
    return spine + radius * (std::sin(round) * Vec3(-tangent.z, 0, tangent.x) - Vec3(0, std::cos(round), 0));
}

} // namespace

Surface klein(Metres width, Metres depth) {
    const auto define = [](const SurfaceValues& values) {
        const Vec2 size(values.length("width"), values.length("depth"));
        const Metres mean_size = std::sqrt(size.x * size.y);
        const auto ground = [=](const Vec2& at) {
            // The origin lies on the bottle's belly.
            return 0.23 * mean_size * bottle(at.x / size.x + 0.3, 2 * pi * at.y / size.y);
        };
        const auto point = [=](const Vec2& at, Metres height) {
            return above_ground(ground, at, 0.7 * height, 1e-4 * std::min(size.x, size.y));
        };
        const Geometry plane;
        return SurfaceDef{
            .gluings = {plane.place(XY{.x = size.x, .heading = 180, .mirrored = true}),
                        plane.place(XY{.y = size.y})},
            .embedding = {.point = point},
            .view_distance = std::min(4 * mean_size, 5000.0),
        };
    };
    return {{"klein", {{"width"}, {"depth"}}, define}, {{"width", width}, {"depth", depth}}};
}

} // namespace antipode

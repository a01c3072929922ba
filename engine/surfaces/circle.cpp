#include <antipode/surfaces/catalogue.hpp>

#include <cmath>

namespace antipode {

Surface circle(Metres radius) {
    const auto define = [](const SurfaceValues& values) {
        const Metres r = values.length("radius");
        const Geometry plane;
        const auto ring = [r](const Vec2& at, Metres height) {
            return Vec3((r + height) * std::sin(at.x / r), at.y, (r + height) * std::cos(at.x / r));
        };
        return SurfaceDef{
            .gluings = {plane.place(XY{.x = 2 * pi * r})},
            .embedding = {.point = ring, .lowest_height = -r},
            .view_distance = 20 * pi * r,
            .side_on = true,
        };
    };
    return {{"circle", {{"radius", {5, 500}}}, define}, {{"radius", radius}}};
}

} // namespace antipode

#include <antipode/surfaces/catalogue.hpp>

#include <algorithm>
#include <cmath>

namespace antipode {

Surface torus(Metres width, Metres depth) {
    const auto define = [](const SurfaceValues& values) {
        const Vec2 size(values.length("width"), values.length("depth"));
        const Metres tube = size.y / (2 * pi);
        const Metres loop = std::max(size.x / (2 * pi), 2.4 * tube); // leaves the hole open
        const auto doughnut = [=](const Vec2& at, Metres height) {
            const Vec2 angle = 2 * pi * at / size;
            const Metres out = loop - (tube + height) * std::sin(angle.y);
            return Vec3(out * std::sin(angle.x), -out * std::cos(angle.x),
                        (tube + height) * std::cos(angle.y));
        };
        const Geometry plane;
        return SurfaceDef{
            .gluings = {plane.place(XY{.x = size.x}), plane.place(XY{.y = size.y})},
            .embedding = {.point = doughnut, .lowest_height = -tube},
            .view_distance = std::min(4 * std::sqrt(size.x * size.y), 5000.0),
        };
    };
    return {{"torus", {{"width"}, {"depth"}}, define}, {{"width", width}, {"depth", depth}}};
}

} // namespace antipode

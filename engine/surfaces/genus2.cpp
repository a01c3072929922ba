#include <antipode/surfaces/catalogue.hpp>

#include <algorithm>
#include <cmath>

namespace antipode {

Surface genus2(Metres radius) {
    const auto define = [](const SurfaceValues& values) {
        const Metres r = values.length("radius");
        SurfaceDef definition{.geometry = {Curvature::hyperbolic, r},
                              .view_distance = std::min(4.5 * r, 5000.0)};
        // Across the regular octagon whose eight corners fit round one point.
        const double across = 2 * std::acosh(1 + std::numbers::sqrt2);
        for (int side = 0; side < 4; ++side) {
            const Vec2 direction(std::cos(side * pi / 4), std::sin(side * pi / 4));
            definition.gluings.push_back({Frame::exp(Curvature::hyperbolic, across * direction)});
        }
        return definition;
    };
    return {{"genus2", {{"radius", {10, 500}}}, define}, {{"radius", radius}}};
}

} // namespace antipode

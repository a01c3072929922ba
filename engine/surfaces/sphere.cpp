#include <antipode/surfaces/catalogue.hpp>

#include <algorithm>

namespace antipode {

Surface sphere(Metres radius) {
    const auto define = [](const SurfaceValues& values) {
        const Metres r = values.length("radius");
        return SurfaceDef{
            .geometry = {Curvature::spherical, r},
            .embedding = {.lowest_height = -r},
            .view_distance = std::min(2.5 * pi * r, 5000.0),
        };
    };
    return {{"sphere", {{"radius", {10, 10'000}}}, define}, {{"radius", radius}}};
}

} // namespace antipode

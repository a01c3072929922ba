#include <antipode/surfaces/catalogue.hpp>

#include <algorithm>
#include <cmath>

namespace antipode {

Surface mobius(Metres length, Metres width, MobiusMode mode) {
    const auto define = [](const SurfaceValues& values) {
        const Metres lap = values.length("length");
        const Metres half_width = values.length("width") / 2;
        // A wide strip goes round a longer loop than its own, lest it pass through itself.
        const Metres loop = std::max(lap / (2 * pi), 1.6 * half_width);
        const auto ribbon = [=](const Vec2& at, Metres height) {
            const Radians round = 2 * pi * at.x / lap;
            const Vec3 inward(-std::sin(round), std::cos(round), 0);
            const Vec3 across = std::cos(round / 2) * inward + Vec3(0, 0, std::sin(round / 2));
            const Vec3 up = Vec3(0, 0, std::cos(round / 2)) - std::sin(round / 2) * inward;
            return -loop * inward + at.y * across + height * up;
        };
        const Geometry plane;
        const bool rolls_over = values.choice("mode") == "B";
        return SurfaceDef{
            .gluings = {plane.place(XY{.x = lap, .heading = 180, .mirrored = true, .flipped = rolls_over})},
            .walls = {{{0, half_width}}, {{0, -half_width}}},
            .embedding = {.point = ribbon},
            .view_distance = std::min(4 * lap, 5000.0),
        };
    };
    const SurfaceType type{
        "mobius",
        {{"length", {40, 1000}}, {"width", {4, 100}}, {.name = "mode", .choices = {"A", "B"}}},
        define};
    return {type, {{"length", length}, {"width", width}, {"mode", mode == MobiusMode::a ? "A" : "B"}}};
}

} // namespace antipode

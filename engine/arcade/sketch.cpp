#include <antipode/arcade/sketch.hpp>

#include "core/checks.hpp"
#include "surfaces/domain.hpp"

#include <antipode/limits.hpp>

#include <glm/geometric.hpp>

namespace antipode::experimental {
namespace {

constexpr double strokes_in_a_lap = 48;

} // namespace

Sketch::Mark Sketch::mark(const Place& place, Metres radius, const Ink& ink) const {
    require_in("radius", radius, {limits::shape_size.min, surface_.lap() / 4});
    return {surface_.wrap(place).frame, radius / surface_.geometry().scale, ink, {}};
}

void Sketch::sprite(const Place& place, Metres radius, const Image& image, const Ink& tint) {
    sprites_.emplace_back(mark(place, radius, tint)).image = image;
}

void Sketch::disc(const Place& place, Metres radius, const Paint& paint) {
    const Mark outline = mark(place, radius, {});
    discs_.push_back({outline.frame, outline.radius, paint});
}

void Sketch::wash(const Place& place, Metres radius, const Ink& ink) {
    washes_.push_back(mark(place, radius, ink));
}

void Sketch::dot(const Place& place, Metres radius, const Ink& ink) {
    dots_.push_back(mark(place, radius, ink));
}

void Sketch::line(const Place& from, const Vec2& step, const Ink& ink) {
    const double laps = glm::length(step) / surface_.lap();
    require_in("step, in laps", laps, {0, limits::line_laps});
    const int pieces = 1 + static_cast<int>(laps * strokes_in_a_lap);
    const Place stride{
        Frame::exp(surface_.geometry().curvature, step / (pieces * surface_.geometry().scale))};
    Place end = from;
    for (int piece = 0; piece < pieces; ++piece) {
        const Place start = surface_.wrap(end);
        end = start * stride;
        strokes_.push_back({start.frame.position(), end.frame.position(), ink});
    }
}

void Sketch::circle(const Place& centre, Metres radius, const Ink& ink) {
    require_in("radius", radius, {0, surface_.lap()});
    const auto& [k, scale] = surface_.geometry();
    const double laps = 2 * pi * scale * std::abs(sin_k(k, radius / scale)) / surface_.lap();
    const int pieces = 24 + static_cast<int>(std::min(laps, limits::line_laps) * strokes_in_a_lap);
    const auto rim = [&](int piece) {
        const Radians round = 2 * pi * piece / pieces;
        return centre.frame.matrix() * Vec3(sin_k(k, radius / scale) * Vec2(std::sin(round), std::cos(round)),
                                            cos_k(k, radius / scale));
    };
    for (int piece = 0; piece < pieces; ++piece) {
        const Mat3 home = domain_of(surface_).homing(rim(piece)).frame.matrix();
        strokes_.push_back({home * rim(piece), home * rim(piece + 1), ink});
    }
}

} // namespace antipode::experimental

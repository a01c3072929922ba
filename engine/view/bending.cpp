#include "view/bending.hpp"

#include <glm/geometric.hpp>

#include <algorithm>
#include <cmath>
#include <limits>

namespace antipode {
namespace {

/// In pixels, how far a wall's middle lies from the straight wall between its ends.
double chord_error(const ImageOf& image, const Projection& projection, const Vec2& from, const Vec2& middle,
                   const Vec2& to) {
    const Vec2 chord = to - from;
    const Metres sag = std::abs(glm::dot(glm::normalize(Vec2(chord.y, -chord.x)), middle - from));
    const Bounds wall{with_height(middle, image.seen.height),
                      Mat3(with_height(chord / 2.0, 0), {0, image.drawable.extent.half_height, 0}, Vec3(0))};
    return sag *
           projection.pixels_per_metre(wall, std::max(glm::length(middle) - glm::length(chord) / 2, 0.0));
}

} // namespace

bool is_lensed(const ImageOf& image, const Geometry& geometry) {
    return geometry.curvature == Curvature::spherical &&
           (image.laps != 0 || image.seen.frame.length() + image.drawable.extent.radius / geometry.scale > 2);
}

Metres longest_straight_run(const ImageOf& image, const Geometry& geometry, Metres tolerance,
                            double sideways_slack) {
    const Curvature k = geometry.curvature;
    if (k == Curvature::flat) return std::numeric_limits<double>::infinity();
    const double radius = image.drawable.extent.radius / geometry.scale;
    const double centre = image.seen.frame.length();
    // The part of the shape at which the map bends most.
    const bool nearest_is_worst = k == Curvature::spherical && image.laps != 0 && centre < pi / 2;
    const double angle = nearest_is_worst ? centre - radius : centre + radius;
    if (k == Curvature::spherical && (angle <= 0 || angle >= pi)) return 0;

    const double sine = sin_k(k, angle);
    const double cosine = cos_k(k, angle);
    const double distance = angle + image.laps;
    // A bend along the sight line shows only as far as the sight line climbs.
    const double climb = std::clamp((std::abs(image.seen.height) + image.drawable.extent.half_height) /
                                        (std::abs(distance) * geometry.scale),
                                    0.1, 1.0);
    const double sideways = (std::abs(distance * cosine / sine - 1) + radius * std::abs(distance)) / sine;
    const double lengthways = std::abs(distance - sine * cosine) / (sine * sine);
    const double slack = is_lensed(image, geometry) ? sideways_slack : 1;
    const double bend = (sideways / slack + climb * lengthways) / geometry.scale; // per metre
    return std::sqrt(8 * tolerance / bend);
}

bool is_measurable_box(const ImageOf& image, const Geometry& geometry) {
    const Drawable& drawable = image.drawable;
    return drawable.shape.type() == ShapeType::box && drawable.tilt[1].y == 1 &&
           drawable.finish.features == 0 && drawable.extent.radius < geometry.scale &&
           !is_lensed(image, geometry);
}

Metres longest_run_round_box(const ImageOf& image, const Geometry& geometry, const Projection& projection,
                             double tolerance) {
    const Drawable& box = image.drawable;
    const auto seen_at = [&](const Vec3& unit) {
        const Vec2 stride = horizontal(box.tilt * (unit * box.shape.size())) / geometry.scale;
        return (image.seen.frame * Frame::exp(geometry.curvature, stride)).log() * geometry.scale;
    };
    constexpr int pieces = 6;
    const Vec3 x(1, 0, 0);
    const Vec3 z(0, 0, 1);
    double worst = 0; // in pixels, for an edge of one metre; it grows as the square
    for (const auto& [along, across] : {std::pair{x, z}, {x, -z}, {z, x}, {z, -x}}) {
        const Metres length = glm::dot(along, box.shape.size()) / pieces;
        const auto on_wall = [&, start = (across - along) / 2.0, step = along / double{pieces}](
                                 double piece) { return seen_at(start + piece * step); };
        for (int piece = 0; piece < pieces; ++piece) {
            const double error =
                chord_error(image, projection, on_wall(piece), on_wall(piece + 0.5), on_wall(piece + 1));
            worst = std::max(worst, error / (length * length));
        }
    }
    return std::sqrt(tolerance / worst);
}

} // namespace antipode

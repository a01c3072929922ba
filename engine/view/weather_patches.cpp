#include "view/weather_patches.hpp"

#include "core/hashing.hpp"
#include "surfaces/domain.hpp"

#include <glm/geometric.hpp>

#include <algorithm>
#include <cmath>
#include <set>

namespace antipode {
namespace {

/// Visits the frame and a number for each cell whose middle may lie within `reach` of a model point. Lengths
/// are in model units.
template <class Visit>
void for_ring_cells_near(Curvature k, const Vec3& point, double width, double reach, const Visit& visit) {
    const double sine = glm::length(Vec2(point));
    const double out = arc_k(k, sine, point.z);
    const Radians bearing = std::atan2(point.x, point.y);
    const bool holds_pole = out < reach || (k == Curvature::spherical && out + reach > pi);
    const Radians aside = holds_pole ? pi : std::asin(std::min(sin_k(k, reach) / sine, 1.0));
    const double farthest = k == Curvature::spherical ? std::min(out + reach, pi) : out + reach;
    const std::int64_t last_ring = std::llround(farthest / width) - 1;
    for (std::int64_t ring = std::llround(std::max(out - reach, 0.0) / width); ring <= last_ring; ++ring) {
        const double radius = (static_cast<double>(ring) + 0.5) * width;
        const std::int64_t cells = std::max<std::int64_t>(std::llround(2 * pi * sin_k(k, radius) / width), 1);
        const Radians pitch = 2 * pi / static_cast<double>(cells);
        const std::int64_t first = std::llround((bearing - aside) / pitch);
        const std::int64_t last =
            std::min<std::int64_t>(std::llround((bearing + aside) / pitch), first + cells - 1);
        for (std::int64_t cell = first; cell <= last; ++cell) {
            const std::int64_t number = (cell % cells + cells) % cells;
            visit(Frame(k).turned(pitch * static_cast<double>(number)) * Frame::exp(k, {0, radius}),
                  scrambled_bits(static_cast<std::uint64_t>(ring) + 1) + static_cast<std::uint64_t>(number));
        }
    }
}

} // namespace

Metres weather_reach(const Snapshot& snapshot) {
    if (snapshot.viewpoint.side_span > 0) return std::min(1.6 * snapshot.viewpoint.side_span, 100.0);
    return std::min({17.0, snapshot.surface.lap(), snapshot.view.distance});
}

Metres weather_depth(const Snapshot& snapshot) {
    return snapshot.viewpoint.side_span > 0 ? 48 : 16;
}

void add_weather_patches(const Snapshot& snapshot, ParticleCloud weather, std::vector<ParticleCloud>& out) {
    const Geometry& geometry = snapshot.surface.geometry();
    const Domain& domain = domain_of(snapshot.surface);
    const Constraint constraint(snapshot.surface);
    const Metres width = weather.patch_width = std::min(4.0, snapshot.surface.lap() / 12);
    weather.style.sway = std::min(weather.style.sway, width);
    weather.radius = width + 2 * weather.style.sway + std::min(weather.style.size, width);
    weather.heights = {-weather_depth(snapshot) / 2, weather_depth(snapshot) / 2};
    const double reach = (weather_reach(snapshot) + width) / geometry.scale;
    std::set<std::pair<std::uint64_t, bool>> found;
    // Nearest first, so that a patch is found by the shortest way to it.
    for (const DomainCopy& copy : domain.copies_near(snapshot.viewpoint.eye.frame.position(), reach, 64)) {
        const Place eye = copy.cover_from_domain.inverse() * snapshot.viewpoint.eye;
        const auto add = [&](const Frame& frame, std::uint64_t patch) {
            if (domain.distance_outside(frame.position()) > width / geometry.scale) return;
            weather.anchor = {frame, eye.height, eye.flipped};
            weather.patch = patch;
            weather.remoteness = geometry.distance(eye, weather.anchor);
            const bool is_near = weather.remoteness < reach * geometry.scale &&
                                 (!constraint.is_line() || std::abs(frame.position().y) < 0.75 * width);
            if (is_near && found.emplace(patch, eye.flipped).second) out.push_back(weather);
        };
        for_ring_cells_near(geometry.curvature, eye.frame.position(), width / geometry.scale, reach, add);
    }
}

} // namespace antipode

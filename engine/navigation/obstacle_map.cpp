#include "navigation/obstacle_map.hpp"

#include "assets/primitive.hpp"
#include "surfaces/domain.hpp"

#include <glm/geometric.hpp>

#include <algorithm>
#include <utility>

namespace antipode {
namespace {

constexpr Metres graze = 1e-5; // a line this far inside an obstacle still counts as outside

/// How far along the chord from `a` to `b` it enters, from 0 to 1. Every geodesic edge is a plane.
std::optional<double> entry(const Obstacle& obstacle, const Vec3& a, const Vec3& b, double slack) {
    Range inside{0, 1};
    for (const Vec3& edge : obstacle.edges) {
        const double at_a = glm::dot(edge, a) - slack;
        const double at_b = glm::dot(edge, b) - slack;
        if (at_a <= 0 && at_b <= 0) return std::nullopt;
        if (at_a <= 0) inside.min = std::max(inside.min, at_a / (at_a - at_b));
        if (at_b <= 0) inside.max = std::min(inside.max, at_a / (at_a - at_b));
    }
    return inside.min < inside.max ? std::optional(inside.min) : std::nullopt;
}

} // namespace

template <class Visit>
void ObstacleMap::for_obstacles_of(const Record& solid, bool flipped, const Visit& visit) {
    const auto [entry, is_new] = sources_.try_emplace(solid.id.generation);
    Source& source = entry->second;
    if (is_new && walker_.heeds(store_, solid) && store_.carrier_of(solid).body != Body::character) {
        source = {scenery_.obstacles(store_, solid, walker_), static_cast<std::uint32_t>(obstacles_.size())};
        for (const Obstacle& obstacle : *source.obstacles) {
            obstacles_.push_back({&obstacle, {solid.id.generation, obstacles_.size()}});
        }
        const Metres bottom =
            std::abs(solid.place.height + solid.place.up() * solid.middle) - solid.extent.half_height;
        const bool is_all_obstacle = !source.obstacles->empty() && Primitive::of(*solid.shape()) != nullptr;
        has_met_steps_ = has_met_steps_ || (!is_all_obstacle && bottom < walker_.height);
    }
    for (std::uint32_t i = 0; source.obstacles && i < source.obstacles->size(); ++i) {
        if ((*source.obstacles)[i].flipped == flipped) visit(source.first + i);
    }
}

std::optional<Blocker> ObstacleMap::first_blocker(const Place& from, const Vec2& step) {
    const SpatialIndex& index = scenery_.index();
    const auto [k, scale] = surface().geometry();
    const int legs = static_cast<int>(glm::length(step) * scale / index.longest_leg()) + 1;
    const double stride = glm::length(step) / legs;
    const Frame onward = Frame::exp(k, {0, stride});
    const Metres padding = 1.1 * walker_.radius + 0.05; // no obstacle reaches farther past its solid's disc
    Frame asker_from_leg = Frame(k).turned(std::atan2(step.x, step.y));
    Place start = from * Place{asker_from_leg};
    for (int leg = 0; leg < legs; ++leg) {
        work_ += 5;
        const Place end = start * Place{onward};
        const Vec3 sideways = Vec3(1, 0, 0) * start.frame.inverse().matrix();
        std::optional<Blocker> first;
        double nearest = 2;
        Metres length = stride * scale;
        index.find_along(start.frame, length, padding, [&](std::uint32_t slot, const Isometry& copy) {
            const Record& solid = store_.in_slot(slot);
            const double aside =
                std::abs(glm::dot(sideways, copy.frame.matrix() * solid.place.frame.position()));
            const double reach = (1.02 * solid.extent.radius + padding) / scale;
            if (aside > (k == Curvature::hyperbolic ? std::sinh(std::min(reach, 50.0)) : reach)) return;
            const Frame home = copy.frame.inverse();
            const Vec3 a = home.matrix() * start.frame.position();
            const Vec3 b = home.matrix() * end.frame.position();
            for_obstacles_of(solid, start.flipped != copy.flipped, [&](std::uint32_t number) {
                const std::optional<double> share = entry((*this)[number], a, b, graze / scale);
                if (!share || *share > nearest ||
                    (*share == nearest && obstacles_[number].age > obstacles_[first->obstacle].age)) {
                    return;
                }
                nearest = *share;
                length =
                    std::min(1.0, 1.6 * nearest) * stride * scale; // a chord's share is not quite the arc's
                first = {number, home * start.frame * asker_from_leg.inverse()};
            });
        });
        if (first) return first;
        start = surface().wrap(end);
        asker_from_leg = asker_from_leg * onward;
    }
    return std::nullopt;
}

bool ObstacleMap::is_within_walls(const Place& place) const {
    const double least =
        sin_k(surface().geometry().curvature, (walker_.radius - graze) / surface().geometry().scale);
    return std::ranges::all_of(domain_of(surface()).walls(), [&](const Border& wall) {
        return -glm::dot(wall.plane, place.frame.position()) >= least;
    });
}

std::optional<Place> ObstacleMap::standing_room(const Place& place) {
    const Metres scale = surface().geometry().scale;
    constexpr int most_nudges = 16;
    Place at = place;
    for (int nudges = 0; nudges < most_nudges; ++nudges) {
        // In the axes of `at`, the plane that it is deepest inside.
        Vec3 deepest(0);
        bool is_buried = false;
        const auto consider = [&](const Vec3& plane, Metres padding) {
            if (plane.z > deepest.z) deepest = plane;
            is_buried = is_buried || plane.z * scale > padding;
        };
        for (const Border& wall : domain_of(surface()).walls()) {
            consider(wall.plane * at.frame.matrix() + Vec3(0, 0, walker_.radius / scale),
                     walker_.radius + graze);
        }
        const auto consider_solid = [&](std::uint32_t slot, const Isometry& copy) {
            const Mat3 here = (copy.frame.inverse() * at.frame).matrix();
            for_obstacles_of(store_.in_slot(slot), at.flipped != copy.flipped, [&](std::uint32_t number) {
                const Obstacle& obstacle = (*this)[number];
                const auto depth = [&](const Vec3& edge) { return glm::dot(edge, here[2]); };
                consider(std::ranges::min(obstacle.edges, {}, depth) * here, obstacle.padding);
            });
        };
        scenery_.index().find_near(at.frame.position(), 1.1 * walker_.radius + 0.05, consider_solid);
        if (is_buried) return std::nullopt;
        if (deepest.z <= 0) return at;
        at = surface().go(at, with_height(-glm::normalize(Vec2(deepest)) * (deepest.z * scale + 0.001), 0));
    }
    return std::nullopt;
}

} // namespace antipode

#include "navigation/obstacle_map.hpp"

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

void ObstacleMap::remove(Source& source) {
    for (const std::uint32_t obstacle : source.obstacles) {
        index_.remove(obstacle);
        unused_.push_back(obstacle);
    }
    source = {};
}

void ObstacleMap::add(Source& source, const Store& store, const Record& record) {
    source = {record.id, record.changed, {}};
    for (Obstacle& obstacle : obstacles_of(store, record, walker_)) {
        if (unused_.empty()) {
            unused_.push_back(static_cast<std::uint32_t>(obstacles_.size()));
            obstacles_.emplace_back();
        }
        const std::uint32_t number = source.obstacles.emplace_back(unused_.back());
        unused_.pop_back();
        index_.put(number, {obstacle.centre, obstacle.radius}, SpatialIndex::Kind::other);
        obstacles_[number] = std::move(obstacle);
    }
}

void ObstacleMap::update(const Store& store) {
    if (std::exchange(updated_, store.scenery_changed()) == store.scenery_changed()) return;
    const auto is_in_the_way = [&](const Record& record) {
        return store.is_scenery(record) && walker_.collides_with.has(record.collision().layer) &&
               record.collision().collides_with.has(walker_.layer);
    };
    for (Source& source : sources_) {
        if (!store.contains(source.id) || store[source.id].changed != source.changed ||
            !is_in_the_way(store[source.id])) {
            remove(source);
        }
    }
    for (const EntityId id : store.order()) {
        if (id.index >= sources_.size()) sources_.resize(id.index + 1);
        if (sources_[id.index].id != id && is_in_the_way(store[id])) {
            add(sources_[id.index], store, store[id]);
        }
    }
}

std::optional<Blocker> ObstacleMap::first_blocker(const Place& from, const Vec2& step,
                                                  const Exempt& exempt) const {
    const auto [k, scale] = surface_.geometry();
    const int legs = static_cast<int>(glm::length(step) * scale / index_.longest_leg()) + 1;
    const double stride = glm::length(step) / legs;
    const Frame onward = Frame::exp(k, {0, stride});
    Frame asker_from_leg = Frame(k).turned(std::atan2(step.x, step.y));
    Place start = from * Place{asker_from_leg};
    for (int leg = 0; leg < legs; ++leg) {
        const Place end = start * Place{onward};
        std::optional<Blocker> first;
        double nearest = 2;
        Metres length = stride * scale;
        index_.find_along(start.frame, length, 0, [&](std::uint32_t number, const Isometry& copy) {
            const Obstacle& obstacle = obstacles_[number];
            if ((obstacle.flipped != copy.flipped) != start.flipped ||
                std::ranges::count(exempt, obstacle.owner) > 0) {
                return;
            }
            const Frame home = copy.frame.inverse();
            const std::optional<double> share = entry(obstacle, home.matrix() * start.frame.position(),
                                                      home.matrix() * end.frame.position(), graze / scale);
            if (!share || *share >= nearest) return;
            nearest = *share;
            length = std::min(1.0, 1.6 * nearest) * stride * scale; // a chord's share is not quite the arc's
            first = {number, home * start.frame * asker_from_leg.inverse()};
        });
        if (first) return first;
        start = surface_.wrap(end);
        asker_from_leg = asker_from_leg * onward;
    }
    return std::nullopt;
}

bool ObstacleMap::is_within_walls(const Place& place) const {
    const double least =
        sin_k(surface_.geometry().curvature, (walker_.radius - graze) / surface_.geometry().scale);
    return std::ranges::all_of(domain_of(surface_).walls(), [&](const Border& wall) {
        return -glm::dot(wall.plane, place.frame.position()) >= least;
    });
}

std::optional<Place> ObstacleMap::standing_room(const Place& place, const Exempt& exempt) const {
    const Metres scale = surface_.geometry().scale;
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
        for (const Border& wall : domain_of(surface_).walls()) {
            consider(wall.plane * at.frame.matrix() + Vec3(0, 0, walker_.radius / scale),
                     walker_.radius + graze);
        }
        index_.find_near(at.frame.position(), 0, [&](std::uint32_t number, const Isometry& copy) {
            const Obstacle& obstacle = obstacles_[number];
            if ((obstacle.flipped != copy.flipped) != at.flipped ||
                std::ranges::count(exempt, obstacle.owner) > 0) {
                return;
            }
            const Mat3 here = (copy.frame.inverse() * at.frame).matrix();
            consider(std::ranges::min(obstacle.edges, {},
                                      [&](const Vec3& edge) { return glm::dot(edge, here[2]); }) *
                         here,
                     obstacle.padding);
        });
        if (is_buried) return std::nullopt;
        if (deepest.z <= 0) return at;
        at = surface_.go(at, with_height(-glm::normalize(Vec2(deepest)) * (deepest.z * scale + 0.001), 0));
    }
    return std::nullopt;
}

} // namespace antipode

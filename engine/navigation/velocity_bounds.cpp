#include "navigation/velocity_bounds.hpp"

#include "physics/character_gait.hpp"

#include <glm/geometric.hpp>

#include <algorithm>

namespace antipode {

Vec2 no_faster_than(double speed, const Vec2& velocity) {
    return glm::length(velocity) > speed ? velocity * (speed / glm::length(velocity)) : velocity;
}

void VelocityBounds::start(const Vec2& wanted, double top_speed) {
    wanted_ = velocity_ = no_faster_than(top_speed, wanted);
    top_speed_ = top_speed;
    bounds_.clear();
}

/// Empty if no velocity on the edge is allowed.
std::optional<Vec2> VelocityBounds::best_on(const Bound& edge) const {
    if (std::abs(edge.limit) > top_speed_) return std::nullopt;
    const Vec2 along(edge.way.y, -edge.way.x);
    const double half = std::sqrt(top_speed_ * top_speed_ - edge.limit * edge.limit);
    Range span{-half, half};
    for (const auto& [way, limit] : bounds_) {
        const double rate = glm::dot(along, way);
        const double room = limit - edge.limit * glm::dot(edge.way, way) + 1e-9 * top_speed_;
        if (rate > 0) span.max = std::min(span.max, room / rate);
        if (rate < 0) span.min = std::max(span.min, room / rate);
        if (span.min > span.max || (rate == 0 && room < 0)) return std::nullopt;
    }
    return edge.limit * edge.way + std::clamp(glm::dot(wanted_, along), span.min, span.max) * along;
}

bool VelocityBounds::bound(const Vec2& way, double limit) {
    const double now = glm::dot(velocity_, way);
    Bound kept{way, std::max(limit, now)};
    double tried = limit;
    for (int halving = 0; halving < 6 && kept.limit > limit; ++halving) {
        if (const std::optional<Vec2> best = best_on({way, tried})) {
            velocity_ = *best;
            kept.limit = tried;
        } else {
            limit = tried;
        }
        tried = (limit + kept.limit) / 2;
    }
    bounds_.push_back(kept);
    return now > limit;
}

void VelocityBounds::bound_by_walls(const Stepping& stepping, const Record& walker) {
    const Convex capsule = capsule_in(walker.shape());
    const Metres near = std::min(0.1 * capsule.half.x, 0.05); // its neighbours are known for more than this
    const Metres step = highest_step(walker.get<Gait>(), 2 * capsule.half.y);
    const double floor = least_floor_normal(walker.get<Gait>());
    find_surroundings(stepping.store, {stepping.gravity, false}, walker, near, When::now, pieces_);
    for (const Piece& piece : pieces_) {
        if (piece.owner != nullptr &&
            (piece.convex.is_character() || stepping.store.whole_of(*piece.owner).body == Body::dynamic ||
             piece.convex.support(straight_up).y <= step)) {
            continue;
        }
        const Separation apart = separation(capsule, piece.convex);
        if (apart.gap < near && std::abs(apart.normal.y) < floor && apart.point.y > step / 2) {
            bound(-glm::normalize(horizontal(apart.normal)), std::max(apart.gap, 0.0) / stepping.duration);
        }
    }
}

} // namespace antipode

#include "physics/solids.hpp"

#include "surfaces/domain.hpp"

#include <glm/common.hpp>
#include <glm/geometric.hpp>

#include <algorithm>
#include <cmath>

namespace antipode {
namespace {

template <class Vec>
double distance_to_corner_region(const Vec& beyond) {
    double deepest = beyond[0];
    for (int axis = 1; axis < Vec::length(); ++axis) deepest = std::max(deepest, beyond[axis]);
    return deepest > 0 ? glm::length(glm::max(beyond, 0.0)) : deepest;
}

double distance_to_segment(const Vec2& point, const Vec2& a, const Vec2& b) {
    const double along = std::clamp(glm::dot(point - a, b - a) / glm::dot(b - a, b - a), 0.0, 1.0);
    return glm::distance(point, glm::mix(a, b, along));
}

/// From a point in the shape's own axes about its centre; negative inside.
double signed_distance(const Shape& shape, const Vec3& point) {
    const Vec3 half = shape.size() / 2.0;
    const Vec2 spun(glm::length(horizontal(point)), point.y);
    switch (shape.type()) {
    case ShapeType::box: return distance_to_corner_region(glm::abs(point) - half);
    case ShapeType::cylinder: return distance_to_corner_region(glm::abs(spun) - Vec2(half));
    case ShapeType::ball: return glm::length(point) - half.x;
    case ShapeType::cone: break;
    }
    const Vec2 rim(half.x, -half.y);
    const double distance =
        std::min(distance_to_segment(spun, rim, {0, half.y}), distance_to_segment(spun, rim, {0, -half.y}));
    const bool inside = spun.y > -half.y && spun.x * 2 * half.y < half.x * (half.y - spun.y);
    return inside ? -distance : distance;
}

std::optional<SweepHit> sweep_solids(const Store& store, const Place& centre, const Vec3& step, Metres radius,
                                     EntityId ignored) {
    constexpr Metres touching = 1e-4;
    const Metres length = glm::length(step);
    std::optional<SweepHit> first;
    for (const NearSolid& solid : solids_near(store, centre, length + radius, ignored)) {
        // Advancing by the gap can never pass through the solid.
        double fraction = 0;
        for (int advance = 0; advance < 256 && fraction <= (first ? first->fraction : 1); ++advance) {
            const Separation apart =
                solid.separation(store.surface().geometry(), {step * fraction, 0, radius});
            if (apart.gap < touching) {
                if (glm::dot(apart.normal, step) < 0) first = {fraction, apart.normal, solid.record->id};
                break;
            }
            fraction += apart.gap / length;
        }
    }
    return first;
}

} // namespace

Separation NearSolid::separation(const Geometry& geometry, const Capsule& capsule) const {
    const Shape& shape = *record->def.shape;
    const Place low = geometry.exp(solid_from_asker, capsule.low_centre);
    const Vec3 start = geometry.log(geometry.origin(), low) - Vec3(0, shape.size().y / 2, 0);
    const auto distance = [&](const Vec3& point) { return signed_distance(shape, point * tilt); };

    // Distance to a convex shape is convex along the capsule's axis.
    Vec3 a = start;
    Vec3 b = start + Vec3(0, low.up() * capsule.rise, 0);
    for (int narrowing = 0; narrowing < 24 && a != b; ++narrowing) {
        const Vec3 near_a = glm::mix(a, b, 0.45);
        const Vec3 near_b = glm::mix(a, b, 0.55);
        (distance(near_a) <= distance(near_b) ? b : a) =
            distance(near_a) <= distance(near_b) ? near_b : near_a;
    }
    Vec3 gradient;
    for (int axis = 0; axis < 3; ++axis) {
        const Vec3 nudge = 1e-5 * Mat3(1)[axis];
        gradient[axis] = distance(a + nudge) - distance(a - nudge);
    }
    const Vec3 normal = gradient == Vec3(0) ? Vec3(0, 1, 0) : glm::normalize(gradient);
    return {distance(a) - capsule.radius, Geometry::transport(geometry.origin(), low, normal)};
}

std::vector<NearSolid> solids_near(const Store& store, const Place& asker, Metres reach, EntityId ignored) {
    const Geometry& geometry = store.surface().geometry();
    const auto bound = [](const Record& record) { return glm::length(record.def.shape->size()) / 2; };
    const auto blocks = [](const Record& record) {
        return record.def.shape && record.def.solid && record.body() != Body::projectile;
    };
    Metres largest = 0;
    for (const EntityId id : store.order()) {
        if (blocks(store[id])) largest = std::max(largest, bound(store[id]));
    }
    std::vector<NearSolid> found;
    constexpr std::size_t most = 64;
    const Domain& domain = domain_of(store.surface());
    for (const DomainCopy& copy :
         domain.copies_near(asker.frame.position(), (reach + largest) / geometry.scale, most)) {
        const Place asker_from_domain = asker.inverse() * copy.cover_from_domain;
        for (const EntityId id : store.order()) {
            const Record& record = store[id];
            if (!blocks(record)) continue;
            const Metres limit = reach + bound(record);
            if (glm::length(Vec2(asker_from_domain.frame.matrix() * record.place.frame.position())) >
                sin_k(Curvature::hyperbolic, std::min(limit / geometry.scale, 700.0)))
                continue;
            const Place seen = asker_from_domain * record.place;
            if (seen.frame.length() * geometry.scale > limit || store.descends_from(record, ignored))
                continue;
            found.push_back({&record, seen.inverse(), rotation_of(record.tilt())});
        }
    }
    return found;
}

std::optional<SweepHit> sweep_ball(const Store& store, bool has_ground, const Place& centre, const Vec3& step,
                                   Metres radius, EntityId ignored) {
    if (step == Vec3(0)) return std::nullopt;
    const Surface& surface = store.surface();
    const Place start = surface.wrap(centre);
    std::optional<SweepHit> first = sweep_solids(store, start, step, radius, ignored);
    const Metres above = start.up() * start.height;
    const double side = above < 0 ? -1 : 1;
    if (has_ground && side * step.y < 0) {
        const double fraction = std::max(0.0, (std::abs(above) - radius) / std::abs(step.y));
        if (fraction <= (first ? first->fraction : 1) &&
            surface.has_ground_at(surface.go(start, step * fraction))) {
            first = {fraction, {0, side, 0}, {}};
        }
    }
    return first;
}

} // namespace antipode

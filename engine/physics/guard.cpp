#include "physics/guard.hpp"

#include "physics/casts.hpp"

#include <antipode/limits.hpp>

#include <algorithm>

namespace antipode {
namespace {

/// Sweeps a ball at the core of each part. `size` is a share of the largest that fits there.
double share_for_cores(const Store& store, const Mover& body, double size, const CastRules& rules) {
    double share = 1;
    for (const Part& part : body.all_parts()) {
        const Vec3 arm = part.core - body.centre;
        const Vec3 stride = body.moved.linear + body.turn * arm - arm;
        const double checked = std::min(1.0, limits::line_laps * store.surface().lap() / glm::length(stride));
        const Convex probe{.half = Vec3(size * part.inner_radius), .centre = part.core};
        if (const auto hit = cast(store, body.record->place, probe, checked * stride, rules)) {
            share = std::min(share, checked * hit->fraction);
        }
    }
    return share;
}

} // namespace

double share_outside_scenery(const Step& step, const Mover& body) {
    const auto is_scenery = [&](const Record& other) {
        return other.body != Body::dynamic && other.body != Body::character && !other.moved &&
               stops(step.store, other, *body.record) && step.store.whole_of(other).body != Body::dynamic &&
               !step.passes(body.record->id, other.id);
    };
    return share_for_cores(step.store, body, 0.25,
                           {.meets = is_scenery, .ground = step.environment.has_ground});
}

double share_until_unforeseen(const Step& step, const Mover& body, std::span<const EntityId> met) {
    const auto is_unforeseen = [&](const Record& other) {
        const EntityId whole = step.store.whole_of(other).id;
        return stops(step.store, other, *body.record) && !std::ranges::binary_search(met, whole) &&
               !step.passes(body.record->id, whole) &&
               std::ranges::count(body.record->get<BodyState>().crushers, whole) == 0;
    };
    return share_for_cores(step.store, body, 0.98,
                           {.meets = is_unforeseen, .ground = false, .walls = false, .during_step = true});
}

} // namespace antipode

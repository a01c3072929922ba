#include "physics/interception.hpp"

#include <algorithm>

namespace antipode {
namespace {

Metres expected_run(const Mover& mover) {
    return glm::length(mover.expected.linear);
}

bool outruns_itself(const Mover& mover) {
    return expected_run(mover) > 2 * mover.radius;
}

/// The share of the step after which the two meet; unbounded if they only graze.
double meeting_share(const Assembly& assembly, const Patch& patch) {
    const Vec3 stride =
        assembly.movers[patch.a].expected.linear - patch.b_axes * assembly.movers[patch.b].expected.linear;
    const Metres closing = -glm::dot(assembly.points[patch.first_point].normal, stride);
    return closing > std::max(patch.gap, patch.skin) ? std::max(patch.gap, 0.0) / closing : Demand::unbounded;
}

} // namespace

void drop_intercepted(Assembly& assembly) {
    std::vector<Mover>& movers = assembly.movers;
    if (std::ranges::none_of(movers, outruns_itself)) return;
    std::vector<double> strikes(movers.size(), Demand::unbounded); // each one's first, as a share of the step
    for (const Patch& patch : assembly.patches) {
        if (!movers[patch.b].is_awake) continue;
        const double share = meeting_share(assembly, patch);
        for (const std::uint32_t end : {patch.a, patch.b}) strikes[end] = std::min(strikes[end], share);
    }
    const auto is_beyond = [&](const Patch& patch) {
        const Mover& mover = movers[patch.a];
        if (patch.b != immovable || patch.is_driven || strikes[patch.a] > 1) return false;
        const double share = meeting_share(assembly, patch);
        return share <= 1 && (share - strikes[patch.a]) * expected_run(mover) > 2 * mover.radius;
    };
    for (const Patch& patch : assembly.patches) {
        if (is_beyond(patch)) movers[patch.a].is_intercepted = true;
    }
    std::erase_if(assembly.patches, is_beyond);
}

} // namespace antipode

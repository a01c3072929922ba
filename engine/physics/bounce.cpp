// Impacts with restitution. They are taken in the order that they happen, which is what carries a blow down a
// row of balls and keeps its energy.
#include "physics/island.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

namespace antipode {
namespace {

/// How one point's gap changes through the step: gap + speed t + pull t^2 / 2.
struct Approach {
    Metres gap;
    double speed;
    double pull;

    Metres gap_at(Seconds time) const { return gap + (speed + pull * time / 2) * time; }
    double speed_at(Seconds time) const { return speed + pull * time; }

    /// When it closes fast enough to bounce, from `now` on; infinite if it does not.
    Seconds impact_after(Seconds now) const {
        const double closing = -speed_at(now);
        const Metres left = std::max(gap_at(now), 0.0);
        const double arrival = std::sqrt(std::max(closing * closing - 2 * pull * left, 0.0));
        return closing > 0 && arrival >= slowest_bounce ? now + 2 * left / (closing + arrival)
                                                        : Demand::unbounded;
    }
};

Approach approach_of(const Island& island, const Patch& patch, const ContactPoint& point) {
    const Freedom normal = patch.along(point.normal, point);
    const auto pull_on = [&](std::uint32_t number, const Twist& side) {
        const Mover& mover = island.assembly.movers[number];
        return mover.is_falling() ? glm::dot(side.linear, mover.response_to(mover.load).linear) : 0;
    };
    return {island.assembly.gap_of(patch, point, 0), island.solver.speed_of(normal),
            pull_on(normal.a, normal.of_a) + pull_on(normal.b, normal.of_b)};
}

Seconds next_impact(Island& island, Seconds now) {
    Seconds first = Demand::unbounded;
    for (const Patch& patch : island.patches) {
        if (patch.restitution == 0) continue;
        for (const ContactPoint& point : island.assembly.points_of(patch)) {
            first = std::min(first, approach_of(island, patch, point).impact_after(now));
        }
    }
    return first;
}

struct Struck {
    const Patch* patch;
    ContactPoint* point;
};

/// The sum of the solver's impulses, each times the speed along it.
double power_of(const Island& island, std::span<const Struck> struck, Seconds now) {
    const Solver& solver = island.solver;
    double power = 0;
    for (const auto& [patch, point] : struck) {
        power += solver.impulse_of(point->row) * approach_of(island, *patch, *point).speed_at(now);
        if (patch->friction == 0) continue;
        const auto [first, second] = point->tangents();
        const Vec3 grip =
            solver.impulse_of(point->row + 1) * first + solver.impulse_of(point->row + 2) * second;
        power += solver.speed_of(patch->along(grip, *point));
    }
    return power;
}

/// Applies `share` of the impulses that the solver has found.
void give_impulses(Island& island, double share, Seconds now) {
    for (const std::uint32_t member : island.members) {
        const Twist change = island.solver.change_of(member) * share;
        Mover& mover = island.assembly.movers[member];
        mover.velocity += change;
        mover.moved += change * -now;
    }
}

/// Bounces all that meet between `now` and `until`, against whatever holds them up.
void strike(Island& island, Seconds now, Seconds until) {
    Solver& solver = island.solver;
    std::vector<Struck> struck;
    for (const JointLink& link : island.links) {
        link.add_holding_rows(solver, island.assembly.movers, now, true);
    }
    solver.bind_linkage();
    for (const Patch& patch : island.patches) {
        for (ContactPoint& point : island.assembly.points_of(patch)) {
            const Approach approach = approach_of(island, patch, point);
            const bool is_touching = approach.gap_at(now) < 0.1 * patch.skin;
            const bool bounces =
                patch.restitution > 0 &&
                approach.impact_after(now) <= (is_touching ? std::max(island.duration, until) : until);
            const bool holds = is_touching && (patch.was_loaded || patch.restitution == 0);
            if (!bounces && !holds) continue;
            const double parting = bounces ? -patch.restitution * approach.speed_at(now) : 0;
            add_contact_rows(solver, patch, point, {.target = parting - approach.pull * now}, false);
            struck.push_back({&patch, &point});
        }
    }
    solver.solve(island.passes(0.5), 1e-9);
    const double before = power_of(island, struck, now);
    give_impulses(island, 1, now);
    // With friction, an off-centre blow that gives the whole rebound can add energy. It is cut to add none.
    const double after = power_of(island, struck, now);
    const double share = before < 0 && before + after > 0 ? 2 * before / (before - after) : 1;
    if (share < 1) give_impulses(island, share - 1, now);
    for (const Struck& each : struck) each.point->impulse += share * solver.impulse_of(each.point->row);
}

} // namespace

void bounce(Island& island) {
    if (std::ranges::none_of(island.patches, [](const Patch& patch) { return patch.restitution > 0; })) {
        return;
    }
    std::size_t points = 1;
    for (const Patch& patch : island.patches) points += patch.points;
    const auto rounds = static_cast<int>(std::clamp<std::size_t>(10'000 / points, 1, 200));
    Seconds now = 0;
    for (int round = 1; round <= rounds; ++round) {
        island.solver.begin(island.assembly.movers, island.members, island.duration);
        now = next_impact(island, now);
        if (now > island.duration + 1e-9) break;
        // Where there are too many to take in turn, the rest bounce a little early.
        strike(island, now, round < rounds ? now + 1e-9 : island.duration);
    }
    for (const std::uint32_t member : island.members) {
        Mover& mover = island.assembly.movers[member];
        mover.displace(std::exchange(mover.moved, {}));
    }
}

} // namespace antipode

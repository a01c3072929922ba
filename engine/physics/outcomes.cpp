#include "physics/outcomes.hpp"

#include "physics/guard.hpp"
#include "physics/neighbours.hpp"

#include <antipode/limits.hpp>

#include <glm/matrix.hpp>

#include <algorithm>
#include <utility>

namespace antipode {
namespace {

constexpr double resting_speed = 0.01; // metres a second, at any point of a body
constexpr Metres touching_gap = 0.001;
constexpr Metres parted_gap = 0.01;

/// Whether a game's force is getting a body anywhere, however slowly: a tug takes long to start a ship.
bool is_making_headway(const Island& island) {
    Kilograms mass = 0;
    double push = 0;
    double power = 0;
    for (const std::uint32_t member : island.members) {
        const Mover& mover = island.assembly.movers[member];
        const auto& state = mover.record->get<BodyState>();
        mass += mover.mass;
        if (state.force == Vec3(0) && state.torque == Vec3(0)) continue;
        push += glm::length(state.force) + glm::length(state.torque) / std::max(mover.radius, 1e-3);
        power += std::max(dot({state.force, state.torque}, mover.velocity), 0.0);
    }
    return power > push * std::max(0.1 * push / mass * island.duration, slightest_speed);
}

/// How far its core has gone in this step, at most.
Metres stride_of(const Mover& mover) {
    return glm::length(mover.moved.linear) +
           glm::length(mover.moved.angular) * glm::distance(mover.centre, mover.own.core);
}

bool is_quick(const Mover& mover) {
    return stride_of(mover) > mover.thickness / 2;
}

} // namespace

void Outcomes::judge_sleep(const Island& island, bool was_asleep) {
    const auto is_pushing = [&](const Patch& patch) { return patch.is_driven && impulse_of(patch) > 0; };
    const bool is_driven = std::ranges::any_of(island.patches, is_pushing) ||
                           std::ranges::any_of(island.links, &JointLink::is_driven) ||
                           std::ranges::any_of(island.vehicles, &Wheels::is_driven) ||
                           is_making_headway(island);
    bool sleeps = true;
    for (const std::uint32_t member : island.members) {
        if (movers_[member].is_awake) sleeps = has_rested(movers_[member], is_driven) && sleeps;
    }
    for (const std::uint32_t member : island.members) {
        outcomes_[member].sleeps = sleeps;
        outcomes_[member].was_asleep = sleeps && was_asleep;
        if (sleeps) movers_[member].turn = Mat3(1);
    }
    for (const JointLink& link : island.links) {
        if (!sleeps || !was_asleep) link.keep();
    }
}

bool Outcomes::has_rested(const Mover& mover, bool is_driven) const {
    const double speed = mover.speed_of(mover.velocity);
    const Metres shift = mover.speed_of(mover.moved);
    // What drifts freely, however slowly, keeps going.
    const bool rests = !is_driven && (mover.is_pushed ? speed < resting_speed : speed == 0 && shift == 0);
    // A nudge out of an overlap costs only the time that it would take at the resting speed. A body under a
    // great load gets a slight one every few steps, and would never sleep if each began the count again.
    const Seconds cost = shift / resting_speed;
    const Seconds gain = cost < step_.duration ? step_.duration : -cost;
    Seconds& rested = mover.record->own<ContactState>().rested;
    rested = rests ? std::clamp(rested + gain, 0.0, 0.5) : 0;
    return rested > time_to_sleep;
}

double Outcomes::impulse_of(const Patch& patch) const {
    double impulse = 0;
    for (const ContactPoint& point : assembly_.points_of(patch)) impulse += point.impulse;
    return impulse;
}

void Outcomes::gather(std::span<const std::uint32_t> members) {
    for (const std::uint32_t member : members) {
        const Mover& mover = movers_[member];
        if (!mover.is_awake) continue;
        auto& state = mover.record->own<BodyState>();
        state.last_force = std::exchange(state.force, Vec3(0));
        state.last_torque = std::exchange(state.torque, Vec3(0));
        if (outcomes_[member].was_asleep) continue;
        state.lasting.clear();
        state.is_supported = mover.is_pushed;
        Outcome& outcome = outcomes_[member];
        const bool is_far = stride_of(mover) > store_.surface().lap() / 8;
        outcome.is_deflected =
            glm::distance(mover.moved.linear, mover.expected.linear) > std::max(mover.thickness / 2, 0.004);
        outcome.needs_guard =
            is_far || outcome.is_deflected || mover.is_intercepted || (mover.is_pushed && is_quick(mover));
    }
    for (const Patch& patch : assembly_.patches) {
        if (!outcomes_[patch.a].was_asleep) remember_forces(assembly_, patch);
        // The points of a body that spins fast can all seem to draw back while its middle goes through.
        const Mover& owner = movers_[patch.a];
        if (patch.b == immovable && (patch.gap < -owner.thickness / 4 || is_quick(owner))) {
            outcomes_[patch.a].needs_guard = true;
        }
        if (outcomes_[patch.a].is_deflected) outcomes_[patch.a].met.push_back(patch.other);
        if (outcomes_[patch.b].is_deflected) outcomes_[patch.b].met.push_back(movers_[patch.a].record->id);
        add_touch(patch);
    }
}

void Outcomes::add_touch(const Patch& patch) {
    Record& body = *movers_[patch.a].record;
    const std::span points = assembly_.points_of(patch);
    const ContactPoint& nearest = *std::ranges::min_element(points, {}, &ContactPoint::gap);
    const double impulse = impulse_of(patch);
    const bool pushed = impulse > 1e-7 * movers_[patch.a].mass;
    if (!pushed && patch.gap > touching_gap &&
        (patch.gap > parted_gap || !body.contacts().is_touching(patch.other))) {
        return;
    }
    const auto mean_of = [&](Vec3 ContactPoint::* arm) {
        if (!pushed) return nearest.*arm;
        Vec3 sum(0);
        for (const ContactPoint& point : points) sum += point.*arm * point.impulse;
        return sum / impulse;
    };
    outcomes_[patch.a].touches.reserve(8);
    const Touch& touch = outcomes_[patch.a].touches.emplace_back(
        Touch{body.id, patch.other, nearest.normal, mean_of(&ContactPoint::arm_a), impulse});
    if (std::vector<EntityId>& crushers = body.own<BodyState>().crushers;
        patch.is_crushing && std::ranges::count(crushers, patch.other) == 0) {
        crushers.push_back(patch.other);
        step_.events.crushes.push_back(touch);
    }
    const Vec3 outward = -nearest.normal * patch.b_axes;
    if (movers_[patch.b].is_awake) {
        outcomes_[patch.b].touches.reserve(8);
        outcomes_[patch.b].touches.push_back(
            {patch.other, body.id, outward, mean_of(&ContactPoint::arm_b), impulse});
    } else if (!patch.is_footing) {
        outcomes_[patch.b].knock += impulse * outward;
    }
}

void Outcomes::move(std::uint32_t member) {
    Mover& mover = movers_[member];
    Outcome& outcome = outcomes_[member];
    Record& body = *mover.record;
    double share = 1;
    if (outcome.needs_guard && body.collides()) share = share_outside_scenery(step_, mover);
    if (outcome.is_deflected && body.collides()) {
        std::ranges::sort(outcome.met);
        share = std::min(share, share_until_unforeseen(step_, mover, outcome.met));
    }
    if (share < 1 && !mover.parts.empty()) { // turning would carry its parts on
        const Vec3 turn = turn_of(mover.turn);
        mover.displace({.angular = (share - 1) * turn});
    }

    auto& motion = body.own<Motion>();
    motion.velocity = mover.velocity.linear;
    motion.angular_velocity = within_rate(mover.velocity.angular * degrees(1));
    // It turns about its centre of mass, and an entity tilts about the centre of its shape.
    const Vec3 off_centre = mover.centre - mover.own.convex.centre;
    step_.move(body, share * mover.moved.linear + off_centre - mover.turn * off_centre, mover.turn);
}

void Outcomes::report(std::uint32_t member) {
    const Mover& mover = movers_[member];
    Outcome& outcome = outcomes_[member];
    Record& record = *mover.record;
    if (mover.is_character()) {
        const Vec3 change = with_height(horizontal(outcome.knock), 0) / mover.mass;
        const double grip =
            record.contacts().on_ground ? record.collision().friction * 9.81 * step_.duration : 0;
        if (glm::length(change) > grip) knock_character(store_, record, change);
        return;
    }
    if (auto& lasting = record.own<BodyState>().lasting; !std::ranges::is_sorted(lasting, {}, lasting_key)) {
        std::ranges::stable_sort(lasting, {}, lasting_key);
    }
    if (!outcome.touches.empty()) { // its axes have yawed with it
        const Mat3 yaw = rotation_of(record.tilt()) * glm::transpose(mover.turn * mover.own.convex.axes);
        const Vec3& middle = mover.own.convex.centre;
        for (Touch& touch : outcome.touches) {
            touch.normal = yaw * touch.normal;
            touch.point = middle + yaw * (mover.turn * (mover.centre - middle) + touch.point);
        }
    }
    auto& state = record.own<ContactState>();
    state.on_ground = std::ranges::any_of(outcome.touches,
                                          [](const Touch& touch) { return touch.normal.y > steepest_floor; });
    if (!record.collision().trigger) step_.report(record, outcome.touches);
    if (outcome.sleeps) {
        record.own<Motion>().velocity = record.own<Motion>().angular_velocity = Vec3(0);
        state.asleep_since = store_.clock();
    }
}

void Outcomes::apply(std::span<const std::uint32_t> members, std::span<const JointLink> links,
                     std::span<Wheels> vehicles) {
    gather(members);
    for (const Wheels& wheels : vehicles) {
        for (const auto& [mover, touch] : wheels.touches()) outcomes_[mover].touches.push_back(touch);
    }
    // What was knocked off its course goes last, to see where the others really are.
    for (const bool deflected : {false, true}) {
        for (const std::uint32_t member : members) {
            const Outcome& outcome = outcomes_[member];
            if (movers_[member].is_awake && !outcome.sleeps && outcome.is_deflected == deflected) {
                move(member);
            }
        }
    }
    for (const std::uint32_t member : members) report(member);
    for (Wheels& wheels : vehicles) {
        if (wheels.is_on_ground()) movers_[wheels.mover()].record->own<ContactState>().on_ground = true;
        if (!outcomes_[wheels.mover()].was_asleep) wheels.finish(step_);
    }
    for (const JointLink& link : links) {
        if (!link.is_broken()) continue;
        step_.events.broken.push_back(link.joint());
        store_.joints().erase(link.number());
    }
}

Vec3 centre_of_mass(const Store& store, Record& body) {
    return rigid_mover(store, body).centre;
}

void apply_impulse(Store& store, Record& body, const Vec3& impulse, const Vec3& arm) {
    const Mover mover = rigid_mover(store, body);
    const Twist change = mover.response_to(Twist::along(impulse, arm));
    body.own<Motion>().angular_velocity =
        within_rate(body.motion().angular_velocity + change.angular * degrees(1));
    store.set_velocity(body, within_rate(body.motion().velocity + change.linear));
}

} // namespace antipode

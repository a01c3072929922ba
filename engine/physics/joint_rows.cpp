#include "physics/joint_rows.hpp"

#include "core/few.hpp"
#include "physics/surroundings.hpp"

#include <glm/matrix.hpp>

#include <algorithm>
#include <cmath>

namespace antipode {
namespace {

/// Where each row's force is kept in JointMemory::forces. The first two take three each.
enum Slot : std::uint8_t {
    of_point = 0,
    of_turn = 3,
    of_lower = 6,
    of_upper = 7,
    of_motor = 8,
    of_spring = 9
};

constexpr double mending = 0.25; ///< The share of an error that one slice takes away.

/// As a share of a row's mobility. It cannot be seen, but bounds the force in a joint that cannot be
/// satisfied.
constexpr double least_compliance = 1e-7;

Anchor anchor_on(const Geometry& geometry, const Place& place, const Attitude& attitude, Metres middle,
                 const JointEnd& end) {
    const Mat3 tilt = rotation_of(attitude);
    return {geometry.exp(place, Vec3(0, middle, 0) + tilt * end.point), tilt * end.axes};
}

/// The nearest image of `to`, in the chart about `from`.
Placing placing_from(const Surface& surface, const Place& from, const Place& to) {
    return placing_of(surface.geometry(), surface.nearest_copy(from, to).inverse() * from);
}

/// Its position, and the direction along or about which that grows. `apart` runs from b's anchor to a's.
std::pair<double, Vec3> measure(const JointRecord& joint, Radians last, const Vec3& apart, const Mat3& a,
                                const Mat3& b) {
    const auto unit = [&](const Vec3& vector) {
        return glm::length(vector) > 1e-12 ? glm::normalize(vector) : a[1];
    };
    if (joint.is_line()) return {glm::length(apart), unit(apart)};
    if (joint.def.type == JointType::slider) return {glm::dot(apart, b[0]), b[0]};
    if (joint.def.type == JointType::ball) {
        const Vec3 swing = glm::cross(b[0], a[0]);
        return {std::atan2(glm::length(swing), glm::dot(a[0], b[0])), unit(swing)};
    }
    if (joint.def.type == JointType::fixed) return {0, b[0]};
    const Radians angle = std::atan2(glm::dot(a[1], b[2]), glm::dot(a[1], b[1]));
    return {last + std::remainder(angle - last, 2 * pi), b[0]};
}

double load_from(const JointMemory& memory, Slot slot, bool has_position) {
    const auto& forces = memory.forces;
    const double along =
        has_position ? forces[of_lower] + forces[of_upper] + forces[of_motor] + forces[of_spring] : 0;
    return std::hypot(std::hypot(forces[slot], forces[slot + 1U], forces[slot + 2U]), along);
}

/// That of its limits and its motor's speed, in metres or radians.
double unit_of(const JointRecord& joint) {
    return joint.turns() ? radians(1) : 1;
}

} // namespace

Anchor anchor_of(const Store& store, const JointRecord& joint, const JointEnd& end) {
    if (end.entity == EntityId{}) return {joint.ground, end.axes};
    const Record& record = store[end.entity];
    return anchor_on(store.surface().geometry(), record.place, record.tilt(), record.middle, end);
}

double position_of(const Store& store, const JointRecord& joint) {
    const Anchor a = anchor_of(store, joint, joint.a);
    const Anchor b = anchor_of(store, joint, joint.b);
    const Placing seen = placing_from(store.surface(), a.place, b.place);
    return measure(joint, joint.memory.angle, -seen.origin, a.axes, seen.axes * b.axes).first;
}

double force_of(const JointRecord& joint, const JointMemory& memory) {
    return load_from(memory, of_point, !joint.turns());
}

double torque_of(const JointRecord& joint, const JointMemory& memory) {
    return load_from(memory, of_turn, joint.turns());
}

/// How the two ends lie part of the way through a step, in the chart.
class JointLink::Pose {
public:
    struct Held {
        Freedom freedom;
        double error; ///< In metres or radians.
        std::size_t slot;
    };

    Pose(const JointLink& link, std::span<const Mover> movers, Seconds elapsed)
        : link_(link), a_(lie_of(link.a_, movers, elapsed)), b_(lie_of(link.b_, movers, elapsed)),
          b_frame_(link.b_axes_ * b_.axes), apart_(a_.shift - link.b_start_ - link.b_axes_ * b_.shift),
          // The heavier end turns the less from one slice to the next, so its axes suit the lasting forces.
          base_(link.b() == immovable ||
                        (link.a() != immovable && movers[link.b()].mass >= movers[link.a()].mass)
                    ? b_frame_
                    : a_.axes) {
        std::tie(position, direction_) = measure(link.joint(), link.memory_.angle, apart_, a_.axes, b_frame_);
    }

    /// That of its position.
    Freedom free() const { return link_.joint().turns() ? about(direction_) : along(direction_); }

    /// The two at right angles to a line.
    std::array<Freedom, 2> across() const {
        const auto [first, second] = axes_across(direction_);
        return {along(first), along(second)};
    }

    std::array<Freedom, 3> turns() const { return {about(base_[0]), about(base_[1]), about(base_[2])}; }

    Few<Held, 6> held() const {
        const JointType type = link_.joint().def.type;
        Few<Held, 6> rows;
        if (link_.joint().is_line()) return rows;
        const Mat3& frame = type == JointType::slider ? b_frame_ : base_;
        for (int i = type == JointType::slider ? 1 : 0; i < 3; ++i) {
            rows.push_back(
                {along(frame[i]), glm::dot(apart_, frame[i]), of_point + static_cast<std::size_t>(i)});
        }
        if (type == JointType::ball) return rows;
        const Vec3 twist = type == JointType::hinge ? glm::cross(b_frame_[0], a_.axes[0])
                                                    : turn_of(a_.axes * glm::transpose(b_frame_));
        for (int i = type == JointType::hinge ? 1 : 0; i < 3; ++i) {
            rows.push_back(
                {about(base_[i]), glm::dot(twist, base_[i]), of_turn + static_cast<std::size_t>(i)});
        }
        return rows;
    }

    double position = 0;

private:
    struct Lie {
        Vec3 arm;
        Vec3 shift; ///< Of the anchor.
        Mat3 axes;
    };

    static Lie lie_of(const End& end, std::span<const Mover> movers, Seconds elapsed) {
        if (end.mover == immovable) {
            return {Vec3(0), end.given.linear * elapsed, rotation_by(end.given.angular * elapsed) * end.axes};
        }
        const Mover& mover = movers[end.mover];
        const Vec3 arm = mover.turn * end.arm;
        return {arm, mover.moved.linear + arm - end.arm, mover.turn * end.axes};
    }

    Freedom with(const Twist& of_a, const Twist& of_b) const {
        return {link_.a(), link_.b(), of_a, of_b, dot(of_a, link_.a_.given) + dot(of_b, link_.b_.given)};
    }

    Freedom along(const Vec3& direction) const {
        // A slider's track pushes where the other end now is.
        const Vec3 run = link_.joint().def.type == JointType::slider ? apart_ * link_.b_axes_ : Vec3(0);
        return with(Twist::along(direction, a_.arm), Twist::along(-direction * link_.b_axes_, b_.arm + run));
    }

    Freedom about(const Vec3& axis) const {
        return with({.angular = axis},
                    {.angular = -glm::determinant(link_.b_axes_) * (axis * link_.b_axes_)});
    }

    const JointLink& link_;
    Lie a_;
    Lie b_;
    Mat3 b_frame_;
    Vec3 apart_;
    Mat3 base_;
    Vec3 direction_{0};
};

JointLink::JointLink(const Store& store, std::uint64_t number, JointRecord& joint,
                     std::span<const Mover> movers, std::uint32_t a, std::uint32_t b, Seconds duration)
    : number_(number), joint_(&joint), memory_(joint.memory), a_{a}, b_{b} {
    const Geometry& geometry = store.surface().geometry();
    const auto start_of = [&](const JointEnd& fixing, End& end) {
        Anchor anchor = anchor_of(store, joint, fixing);
        const Record* record = fixing.entity != EntityId{} ? &store[fixing.entity] : nullptr;
        if (end.mover != immovable) {
            const Convex& convex = movers[end.mover].own.convex;
            end.arm = convex.centre + convex.axes * fixing.point - movers[end.mover].centre;
        } else if (record != nullptr && record->moved) { // it has taken its step already
            const Anchor now = anchor;
            anchor = anchor_on(geometry, record->past().place, record->past().tilt, record->middle, fixing);
            const Placing seen = placing_of(geometry, now.place.inverse() * anchor.place);
            end.given = Twist{seen.origin, turn_of(seen.axes * now.axes * glm::transpose(anchor.axes))} *
                        (1 / duration);
        } else if (record != nullptr && record->body == Body::character) {
            end.given.linear = record->motion().velocity + record->contacts().knock;
        }
        end.axes = anchor.axes;
        return anchor.place;
    };
    const Place first = start_of(joint.a, a_);
    const Placing second = placing_from(store.surface(), first, start_of(joint.b, b_));
    b_start_ = second.origin;
    b_axes_ = second.axes;
}

bool JointLink::is_driven() const {
    const std::optional<Motor>& motor = joint_->def.motor;
    const bool is_running =
        motor && motor->speed != 0 && std::abs(memory_.forces[of_motor]) < 0.999 * motor->strength;
    return is_running || a_.given != Twist{} || b_.given != Twist{};
}

void JointLink::add_tension(std::span<double> by_mover) const {
    for (const End* end : {&a_, &b_}) {
        by_mover[end->mover] += force_of(*joint_, memory_) * glm::length(end->arm);
    }
}

/// A taut rope holds its ends in line, as stiffly as its pull over its length. Where that makes them swing
/// nearly too fast for a slice, it acts from where they will be, which damps them.
void JointLink::add_steadying_rows(Solver& solver, const Pose& pose, Seconds slice) const {
    const double firmness = force_of(*joint_, memory_) / std::max(pose.position, 0.001) * slice * slice;
    for (const Freedom& sideways : pose.across()) {
        const double share = std::min(200 * firmness * solver.mobility_of(sideways) - 0.5, 1.0);
        if (share > 0) solver.add(sideways, {.softness = 1 / (2 * share * firmness)});
    }
}

void JointLink::add_motor_row(Solver& solver, const Freedom& free, Seconds slice) {
    const std::optional<Motor>& motor = joint_->def.motor;
    if (!motor) return;
    const double most = motor->strength * slice;
    solver.add(free, {.target = motor->speed * unit_of(*joint_),
                      .impulse = {-most, most},
                      .force = &memory_.forces[of_motor]});
}

void JointLink::add_spring_rows(Solver& solver, const Pose& pose, const Freedom& free, Seconds slice) {
    const JointDef& def = joint_->def;
    const double stiffness = def.stiffness.value_or(def.type == JointType::spring ? 100 : 0);
    if (def.type == JointType::ball && def.damping > 0) {
        for (std::size_t slot = of_turn; const Freedom& turn : pose.turns()) {
            solver.add(turn, {.softness = 1 / (slice * def.damping), .force = &memory_.forces[slot++]});
        }
    } else if (stiffness > 0 || def.damping > 0) {
        // A spring that swings slowly beside a slice acts from where it is, and so loses no energy. A stiffer
        // one acts from where it will be, or it would blow up.
        const bool is_stiff = stiffness * solver.mobility_of(free) * slice * slice > 0.25;
        const double drag = slice * (def.damping + (is_stiff ? stiffness * slice : 0));
        const double pull = -slice * stiffness * (pose.position - def.length.value_or(0));
        Demand demand{.impulse = {pull, pull}, .force = &memory_.forces[of_spring]};
        if (drag > 0) demand = {.target = pull / drag, .softness = 1 / drag, .force = demand.force};
        solver.add(free, demand);
    }
}

void JointLink::add_rows(Solver& solver, std::span<const Mover> movers, Seconds elapsed, Seconds slice,
                         std::size_t company) {
    if (is_broken_) return;
    // Many joints give a little. That bounds the forces in a loop that does not quite close, and lets the
    // solve of a net finish, or what it left over would shake it.
    const double compliance = least_compliance + std::min(2e-5 * static_cast<double>(company - 1), 0.01);
    const JointDef& def = joint_->def;
    const Pose pose(*this, movers, elapsed);
    if (def.type == JointType::hinge) memory_.angle = pose.position;

    // An end that was put far away is drawn back at a modest speed. A fast swing needs more, to stay round.
    const double fastest = 3 + glm::length(movers[a()].velocity.angular) * glm::length(a_.arm) +
                           glm::length(movers[b()].velocity.angular) * glm::length(b_.arm);
    const auto add = [&](const Freedom& freedom, double error, std::size_t slot, Range sides, bool is_turn) {
        // It cannot stop what breaks it.
        const double most =
            (is_turn ? def.breaking_torque : def.breaking_force).value_or(Demand::unbounded) * 1.001 * slice;
        const bool is_slack = (sides.min == 0 && error > 0) || (sides.max == 0 && error < 0);
        const double limit = is_turn ? 10 * fastest : fastest;
        solver.add(freedom,
                   {.target = is_slack ? -error / slice : std::clamp(-mending * error / slice, -limit, limit),
                    .impulse = {sides.min < 0 ? -most : 0, sides.max > 0 ? most : 0},
                    .softness = compliance * solver.mobility_of(freedom),
                    .force = &memory_.forces[slot]});
    };

    if (joint_->is_line()) add_steadying_rows(solver, pose, slice);
    const Freedom free = pose.free();
    const double unit = unit_of(*joint_);
    add_motor_row(solver, free, slice);
    add_spring_rows(solver, pose, free, slice);
    if (def.limits && def.type != JointType::ball) {
        add(free, pose.position - def.limits->min * unit, of_lower, {0, 1}, joint_->turns());
    }
    if (def.limits || def.type == JointType::rope) {
        add(free, pose.position - (def.limits ? def.limits->max * unit : *def.length), of_upper, {-1, 0},
            joint_->turns());
    }
    const std::size_t first = solver.size();
    for (const Pose::Held& held : pose.held()) {
        add(held.freedom, held.error, held.slot, {-1, 1}, held.slot >= of_turn);
    }
    if (solver.size() > first) solver.bind_from(first);
}

void JointLink::add_holding_rows(Solver& solver, std::span<const Mover> movers, Seconds elapsed,
                                 bool is_moving) const {
    if (is_broken_) return;
    const JointDef& def = joint_->def;
    if (is_moving && (def.breaking_force || def.breaking_torque)) {
        return;
    } // the slices find whether it bears the blow
    const Pose pose(*this, movers, elapsed);
    const auto add = [&](Freedom freedom, Range impulse) {
        if (!is_moving) freedom.given = 0;
        solver.add(freedom, {.impulse = impulse, .softness = least_compliance * solver.mobility_of(freedom)});
    };
    if (def.type == JointType::rope && memory_.forces[of_upper] != 0) {
        add(pose.free(), {-Demand::unbounded, 0});
    }
    const std::size_t first = solver.size();
    for (const Pose::Held& held : pose.held()) add(held.freedom, Demand().impulse);
    if (solver.size() > first) solver.bind_from(first);
}

void JointLink::check_load() {
    const JointDef& def = joint_->def;
    is_broken_ = is_broken_ || (def.breaking_force && force_of(*joint_, memory_) > *def.breaking_force) ||
                 (def.breaking_torque && torque_of(*joint_, memory_) > *def.breaking_torque);
}

} // namespace antipode

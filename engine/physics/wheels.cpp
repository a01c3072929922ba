#include "physics/wheels.hpp"

#include "entities/vehicle.hpp"
#include "physics/contact_search.hpp"

#include <glm/common.hpp>
#include <glm/matrix.hpp>

#include <algorithm>
#include <cmath>

namespace antipode {
namespace {

constexpr double earths_gravity = 9.81;
constexpr double reverse_share = 0.5;   // of the top speed
constexpr double coasting_share = 0.15; // of the braking
constexpr double parking_speed = 0.2;   // metres a second
constexpr double steering_rate = 4;     // full locks a second
constexpr double cornering_share = 0.8; // of the grip, which steering may ask for
constexpr Radians slip_at_full_grip = 0.04;

Mat3 tilted_axes(const Mover& body) {
    return body.turn * body.own.convex.axes;
}

/// From the centre of mass to a point that is given from the place, as the body stands upright.
Vec3 upright_arm(const Mover& body, const Vec3& point) {
    const Convex& own = body.own.convex;
    return point - own.centre - (body.centre - own.centre) * own.axes;
}

} // namespace

std::optional<Wheels> Wheels::of(Step& step, ContactSearch& search, const std::vector<Mover>& movers,
                                 std::uint32_t mover) {
    const Record& body = *movers[mover].record;
    for (const EntityId id : body.contacts().touching) {
        if (!step.store.contains(id)) continue;
        Record& other = step.store[id];
        if (other.has<Wheeled>() && other.body == Body::dynamic) search.wake(other);
    }
    if (!body.has<Wheeled>() || !vehicle_def(body) || !body.collides()) return std::nullopt;
    return Wheels(step, search, movers, mover);
}

Wheels::Wheels(Step& step, ContactSearch& search, const std::vector<Mover>& movers, std::uint32_t mover)
    : mover_(mover), record_(movers[mover].record), def_(&*vehicle_def(*record_)),
      controls_(record_->get<Wheeled>().controls), steering_(record_->get<VehicleState>().steering),
      is_rolling_(record_->get<VehicleState>().is_rolling), duration_(step.duration),
      mass_(movers[mover].mass), gravity_(std::max(-step.fall(*record_).y / step.duration, 0.0)) {
    // NOLINTNEXTLINE(performance-unnecessary-copy-initialization): waking a floor may move the list
    const Mover body = movers[mover];
    const std::vector<WheelDef> defs = wheels_of(*record_);
    Metres radii = 0;
    Metres reach = 0;
    for (const WheelDef& wheel : defs) {
        radii += wheel.radius;
        reach = std::max(reach, glm::distance(wheel.position, body.own.convex.centre) + wheel.radius);
    }
    travel_ = def_->travel.value_or(0.6 * radii / static_cast<double>(defs.size()));
    rate_ = def_->frequency ? radians(360) * *def_->frequency : std::sqrt(2 * earths_gravity / travel_);

    const std::vector<Piece> pieces = WheelFloors::pieces_near(
        step, *record_, std::abs(record_->middle) + reach + travel_ + body.speed_of(body.expected));
    std::vector<WheelMemory> memories = record_->get<VehicleState>().wheels;
    if (memories.size() != defs.size()) memories.assign(defs.size(), {});
    for (std::size_t i = 0; i < defs.size(); ++i) {
        const WheelCast cast = cast_of(defs[i], body);
        memories[i].before = memories[i].pose;
        wheels_.push_back(
            {defs[i], {step, search, pieces, cast, body.expected.at(cast.top - body.centre)}, memories[i]});
    }
    measure(body);
    find_treads(movers, 0);
}

void Wheels::measure(const Mover& body) {
    const auto count = static_cast<double>(wheels_.size());
    const auto fixed =
        std::ranges::count(wheels_, false, [](const Wheel& wheel) { return wheel.def.steers; });
    Vec2 mean(0);
    for (const Wheel& wheel : wheels_) {
        mean += horizontal(wheel.def.position) / count;
        if (!wheel.def.steers) pivot_ += wheel.def.position.z / static_cast<double>(fixed);
    }
    if (fixed == 0) pivot_ = mean.y;

    glm::dmat2 spread(1e-9 * travel_ * travel_); // wheels may all be in one line
    for (const Wheel& wheel : wheels_) {
        const Vec2 out = horizontal(wheel.def.position) - mean;
        spread += glm::outerProduct(out, out);
        half_span_ = glm::max(half_span_, glm::abs(out));
        if (wheel.def.steers) wheelbase_ = std::max(wheelbase_, std::abs(wheel.def.position.z - pivot_));
    }
    // The most even shares that balance about the centre of mass, so that it stands level.
    const Vec2 lean = glm::inverse(spread) * -horizontal(upright_arm(body, with_height(mean, 0)));
    double sum = 0;
    for (Wheel& wheel : wheels_) {
        wheel.mass = std::max(1 / count + glm::dot(lean, horizontal(wheel.def.position) - mean), 0.1 / count);
        sum += wheel.mass;
    }
    for (Wheel& wheel : wheels_) wheel.mass *= mass_ / sum;
}

WheelCast Wheels::cast_of(const WheelDef& wheel, const Mover& body) const {
    const Mat3 axes = tilted_axes(body);
    const Vec3 arm = axes * upright_arm(body, wheel.position + Vec3(0, travel_, 0));
    return {body.centre + body.moved.linear + arm, wheel.radius, 2 * travel_, axes};
}

void Wheels::find_treads(std::span<const Mover> movers, Seconds elapsed) {
    const Mover& body = movers[mover_];
    load_ = driven_load_ = 0;
    for (Wheel& wheel : wheels_) {
        wheel.tread = wheel.floors.tread(cast_of(wheel.def, body), movers, elapsed);
        if (!wheel.tread) {
            wheel.memory.forces = {};
            continue;
        }
        wheel.arm = wheel.tread->point - body.centre - body.moved.linear;
        load_ += wheel.load();
        if (wheel.def.driven) driven_load_ += wheel.load();
    }
}

std::vector<std::uint32_t> Wheels::floors() const {
    std::vector<std::uint32_t> movers;
    for (const Wheel& wheel : wheels_) wheel.floors.list_movers(movers);
    return movers;
}

bool Wheels::is_on_ground() const {
    return std::ranges::any_of(wheels_, [](const Wheel& wheel) { return wheel.tread.has_value(); });
}

bool Wheels::is_driven() const {
    return is_powered() || steering_ != controls_.steering;
}

double Wheels::speed_over_floor(const Solver& solver, const Mover& body) const {
    const Vec3 forward = tilted_axes(body)[2];
    if (load_ <= 0) return glm::dot(forward, body.velocity.linear);
    double speed = 0;
    for (const Wheel& wheel : wheels_) {
        if (wheel.tread) {
            speed += wheel.load() * solver.speed_of(wheel.tread->along(forward, mover_, Vec3(0)));
        }
    }
    return speed / load_;
}

/// Of the path that the steering asks for, to the right.
double Wheels::curvature_at(double speed) const {
    if (wheelbase_ < 1e-3 * travel_) return 0;
    const double at_full_lock = std::tan(radians(def_->steering_angle)) / wheelbase_;
    // In reverse the wheels that steer are behind, and would slide out sooner.
    const double held = cornering_share * (speed < 0 ? 0.5 : 1) * def_->grip * gravity_;
    return steering_ * (at_full_lock * speed * speed > held ? held / (speed * speed) : at_full_lock);
}

/// The speed that the engine or the brakes ask of a wheel, and the newtons that they have for it. Each wheel
/// has a share by its load. `path_ratio` is how much farther than the vehicle it goes in this turn.
Demand Wheels::drive_of(const Wheel& wheel, double speed, double path_ratio) const {
    const double throttle = controls_.throttle;
    const double brakes = def_->braking * mass_ * wheel.load() / load_;
    if (!is_powered()) {
        if (!is_rolling_) return {};
        const double most = std::max(controls_.brake, is_towed_ ? 0 : coasting_share) * brakes;
        return {.impulse = {-most, most}};
    }
    double push = 0;
    if (wheel.def.driven) {
        push = (1 - controls_.brake) * def_->acceleration * mass_ * wheel.load() / driven_load_;
    }
    if (throttle * speed < 0) push = std::max(push, std::abs(throttle) * brakes);
    const double drag = coasting_share * brakes;
    // A wheel spins only a little faster than the vehicle goes, so it does not hurl what lies loose under it.
    const double slip = 1 + def_->acceleration * duration_;
    const double wanted = throttle * def_->top_speed * (throttle < 0 ? reverse_share : 1);
    return {path_ratio * std::clamp(wanted, speed - slip, speed + slip),
            throttle > 0 ? Range{-drag, push} : Range{-push, drag}};
}

void Wheels::add_suspension(Solver& solver, Wheel& wheel, const Vec3& up, Seconds slice) const {
    // In weights of the wheel's share. With no limits, the edge of a kerb would throw a fast vehicle.
    constexpr double strongest_damper = 4;
    constexpr double strongest_stop = 20;
    const double weight = wheel.mass * std::max(gravity_, earths_gravity);

    const Tread& tread = *wheel.tread;
    const Freedom normal = tread.along(tread.normal, mover_, wheel.arm);
    const double upright = glm::dot(tread.normal, up);
    const double spring = wheel.mass * (gravity_ + rate_ * rate_ * (travel_ - std::max(tread.drop, 0.0)));
    const double damper = wheel.mass * rate_ * (2 * def_->damping_ratio + rate_ * slice);
    solver.add(normal, {.target = spring * upright / damper,
                        .impulse = {0, (std::max(spring, 0.0) + strongest_damper * weight) * slice / upright},
                        .softness = upright * upright / (slice * damper),
                        .force = &wheel.memory.forces.spring});

    const double recovery = 0.2 * std::sqrt(earths_gravity * travel_);
    const double target = -tread.drop * upright / slice;
    solver.add(normal, {.target = tread.drop > 0 ? target : std::min(0.2 * target, recovery),
                        .impulse = {0, strongest_stop * weight * slice},
                        .force = &wheel.memory.forces.stop});
}

/// `drive` has its bounds in newtons.
void Wheels::add_tyre(Solver& solver, Wheel& wheel, const Mat3& axes, Demand drive, Seconds slice) const {
    const Tread& tread = *wheel.tread;
    const double grip = def_->grip * tread.grip;
    const double most = grip * wheel.load();
    WheelMemory::Forces& forces = wheel.memory.forces;
    if (most <= 0) {
        forces.along = forces.across = 0;
        return;
    }
    const Vec3 axle = axes * rotation_of({.yaw = wheel.memory.pose.steering})[0];
    const Vec3 ahead = glm::normalize(glm::cross(axle, tread.normal));
    // The body is pushed nearer to the height of its centre of mass, so that it leans but does not overturn.
    const auto arm_within = [&](Metres half_span) {
        const Metres depth = -glm::dot(wheel.arm, axes[1]);
        return wheel.arm + axes[1] * (depth - std::clamp(depth / 2, 0.0, 0.3 * half_span / grip));
    };
    const Freedom along = tread.along(ahead, mover_, arm_within(half_span_.y / 2));
    const Freedom across = tread.along(glm::cross(tread.normal, ahead), mover_, arm_within(half_span_.x));
    const double speed = solver.speed_of(along);
    if (is_rolling_) wheel.memory.spin_rate = degrees(speed / wheel.def.radius);

    drive.impulse = {std::max(drive.impulse.min, -most) * slice, std::min(drive.impulse.max, most) * slice};
    drive.force = &forces.along;
    solver.add(along, drive);
    // A rolling tyre drifts sideways in proportion to the force on it, and a still one does not.
    solver.add(across, {.impulse = {-most * slice, most * slice},
                        .softness = is_rolling_ ? std::abs(speed) * slip_at_full_grip / (most * slice) : 0,
                        .force = &forces.across});
}

/// One that lies on its roof or its side rolls back when it is given throttle.
void Wheels::add_righting(Solver& solver, const Mover& body, Seconds slice) const {
    constexpr double upright_enough = 0.8; // a cosine
    const Mat3 axes = tilted_axes(body);
    const auto stands = [&](const Wheel& wheel) {
        return wheel.tread && glm::dot(wheel.tread->normal, axes[1]) > upright_enough;
    };
    if (controls_.throttle == 0 || axes[1].y > upright_enough || body.is_falling() ||
        std::ranges::any_of(wheels_, stands)) {
        return;
    }
    Vec3 axis = glm::cross(axes[1], Vec3(0, 1, 0));
    if (axes[1].y < -0.5) axis = glm::dot(axis, axes[2]) < -0.05 ? -axes[2] : axes[2];
    solver.add({.a = mover_, .of_a = {.angular = glm::normalize(axis)}},
               {.target = std::sqrt(gravity_ / body.radius),
                .impulse = {0, 1.5 * mass_ * gravity_ * body.radius * slice}});
}

void Wheels::add_rows(Solver& solver, std::span<const Mover> movers, Seconds elapsed, Seconds slice) {
    if (elapsed > 0) find_treads(movers, elapsed);
    const Mover& body = movers[mover_];
    const Mat3 axes = tilted_axes(body);
    const double speed = speed_over_floor(solver, body);
    is_rolling_ = is_powered() || (is_towed_ && controls_.brake == 0) ||
                  (is_rolling_ && std::abs(speed) > parking_speed);

    // From the start of the step, since a slice may be solved more than once.
    const double start = record_->get<VehicleState>().steering;
    const double most = steering_rate * (elapsed + slice);
    steering_ = std::clamp(controls_.steering, start - most, start + most);
    const double curvature = curvature_at(speed);

    for (Wheel& wheel : wheels_) {
        // All wheels roll round one centre, which is Ackermann steering.
        const Vec2 course(curvature * (wheel.def.position.z - pivot_), 1 - curvature * wheel.def.position.x);
        wheel.memory.pose.steering = wheel.def.steers ? degrees(std::atan2(course.x, course.y)) : 0;
        if (!is_rolling_) wheel.memory.spin_rate = 0;
        if (!wheel.tread) continue;
        const double path_ratio = wheel.def.steers ? glm::length(course) : course.y;
        add_tyre(solver, wheel, axes, wheel.load() > 0 ? drive_of(wheel, speed, path_ratio) : Demand{},
                 slice);
        add_suspension(solver, wheel, axes[1], slice);
    }
    add_righting(solver, body, slice);
}

std::vector<std::pair<std::uint32_t, Touch>> Wheels::touches() const {
    std::vector<std::pair<std::uint32_t, Touch>> touches;
    for (const Wheel& wheel : wheels_) {
        if (!wheel.tread) continue;
        const Tread& tread = *wheel.tread;
        const double impulse = wheel.load() * duration_;
        touches.emplace_back(mover_, Touch{record_->id, tread.entity, tread.normal, wheel.arm, impulse});
        if (tread.mover == immovable) continue;
        touches.emplace_back(tread.mover, Touch{tread.entity, record_->id, -tread.normal * tread.floors_axes,
                                                tread.floors_arm, impulse});
    }
    return touches;
}

void Wheels::finish(Step& step) {
    auto& state = step.store.part<VehicleState>(*record_);
    state.steering = steering_;
    state.is_rolling = is_rolling_;
    state.wheels.clear();
    for (Wheel& wheel : wheels_) {
        WheelPose& pose = wheel.memory.pose;
        const Metres hanging = std::lerp(-travel_, pose.lift, std::exp(-rate_ * duration_));
        pose.lift = wheel.tread ? travel_ - std::max(wheel.tread->drop, 0.0) : hanging;
        // Both poses lose the same whole turns, so that drawing can blend them.
        const Degrees spin = wheel.memory.spin_rate * duration_;
        pose.spin = std::remainder(pose.spin + spin, 360.0);
        wheel.memory.before.spin = pose.spin - spin;
        state.wheels.push_back(wheel.memory);
    }
}

} // namespace antipode

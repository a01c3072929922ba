#include "physics/step.hpp"

#include "physics/neighbours.hpp"

#include <glm/geometric.hpp>
#include <glm/gtc/quaternion.hpp>

#include <utility>

namespace antipode {
namespace {

/// On its geodesic, through whatever is there. One that is driven to a pose stops there.
void coast(Step& step, Record& record) {
    const Vec3 fall = record.body == Body::kinematic ? Vec3(0) : step.fall(record);
    const Seconds left = record.get<BodyState>().drive_left;
    const Seconds duration = left > 0 ? std::min(left, step.duration) : step.duration;
    const Vec3 stride = (record.motion().velocity + fall / 2.0) * duration;
    record.own<Motion>().velocity += fall;
    record.own<ContactState>().on_ground = false;
    step.move(record, stride, rotation_by(record.motion().angular_velocity * radians(duration)));
    if (left == 0) return;
    record.own<BodyState>().drive_left = left - duration > 1e-9 ? left - duration : 0;
    if (record.get<BodyState>().drive_left == 0) step.store.drive(record, {}, {}, 0);
}

} // namespace

void Step::move(Record& record, const Vec3& stride, const Mat3& turn) {
    auto& motion = record.own<Motion>();
    motion.velocity = within_rate(motion.velocity);
    if (stride != Vec3(0)) store.travel(record, stride);
    if (turn == Mat3(1)) return;
    const Attitude attitude = attitude_of(turn * rotation_of(record.own_tilt()));

    // The yaw goes into the frame, so both velocities are restated in the new axes.
    const Mat3 yaw = rotation_of({.yaw = attitude.yaw});
    motion.velocity = motion.velocity * yaw;
    motion.angular_velocity = motion.angular_velocity * yaw;
    store.tumble(record, attitude);
}

StepEvents step_bodies(Store& store, const Environment& environment, Seconds duration) {
    store.begin_step();
    Step step{store, environment, duration};
    for (const auto& [mover, other] : std::exchange(store.partings(), {})) {
        step.events.endings.push_back({mover, other});
    }
    for (const EntityId id : store.with(Role::coasting)) coast(step, store[id]);
    refresh_neighbours(store);
    step_dynamic_bodies(step);
    step_characters(step);
    for (const EntityId id : store.with(Role::projectile)) step_projectile(step, store[id]);
    if (!store.with(Role::trigger).empty()) refresh_neighbours(store);
    for (const EntityId id : store.with(Role::trigger)) step_trigger(step, store[id]);
    drop_unbroken_contacts(step.events);
    return std::move(step.events);
}

} // namespace antipode

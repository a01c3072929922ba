#include "physics/step.hpp"

#include "physics/casts.hpp"

#include <antipode/limits.hpp>

#include <glm/geometric.hpp>
#include <glm/gtc/quaternion.hpp>

#include <algorithm>

namespace antipode {
namespace {

/// On its geodesic, through whatever is there.
void coast(Step& step, Record& record) {
    const Vec3 fall = record.body == Body::kinematic ? Vec3(0) : step.fall(record);
    const Vec3 stride = (record.motion().velocity + fall / 2.0) * step.duration;
    record.own<Motion>().velocity += fall;
    record.own<ContactState>().on_ground = false;
    step.move(record, stride, step.spin(record));
    if (!record.collision().trigger) record.own<ContactState>().touching.clear();
}

} // namespace

void Step::move(Record& record, const Vec3& stride, const Mat3& turn) {
    auto& motion = record.own<Motion>();
    motion.velocity = glm::clamp(motion.velocity, limits::rate.min, limits::rate.max);
    if (stride != Vec3(0)) store.travel(record, stride);
    if (turn == Mat3(1)) return;
    const Attitude attitude = attitude_of(turn * rotation_of(record.own_tilt()));

    // The yaw goes into the frame, so both velocities are restated in the new axes.
    const Mat3 yaw = rotation_of({.yaw = attitude.yaw});
    motion.velocity = motion.velocity * yaw;
    motion.angular_velocity = motion.angular_velocity * yaw;
    store.tumble(record, attitude);
}

Mat3 Step::spin(const Record& record) const {
    const double speed = glm::length(record.motion().angular_velocity);
    if (speed == 0) return Mat3(1);
    return glm::mat3_cast(
        glm::angleAxis(radians(speed * duration), record.motion().angular_velocity / speed));
}

void Step::report(Record& record, const std::vector<Touch>& touches) {
    std::vector<EntityId>& touching = record.own<ContactState>().touching;
    for (const Touch& touch : touches) {
        if (std::ranges::count(touching, touch.other) > 0) continue;
        touching.push_back(touch.other);
        const bool is_known = store.contains(touch.other) &&
                              std::ranges::count(store[touch.other].contacts().touching, record.id) > 0;
        if (!is_known) events.contacts.push_back(touch);
    }
    std::erase_if(touching,
                  [&](EntityId other) { return std::ranges::count(touches, other, &Touch::other) == 0; });
}

void step_projectile(Step& step, Record& projectile) {
    Store& store = step.store;
    auto& motion = projectile.own<Motion>();
    const double restitution = projectile.collision().restitution;
    const Vec3 fall = step.fall(projectile);
    Vec3 stride = (motion.velocity + fall / 2.0) * step.duration;
    stride *= std::min(1.0, limits::line_laps * store.surface().lap() / glm::length(stride));
    const auto stops_it = [&](const Record& other) {
        return other.blocks() && layers_meet(projectile, other) && !store.descends_from(other, projectile.id);
    };
    const std::optional<CastHit> hit =
        cast(store, projectile.place, convex_of(projectile.shape(), rotation_of(projectile.tilt())), stride,
             {.meets = stops_it, .ground = step.environment.has_ground, .during_step = true});
    projectile.own<ContactState>().on_ground = hit && hit->normal.y > steepest_floor;
    if (!hit) {
        motion.velocity += fall;
        step.move(projectile, stride, step.spin(projectile));
        if (stride != Vec3(0)) projectile.own<ContactState>().touching.clear();
        return;
    }

    const Vec3 arriving = motion.velocity + hit->fraction * fall;
    const double closing = -glm::dot(arriving, hit->normal);
    constexpr double slowest_rebound = 0.5; // metres a second
    const bool bounces = restitution * closing > slowest_rebound;
    motion.velocity = bounces ? arriving + (1 + restitution) * closing * hit->normal : Vec3(0);
    motion.angular_velocity = Vec3(0);
    step.move(projectile, glm::length(stride) * hit->fraction > 1e-6 ? stride * hit->fraction : Vec3(0),
              Mat3(1));
    step.report(projectile, {{projectile.id, hit->entity, hit->normal}});

    if (!store.contains(hit->entity) || store[hit->entity].body != Body::dynamic ||
        closing < slowest_rebound) {
        return;
    }
    Record& target = store[hit->entity];
    const Vec3 arm =
        store.surface().displacement(target.place, store.surface().go(projectile.place, hit->point)) -
        Vec3(0, target.middle, 0);
    const Kilograms shared_mass = motion.mass * target.motion().mass / (motion.mass + target.motion().mass);
    apply_impulse(store, target, shared_mass * (arriving - motion.velocity) * hit->entitys_axes, arm);
}

void step_trigger(Step& step, Record& trigger) {
    const Store& store = step.store;
    const Geometry& geometry = store.surface().geometry();
    const auto is_inside = [&](const Record& other) {
        const Convex probe = convex_of(other.shape(), rotation_of(other.tilt()));
        bool inside = false;
        for_each_image_near(
            store.surface(), other.place, other.extent.radius, trigger,
            [&](const Place& seen) { inside = inside || overlaps(geometry, probe, trigger, seen); });
        const Vec3 back = other.moved ? geometry.log(other.place, other.past().place) : Vec3(0);
        if (inside || glm::length(back) < other.extent.radius ||
            std::ranges::count(trigger.contacts().touching, other.id) > 0) {
            return inside;
        }
        // What is fast enough to jump it counts as inside for one step.
        return cast(store, other.place, probe, back,
                    {.meets = [&](const Record& met) { return met.id == trigger.id; },
                     .ground = false,
                     .walls = false})
            .has_value();
    };
    std::vector<EntityId> inside;
    for (const EntityId id : trigger.contacts().nearby) {
        const bool counts = trigger.shape() && store.contains(id) && !store[id].collision().trigger &&
                            layers_meet(trigger, store[id]) && !store.descends_from(trigger, id);
        if (counts && is_inside(store[id])) inside.push_back(id);
    }
    for (const EntityId id : inside) {
        if (std::ranges::count(trigger.contacts().touching, id) == 0) {
            step.events.entries.push_back({id, trigger.id});
        }
    }
    for (const EntityId id : trigger.contacts().touching) {
        if (std::ranges::count(inside, id) == 0) step.events.exits.push_back({id, trigger.id});
    }
    trigger.own<ContactState>().touching = std::move(inside);
}

StepEvents step_bodies(Store& store, const Environment& environment, Seconds duration) {
    store.begin_step();
    Step step{store, environment, duration};
    for (const EntityId id : store.with(Role::coasting)) coast(step, store[id]);
    refresh_neighbours(store);
    step_dynamic_bodies(step);
    step_characters(step);
    for (const EntityId id : store.with(Role::projectile)) step_projectile(step, store[id]);
    if (!store.with(Role::trigger).empty()) refresh_neighbours(store);
    for (const EntityId id : store.with(Role::trigger)) step_trigger(step, store[id]);
    return std::move(step.events);
}

} // namespace antipode

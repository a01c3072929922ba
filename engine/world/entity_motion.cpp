// An entity's words for physics.
#include <antipode/world/entity.hpp>

#include "core/checks.hpp"
#include "physics/step.hpp"
#include "world/state.hpp"

#include <glm/matrix.hpp>

namespace antipode {
namespace {

void require_dynamic(const LivingEntity& self) {
    if (self.record.body == Body::dynamic) return;
    refuse(self.call, "an entity that is not dynamic", "one whose body is \"dynamic\"");
}

void add_load(const LivingEntity& self, const Vec3& force, const Vec3& torque) {
    constexpr Range loads{-1e30, 1e30};
    require_dynamic(self);
    auto& state = self.record.own<BodyState>();
    require_in("force", state.force + force, loads);
    require_in("torque", state.torque + torque, loads);
    state.force += force;
    state.torque += torque;
    self.store.heed(self.record);
}

} // namespace

Vec3 Entity::centre_of_mass() const {
    const LivingEntity self = living("Entity::centre_of_mass");
    require_dynamic(self);
    return antipode::centre_of_mass(self.store, self.record);
}

Vec3 Entity::velocity() const {
    return living("Entity::velocity").record.motion().velocity;
}
bool Entity::on_ground() const {
    return living("Entity::on_ground").record.contacts().on_ground;
}
bool Entity::is_asleep() const {
    return living("Entity::is_asleep").record.contacts().asleep_since != 0;
}
std::vector<Entity> Entity::touching() const {
    return handles(living("Entity::touching").record.contacts().touching);
}

// These change the world through its pointer, so the linter takes them for const.
// NOLINTBEGIN(readability-make-member-function-const)

void Entity::set_velocity(const Vec3& velocity) {
    const LivingEntity self = living("Entity::set_velocity");
    self.store.set_velocity(self.record, velocity);
}

void Entity::apply_impulse(const Vec3& impulse, const Vec3& arm) {
    const LivingEntity self = living("Entity::apply_impulse");
    if (self.record.body != Body::dynamic && self.record.body != Body::character) {
        refuse("apply_impulse", "an entity that is not dynamic",
               R"(one whose body is "dynamic" or "character")");
    }
    require_in("impulse", impulse, {-1e30, 1e30});
    require_in("arm", arm, limits::coordinate);
    if (self.record.body == Body::character) {
        knock_character(self.store, self.record, impulse / self.record.motion().mass);
        return;
    }
    antipode::apply_impulse(self.store, self.record, impulse, arm);
}

void Entity::apply_force(const Vec3& force, const Vec3& arm) {
    require_in("arm", arm, limits::coordinate);
    add_load(living("Entity::apply_force"), force, glm::cross(arm, force));
}

void Entity::apply_torque(const Vec3& torque) {
    add_load(living("Entity::apply_torque"), Vec3(0), torque);
}

void Entity::drive_to(const Location& location, Seconds duration, Degrees pitch, Degrees roll) {
    const LivingEntity self = living("Entity::drive_to");
    const Record& record = self.record;
    if (record.body == Body::dynamic || record.motion().body.value_or(Body::kinematic) != Body::kinematic) {
        refuse(self.call, "an entity whose body is " + in_quotes(word_for(record.body)), "a kinematic one");
    }
    require_in("duration", duration, {1e-6, limits::duration.max});
    require_in("pitch", pitch, limits::coordinate);
    require_in("roll", roll, limits::coordinate);
    const Surface& surface = self.store.surface();
    const Place goal = surface.nearest_copy(record.place, self.resolve(location));
    const Vec3 forward = Geometry::transport(goal, record.place, {0, 0, 1});
    const Mat3 pose = rotation_of({degrees(std::atan2(forward.x, forward.z)), pitch, roll});
    self.store.drive(self.record, surface.geometry().log(record.place, goal) / duration,
                     turn_of(pose * glm::transpose(rotation_of(record.own_tilt()))) * degrees(1 / duration),
                     duration);
}

// NOLINTEND(readability-make-member-function-const)

} // namespace antipode

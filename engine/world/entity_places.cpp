// An entity's words for where things are, and for going there.
#include <antipode/world/entity.hpp>

#include "core/checks.hpp"
#include "world/state.hpp"

#include <algorithm>
#include <cmath>

namespace antipode {
namespace {

const Surface& surface_of(const LivingEntity& self) {
    return self.store.surface();
}

Degrees bearing_from(const LivingEntity& self, const Location& location) {
    return surface_of(self).bearing(self.record.place, self.resolve(location));
}

Vec3 step_on(Degrees bearing, Metres distance) {
    return distance * Vec3(std::sin(radians(bearing)), 0, std::cos(radians(bearing)));
}

void jump_to(const LivingEntity& self, const Location& location) {
    self.store.check_location(self.record.id, location, self.call);
    self.store.relocate(self.record, location);
}

void jump_by(const LivingEntity& self, const Vec3& local) {
    jump_to(self, self.resolve(Offset{self.record.id, local}));
}

void turn_by(const LivingEntity& self, Degrees clockwise) {
    require_in("turn", clockwise, limits::coordinate);
    self.store.turn(self.record, clockwise, false);
    Degrees& light = self.world->camera.light;
    if (self.world->player == self.record.id) light = std::remainder(light - clockwise, 360.0);
}

/// `error` gives the turn that is still needed. A child that leans turns about a tilted axis, so it needs
/// several.
void turn_until_facing(const LivingEntity& self, const std::function<Degrees()>& error) {
    Degrees left = error();
    turn_by(self, left);
    double share = 1;
    for (int tries = 0; self.record.leans() && tries < 100 && std::abs(left) > 1e-9; ++tries) {
        const Degrees earlier = std::exchange(left, error());
        if (std::abs(left) > 0.7 * std::abs(earlier) && left * earlier < 0) share /= 2;
        turn_by(self, share * left);
    }
}

} // namespace

Entity Entity::parent() const {
    const Offset* offset = living("Entity::parent").record.attachment();
    return offset != nullptr ? Entity(world_, offset->parent) : Entity();
}

std::vector<Entity> Entity::children() const {
    const LivingEntity self = living("Entity::children");
    return handles(self.store.children_of(self.record));
}

Place Entity::place() const {
    return living("Entity::place").record.place;
}

LatLon Entity::lat_lon() const {
    const LivingEntity self = living("Entity::lat_lon");
    return surface_of(self).lat_lon(self.record.place);
}

XY Entity::xy() const {
    const LivingEntity self = living("Entity::xy");
    return surface_of(self).xy(self.record.place);
}

Degrees Entity::heading() const {
    const LivingEntity self = living("Entity::heading");
    return surface_of(self).heading(self.record.place);
}

Metres Entity::distance_to(const Location& location) const {
    const LivingEntity self = living("Entity::distance_to");
    return surface_of(self).distance(self.record.place, self.resolve(location));
}

Degrees Entity::bearing_to(const Location& location) const {
    return bearing_from(living("Entity::bearing_to"), location);
}

Degrees Entity::compass_bearing_to(const Location& location) const {
    const LivingEntity self = living("Entity::compass_bearing_to");
    return surface_of(self).heading(self.record.place.turned(bearing_from(self, location)));
}

Offset Entity::tilted_offset(const Vec3& local) const {
    const Vec3 centre(0, living("Entity::tilted_offset").record.middle, 0);
    return offset(centre + tilted(local - centre));
}

Vec3 Entity::tilted(const Vec3& direction) const {
    return rotation_of(living("Entity::tilted").record.tilt()) * direction;
}

Offset Entity::toward(Degrees compass, Metres distance) const {
    const LivingEntity self = living("Entity::toward");
    const Degrees turn = surface_of(self).turn_to_face(self.record.place, compass);
    return offset(step_on(turn, distance), turn);
}

Place Entity::to_world(const Vec3& local) const {
    return living("Entity::to_world").resolve(offset(local));
}

Vec3 Entity::to_local(const Location& location) const {
    const LivingEntity self = living("Entity::to_local");
    return surface_of(self).displacement(self.record.place, self.resolve(location));
}

Vec3 Entity::vector_from(const Location& other, const Vec3& vector) const {
    const LivingEntity self = living("Entity::vector_from");
    require_in("vector", vector, limits::coordinate);
    const Place& here = self.record.place;
    return Geometry::transport(surface_of(self).nearest_copy(here, self.resolve(other)), here, vector);
}

Pose Entity::pose_in(const Entity& origin) const {
    const LivingEntity self = living("Entity::pose_in");
    const Record& record = self.record;
    self.resolve(origin);
    if (const Offset* seat = record.attachment(); record.leans() && seat->parent == origin.id_) {
        return {seat->local, seat->turn, record.own_tilt().pitch, record.own_tilt().roll};
    }
    const Vec3 forward = origin.vector_from(record.place, {0, 0, 1});
    return {origin.to_local(record.place), degrees(std::atan2(forward.x, forward.z)), record.pitch,
            record.roll};
}

// These change the world through its pointer, so the linter takes them for const.
// NOLINTBEGIN(readability-make-member-function-const)

void Entity::attach_to(const Entity& parent) {
    const LivingEntity self = living("Entity::attach_to");
    self.store.require(parent.id_, "Entity::attach_to, as the parent");
    self.store.attach(self.record, parent.id_);
}

void Entity::attach_to_bone(const Entity& parent, const std::string& bone, const Pose& pose) {
    const LivingEntity self = living("Entity::attach_to_bone");
    self.store.require(parent.id_, "Entity::attach_to_bone, as the parent");
    self.store.check_bone_at(parent, bone);
    set_pose(parent, pose);
    set(&EntityDef::bone, bone);
}

void Entity::detach() {
    const LivingEntity self = living("Entity::detach");
    if (self.record.attachment() != nullptr) self.store.release(self.record);
}

void Entity::set_pose(const Entity& origin, const Pose& pose) {
    const LivingEntity self = living("Entity::set_pose");
    require_in("pitch", pose.pitch, limits::coordinate);
    require_in("roll", pose.roll, limits::coordinate);
    jump_to(self, origin.offset(pose.position, pose.yaw));
    set(&EntityDef::pitch, pose.pitch);
    set(&EntityDef::roll, pose.roll);
}

void Entity::place_at(const Location& location) {
    const LivingEntity self = living("Entity::place_at");
    jump_to(self, self.store.destination(self.record.get<Stance>().grounded, location, self.call));
}

void Entity::move_to(const Location& location) {
    jump_to(living("Entity::move_to"), location);
}

void Entity::go(const Vec3& local) {
    jump_by(living("Entity::go"), local);
}

void Entity::go(Degrees compass, Metres distance) {
    const LivingEntity self = living("Entity::go");
    jump_by(self, toward(compass, distance).local);
}

void Entity::go_toward(const Location& location, Metres distance) {
    const LivingEntity self = living("Entity::go_toward");
    require_in("distance", distance, limits::coordinate);
    const Degrees bearing = bearing_from(self, location);
    jump_by(self, step_on(bearing, std::min(distance, distance_to(location))));
}

void Entity::turn(Degrees clockwise) {
    turn_by(living("Entity::turn"), clockwise);
}

void Entity::face(Degrees compass) {
    const LivingEntity self = living("Entity::face");
    turn_until_facing(self, [&] { return surface_of(self).turn_to_face(self.record.place, compass); });
}

void Entity::face(const Location& location) {
    const LivingEntity self = living("Entity::face");
    turn_until_facing(self, [&, target = self.resolve(location)] {
        return surface_of(self).bearing(self.record.place, target);
    });
}

// NOLINTEND(readability-make-member-function-const)

} // namespace antipode

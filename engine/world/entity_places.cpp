// An entity's words for where things are, and for going there.
#include <antipode/world/entity.hpp>

#include "core/checks.hpp"
#include "world/state.hpp"

#include <antipode/limits.hpp>

#include <algorithm>
#include <cmath>

namespace antipode {

Place Entity::place() const {
    return world()->store[id_].place;
}
LatLon Entity::lat_lon() const {
    return world()->store.surface().lat_lon(place());
}
XY Entity::xy() const {
    return world()->store.surface().xy(place());
}
Degrees Entity::heading() const {
    return world()->store.surface().heading(place());
}

Metres Entity::distance_to(const Location& location) const {
    return world()->store.surface().distance(place(), world()->store.resolve(location));
}

Degrees Entity::bearing_to(const Location& location) const {
    return world()->store.surface().bearing(place(), world()->store.resolve(location));
}

Degrees Entity::compass_bearing_to(const Location& location) const {
    return world()->store.surface().heading(place().turned(bearing_to(location)));
}

Offset Entity::toward(Degrees compass, Metres distance) const {
    const Degrees turn = world()->store.surface().turn_to_face(place(), compass);
    return offset(distance * Vec3(std::sin(radians(turn)), 0, std::cos(radians(turn))), turn);
}

Place Entity::to_world(const Vec3& local) const {
    return world()->store.resolve(offset(local));
}

Vec3 Entity::to_local(const Location& location) const {
    return world()->store.surface().displacement(place(), world()->store.resolve(location));
}

Vec3 Entity::vector_from(const Location& other, const Vec3& vector) const {
    require_in("vector", vector, limits::coordinate);
    return Geometry::transport(world()->store.surface().nearest_copy(place(), world()->store.resolve(other)),
                               place(), vector);
}

Pose Entity::pose_in(const Entity& origin) const {
    const Record& record = world()->store[id_];
    const Vec3 forward = origin.vector_from(*this, {0, 0, 1});
    return {origin.to_local(*this), degrees(std::atan2(forward.x, forward.z)), record.def.pitch,
            record.def.roll};
}

void Entity::set_pose(const Entity& origin, const Pose& pose) {
    require_in("pitch", pose.pitch, limits::coordinate);
    require_in("roll", pose.roll, limits::coordinate);
    move_to(origin.offset(pose.position, pose.yaw));
    edit([&](EntityDef& def) {
        def.pitch = pose.pitch;
        def.roll = pose.roll;
    });
}

void Entity::move_to(const Location& location) {
    world()->store.relocate(id_, location);
}
void Entity::go(const Vec3& local) {
    move_to(to_world(local));
}
void Entity::go(Degrees compass, Metres distance) {
    go(toward(compass, distance).local);
}

void Entity::go_toward(const Location& location, Metres distance) {
    require_in("distance", distance, limits::coordinate);
    const Radians bearing = radians(bearing_to(location));
    go(std::min(distance, distance_to(location)) * Vec3(std::sin(bearing), 0, std::cos(bearing)));
}

void Entity::turn(Degrees clockwise) {
    require_in("turn", clockwise, limits::coordinate);
    const std::shared_ptr<WorldState> state = world();
    state->store.turn(state->store[id_], clockwise, false);
    if (state->player == id_) state->camera.light = std::remainder(state->camera.light - clockwise, 360.0);
}

void Entity::face(Degrees compass) {
    turn(world()->store.surface().turn_to_face(place(), compass));
}
void Entity::face(const Location& location) {
    turn(bearing_to(location));
}

} // namespace antipode

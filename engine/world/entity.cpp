#include <antipode/world/entity.hpp>

#include "core/checks.hpp"
#include "world/state.hpp"

#include <antipode/limits.hpp>

#include <cmath>

namespace antipode {

std::shared_ptr<WorldState> Entity::world() const {
    std::shared_ptr<WorldState> state = world_.lock();
    if (!state) refuse("entity", "one that is null or whose world is gone", "a living entity");
    return state;
}

Entity::operator bool() const {
    return !world_.expired() && world()->store.contains(id_);
}

EntityDef Entity::def() const {
    const Record& record = world()->store[id_];
    EntityDef def = record.def;
    if (record.attachment() == nullptr) def.at = record.place;
    return def;
}

void Entity::redefine(const EntityDef& def) {
    if (world()->player == id_ && def.body != Body::character)
        refuse("body", "another kind for the player", "character");
    world()->store.redefine(id_, def);
}

std::string Entity::name() const {
    return world()->store[id_].def.name;
}
Body Entity::body() const {
    return world()->store[id_].body();
}
Place Entity::place() const {
    return world()->store[id_].place;
}
Vec3 Entity::velocity() const {
    return world()->store[id_].def.velocity;
}
bool Entity::on_ground() const {
    return world()->store[id_].on_ground;
}
void Entity::move_to(const Location& location) {
    world()->store.relocate(id_, location);
}
void Entity::destroy() {
    world()->store.destroy(id_);
}

Entity Entity::parent() const {
    const Offset* offset = world()->store[id_].attachment();
    return offset != nullptr ? Entity(world_, offset->parent) : Entity();
}

void Entity::turn(Degrees clockwise) {
    require_in("turn", clockwise, limits::coordinate);
    const std::shared_ptr<WorldState> state = world();
    state->store.turn(state->store[id_], clockwise, false);
    if (state->player == id_) state->camera.light = std::remainder(state->camera.light - clockwise, 360.0);
}

void Entity::set_velocity(const Vec3& velocity) {
    require_in("velocity", velocity, limits::rate);
    world()->store[id_].def.velocity = velocity;
}

} // namespace antipode

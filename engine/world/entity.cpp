#include <antipode/world/entity.hpp>

#include "core/checks.hpp"
#include "physics/step.hpp"
#include "world/state.hpp"

#include <antipode/limits.hpp>

namespace antipode {

std::shared_ptr<WorldState> Entity::world() const {
    std::shared_ptr<WorldState> state = world_.lock();
    if (!state) refuse("entity", "one that is null or whose world is gone", "a living entity");
    return state;
}

std::vector<Entity> Entity::handles(const std::vector<EntityId>& ids) const {
    std::vector<Entity> entities;
    for (const EntityId id : ids) {
        if (world()->store.contains(id)) entities.push_back({world_, id});
    }
    return entities;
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
    if (world()->player == id_ && def.body != Body::character) {
        refuse("body", "another kind for the player", "character");
    }
    world()->store.redefine(id_, def);
}

std::string Entity::name() const {
    return world()->store[id_].def.name;
}
Body Entity::body() const {
    return world()->store[id_].body;
}
std::vector<Entity> Entity::children() const {
    return handles(world()->store[id_].children);
}
std::string Entity::data() const {
    return world()->store[id_].def.data;
}
void Entity::destroy() {
    world()->store.destroy(id_);
}

Entity Entity::parent() const {
    const Offset* offset = world()->store[id_].attachment();
    return offset != nullptr ? Entity(world_, offset->parent) : Entity();
}

void Entity::set_data(const std::string& json) {
    edit([&](EntityDef& def) { def.data = json; });
}

void Entity::play(const std::string& clip, double speed, bool loop) {
    edit([&, now = world()->time](EntityDef& def) {
        const bool goes_on = def.animation && def.animation->clip == clip && std::abs(speed) > 1e-6;
        const Seconds played = goes_on ? (now - def.animation->start) * def.animation->speed / speed : 0;
        def.animation = {clip, speed, loop, now - played};
    });
}

Vec3 Entity::velocity() const {
    return world()->store[id_].def.velocity;
}
void Entity::set_velocity(const Vec3& velocity) {
    world()->store.set_velocity(world()->store[id_], velocity);
}
bool Entity::on_ground() const {
    return world()->store[id_].contacts.on_ground;
}
bool Entity::is_asleep() const {
    return world()->store[id_].contacts.asleep_since != 0;
}
std::vector<Entity> Entity::touching() const {
    return handles(world()->store[id_].contacts.touching);
}

void Entity::apply_impulse(const Vec3& impulse, const Vec3& arm) {
    if (body() != Body::dynamic) {
        refuse("apply_impulse", "an entity that is not dynamic", "one whose body is \"dynamic\"");
    }
    require_in("impulse", impulse, {-1e30, 1e30});
    require_in("arm", arm, limits::coordinate);
    antipode::apply_impulse(world()->store, world()->store[id_], impulse, arm);
}

void Entity::walk_to(const Location& goal, double speed) {
    world()->navigator.send(world()->store, id_, goal, speed);
}
void Entity::stop_walking() {
    world()->navigator.halt(world()->store, id_);
}

Walking Entity::walking() const {
    const Route* route = world()->navigator.route_of(world()->store[id_].id);
    if (route == nullptr) return Walking::idle;
    return route->path ? Walking::on_its_way : Walking::no_way;
}

Path Entity::path() const {
    if (walking() != Walking::on_its_way) return {};
    Path left{0, {{place().frame, ground_height(world()->store.terrain(), place()), place().flipped}}};
    for (const Place& waypoint : world()->navigator.route_of(id_)->path->waypoints) {
        left.length += world()->store.surface().distance(left.waypoints.back(), waypoint);
        left.waypoints.push_back(waypoint);
    }
    return left;
}

} // namespace antipode

// Paths, and the orders that a character can be given.
#include "core/checks.hpp"
#include "navigation/following.hpp"
#include "navigation/reach.hpp"
#include "world/state.hpp"

#include <antipode/limits.hpp>

namespace antipode {
namespace {

void give_order(const LivingEntity& self, Order order) {
    if (self.record.is_seated()) refuse(self.call, "a character that is seated", "one that has got out");
    const Place goal = self.resolve(order.goal);
    if (self.record.body != Body::character) {
        refuse(self.call, "an entity that is no character", "one whose body is \"character\"");
    }
    require_in("speed", order.speed, walking_speeds);
    require_in("distance", order.distance, walking_distances);
    if (!std::holds_alternative<Offset>(order.goal)) order.goal = goal;
    self.world->navigator.send(stepping_in(*self.world, 0), self.record.id, order, self.world->time > 0);
}

Climber climber_of(const LivingEntity& self) {
    if (self.record.body != Body::character) {
        refuse(self.call, "an entity that is no character", "one whose body is \"character\"");
    }
    return Climber::of(self.store, self.record, self.world->gravity);
}

/// An Offset of nothing stands for its entity, which is then no obstacle.
std::optional<Path> path_between(WorldState& world, Climber walker, const Location& from, const Location& to,
                                 const char* call) {
    const Place start = world.store.resolve(from, call);
    const Place goal = world.store.resolve(to, call);
    for (const Location* end : {&from, &to}) {
        const auto* offset = std::get_if<Offset>(end);
        if (offset != nullptr && offset->local == Vec3(0)) walker.exempt.push_back(offset->parent);
    }
    const Land land = stepping_in(world, 0).land;
    Planner planner(land, std::move(walker), start, goal, 1);
    while (planner.advance()) {
    }
    return planner.way().empty() ? std::nullopt : std::optional(path_along(land, planner.way(), start, goal));
}

} // namespace

std::optional<Path> World::find_path(const Location& from, const Location& to, const Walker& walker) const {
    require_in("radius", walker.radius, {0, surface().lap() / 8});
    require_in("height", walker.height, limits::shape_size);
    require_in("layer", walker.layer, {0, Layers::count - 1});
    return path_between(state_of(*this), {walker}, from, to, "World::find_path");
}

std::optional<Path> Entity::path_to(const Location& goal) const {
    const LivingEntity self = living("Entity::path_to");
    self.resolve(goal);
    return path_between(*self.world, climber_of(self), self.record.place, goal, self.call);
}

Place Entity::nearest_reachable(const Location& goal) const {
    const LivingEntity self = living("Entity::nearest_reachable");
    const Place place = self.resolve(goal);
    const Climber walker = climber_of(self);
    const Land land = stepping_in(*self.world, 0).land;
    Planner planner(land, walker, self.record.place, place, 1);
    while (planner.advance()) {
    }
    if (!planner.way().empty()) return planner.way().back().stand.place;
    return nearest_stand(land, walker, self.record.place, place).value_or(self.record.place);
}

Place Entity::random_reachable(Metres within, std::uint64_t seed) const {
    const LivingEntity self = living("Entity::random_reachable");
    require_in("within", within, {1e-6, walking_distances.max});
    return random_stand(stepping_in(*self.world, 0).land, climber_of(self), self.record.place, within, seed)
        .value_or(self.record.place);
}

WalkState Entity::walk_state() const {
    const Route* route = living("Entity::walk_state").world->navigator.route_of(id_);
    return route != nullptr ? route->progress.state : WalkState::idle;
}

Walking Entity::walking() const {
    living("Entity::walking");
    const WalkState state = walk_state();
    if (state == WalkState::idle || state == WalkState::arrived) return Walking::idle;
    return state == WalkState::blocked || state == WalkState::no_way ? Walking::no_way : Walking::on_its_way;
}

Path Entity::path() const {
    const LivingEntity self = living("Entity::path");
    if (walk_state() == WalkState::planning) self.world->navigator.hurry(stepping_in(*self.world, 0), id_);
    if (walking() != Walking::on_its_way) return {};
    return path_left(self.store, *self.world->navigator.route_of(id_));
}

// These change the world through its pointer, so the linter takes them for const.
// NOLINTBEGIN(readability-make-member-function-const)

void Entity::walk_to(const Location& goal, double speed) {
    give_order(living("Entity::walk_to"), {Errand::go, goal, speed});
}

void Entity::follow(const Location& leader, Metres distance, double speed) {
    give_order(living("Entity::follow"), {Errand::follow, leader, speed, distance});
}

void Entity::flee(const Location& threat, Metres distance, double speed) {
    give_order(living("Entity::flee"), {Errand::flee, threat, speed, distance});
}

void Entity::patrol(const std::vector<Location>& stops, Seconds pause, double speed) {
    const LivingEntity self = living("Entity::patrol");
    require_in("stops", static_cast<double>(stops.size()), {2, limits::patrol_stops});
    require_in("pause", pause, limits::duration);
    Order order{.errand = Errand::patrol, .speed = speed, .pause = pause};
    for (const Location& stop : stops) order.stops.push_back(self.resolve(stop));
    order.goal = order.stops.front();
    give_order(self, std::move(order));
}

void Entity::stop_walking() {
    const LivingEntity self = living("Entity::stop_walking");
    self.world->navigator.halt(self.store, id_);
}

// NOLINTEND(readability-make-member-function-const)

} // namespace antipode

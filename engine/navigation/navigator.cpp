#include "navigation/navigator.hpp"

#include "core/checks.hpp"
#include "physics/character_gait.hpp"
#include "physics/convex.hpp"

#include <antipode/limits.hpp>

#include <glm/common.hpp>
#include <glm/geometric.hpp>

#include <algorithm>

namespace antipode {
namespace {

constexpr std::size_t most_maps = 8;
constexpr int most_plans_a_step = 32;
constexpr Degrees turning_rate = 540;

EntityId entity_at(const Location& location) {
    const auto* offset = std::get_if<Offset>(&location);
    return offset != nullptr && offset->local == Vec3(0) ? offset->parent : EntityId{};
}

/// Whether a moving goal needs a new plan. One that is far off may go farther first.
bool has_drifted(const Surface& surface, const Route& route, const Place& goal, const Record& character) {
    return surface.distance(route.planned_goal, goal) >
           std::max(0.5, 0.05 * surface.distance(character.place, goal));
}

void set_walking_velocity(Store& store, Record& character, const Vec2& velocity) {
    store.set_velocity(character, with_height(velocity, character.motion().velocity.y));
}

} // namespace

std::optional<Path> Navigator::find_path(const Store& store, const Location& from, const Location& to,
                                         const Walker& walker, const Gait& gait) {
    require_in("radius", walker.radius, {0, store.surface().lap() / 8});
    require_in("height", walker.height, limits::shape_size);
    require_in("layer", walker.layer, {0, Layers::count - 1});
    const Place start = store.resolve(from, "World::find_path");
    const Place goal = store.resolve(to, "World::find_path");
    const Climber climber(walker, gait);
    const auto known = std::ranges::find(maps_, climber, &ObstacleMap::walker);
    if (known != maps_.end()) {
        maps_.splice(maps_.begin(), maps_, known);
    } else {
        maps_.emplace_front(store.surface(), climber);
        if (maps_.size() > most_maps) maps_.pop_back();
    }
    maps_.front().update(store);
    return antipode::find_path(maps_.front(), store.terrain(), start, goal, {entity_at(from), entity_at(to)});
}

void Navigator::plan(const Store& store, const Record& character, Route& route) {
    constexpr Metres elbow_room = 0.05;
    const Convex capsule = capsule_in(character.shape());
    const Walker walker{std::min(capsule.half.x + elbow_room, store.surface().lap() / 8),
                        std::max(2 * capsule.half.y, 0.01), character.collision().layer,
                        character.collision().collides_with};
    route.path = find_path(store, character.place, route.goal, walker, character.get<Gait>());
    route.planned_goal = store.resolve(route.goal);
    route.planned_scenery = store.scenery_changed();
    route.stuck = 0;
    if (route.path) route.path->waypoints.erase(route.path->waypoints.begin());
}

void Navigator::send(const Store& store, EntityId character, const Location& goal, double speed) {
    const Record& record = store[character];
    if (record.body != Body::character) {
        refuse("walk_to", "an entity that is no character", "one whose body is \"character\"");
    }
    require_in("speed", speed, {1e-3, 1e4});
    const Place place = store.resolve(goal);
    Route& route = (routes_.try_emplace(character.generation, character, Route{}).first->second).second;
    route.goal = std::holds_alternative<Offset>(goal) ? goal : place;
    route.speed = speed;
    // A game may well send it to the same place in every update.
    if (route.planned_scenery == 0 || has_drifted(store.surface(), route, place, record)) {
        plan(store, record, route);
    }
}

void Navigator::halt(Store& store, EntityId character) {
    Record& record = store[character];
    if (routes_.erase(character.generation) > 0) set_walking_velocity(store, record, Vec2(0));
}

const Route* Navigator::route_of(EntityId character) const {
    const auto entry = routes_.find(character.generation);
    return entry == routes_.end() ? nullptr : &entry->second.second;
}

/// False once it has arrived.
bool Navigator::follow(Store& store, Record& character, Route& route, Seconds duration) {
    const Surface& surface = store.surface();
    if (const auto* offset = std::get_if<Offset>(&route.goal);
        offset != nullptr && !store.contains(offset->parent)) {
        route.goal = route.planned_goal;
    }
    const Place goal = store.resolve(route.goal);
    const bool is_outdated = route.planned_scenery != store.scenery_changed() || route.stuck > 1 ||
                             has_drifted(surface, route, goal, character);
    if (is_outdated && plans_left_-- > 0) plan(store, character, route);
    set_walking_velocity(store, character, Vec2(0));
    if (!route.path) return true;

    const std::vector<EntityId>& touching = character.contacts().touching;
    const EntityId target = entity_at(route.goal);
    if (target != EntityId{} && target != character.contacts().floor &&
        std::ranges::count(touching, target) > 0) {
        return false;
    }

    std::vector<Place>& waypoints = route.path->waypoints;
    const Metres stride = route.speed * duration;
    const auto toward = [&] {
        return horizontal(
            surface.displacement(character.place, waypoints.size() > 1 ? waypoints.front() : goal));
    };
    while (waypoints.size() > 1 && glm::length(toward()) < std::max(stride, 0.04)) {
        waypoints.erase(waypoints.begin());
    }
    const Metres distance = glm::length(toward());
    if (distance < 1e-3) return false;

    const Degrees bearing = degrees(std::atan2(toward().x, toward().y));
    store.turn(character, std::clamp(bearing, -turning_rate * duration, turning_rate * duration), false);
    // Two who meet head on both keep to their right.
    const bool is_jostled = std::ranges::any_of(touching, [&](EntityId other) {
        return store.contains(other) && store[other].body == Body::character;
    });
    const Vec2 way = toward() / distance;
    set_walking_velocity(store, character,
                         std::min(route.speed, distance / duration) *
                             (is_jostled ? 0.8 * way + 0.6 * Vec2(way.y, -way.x) : way));
    const bool is_held_up = !character.moved || surface.geometry().distance(character.past().place,
                                                                            character.place) < 0.2 * stride;
    route.stuck = is_held_up ? route.stuck + duration : 0;
    return true;
}

/// In the air it changes course only as its air control allows, and arrives only once it has landed.
bool Navigator::follow_as_able(Store& store, Record& character, Route& route, Seconds duration) {
    const double control = steering_share(character, duration);
    if (control == 1) return follow(store, character, route, duration);
    const Place unturned = character.place;
    const Vec3 flying = character.motion().velocity;
    follow(store, character, route, duration);
    set_walking_velocity(store, character,
                         glm::mix(horizontal(after_turn(flying, unturned, character.place)),
                                  horizontal(character.motion().velocity), control));
    return true;
}

void Navigator::steer(Store& store, Seconds duration) {
    plans_left_ = most_plans_a_step;
    for (auto entry = routes_.begin(); entry != routes_.end();) {
        auto& [id, route] = entry->second;
        const bool goes_on = store.contains(id) && store[id].body == Body::character &&
                             follow_as_able(store, store[id], route, duration);
        entry = goes_on ? std::next(entry) : routes_.erase(entry);
    }
}

void Navigator::change_surface(const Surface& from, const Surface& to) {
    maps_.clear();
    for (auto& [generation, entry] : routes_) {
        Route& route = entry.second;
        if (auto* place = std::get_if<Place>(&route.goal)) *place = corresponding_place(from, to, *place);
        route = {.goal = route.goal,
                 .speed = route.speed,
                 .planned_goal = corresponding_place(from, to, route.planned_goal)};
    }
}

} // namespace antipode

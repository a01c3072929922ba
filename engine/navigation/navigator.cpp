#include "navigation/navigator.hpp"

#include "navigation/crowd.hpp"
#include "navigation/following.hpp"
#include "navigation/hashing.hpp"
#include "navigation/reach.hpp"
#include "physics/character_gait.hpp"
#include "physics/neighbours.hpp"

#include <glm/common.hpp>
#include <glm/geometric.hpp>

#include <algorithm>

namespace antipode {
namespace {

constexpr Work work_in_a_step = 6000;
constexpr Work work_between_steps = 15'000;
constexpr Work work_before_a_game = 10'000'000;
constexpr Degrees turning_rate = 540;

/// A chase needs a whole new plan only now and then. False if it does now.
bool keeps_up_with_goal(const Stepping& stepping, Route& route, Work& work) {
    const Surface& surface = stepping.land.surface();
    const Record& walker = stepping.store[route.walker];
    Progress& progress = route.progress;
    if (progress.is_stale || route.way.empty() || route.order.errand == Errand::flee) return false;
    const Place goal = stepping.store.resolve(route.order.goal);
    progress.drawn_out += surface.distance(route.planned_goal, goal);
    const Metres left = surface.distance(walker.place, route.next().stand.place) + route.next().left;
    const std::vector<Waypoint> way = progress.drawn_out < 0.4 * left
                                          ? way_drawn_out(stepping, route, goal, work)
                                          : std::vector<Waypoint>();
    if (way.empty()) return false;
    route.post = walker.place;
    route.planned_goal = goal;
    adopt(stepping.store, route, way);
    progress.has_goal_moved = false;
    progress.ticket = 0;
    return true;
}

/// Gives a route's plan up to about `most` more work, and returns how much it took.
Work plan(const Stepping& stepping, Route& route, Work most) {
    Progress& progress = route.progress;
    const Work done = static_cast<Work>(progress.work);
    Work other_work = 1;
    if (done == 0 && keeps_up_with_goal(stepping, route, other_work)) return other_work;
    if (done == 0) {
        progress.drawn_out = 0;
        progress.has_goal_moved = false;
        route.post = stepping.store[route.walker].place;
        route.planned_goal = stepping.store.resolve(route.order.goal);
        progress.is_stale = false;
    }
    const Climber walker = climber_for(stepping, route);
    if (route.order.errand == Errand::flee) {
        adopt(stepping.store, route,
              way_of_escape(stepping.land, walker, route.post, route.planned_goal, 1.1 * route.order.distance,
                            other_work));
        progress.ticket = 0;
        progress.patience = 0.25;
        return other_work;
    }

    std::unique_ptr<Planner>& planner = route.search.planner;
    if (done == 0 || !planner || !planner->looks_at(stepping.land)) {
        planner =
            std::make_unique<Planner>(stepping.land, walker, route.post, route.planned_goal, elbow_room);
    }
    bool goes_on = true;
    while (goes_on && planner->work() - done < most) goes_on = planner->advance();
    const Work work = planner->work();
    progress.work = goes_on ? static_cast<double>(work) : 0;
    if (goes_on) return work - done + other_work;

    // One who is only wary of what is in its way goes on trying to push past.
    if (!progress.is_wary || !planner->way().empty()) adopt(stepping.store, route, planner->way());
    progress.is_wary = progress.is_wary && !planner->way().empty();
    progress.ticket = 0;
    progress.patience = 0.1 + static_cast<double>(work) / work_in_a_step / 60; // as long again as it took
    progress.shut_within = planner->enclosure().radius;
    progress.is_goal_shut = planner->enclosure().is_round_goal;
    planner.reset();
    return work - done + other_work;
}

bool is_same_place(const Surface& surface, const Place& a, const Place& b) {
    return glm::length(surface.displacement(a, b)) < 1e-3;
}

/// A game may well give the same order in every update.
bool repeats(const Store& store, const Route& route, const Order& order) {
    const Surface& surface = store.surface();
    if (order.errand != route.order.errand) return false;
    if (order.errand == Errand::patrol) {
        return std::ranges::equal(order.stops, route.order.stops, [&](const Place& a, const Place& b) {
            return is_same_place(surface, a, b);
        });
    }
    const Place goal = store.resolve(order.goal);
    const Place& here = store[route.walker].place;
    if (route.is_over()) {
        return is_same_place(surface, goal, route.planned_goal) &&
               (route.progress.is_aside || is_same_place(surface, here, route.post));
    }
    const Metres change = glm::length(surface.displacement(store.resolve(route.order.goal), goal));
    return change < std::max(0.5, 0.25 * surface.distance(here, goal));
}

/// Whether a change may spoil a route, or open a better one.
bool bears_on(const Store& store, const Scenery& scenery, const Route& route, const Disturbance& change) {
    const Surface& surface = store.surface();
    const Record& walker = store[route.walker];
    const Progress& progress = route.progress;
    const Metres reach = change.radius + 2 * walker.extent.radius;
    if (route.way.empty()) {
        return surface.distance(progress.is_goal_shut ? route.planned_goal : route.post, change.centre) <
               progress.shut_within + reach;
    }
    if (std::ranges::any_of(route.way,
                            [](const Corner& corner) { return corner.link == LinkType::teleport; }))
        return true;
    // Its way, and any that is cheaper, lies in an ellipse round the two ends.
    const Metres left = surface.distance(walker.place, route.next().stand.place) + route.next().left;
    return surface.distance(walker.place, change.centre) +
               surface.distance(change.centre, route.way.back().stand.place) <
           left / scenery.least_cost() + 2 * reach;
}

/// Whether the game has taken over a walker that had arrived.
bool is_taken_over(const Surface& surface, const Route& route, const Record& walker) {
    return route.is_over() &&
           (glm::distance(horizontal(walker.motion().velocity), horizontal(route.progress.asked)) > 1e-9 ||
            (!route.progress.is_aside &&
             surface.distance(walker.place, route.post) > 2 * walker.extent.radius));
}

void count_gatherings(const Surface& surface, std::span<Steering> all) {
    const auto goal_of = [&](const Route& route) -> std::uint64_t {
        if (route.order.errand == Errand::follow && route.target() != EntityId{})
            return route.target().generation;
        const Place& goal = route.planned_goal;
        return hash_of(glm::round(
            glm::dvec4(goal.frame.position() * surface.geometry().scale, goal.height / 10) * 100.0));
    };
    const auto stands_there = [](const Route& route) {
        return route.progress.state == WalkState::arrived && route.order.errand != Errand::flee;
    };
    std::unordered_map<std::uint64_t, int> counts;
    for (const Steering& steering : all) {
        if (stands_there(*steering.route)) ++counts[goal_of(*steering.route)];
    }
    for (Steering& steering : all) {
        const auto count = counts.empty() ? counts.end() : counts.find(goal_of(*steering.route));
        if (count != counts.end())
            steering.gathered = count->second - (stands_there(*steering.route) ? 1 : 0);
    }
}

void take_in_crowd(Steering& steering) {
    Progress& progress = steering.route->progress;
    if (steering.shared_stall < Progress::far) {
        progress.stalled = std::min(progress.stalled, steering.shared_stall);
        progress.yielding = 0.25;
        progress.is_wary = false;
    }
    if (steering.route->is_over() || progress.paused > 0) {
        if (steering.chosen != Vec2(0) && !std::exchange(progress.is_aside, true)) progress.held = 0;
    } else if (steering.is_hemmed_in) {
        arrive(*steering.route, *steering.walker);
        steering.chosen = Vec2(0);
    }
}

/// In the air it changes course only as its air control allows.
void set_course(const Stepping& stepping, const Steering& steering) {
    Record& walker = *steering.walker;
    Progress& progress = steering.route->progress;
    if (steering.route->is_over() && steering.chosen == Vec2(0) && progress.asked == Vec3(0)) return;
    const double control = progress.crossing > 0 ? 1 : steering_share(walker, stepping.duration);
    Vec3 velocity = with_height(glm::mix(horizontal(walker.motion().velocity), steering.chosen, control),
                                steering.climb.value_or(walker.motion().velocity.y));
    // One who backs off still faces its way.
    const Vec2 facing =
        glm::dot(steering.chosen, steering.wish) > 0.25 * glm::dot(steering.wish, steering.wish)
            ? steering.chosen
            : steering.wish;
    if (std::abs(facing.x) > 1e-9 * std::abs(facing.y) || facing.y < 0) {
        const Degrees most = turning_rate * stepping.duration;
        const Place unturned = walker.place;
        stepping.store.turn(walker, std::clamp(degrees(std::atan2(facing.x, facing.y)), -most, most), false);
        velocity = after_turn(velocity, unturned, walker.place);
    }
    stepping.store.set_velocity(walker, velocity);
    progress.asked = with_height(horizontal(velocity), 0);
}

} // namespace

void Navigator::disturb(const Store& store, std::span<const Disturbance> changes) {
    constexpr std::size_t most_comparisons = 50'000;
    const bool is_too_many = changes.size() * routes_.size() > most_comparisons;
    for (auto& [generation, route] : routes_) {
        if (route.is_over() || route.progress.is_stale || !store.contains(route.walker)) continue;
        route.progress.is_stale = is_too_many || std::ranges::any_of(changes, [&](const Disturbance& change) {
                                      return bears_on(store, scenery_, route, change);
                                  });
    }
}

Land Navigator::look_at(Store& store, bool has_ground) {
    if (const std::vector<Disturbance> changes = scenery_.update(store); !changes.empty())
        disturb(store, changes);
    return {store, scenery_, has_ground};
}

void Navigator::take_ticket(Route& route) {
    if (route.progress.ticket == 0) route.progress.ticket = ++tickets_;
}

void Navigator::send(const Stepping& stepping, EntityId character, const Order& order, bool has_begun) {
    const auto [entry, is_new] = routes_.try_emplace(character.generation, Route{character, order});
    Route& route = entry->second;
    if (const auto* offset = std::get_if<Offset>(&route.order.goal);
        offset != nullptr && !stepping.store.contains(offset->parent)) {
        route.order.goal = route.planned_goal;
    }
    const bool goes_on = !is_new && (repeats(stepping.store, route, order) ||
                                     (route.progress.crossing > 0 && order.errand != Errand::patrol));
    const Place& here = stepping.store[character].place;
    if (goes_on) {
        const Location goal = order.errand == Errand::patrol ? route.order.goal : order.goal;
        const bool has_new_goal =
            order.errand != Errand::flee &&
            glm::length(stepping.land.surface().displacement(stepping.store.resolve(route.order.goal),
                                                             stepping.store.resolve(goal))) >= 0.5;
        route.order = order;
        route.order.goal = goal;
        // It cannot turn back in the air.
        if (!has_new_goal || route.is_searching() || route.progress.crossing > 0) return;
        route.progress.has_goal_moved = true;
    } else {
        const int tick =
            is_new ? static_cast<int>(routes_.size() % steps_between_looks) : route.progress.tick;
        route = {character,
                 order,
                 {.tick = tick, .ticket = route.progress.ticket},
                 {},
                 stepping.store.resolve(order.goal),
                 here,
                 std::move(route.neighbours)};
    }
    if (order.errand == Errand::flee) return;
    take_ticket(route);
    const Work allowed = (has_begun ? work_between_steps : work_before_a_game) - spent_between_steps_;
    if (allowed > 0) spent_between_steps_ += plan(stepping, route, allowed);
}

void Navigator::hurry(const Stepping& stepping, EntityId character) {
    const auto entry = routes_.find(character.generation);
    if (entry == routes_.end()) return;
    Route& route = entry->second;
    const auto* offset = std::get_if<Offset>(&route.order.goal);
    if (route.progress.state == WalkState::planning &&
        (offset == nullptr || stepping.store.contains(offset->parent))) {
        plan(stepping, route, std::numeric_limits<Work>::max());
    }
}

void Navigator::halt(Store& store, EntityId character) {
    Record& record = store[character];
    const auto entry = routes_.extract(character.generation);
    if (entry && !is_taken_over(store.surface(), entry.mapped(), record)) {
        store.set_velocity(record, {0, record.motion().velocity.y, 0});
    }
}

const Route* Navigator::route_of(EntityId character) const {
    const auto entry = routes_.find(character.generation);
    return entry == routes_.end() ? nullptr : &entry->second;
}

void Navigator::restore(Route route) {
    tickets_ = std::max(tickets_, route.progress.ticket);
    routes_.insert_or_assign(route.walker.generation, std::move(route));
}

/// Those with no way go first. A long search gets half of the time, so that it keeps no short one waiting.
void Navigator::plan_in_turn(const Stepping& stepping) {
    std::vector<Route*> waiting;
    Route* oldest_search = nullptr;
    for (auto& [generation, route] : routes_) {
        const Progress& progress = route.progress;
        const bool can_start = progress.crossing == 0 && progress.paused == 0 &&
                               (route.way.empty() || stepping.store[route.walker].motion().velocity.y == 0);
        if ((progress.is_stale || progress.has_goal_moved) && progress.patience == 0) take_ticket(route);
        if (!route.is_searching()) {
            if (progress.ticket > 0 && can_start) waiting.push_back(&route);
        } else if (oldest_search == nullptr || progress.ticket < oldest_search->progress.ticket) {
            oldest_search = &route;
        }
    }
    const auto is_later = [](const Route* a, const Route* b) {
        return std::pair(!a->way.empty(), a->progress.ticket) >
               std::pair(!b->way.empty(), b->progress.ticket);
    };
    Work left = work_in_a_step;
    const Work kept = oldest_search != nullptr ? left / 2 : 0;
    for (std::ranges::make_heap(waiting, is_later); !waiting.empty() && left > kept; waiting.pop_back()) {
        std::ranges::pop_heap(waiting, is_later);
        left -= plan(stepping, *waiting.back(), std::max(left - kept, work_in_a_step / 2));
    }
    if (oldest_search != nullptr) plan(stepping, *oldest_search, std::max(left, kept));
}

void Navigator::steer(const Stepping& stepping) {
    Store& store = stepping.store;
    spent_between_steps_ = 0;
    std::vector<Steering> all;
    all.reserve(routes_.size());
    for (auto entry = routes_.begin(); entry != routes_.end();) {
        Route& route = entry->second;
        if (!store.contains(route.walker) || store[route.walker].body != Body::character ||
            is_taken_over(store.surface(), route, store[route.walker])) {
            entry = routes_.erase(entry);
            continue;
        }
        Record& walker = store[route.walker];
        all.push_back({&walker, &route, capsule_in(walker.shape()).half.x});
        ++entry;
    }
    refresh_neighbours(store); // a world that has just been loaded knows none
    count_gatherings(store.surface(), all);
    LinkTraffic traffic(all);
    for (Steering& steering : all) {
        follow_route(stepping, traffic, steering);
        if (steering.route->progress.tick == 1) find_neighbours(store, steering);
    }
    share_the_way(stepping, all);
    for (Steering& steering : all) {
        take_in_crowd(steering);
        set_course(stepping, steering);
    }
    plan_in_turn(stepping);
}

void Navigator::change_surface(const Surface& from, const Surface& to) {
    scenery_ = Scenery(to);
    std::erase_if(routes_, [](const auto& entry) { return entry.second.is_over(); });
    for (auto& [generation, route] : routes_) {
        if (auto* place = std::get_if<Place>(&route.order.goal))
            *place = corresponding_place(from, to, *place);
        for (Place& stop : route.order.stops) stop = corresponding_place(from, to, stop);
        route = {route.walker,
                 route.order,
                 {.stop = route.progress.stop, .tick = route.progress.tick},
                 {},
                 corresponding_place(from, to, route.planned_goal),
                 corresponding_place(from, to, route.post)};
    }
}

} // namespace antipode

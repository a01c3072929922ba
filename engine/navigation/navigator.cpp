#include "navigation/navigator.hpp"

#include "navigation/following.hpp"
#include "navigation/search_scope.hpp"
#include "navigation/steering.hpp"

#include <glm/geometric.hpp>

#include <algorithm>

namespace antipode {
namespace {

constexpr Work work_for_a_first_try = work_in_a_step / 2;
constexpr Work work_for_a_long_search = 12'000; // in a step, beside the rest
constexpr Work work_between_steps = 15'000;
constexpr Seconds time_between_borrowings = 0.25;
constexpr Work work_before_a_game = 10'000'000;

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

/// Whether the game has taken over a walker that had arrived.
bool is_taken_over(const Surface& surface, const Route& route, const Record& walker) {
    return route.is_over() &&
           (glm::distance(horizontal(walker.motion().velocity), horizontal(route.progress.asked)) > 1e-9 ||
            (!route.progress.is_aside &&
             surface.distance(walker.place, route.post) > 2 * walker.extent.radius));
}

} // namespace

void Navigator::disturb(const Store& store, std::span<const Disturbance> changes) {
    constexpr std::size_t most_comparisons = 50'000;
    const bool is_too_many = changes.size() * routes_.size() > most_comparisons;
    for (auto& [generation, route] : routes_) {
        Progress& progress = route.progress;
        if (route.is_over() || (progress.is_stale && !progress.may_mend) || !store.contains(route.walker)) {
            continue;
        }
        const auto bears = [&, &its = route](const Disturbance& change) {
            return bears_on(store, scenery_, its, change);
        };
        if (is_too_many || std::ranges::any_of(changes, bears)) {
            progress.is_stale = true;
            progress.may_mend = false;
        }
    }
}

Land Navigator::look_at(Store& store, bool has_ground) {
    if (const std::vector<Disturbance> changes = scenery_.update(store); !changes.empty()) {
        frozen_.reset();
        disturb(store, changes);
    }
    return {store, scenery_, has_ground};
}

void Navigator::take_ticket(Route& route) {
    if (route.progress.ticket == 0) route.progress.ticket = ++tickets_;
}

/// Searches share one copy for as long as it is true, which saves time and changes no result.
std::shared_ptr<FrozenLand> Navigator::freeze(const Land& land, const Climber& walker) {
    if (walker.is_wary || !scenery_.is_all_fixed(land.store)) return std::make_shared<FrozenLand>(land);
    if (!frozen_) frozen_ = std::make_shared<FrozenLand>(land);
    return frozen_;
}

Work Navigator::look_for_way_to_borrow(const Stepping& stepping, Route& route) {
    const Borrower borrower{route, stepping.store.resolve(route.order.goal), climber_for(stepping, route)};
    route.progress.patience = time_between_borrowings;
    auto work = static_cast<Work>(routes_.size() / 20);
    const Work enough = work + work_for_a_first_try;
    for (auto other = routes_.begin(); other != routes_.end() && work < enough; ++other) {
        if (borrow_way(stepping, borrower, other->second, work)) break;
    }
    return work;
}

/// A search that is not soon done looks for a way to borrow.
Work Navigator::plan(const Stepping& stepping, Route& route, Work most, Span span) {
    Work work = 0;
    if (!route.is_searching()) {
        work = begin_plan(stepping, route, std::min(most, work_for_a_first_try));
        if (route.is_searching()) work += look_for_way_to_borrow(stepping, route);
    }
    if (!route.is_searching() || work >= most) return work;
    if (span == Span::one_step) {
        const bool may_get_farther = static_cast<double>(most - work) > route.progress.work;
        return may_get_farther ? work + try_short_search(stepping, route, most - work) : work;
    }
    if (!route.search) {
        const Climber walker = climber_for(stepping, route);
        route.search = std::make_shared<LongSearch>(freeze(stepping.land, walker), stepping.land.has_ground,
                                                    walker, start_of_search(route), end_of_search(route),
                                                    elbow_room, work_worth_doing(route));
        route.progress.work = 0;
    }
    return work + resume_long_search(stepping, route, most - work);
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
    if (allowed <= 0) return;
    spent_between_steps_ += plan(stepping, route, allowed, has_begun ? Span::one_step : Span::many_steps);
}

void Navigator::hurry(const Stepping& stepping, EntityId character) {
    const auto entry = routes_.find(character.generation);
    if (entry == routes_.end()) return;
    Route& route = entry->second;
    const auto* offset = std::get_if<Offset>(&route.order.goal);
    if (route.progress.state == WalkState::planning && route.way.empty() &&
        (offset == nullptr || stepping.store.contains(offset->parent))) {
        if (route.is_searching()) look_for_way_to_borrow(stepping, route);
        if (route.way.empty()) plan(stepping, route, endless_work, Span::many_steps);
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

void Navigator::restore(const Stepping& /*stepping*/, Route route) {
    tickets_ = std::max(tickets_, route.progress.ticket);
    routes_.insert_or_assign(route.walker.generation, std::move(route));
}

/// Returns how much of the step's work is left, which may be less than none. Those with no way go first.
Work Navigator::begin_plans(const Stepping& stepping) {
    std::vector<Route*> waiting;
    for (auto& [generation, route] : routes_) {
        const Progress& progress = route.progress;
        if ((progress.is_stale || progress.has_goal_moved) && progress.patience == 0) take_ticket(route);
        if (progress.ticket > 0 && !route.is_searching() && progress.crossing == 0 && progress.paused == 0 &&
            (route.way.empty() || stepping.store[route.walker].motion().velocity.y == 0)) {
            waiting.push_back(&route);
        }
    }
    const auto is_later = [](const Route* a, const Route* b) {
        return std::pair(!a->way.empty(), a->progress.ticket) >
               std::pair(!b->way.empty(), b->progress.ticket);
    };
    Work left = work_in_a_step;
    for (std::ranges::make_heap(waiting, is_later); !waiting.empty() && left > 0; waiting.pop_back()) {
        std::ranges::pop_heap(waiting, is_later);
        left -= plan(stepping, *waiting.back(), work_for_a_first_try, Span::one_step);
    }
    return left;
}

/// Whole searches have a queue of their own, so that they keep no lesser one waiting. Those who wait look for
/// a way to borrow, one in each step.
void Navigator::go_on_searching(const Stepping& stepping, std::span<const Steering> all, Work most) {
    const auto turn_of = [](const Route& route) {
        const bool can_wait = route.progress.may_go_on || route.progress.state == WalkState::no_way;
        return std::pair(can_wait && route.progress.scope == Scope::whole, route.progress.ticket);
    };
    std::array<Route*, 2> firsts{};
    Route* borrower = nullptr;
    for (const Steering& steering : all) {
        Route& route = *steering.route;
        if (!route.is_searching()) continue;
        Route*& first = firsts.at(route.progress.scope == Scope::whole ? 0 : 1);
        if (first == nullptr || turn_of(route) < turn_of(*first)) first = &route;
        if (borrower == nullptr || route.progress.patience < borrower->progress.patience) borrower = &route;
    }
    if (borrower != nullptr && borrower->progress.patience == 0) {
        most -= std::min(look_for_way_to_borrow(stepping, *borrower), most / 2);
    }
    const bool has_both = firsts[0] != nullptr && firsts[1] != nullptr;
    for (Route* route : firsts) {
        if (route != nullptr && route->is_searching()) {
            plan(stepping, *route, has_both ? most / 2 : most, Span::many_steps);
        }
    }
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
    steer_walkers(stepping, all, numbers_);
    const Work overspent = std::max<Work>(-begin_plans(stepping), 0);
    go_on_searching(stepping, all, work_for_a_long_search - overspent / 2);
}

void Navigator::change_surface(const Surface& from, const Surface& to) {
    scenery_ = Scenery(to);
    frozen_.reset();
    std::erase_if(routes_, [](const auto& entry) { return entry.second.is_over(); });
    for (auto& [generation, route] : routes_) {
        if (auto* place = std::get_if<Place>(&route.order.goal)) {
            *place = corresponding_place(from, to, *place);
        }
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

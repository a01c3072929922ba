#include "navigation/route_planning.hpp"

#include "navigation/reach.hpp"
#include "navigation/search_scope.hpp"

#include <glm/geometric.hpp>

#include <algorithm>

namespace antipode {
namespace {

/// Takes up a finished plan, which is empty if there is no way.
void adopt(const Store& store, Route& route, const std::vector<Waypoint>& way) {
    const Surface& surface = store.surface();
    const Place& here = store[route.walker].place;
    Progress& progress = route.progress;
    const Metres lag = route.way.empty() || progress.best_left == Progress::far
                           ? 0
                           : route.left_from(surface, here) - progress.best_left;
    route.way.clear();
    for (const Waypoint& waypoint : way) route.way.push_back({waypoint.stand, waypoint.link});
    for (std::size_t i = way.size(); i > 1; --i) {
        route.way[i - 2].left =
            route.way[i - 1].left + length_of_leg(surface, way[i - 2].stand.place, way[i - 1]);
    }
    progress.next = way.size() > 1 && !way[1].link ? 1 : 0;
    progress.crossing = 0;
    progress.is_way_old = false;
    progress.scope = Scope::whole;
    if (way.empty()) {
        progress.state = route.order.errand == Errand::flee ? WalkState::blocked : WalkState::no_way;
        progress.stalled = progress.held = progress.waited = 0;
        return;
    }
    if (progress.state != WalkState::blocked && progress.state != WalkState::giving_way) {
        progress.state = WalkState::walking;
    }
    progress.ends_short = surface.distance(way.back().stand.place, route.planned_goal) > 1e-4;
    progress.expected = surface.distance(here, route.next().stand.place);
    progress.is_astray = surface.distance(here, route.post) > 1e-6;
    // A new plan is no headway.
    progress.best_left =
        progress.expected + route.next().left - std::min(lag, 10 * store[route.walker].extent.radius);
}

/// What is left of its way, with the end moved to a goal that is now nearby. Empty if that needs a new plan.
std::vector<Waypoint> way_drawn_out(const Stepping& stepping, const Route& route, const Place& goal,
                                    Work& work) {
    const Surface& surface = stepping.land.surface();
    const Climber walker = climber_for(stepping, route);
    Scout scout(stepping.land, walker, checking_girth, work);
    const std::optional<Stand> end = Scout(stepping.land, walker, survey_girth, work).settle(goal);
    const std::optional<Stand> start = scout.settle(stepping.store[route.walker].place);
    if (!start || !end || end->is_stranded || walker.keeps_height || stepping.land.scenery.has_areas()) {
        return {};
    }
    std::vector<Waypoint> way{{*start}};
    for (auto corner = route.way.begin() + route.progress.next; corner != route.way.end(); ++corner) {
        way.push_back({corner->stand, corner->link});
    }
    for (const std::size_t kept : {way.size() - 1, way.size()}) {
        const Stand& last = way[kept - 1].stand;
        if ((kept < way.size() && way[kept].link) || surface.distance(last.place, goal) > surface.lap() / 8 ||
            !scout.cost_to(last, *end, Manner::straight)) {
            continue;
        }
        way.resize(kept);
        way.push_back({*end});
        return way;
    }
    return {};
}

/// From where a walker is, by the best of a way's nearby corners that it can walk straight to.
std::vector<Waypoint> way_joining(const Stepping& stepping, const Route& route, std::span<const Waypoint> way,
                                  Work& work) {
    const Surface& surface = stepping.land.surface();
    const Climber walker = climber_for(stepping, route);
    const Place& here = stepping.store[route.walker].place;
    Scout scout(stepping.land, walker, checking_girth, work);
    const std::optional<Stand> start = scout.settle(here);
    std::vector<std::pair<Metres, std::size_t>> near;
    for (std::size_t i = 0; start && i < way.size(); ++i) {
        const Vec3 toward = surface.displacement(here, way[i].stand.place);
        const Metres distance = glm::length(toward * Vec3(1, 3, 1));
        if (distance < std::min(20 * walker.height, surface.lap() / 8)) near.emplace_back(distance, i);
    }
    std::ranges::sort(near);
    near.resize(std::min<std::size_t>(near.size(), 8));
    std::ranges::sort(near, std::greater(), [](const auto& entry) { return entry.second; });
    for (const auto& [distance, i] : near) {
        const std::optional<double> cost = scout.cost_to(*start, way[i].stand, Manner::straight);
        if (!cost || *cost > 1.1 * distance) continue;
        std::vector<Waypoint> joined{{*start}, {way[i].stand}};
        joined.insert(joined.end(), way.begin() + static_cast<std::ptrdiff_t>(i) + 1, way.end());
        return joined;
    }
    return {};
}

bool is_still_sound(const Stepping& stepping, const Route& route, Work& work) {
    const Climber walker = climber_for(stepping, route);
    Scout scout(stepping.land, walker, checking_girth, work);
    std::optional<Stand> last = scout.settle(stepping.store[route.walker].place);
    const Work most = work + work_in_a_step / 2; // what lies farther on can wait for the new plan
    for (auto corner = route.way.begin() + route.progress.next;
         last && corner != route.way.end() && work < most; ++corner) {
        if (!corner->link && !scout.cost_to(*last, corner->stand, Manner::straight)) return false;
        last = corner->stand;
    }
    return last.has_value();
}

/// A search found no way.
void do_without(const Store& store, Route& route, const Finding& found) {
    Progress& progress = route.progress;
    // One that is only wary, or stands awkwardly for a moment, keeps to the way that it has.
    const bool may_be_wrong =
        progress.is_wary ||
        (!found.enclosure.is_round_goal && found.enclosure.radius < 8 * store[route.walker].extent.radius &&
         progress.setbacks < 4 && !route.way.empty());
    const bool was_whole = progress.scope == Scope::whole ||
                           (progress.scope == Scope::brief && found.work < work_worth_doing(route));
    if (was_whole && !may_be_wrong) adopt(store, route, {});
    if (was_whole) progress.scope = Scope::whole;
    if (route.way.empty() ? !was_whole : progress.scope == Scope::mend && !progress.is_wary) {
        progress.is_stale = true;
    }
    progress.is_wary = false;
}

/// The walker may have gone on while it was being planned.
void take_up(const Stepping& stepping, Route& route, const Finding& found, Work& work) {
    const Surface& surface = stepping.land.surface();
    Progress& progress = route.progress;
    const Record& walker = stepping.store[route.walker];
    const Metres radius = walker.extent.radius;
    const std::vector<Waypoint> way = whole_way(stepping.store, route, found.way);
    if (way.empty()) {
        do_without(stepping.store, route, found);
    } else if (route.way.empty() || progress.scope == Scope::extend ||
               surface.distance(route.post, walker.place) < 5 * radius) {
        adopt(stepping.store, route, way);
    } else if (const std::vector<Waypoint> joined = way_joining(stepping, route, way, work);
               !joined.empty()) {
        adopt(stepping.store, route, joined);
    } else {
        const Vec3 moved = surface.displacement(route.way.back().stand.place, way.back().stand.place);
        const bool may_extend = progress.scope == Scope::brief;
        progress.is_stale =
            progress.is_stale || !progress.may_go_on || (glm::length(moved) > radius && !may_extend);
        progress.ends_short = true;
    }
    route.search.reset();
    progress.has_goal_moved = progress.has_goal_moved || progress.is_way_old;
    progress.ticket = progress.work = 0;
    progress.patience =
        0.1 + static_cast<double>(found.work) / work_in_a_step / steps_a_second; // as long again as it took
    progress.shut_within = found.enclosure.radius;
    progress.is_goal_shut = found.enclosure.is_round_goal;
}

/// A chase needs a whole new plan only now and then. False if it does now.
bool keeps_up_with_goal(const Stepping& stepping, Route& route, Work& work) {
    const Surface& surface = stepping.land.surface();
    const Record& walker = stepping.store[route.walker];
    Progress& progress = route.progress;
    if (progress.is_stale || route.way.empty() || route.order.errand == Errand::flee) return false;
    const Place goal = stepping.store.resolve(route.order.goal);
    progress.drawn_out += surface.distance(route.planned_goal, goal);
    const Metres left = route.left_from(surface, walker.place);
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

} // namespace

Climber climber_for(const Stepping& stepping, const Route& route) {
    Climber walker = Climber::of(stepping.store, stepping.store[route.walker], stepping.gravity);
    walker.is_wary = route.progress.is_wary;
    walker.snags = route.snags;
    if (route.order.errand != Errand::flee) walker.exempt.push_back(route.target());
    return walker;
}

Work begin_plan(const Stepping& stepping, Route& route, Work most) {
    Progress& progress = route.progress;
    Work work = 1;
    if (keeps_up_with_goal(stepping, route, work)) return work;
    choose_scope(stepping.store, route);
    const bool is_unhindered = progress.setbacks == 0 || !progress.is_stale;
    progress.may_go_on = progress.is_stale = false;
    route.post = stepping.store[route.walker].place;
    if (progress.scope != Scope::mend) {
        progress.drawn_out = 0;
        progress.is_way_old = std::exchange(progress.has_goal_moved, false) && !route.way.empty();
        route.planned_goal = stepping.store.resolve(route.order.goal);
    }
    if (route.order.errand == Errand::flee) {
        adopt(stepping.store, route,
              way_of_escape(stepping.land, climber_for(stepping, route), route.post, route.planned_goal,
                            1.1 * route.order.distance, work));
        progress.ticket = 0;
        progress.patience = 0.25;
        return work;
    }
    work += try_short_search(stepping, route, most);
    if (route.is_searching() && !route.way.empty()) {
        progress.may_go_on = is_unhindered && is_still_sound(stepping, route, work);
    }
    return work;
}

Work try_short_search(const Stepping& stepping, Route& route, Work most) {
    Planner planner(stepping.land, climber_for(stepping, route), start_of_search(route), end_of_search(route),
                    elbow_room);
    const std::optional<Finding> found = planner.run(most);
    Work work = planner.work();
    route.progress.work = static_cast<double>(work);
    if (found) take_up(stepping, route, *found, work);
    return work;
}

Work resume_long_search(const Stepping& stepping, Route& route, Work most) {
    const auto done = static_cast<Work>(route.progress.work);
    const Work until = done + std::min(most, endless_work);
    const std::optional<Finding> found = route.search->found_within(until);
    if (!found) {
        route.progress.work = static_cast<double>(until);
        return most;
    }
    Work work = std::max<Work>(found->work - done, 0);
    take_up(stepping, route, *found, work);
    return work;
}

bool borrow_way(const Stepping& stepping, const Borrower& borrower, const Route& other, Work& work) {
    const Store& store = stepping.store;
    const auto& [route, goal, own] = borrower;
    if (other.way.size() < 3 || &other == &route || other.progress.is_stale || other.progress.is_way_old ||
        other.is_searching() || own.is_wary || !own.snags.empty() || other.order.errand == Errand::flee ||
        !store.contains(other.walker) ||
        has_drifted(store.surface(), other, goal, store[route.walker].place)) {
        return false;
    }
    const Climber its = climber_for(stepping, other);
    if (own.radius > its.radius || own.height > its.height || own.step_height() < its.step_height() ||
        own.drop_height() < its.drop_height() || own.gait.slope_limit < its.gait.slope_limit ||
        own.mass < its.mass || own.layer != its.layer || own.collides_with != its.collides_with) {
        return false;
    }
    const std::vector<Waypoint> way = way_joining(stepping, route, waypoints_of(other.way), work);
    if (way.empty()) return false;
    route.post = store[route.walker].place;
    route.planned_goal = other.planned_goal;
    route.search = {};
    route.progress.work = route.progress.ticket = 0;
    route.progress.drawn_out = other.progress.drawn_out;
    adopt(store, route, way);
    return true;
}

bool has_drifted(const Surface& surface, const Route& route, const Place& goal, const Place& walker) {
    const Place& planned = route.planned_goal;
    if (goal.frame.position() == planned.frame.position() && goal.height == planned.height) return false;
    const Vec3 drift = surface.displacement(planned, goal);
    return glm::length(Vec3(drift.x, drift.y / 3, drift.z)) >
           std::max(0.5, 0.05 * surface.distance(walker, goal));
}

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
                            [](const Corner& corner) { return corner.link == LinkType::teleport; })) {
        return true;
    }
    // Its way, and any that is cheaper, lies in an ellipse round the two ends.
    const Metres left = route.left_from(surface, walker.place);
    return surface.distance(walker.place, change.centre) +
               surface.distance(change.centre, route.way.back().stand.place) <
           left / scenery.least_cost() + 2 * reach;
}

} // namespace antipode

#include "navigation/search_scope.hpp"

#include <glm/geometric.hpp>

#include <algorithm>

namespace antipode {
namespace {

/// A corner well past a setback, and well short of the goal. 0 if there is none before a link.
int corner_to_rejoin(const Store& store, const Route& route) {
    const Record& walker = store[route.walker];
    const Metres apart = 10 * walker.extent.half_height;
    const Metres left = route.left_from(store.surface(), walker.place);
    for (auto corner = route.way.begin() + route.progress.next;
         corner != route.way.end() && !corner->link && corner->left > apart; ++corner) {
        if (left - corner->left > apart) return static_cast<int>(corner - route.way.begin());
    }
    return 0;
}

// A way may be dropped while its search goes on.

bool is_mending(const Route& route) {
    return route.progress.scope == Scope::mend && route.progress.rejoin < std::ssize(route.way);
}

bool is_extending(const Route& route) {
    return route.progress.scope == Scope::extend && !route.way.empty();
}

} // namespace

void choose_scope(const Store& store, Route& route) {
    Progress& progress = route.progress;
    const Scope failed = std::exchange(progress.scope, Scope::whole);
    const bool may_mend = std::exchange(progress.may_mend, false);
    if (route.way.empty() || route.order.errand == Errand::flee || (progress.is_stale && !may_mend)) return;
    progress.rejoin = progress.is_stale && !progress.is_way_old ? corner_to_rejoin(store, route) : 0;
    if (progress.rejoin > 0) {
        progress.scope = Scope::mend;
    } else if (progress.has_goal_moved && failed != Scope::extend) {
        progress.scope = failed == Scope::brief ? Scope::extend : Scope::brief;
    }
}

const Place& start_of_search(const Route& route) {
    return is_extending(route) ? route.way.back().stand.place : route.post;
}

const Place& end_of_search(const Route& route) {
    return is_mending(route) ? route.way[static_cast<std::size_t>(route.progress.rejoin)].stand.place
                             : route.planned_goal;
}

Work work_worth_doing(const Route& route) {
    switch (route.progress.scope) {
    case Scope::brief: return 40'000;
    case Scope::extend: return 1'000'000;
    case Scope::mend: return 100'000;
    case Scope::whole: break;
    }
    return route.progress.is_wary && !route.way.empty() ? 1'000'000 : endless_work;
}

std::vector<Waypoint> whole_way(const Store& store, const Route& route, std::vector<Waypoint> found) {
    const Progress& progress = route.progress;
    if (found.empty() || progress.scope == Scope::whole || progress.scope == Scope::brief) return found;
    const auto meets = [&](const Waypoint& end, const Place& corner) {
        return glm::length(store.surface().displacement(end.stand.place, corner)) <
               store[route.walker].extent.radius / 2;
    };
    const auto kept_from = [&](int corner) {
        return waypoints_of(std::span(route.way).subspan(static_cast<std::size_t>(corner)));
    };
    if (is_mending(route) && meets(found.back(), end_of_search(route))) {
        if (found.size() > 1 && !found.back().link) found.pop_back();
        std::ranges::copy(kept_from(progress.rejoin), std::back_inserter(found));
        return found;
    }
    if (!is_extending(route) || !meets(found.front(), start_of_search(route))) return {};
    std::vector<Waypoint> way = kept_from(progress.next);
    way.insert(way.begin(), {route.way[static_cast<std::size_t>(std::max(progress.next - 1, 0))].stand});
    way.insert(way.end(), found.begin() + 1, found.end());
    return way;
}

} // namespace antipode

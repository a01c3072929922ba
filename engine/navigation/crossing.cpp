#include "navigation/crossing.hpp"

#include "navigation/following.hpp"
#include "navigation/velocity_bounds.hpp"

#include <glm/geometric.hpp>

#include <algorithm>

namespace antipode {
namespace {

bool is_thwarted(const Route& route) {
    return route.progress.setbacks >= setbacks_before_blocked;
}

/// Each of these returns true once it is across.
bool jump(const Stepping& stepping, Steering& steering, const Vec3& toward, double gravity) {
    Progress& progress = steering.route->progress;
    if (progress.crossing == 0) {
        const Metres arch =
            std::max(steering.walker->extent.half_height / 2, glm::length(horizontal(toward)) / 5);
        const Metres top = std::max(toward.y, 0.0) + arch;
        steering.climb = std::sqrt(2 * gravity * top);
        // On a steep way down, it must be clear of the edge before it falls past that.
        const double flatness =
            std::min(glm::length(horizontal(toward)) / (2 * std::abs(toward.y) + 1e-9), 1.0);
        const Metres fall = top - toward.y * (toward.y < 0 ? flatness * flatness : 1);
        progress.flight = (*steering.climb + std::sqrt(2 * gravity * fall)) / gravity;
    } else if (steering.walker->contacts().on_ground) {
        return true;
    }
    steering.wish =
        horizontal(toward) / std::max({progress.flight - progress.crossing, 0.1, stepping.duration});
    return false;
}

/// It climbs at the lower end, and goes across at the height of the upper one.
bool climb(const Stepping& stepping, Steering& steering, const Vec3& toward, double gravity) {
    const Route& route = *steering.route;
    const Place& start = route.way[static_cast<std::size_t>(route.progress.next - 1)].stand.place;
    const Metres start_level = stepping.land.surface().displacement(steering.walker->place, start).y;
    const Metres clearance = 0.05 * steering.radius;
    const bool is_over_end = glm::length(horizontal(toward)) < clearance + 1e-6;
    const Metres rise = (is_over_end ? toward.y : std::max(toward.y, start_level)) + clearance;
    if (is_over_end && rise > -clearance - 1e-6) return true;
    const double pace = route.order.speed;
    steering.climb =
        std::clamp(rise / stepping.duration, -pace * 2 / 3, pace * 2 / 3) + gravity * stepping.duration / 2;
    if (rise < 2 * clearance + 1e-6) {
        steering.wish = no_faster_than(pace, horizontal(toward) / stepping.duration);
    }
    return false;
}

/// Whether a blow has taken it so far from the line between its link's ends that it has nothing to hold.
bool has_lost_hold(const Surface& surface, const Steering& steering) {
    const Route& route = *steering.route;
    const Place& start = route.way[static_cast<std::size_t>(route.progress.next - 1)].stand.place;
    const Vec2 first = horizontal(surface.displacement(steering.walker->place, start));
    const Vec2 line =
        horizontal(surface.displacement(steering.walker->place, route.next().stand.place)) - first;
    const double share = std::clamp(-glm::dot(first, line) / (glm::dot(line, line) + 1e-12), 0.0, 1.0);
    return route.progress.crossing > 0 && glm::length(first + share * line) > 2 * steering.radius;
}

/// It waits until there is room.
bool teleport(const Stepping& stepping, Steering& steering) {
    Store& store = stepping.store;
    const Place& exit = steering.route->next().stand.place;
    bool is_taken = false;
    store.index().find_near(exit.frame.position(), steering.radius, [&](std::uint32_t slot, const Isometry&) {
        const Record& other = store.in_slot(slot);
        is_taken =
            is_taken || (other.body == Body::character && other.id != steering.walker->id && other.blocks() &&
                         glm::length(store.surface().displacement(exit, other.place)) < steering.radius);
    });
    if (is_taken && steering.route->progress.crossing < 1) return false;
    // Those on whom it lands are pushed off in all directions, and not in one line.
    constexpr Degrees golden_angle = 137.5;
    const Place beside =
        store.surface().go(exit.turned(golden_angle * steering.gathered), {0, 0, steering.radius / 4});
    store.relocate(*steering.walker, is_taken ? store.constraint().allowed(beside) : exit);
    return true;
}

} // namespace

LinkTraffic::LinkTraffic(std::span<const Steering> all) {
    for (const Steering& steering : all) {
        const Route& route = *steering.route;
        if (route.progress.crossing > 0 && !route.way.empty() && route.next().link) {
            add(route);
        } else if (!is_thwarted(route) && route.progress.next + 1 < std::ssize(route.way) &&
                   (&route.next() + 1)->link) {
            ends_.push_back({route.next().stand.place, route.progress.stalled, true});
        }
    }
}

void LinkTraffic::add(const Route& route) {
    for (const int corner : {route.progress.next - 1, route.progress.next}) {
        ends_.push_back({route.way[static_cast<std::size_t>(corner)].stand.place, route.progress.stalled});
    }
}

bool LinkTraffic::holds_back(const Surface& surface, Steering& steering) const {
    if (ends_.empty()) return false;
    Route& route = *steering.route;
    const auto link = std::find_if(route.way.begin() + route.progress.next, route.way.end(),
                                   [](const Corner& corner) { return corner.link; });
    if (link == route.way.end()) return false;
    const Place& start = (link - 1)->stand.place;
    const Vec3 toward = surface.displacement(steering.walker->place, start);
    const Metres clear = (is_thwarted(route) ? 8 : 4) * steering.radius;
    const auto is_its = [&](const End& end) {
        return (!end.is_only_awaited || is_thwarted(route)) &&
               glm::length(surface.displacement(end.place, start)) < steering.radius;
    };
    const auto taken = glm::length(toward) < 1.2 * clear ? std::ranges::find_if(ends_, is_its) : ends_.end();
    if (taken == ends_.end()) return false;

    // Back the way that it came, or straight away from the link.
    Vec2 away = -horizontal(toward);
    if (glm::length(away) < 1e-6) {
        away = -horizontal(surface.displacement(steering.walker->place, link->stand.place));
    }
    const double speed = std::clamp((clear - glm::length(toward)) / 0.2, 0.0, route.order.speed);
    if (glm::length(away) > 0) steering.wish = speed * glm::normalize(away);
    steering.claim = glm::length(toward);
    steering.shared_stall = taken->stalled;
    if (link == route.way.begin() + route.progress.next) --route.progress.next;
    return true;
}

void cross_link(const Stepping& stepping, Steering& steering) {
    Route& route = *steering.route;
    Progress& progress = route.progress;
    const Surface& surface = stepping.land.surface();
    const Corner& end = route.next();
    const Vec3 toward = surface.displacement(steering.walker->place, end.stand.place);
    const double gravity = stepping.gravity * steering.walker->motion().gravity_scale;
    const auto move = end.link == LinkType::jump && gravity > 0 ? jump : climb;
    const bool is_across = end.link == LinkType::teleport ? teleport(stepping, steering)
                                                          : move(stepping, steering, toward, gravity);
    const Metres length = route.way[static_cast<std::size_t>(progress.next - 1)].left - end.left;
    const bool has_failed = progress.crossing > 2 + 3 * progress.flight + 3 * length / route.order.speed;
    progress.crossing += stepping.duration;
    const bool has_fallen = end.link == LinkType::ladder && has_lost_hold(surface, steering);
    if (!is_across && !has_failed && !has_fallen) return;

    progress.crossing = progress.flight = 0;
    steering.wish = Vec2(0);
    steering.climb = std::min(steering.walker->motion().velocity.y, 0.0);
    const Vec3 missed = surface.displacement(steering.walker->place, end.stand.place);
    if (has_failed || has_fallen || glm::length(missed) > 2 * steering.walker->extent.half_height) {
        // One that ran out of time has made no headway for seconds.
        progress.setbacks = std::clamp(progress.setbacks + 1, has_failed ? setbacks_before_blocked : 0, 100);
        progress.is_stale = true;
        progress.state =
            progress.setbacks >= setbacks_before_blocked ? WalkState::blocked : WalkState::planning;
        progress.next = 0;
        route.way.clear();
    } else if (progress.next + 1 < std::ssize(route.way)) {
        ++progress.next;
    } else {
        route.way.back().link.reset();
    }
}

} // namespace antipode

#include "navigation/crossing.hpp"

#include "navigation/following.hpp"

#include <glm/geometric.hpp>

#include <algorithm>

namespace antipode {
namespace {

Vec2 at_most(const Vec2& velocity, double speed) {
    return glm::length(velocity) > speed ? speed * glm::normalize(velocity) : velocity;
}

/// Each of these returns true once it is across.
bool jump(const Stepping& stepping, Steering& steering, const Vec3& toward, double gravity) {
    Progress& progress = steering.route->progress;
    if (progress.crossing == 0) {
        const Metres arch = std::max(steering.walker->extent.half_height / 2, glm::length(horizontal(toward)) / 5);
        const Metres top = std::max(toward.y, 0.0) + arch;
        steering.climb = std::sqrt(2 * gravity * top);
        progress.flight = (*steering.climb + std::sqrt(2 * gravity * (top - toward.y))) / gravity;
    } else if (steering.walker->contacts().on_ground) {
        return true;
    }
    steering.wish = horizontal(toward) / std::max(progress.flight - progress.crossing, std::max(0.1, stepping.duration));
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
    steering.climb = std::clamp(rise / stepping.duration, -pace * 2 / 3, pace * 2 / 3) + gravity * stepping.duration / 2;
    if (rise < 2 * clearance + 1e-6) steering.wish = at_most(horizontal(toward) / stepping.duration, pace);
    return false;
}

/// It waits until there is room.
bool teleport(const Stepping& stepping, Steering& steering) {
    Store& store = stepping.store;
    const Place& exit = steering.route->next().stand.place;
    bool is_taken = false;
    store.index().find_near(exit.frame.position(), steering.radius, [&](std::uint32_t slot, const Isometry&) {
        const Record& other = store.in_slot(slot);
        is_taken = is_taken || (other.body == Body::character && other.id != steering.walker->id && other.blocks() &&
                                glm::length(store.surface().displacement(exit, other.place)) < steering.radius);
    });
    if (is_taken && steering.route->progress.crossing < 1) return false;
    store.relocate(*steering.walker, exit);
    return true;
}

} // namespace

void cross_link(const Stepping& stepping, Steering& steering) {
    Route& route = *steering.route;
    Progress& progress = route.progress;
    const Surface& surface = stepping.land.surface();
    const Corner& end = route.next();
    const Vec3 toward = surface.displacement(steering.walker->place, end.stand.place);
    const double gravity = stepping.gravity * steering.walker->motion().gravity_scale;
    const bool is_across = end.link == LinkType::teleport               ? teleport(stepping, steering)
                           : end.link == LinkType::jump && gravity > 0 ? jump(stepping, steering, toward, gravity)
                                                                       : climb(stepping, steering, toward, gravity);
    const Metres length = route.way[static_cast<std::size_t>(progress.next - 1)].left - end.left;
    const bool has_failed = progress.crossing > 2 + progress.flight + 3 * length / route.order.speed;
    progress.crossing += stepping.duration;
    if (!is_across && !has_failed) return;

    progress.crossing = progress.flight = 0;
    steering.wish = Vec2(0);
    steering.climb = std::min(steering.walker->motion().velocity.y, 0.0);
    const Vec3 missed = surface.displacement(steering.walker->place, end.stand.place);
    if (has_failed || glm::length(missed) > 2 * steering.walker->extent.half_height) {
        progress.setbacks = std::min(progress.setbacks + 1, 100);
        progress.is_stale = true;
        progress.state = progress.setbacks >= setbacks_before_blocked ? WalkState::blocked : WalkState::planning;
        progress.next = 0;
        route.way.clear();
    } else if (progress.next + 1 < std::ssize(route.way)) {
        ++progress.next;
    } else {
        route.way.back().link.reset();
    }
}

} // namespace antipode

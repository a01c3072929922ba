#include "navigation/steering.hpp"

#include "navigation/crowd.hpp"
#include "navigation/following.hpp"
#include "navigation/hashing.hpp"
#include "physics/character_gait.hpp"
#include "physics/neighbours.hpp"

#include <glm/common.hpp>
#include <glm/geometric.hpp>

#include <algorithm>

namespace antipode {
namespace {

constexpr Degrees turning_rate = 540;

void count_gatherings(const Surface& surface, std::span<Steering> all) {
    const auto goal_of = [&](const Route& route) -> std::uint64_t {
        if (route.order.errand == Errand::follow && route.target() != EntityId{}) {
            return route.target().generation;
        }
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
        if (count != counts.end()) {
            steering.gathered = count->second - (stands_there(*steering.route) ? 1 : 0);
        }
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

void steer_walkers(const Stepping& stepping, std::span<Steering> all, WalkerNumbers& numbers) {
    Store& store = stepping.store;
    refresh_neighbours(store); // a world that has just been loaded knows none
    count_gatherings(store.surface(), all);
    LinkTraffic traffic(all);
    for (Steering& steering : all) {
        follow_route(stepping, traffic, steering);
        if (steering.route->progress.tick == 1) find_neighbours(store, steering);
    }
    share_the_way(stepping, all, numbers);
    for (Steering& steering : all) {
        take_in_crowd(steering);
        set_course(stepping, steering);
    }
}

} // namespace antipode

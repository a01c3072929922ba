#include "navigation/crowd.hpp"

#include "navigation/keeping_track.hpp"
#include "physics/convex.hpp"
#include "surfaces/domain.hpp"

#include <glm/geometric.hpp>

#include <algorithm>

namespace antipode {
namespace {

constexpr std::size_t most_neighbours = 10;
constexpr Seconds foresight = 0.8;
constexpr Seconds braking = 0.15; // a gap is closed no sooner than this

/// In the walker's axes.
struct Neighbour {
    enum class Rank : std::uint8_t { lower, higher, fixed };

    Vec2 at;
    Vec2 velocity;
    Metres reach; ///< They touch at this distance.
    Rank rank;
    const Steering* steering;
};

bool shares_goal(const Surface& surface, const Steering& a, const Steering& b) {
    return glm::length(surface.displacement(a.route->planned_goal, b.route->planned_goal)) < a.radius + b.radius;
}

Neighbour::Rank rank_of(const Surface& surface, const Steering& self, const Steering* other) {
    if (other == nullptr || other->climb || other->route->progress.crossing > 0) return Neighbour::Rank::fixed;
    const bool rests = other->route->progress.state == WalkState::arrived;
    if (rests && !self.taken_claim && self.route->progress.yielding == 0 && shares_goal(surface, self, *other)) {
        return Neighbour::Rank::fixed;
    }
    return std::pair(other->claim, other->walker->id.generation) < std::pair(self.claim, self.walker->id.generation)
               ? Neighbour::Rank::higher
               : Neighbour::Rank::lower;
}

/// What to add to a wish so as to miss the one that it would meet first.
Vec2 sidestep(const Steering& self, std::span<const Neighbour> neighbours) {
    const double speed = glm::length(self.wish);
    Seconds soonest = foresight;
    Vec2 change(0);
    for (const Neighbour& other : neighbours) {
        const Vec2 closing = self.wish - other.velocity;
        const double rate = glm::length(closing);
        if (rate < 1e-6 || glm::dot(other.at, closing) <= 0) continue;
        const Vec2 right(closing.y / rate, -closing.x / rate);
        const Metres room = 1.1 * other.reach;
        const Metres miss = glm::dot(other.at, right);
        if (std::abs(miss) >= room) continue;
        const Metres run = std::max(glm::dot(other.at, closing) / rate - std::sqrt(room * room - miss * miss), 0.0);
        const bool is_beyond_goal = speed > 0 && other.rank != Neighbour::Rank::higher &&
                                    speed * run / rate > self.left - 0.1 * self.radius;
        const bool is_pressed = other.rank == Neighbour::Rank::lower && run < self.radius / 2;
        if (run / rate >= soonest || is_beyond_goal || is_pressed || (speed == 0 && other.rank != Neighbour::Rank::higher)) continue;
        soonest = run / rate;
        const double side = miss > 0.02 * room ? -1 : 1; // two who meet head on both keep to their right
        const double share = other.rank == Neighbour::Rank::lower ? 0.5 : 1;
        change = right * (side * share * (room + side * miss) / (soonest + braking));
    }
    return change;
}

Vec2 no_faster_than(double speed, const Vec2& velocity) {
    return glm::length(velocity) > speed ? velocity * (speed / glm::length(velocity)) : velocity;
}

/// Takes from a velocity whatever would bring it into one to whom it must give way.
Vec2 give_way(Steering& self, Vec2 velocity, std::span<const Neighbour> neighbours, double top_speed) {
    for (int pass = 0; pass < 3; ++pass) {
        for (const Neighbour& other : neighbours) {
            const Metres distance = glm::length(other.at);
            if (other.rank == Neighbour::Rank::lower || distance == 0) continue;
            const Vec2 toward = other.at / distance;
            const double retreat = glm::dot(other.velocity, toward);
            const bool is_fixed = other.rank == Neighbour::Rank::fixed;
            const Metres gap = distance - other.reach * (is_fixed ? 1 : 1.05);
            const double allowed = is_fixed ? std::max(gap / braking + retreat, 0.0) : gap / braking + retreat;
            const double excess = glm::dot(velocity, toward) - allowed;
            if (excess <= 0) continue;
            velocity -= excess * toward;
            if (is_fixed) continue;
            self.shared_stall = std::min(self.shared_stall, other.steering->route->progress.stalled + 0.01);
            if (retreat < -0.05 * top_speed && allowed < 0) {
                self.taken_claim = std::min(self.taken_claim.value_or(Progress::far), other.steering->claim + 0.1 * self.radius);
            }
        }
    }
    return no_faster_than(top_speed, velocity);
}

/// Whether one who will not make way stands between it and a goal that is taken.
bool is_hemmed_in(const Surface& surface, const Steering& self, std::span<const Neighbour> neighbours) {
    const Vec2 goal = horizontal(surface.displacement(self.walker->place, self.route->planned_goal));
    if (self.route->order.errand == Errand::flee || self.left > 1.5 * glm::length(goal) + 4 * self.radius) return false;
    return std::ranges::any_of(neighbours, [&](const Neighbour& other) {
        if (glm::length(other.at) > 1.3 * other.reach || glm::distance(other.at, goal) > glm::length(goal)) return false;
        return other.steering == nullptr ? glm::distance(other.at, goal) < other.reach
                                         : other.steering->route->progress.state == WalkState::arrived &&
                                               shares_goal(surface, self, *other.steering);
    });
}

} // namespace

void find_neighbours(const Store& store, Steering& steering) {
    const Record& walker = *steering.walker;
    const Geometry& geometry = store.surface().geometry();
    const Metres reach = std::min(2 * steering.radius + std::clamp(steering.route->order.speed * foresight, 2 * steering.radius,
                                                                   12 * steering.radius),
                                  store.surface().lap() / 4);
    const Vec3& point = walker.place.frame.position();
    const Metres level = walker.place.height + walker.place.up() * walker.middle;
    std::vector<std::tuple<double, std::uint64_t, EntityId>> found;
    const auto consider = [&](std::uint32_t slot, const Isometry& copy) {
        const Cover& cover = store.cover_of(slot);
        const Vec3 there = copy.frame.matrix() * cover.centre;
        if (slot == walker.id.index || !may_lie_within(geometry.curvature, point, there, (reach + cover.radius) / geometry.scale)) {
            return true;
        }
        const Record& other = store.in_slot(slot);
        const Metres rise = (copy * other.place).height - walker.place.height;
        if (other.body == Body::character && other.blocks() && layers_meet(walker, other) &&
            std::abs(rise) < walker.extent.half_height + other.extent.half_height) {
            found.emplace_back(glm::distance(point, there), other.id.generation, other.id);
        }
        return true;
    };
    if (walker.collides()) {
        const Metres half = walker.extent.half_height;
        store.index().find_while({point, reach, {level - half, level + half}}, SpatialIndex::Kind::other, consider);
    }
    std::ranges::sort(found);
    std::vector<EntityId>& neighbours = steering.route->neighbours;
    neighbours.clear();
    for (std::size_t i = 0; i < std::min(found.size(), most_neighbours); ++i) neighbours.push_back(std::get<EntityId>(found[i]));
}

void avoid_neighbours(const Stepping& stepping, Steering& steering, std::span<const Steering* const> by_slot) {
    const Store& store = stepping.store;
    const Surface& surface = store.surface();
    const Route& route = *steering.route;
    const Place& here = steering.walker->place;
    steering.chosen = steering.wish;
    if (route.neighbours.empty() || route.progress.crossing > 0) return;

    std::array<Neighbour, most_neighbours> all{};
    std::size_t count = 0;
    const Place from_here = here.inverse();
    for (const EntityId id : route.neighbours) {
        const bool is_target = id == route.target() && route.order.errand != Errand::flee;
        if (!store.contains(id) || is_target || count == all.size()) continue;
        const Record& other = store.in_slot(id.index);
        const Place seen = from_here * surface.nearest_copy(here, other.place);
        if (seen.flipped) continue;
        const Steering* const steered = by_slot[id.index];
        const Vec2 velocity = horizontal(other.motion().velocity);
        all.at(count++) = {seen.frame.log() * surface.geometry().scale,
                           velocity == Vec2(0) ? velocity : seen.frame.carried_to_origin(velocity),
                           steering.radius + (steered != nullptr ? steered->radius : capsule_in(other.shape()).half.x),
                           rank_of(surface, steering, steered), steered};
    }
    // The firmest has the last word.
    const std::span neighbours(all.data(), count);
    std::ranges::stable_sort(neighbours, {}, [](const Neighbour& other) {
        return other.rank == Neighbour::Rank::fixed ? 1.0 : -other.steering->claim;
    });

    const double speed = glm::length(steering.wish);
    const double top_speed = route.order.speed;
    const Vec2 swerving = speed > 0 ? no_faster_than(speed, steering.wish + sidestep(steering, neighbours)) : Vec2(0);
    Vec2 velocity = give_way(steering, swerving, neighbours, top_speed);
    if (steering.taken_claim && speed == 0) velocity = no_faster_than(top_speed, velocity + sidestep(steering, neighbours));
    if (const std::optional<Vec3> depth = store.constraint().depth(here)) {
        velocity -= glm::dot(velocity, horizontal(*depth)) * horizontal(*depth);
    }
    if (velocity == steering.wish) return;
    steering.chosen = safe_sidestep(stepping, steering, velocity);
    steering.is_hemmed_in = speed > 0 && is_hemmed_in(surface, steering, neighbours);
}

} // namespace antipode

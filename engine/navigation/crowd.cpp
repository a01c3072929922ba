#include "navigation/crowd.hpp"

#include "core/few.hpp"
#include "navigation/keeping_track.hpp"
#include "navigation/velocity_bounds.hpp"
#include "physics/convex.hpp"
#include "surfaces/domain.hpp"

#include <glm/geometric.hpp>
#include <glm/mat2x2.hpp>

#include <algorithm>
#include <queue>
#include <ranges>

namespace antipode {
namespace {

constexpr Seconds settling_time = 0.1;
constexpr Seconds time_ahead = 0.8;
constexpr Seconds closing_time = 0.15; // a gap is closed no sooner than this

/// In one walker's axes.
struct Fellow {
    const Record* record;
    Steering* steering; ///< Null for one who does not make way.
    Vec2 at;
    glm::dmat2 axes;
    Metres reach; ///< They touch at this distance.

    bool has_chosen() const { return steering == nullptr || steering->has_chosen; }
    Vec2 velocity() const {
        return axes * (steering != nullptr && steering->has_chosen ? steering->chosen
                                                                   : horizontal(record->motion().velocity));
    }
    Vec2 toward() const { return at / glm::length(at); }
    Metres gap() const { return glm::length(at) - reach; }
};

/// What to add to a velocity so as to miss the one that it would meet first.
Vec2 sidestep(const Steering& self, const Vec2& velocity, std::span<const Fellow> neighbours) {
    if (self.gathered > 0 && self.wish == Vec2(0)) return Vec2(0); // it only shuffles up
    const double speed = glm::length(velocity);
    Seconds soonest = time_ahead;
    Vec2 change(0);
    for (const Fellow& other : neighbours) {
        const Vec2 closing = velocity - other.velocity();
        const double rate = glm::length(closing);
        if (rate < 1e-6 || glm::dot(other.at, closing) <= 0) continue;
        const Vec2 right(closing.y / rate, -closing.x / rate);
        const Metres room = 1.15 * other.reach;
        const Metres miss = glm::dot(other.at, right);
        if (std::abs(miss) >= room) continue;
        const Metres run =
            std::max(glm::dot(other.at, closing) / rate - std::sqrt(room * room - miss * miss), 0.0);
        const bool is_past_goal = speed * run / rate > self.left;
        const bool will_make_way = !other.has_chosen() && (run < 2 * self.radius || speed == 0);
        const bool leads_it = other.steering != nullptr &&
                              glm::dot(other.axes * other.steering->wish, self.wish) >
                                  0.5 * speed * glm::length(other.steering->wish) &&
                              glm::length(other.steering->wish) >= 0.9 * speed && speed > 0;
        if (run / rate >= soonest || is_past_goal || will_make_way || leads_it) continue;
        soonest = run / rate;
        const double side = miss > 0.02 * room ? -1 : 1; // two who meet head on both keep to their right
        change =
            right * (side * (other.has_chosen() ? 1 : 0.5) * (room + side * miss) / (soonest + closing_time));
    }
    return change;
}

/// How fast a walker may close on one who has chosen. It is negative if it must back off.
double allowed_approach(const Fellow& other) {
    const double retreat = glm::dot(other.velocity(), other.toward());
    const double allowed = (other.gap() - 0.1 * other.reach) / closing_time + retreat;
    return other.steering == nullptr || retreat >= 0 ? std::max(allowed, 0.0) : allowed;
}

/// One that has arrived moves only if it is pressed, so it is no use to queue behind it meekly.
bool may_clear_way(const Route& ahead, const Route& behind) {
    return !behind.progress.is_meek || !ahead.is_over() || ahead.progress.is_aside;
}

class Crowd {
public:
    Crowd(const Stepping& stepping, std::span<Steering> all, WalkerNumbers& numbers)
        : stepping_(stepping), surface_(stepping.store.surface()), all_(all), numbers_(numbers) {
        numbers.resize(stepping.store.slots());
        for (std::size_t i = 0; i < all.size(); ++i) numbers[all[i].walker->id.index] = i;
        for (Steering& steering : all) {
            firsts_.push_back(neighbours_.size());
            steering.chosen = steering.wish;
            if (steering.route->progress.crossing == 0) place_neighbours(steering);
            steering.has_chosen = firsts_.back() == neighbours_.size();
            if (!steering.has_chosen) turns_.emplace(steering.claim, &steering);
        }
        firsts_.push_back(neighbours_.size());
    }

    void share() {
        std::vector<Steering*> order;
        while (!turns_.empty()) {
            Steering& next = *turns_.top().second;
            turns_.pop();
            if (next.has_chosen) continue;
            choose(next);
            pass_on(next);
            order.push_back(&next);
        }
        // The last to choose is the first that is sure of its room.
        for (Steering* steering : order | std::views::reverse) keep_within_room(*steering);
    }

private:
    using Turn = std::pair<double, Steering*>;

    /// Null if it has no route.
    Steering* steering_of(const Record& character) const {
        const std::size_t number = numbers_[character.id.index];
        return number < all_.size() && all_[number].walker == &character ? &all_[number] : nullptr;
    }

    void place_neighbours(const Steering& self) {
        const Store& store = stepping_.store;
        const Route& route = *self.route;
        const Place& here = self.walker->place;
        for (const EntityId id : route.neighbours) {
            if (!store.contains(id) ||
                (id == route.target() && route.order.errand == Errand::go && !route.is_over())) {
                continue;
            }
            const Record& other = store.in_slot(id.index);
            const Place seen = here.inverse() * surface_.nearest_copy(here, other.place);
            const Vec2 at = seen.frame.log() * surface_.geometry().scale;
            if (seen.flipped || at == Vec2(0)) continue;
            Steering* const steered = steering_of(other);
            const bool makes_way = steered != nullptr && steered->route->progress.crossing == 0;
            neighbours_.push_back(
                {&other, makes_way ? steered : nullptr, at,
                 glm::dmat2(seen.frame.carried_to_origin({1, 0}), seen.frame.carried_to_origin({0, 1})),
                 self.radius + (steered != nullptr ? steered->radius : capsule_in(other.shape()).half.x)});
        }
    }

    std::span<const Fellow> neighbours_of(const Steering& self) const {
        const auto number = static_cast<std::size_t>(&self - all_.data());
        return std::span(neighbours_).subspan(firsts_[number], firsts_[number + 1] - firsts_[number]);
    }

    Vec2 allowed(const Steering& self, const Vec2& velocity) const {
        const std::optional<Vec3> depth = stepping_.store.constraint().depth(self.walker->place);
        return depth ? velocity - glm::dot(velocity, horizontal(*depth)) * horizontal(*depth) : velocity;
    }

    Vec2 solve(Steering& self, const Vec2& velocity, std::span<const Vec2> brinks) {
        bounds_.start(velocity, self.route->order.speed);
        bounds_.bound_by_walls(stepping_, *self.walker);
        for (const Vec2& brink : brinks) bounds_.bound(brink, 0);
        Few<const Fellow*, most_neighbours> earlier;
        for (const Fellow& other : neighbours_of(self)) {
            if (other.has_chosen()) earlier.push_back(&other);
        }
        std::ranges::stable_sort(earlier, {}, [](const Fellow* other) {
            return other->steering != nullptr ? other->steering->claim : -1;
        });
        for (const Fellow* other : earlier) {
            const bool is_bound = bounds_.bound(other->toward(), allowed_approach(*other));
            if (is_bound && other->steering != nullptr &&
                may_clear_way(*other->steering->route, *self.route)) {
                self.shared_stall =
                    std::min(self.shared_stall, other->steering->route->progress.stalled + 0.01);
            }
        }
        return allowed(self, bounds_.velocity());
    }

    /// It learns of each brink by trying to go over it.
    Vec2 give_way(Steering& self, const Vec2& wanted) {
        Few<Vec2, 2> brinks;
        for (;;) {
            const Vec2 velocity = solve(self, wanted, brinks);
            const Vec2 safe = safe_sidestep(stepping_, self, velocity);
            if (brinks.size() == 2 || glm::distance(safe, velocity) <= 0.2 * glm::length(velocity)) {
                return safe;
            }
            brinks.push_back(glm::normalize(velocity - safe));
        }
    }

    void choose(Steering& self) {
        const std::span<const Fellow> neighbours = neighbours_of(self);
        const double top_speed = self.route->order.speed;
        // One who is pressed has its turn only to get out of the way.
        const Vec2 wish = self.is_pressed ? Vec2(0) : self.wish;
        Vec2 velocity = no_faster_than(self.is_pressed ? top_speed : glm::length(wish),
                                       wish + sidestep(self, wish, neighbours));
        if (self.route->progress.yielding > 0 && self.wish != Vec2(0)) { // or a waiting crowd would shiver
            velocity = glm::mix(horizontal(self.walker->motion().velocity), velocity,
                                std::min(stepping_.duration / settling_time, 1.0));
        }
        const auto binds = [&](const Fellow& other) {
            return other.has_chosen() && glm::dot(velocity, other.toward()) > allowed_approach(other);
        };
        velocity = allowed(self, velocity);
        if (std::ranges::any_of(neighbours, binds)) {
            self.chosen = give_way(self, velocity);
        } else if (velocity != self.wish) {
            self.chosen = safe_sidestep(stepping_, self, velocity);
        }
        self.is_hemmed_in = self.chosen != self.wish && is_hemmed_in(self);
        self.has_chosen = true;
    }

    /// Brings forward the turns of those whom it presses, and of those who follow it.
    void pass_on(const Steering& self) {
        if (self.claim == Progress::far) return;
        const double speed = glm::length(self.wish);
        for (const Fellow& other : neighbours_of(self)) {
            if (other.has_chosen()) continue;
            Steering& next = *other.steering;
            const Vec2 its_wish = other.axes * next.wish;
            const double approach = glm::dot(self.chosen, other.toward());
            const bool goes_its_way = !self.is_pressed && speed > 0 &&
                                      glm::dot(its_wish, self.wish) > 0.5 * speed * glm::length(its_wish) &&
                                      glm::dot(toward_goal(self), other.axes * toward_goal(next)) > 0;
            const bool presses = approach > 0.02 * self.route->order.speed &&
                                 approach > (other.gap() - 0.1 * other.reach) / closing_time;
            const double claim = self.claim + (presses ? 1e-4 : 1e-2) * glm::length(other.at);
            if ((!presses && !goes_its_way) || claim >= next.claim) continue;
            next.claim = claim;
            next.is_pressed = presses && !goes_its_way;
            if (presses) {
                next.shared_stall = std::min(
                    next.shared_stall, std::min(self.shared_stall, self.route->progress.stalled) + 0.01);
            }
            turns_.emplace(claim, &next);
        }
    }

    /// It slid round another if it were to walk into it, and that might take it over an edge.
    void keep_within_room(Steering& self) const {
        Vec2 velocity = self.chosen;
        for (int pass = 0; pass < 3; ++pass) {
            for (const Fellow& other : neighbours_of(self)) {
                const double room = (other.gap() - 0.01 * other.reach) / stepping_.duration +
                                    std::min(glm::dot(other.velocity(), other.toward()), 0.0) / 2;
                velocity -=
                    std::max(glm::dot(velocity, other.toward()) - std::max(room, 0.0), 0.0) * other.toward();
            }
        }
        if (velocity != self.chosen) self.chosen = safe_sidestep(stepping_, self, allowed(self, velocity));
    }

    Vec2 toward_goal(const Steering& self) const {
        return horizontal(surface_.displacement(self.walker->place, self.route->planned_goal));
    }

    /// Whether its goal is taken by one who does not make way, or there is no more room round it.
    bool is_hemmed_in(const Steering& self) const {
        const Progress& progress = self.route->progress;
        if (progress.held < 0.4 || self.wish == Vec2(0) || self.route->order.errand == Errand::flee) {
            return false;
        }
        const Vec2 goal = toward_goal(self);
        return std::ranges::any_of(neighbours_of(self), [&](const Fellow& other) {
            if (other.gap() > 0.3 * other.reach) return false;
            if (other.steering == nullptr) {
                return glm::distance(other.at, goal) < other.reach && self.left < 3 * other.reach;
            }
            const Route& its = *other.steering->route;
            return progress.stalled > 2 && self.left > glm::length(goal) - other.reach &&
                   its.progress.state == WalkState::arrived &&
                   glm::length(surface_.displacement(its.planned_goal, self.route->planned_goal)) <
                       other.reach;
        });
    }

    const Stepping& stepping_;
    const Surface& surface_;
    std::span<Steering> all_;
    const WalkerNumbers& numbers_;
    VelocityBounds bounds_;
    std::vector<Fellow> neighbours_;
    std::vector<std::size_t> firsts_; ///< Where each walker's begin.
    std::priority_queue<Turn, std::vector<Turn>, std::greater<>> turns_;
};

} // namespace

void find_neighbours(const Store& store, Steering& steering) {
    const Record& walker = *steering.walker;
    const Geometry& geometry = store.surface().geometry();
    const Metres reach = std::min(2 * steering.radius + std::clamp(steering.route->order.speed * time_ahead,
                                                                   2 * steering.radius, 12 * steering.radius),
                                  store.surface().lap() / 4);
    const Vec3& point = walker.place.frame.position();
    const Metres level = walker.place.height + walker.place.up() * walker.middle;
    std::vector<std::tuple<double, std::uint64_t, EntityId>> found;
    const auto consider = [&](std::uint32_t slot, const Isometry& copy) {
        const Cover& cover = store.cover_of(slot);
        const Vec3 there = copy.frame.matrix() * cover.centre;
        if (slot == walker.id.index ||
            !may_lie_within(geometry.curvature, point, there, (reach + cover.radius) / geometry.scale)) {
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
        store.index().find_while({point, reach, {level - half, level + half}}, SpatialIndex::Kind::other,
                                 consider);
    }
    std::ranges::sort(found);
    std::vector<EntityId>& neighbours = steering.route->neighbours;
    neighbours.clear();
    for (std::size_t i = 0; i < std::min(found.size(), most_neighbours); ++i) {
        neighbours.push_back(std::get<EntityId>(found[i]));
    }
}

void share_the_way(const Stepping& stepping, std::span<Steering> all, WalkerNumbers& numbers) {
    Crowd(stepping, all, numbers).share();
}

} // namespace antipode

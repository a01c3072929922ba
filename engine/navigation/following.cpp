#include "navigation/following.hpp"

#include "navigation/keeping_track.hpp"

#include <glm/geometric.hpp>

#include <algorithm>

namespace antipode {
namespace {

constexpr Seconds held_before_new_plan = 0.7;
constexpr Seconds stalled_before_blocked = 4;
constexpr Seconds time_to_look_again = 20;
constexpr Seconds longest_wait = 60; // even in a queue that moves

class Follower {
public:
    Follower(const Stepping& stepping, Steering& steering)
        : stepping_(stepping), surface_(stepping.store.surface()), steering_(steering),
          route_(*steering.route), order_(route_.order), progress_(route_.progress),
          walker_(*steering.walker), dt_(stepping.duration) {}

    void follow(LinkTraffic& traffic) {
        for (Seconds* timer :
             {&progress_.patience, &progress_.yielding, &progress_.deferring, &progress_.paused}) {
            *timer = std::max(*timer - dt_, 0.0);
        }
        progress_.tick = (progress_.tick + 1) % steps_between_looks;
        if (route_.is_over() || progress_.paused > 0) {
            keep_post();
            return;
        }
        watch_goal();
        const bool outruns_plan = route_.is_searching() && !progress_.may_go_on && progress_.crossing == 0 &&
                                  surface_.distance(route_.post, walker_.place) > 4 * steering_.radius;
        if (route_.way.empty()) {
            wait_for_a_way();
        } else if (outruns_plan) {
            wait_as(WalkState::planning);
        } else if (progress_.crossing > 0 && route_.next().link) {
            cross_link(stepping_, steering_);
        } else if (traffic.holds_back(surface_, steering_)) {
            wait_as(WalkState::giving_way);
            steering_.wish = safe_sidestep(stepping_, steering_, std::exchange(steering_.wish, Vec2(0)));
        } else {
            go_on(traffic);
        }
    }

private:
    bool is_on_last_leg() const { return progress_.next + 1 == std::ssize(route_.way); }

    void go_on(LinkTraffic& traffic) {
        pass_corners();
        if (route_.next().link) {
            start_link(traffic);
        } else if (!is_there()) {
            walk();
        } else if (is_at_old_goal()) {
            wait_as(WalkState::planning);
        } else {
            arrive(route_, walker_);
        }
    }

    void start_link(LinkTraffic& traffic) {
        if (route_.is_searching()) return; // a new plan would drop it half way
        if (stepping_.land.scenery.link_ends_near(surface_, walker_.place, 4 * steering_.radius + 0.1)
                .empty()) {
            drop_way(WalkState::planning); // the link has gone
            return;
        }
        traffic.add(route_);
        if (progress_.setbacks < setbacks_before_blocked) progress_.state = WalkState::walking;
        cross_link(stepping_, steering_);
    }

    void drop_way(WalkState state) {
        route_.way.clear();
        progress_.next = 0;
        progress_.state = state;
        progress_.is_stale = true;
    }

    void watch_goal() {
        const auto* offset = std::get_if<Offset>(&order_.goal);
        if (offset != nullptr && !stepping_.store.contains(offset->parent)) {
            const bool is_safe = order_.errand == Errand::flee;
            order_ = {Errand::go, is_safe ? walker_.place : route_.planned_goal, order_.speed};
            progress_.is_stale = progress_.is_stale || is_safe || progress_.state == WalkState::arrived;
            if (progress_.state == WalkState::arrived) progress_.state = WalkState::planning;
        }
        const auto* place = std::get_if<Place>(&order_.goal);
        goal_ = place != nullptr ? *place : stepping_.store.resolve(order_.goal);
        if (order_.errand == Errand::flee) {
            const bool is_near = surface_.distance(walker_.place, goal_) < order_.distance;
            if (!is_near && route_.way.empty()) progress_.state = WalkState::arrived;
            progress_.is_stale =
                is_near && (route_.way.empty() || surface_.distance(route_.planned_goal, goal_) > 0.5);
        } else if (!progress_.has_goal_moved && has_drifted(surface_, route_, goal_, walker_.place)) {
            progress_.has_goal_moved = true;
            progress_.setbacks = std::min(progress_.setbacks, setbacks_before_blocked - 2);
        }
    }

    /// It has a way, but cannot go on along it yet.
    void wait_as(WalkState state) {
        progress_.waited += dt_;
        if (progress_.waited > longest_wait) progress_.state = WalkState::blocked;
        if (progress_.state != WalkState::blocked) progress_.state = state;
    }

    void wait_for_a_way() {
        if (order_.errand == Errand::flee || route_.is_searching()) return;
        // There may be a way from where it has got to, or one that opened in an edit of a save.
        progress_.waited += dt_;
        if (progress_.waited > time_to_look_again ||
            glm::length(surface_.displacement(route_.post, walker_.place)) > steering_.radius) {
            progress_.is_stale = true;
        }
    }

    /// One that has arrived goes back to its place after it has let another by.
    void keep_post() {
        if (!progress_.is_aside && !route_.neighbours.empty()) { // one may have landed on it
            progress_.is_aside = surface_.distance(walker_.place, route_.post) > steering_.radius / 2;
            progress_.held = 0;
        }
        if (!progress_.is_aside) return;
        const Vec2 back = horizontal(surface_.displacement(walker_.place, route_.post));
        progress_.held += dt_;
        if (route_.is_over() && steering_.gathered == 0 && progress_.held > stalled_before_blocked &&
            glm::length(back) > 2 * steering_.radius) {
            progress_.is_aside = false;
            progress_.is_meek = true;
            order_.goal = route_.post; // what it was sent to may have moved, or gone
            drop_way(WalkState::planning);
        } else if (glm::length(back) < 1e-3 || steering_.gathered > 0 ||
                   progress_.held > 2 * stalled_before_blocked) {
            route_.post = walker_.place;
            progress_.is_aside = false;
        } else {
            steering_.wish = back * std::min(order_.speed / 2 / glm::length(back), 1 / dt_);
            steering_.left = glm::length(back);
        }
    }

    Vec3 toward_next() const {
        Vec3 toward = surface_.displacement(walker_.place, route_.next().stand.place);
        if (is_on_last_leg() && !progress_.ends_short && order_.errand != Errand::flee &&
            !route_.next().link && goal_.frame.position() != route_.planned_goal.frame.position()) {
            toward = with_height(horizontal(surface_.displacement(walker_.place, goal_)), toward.y);
        }
        return toward;
    }

    bool is_on_its_floor() const {
        const ContactState& contacts = walker_.contacts();
        return std::abs(toward_.y) < walker_.extent.half_height ||
               (route_.next().stand.is_on_ground && contacts.on_ground && contacts.floor == EntityId{}) ||
               climber_for(stepping_, route_).keeps_height;
    }

    bool has_passed_corner() const {
        if (is_on_last_leg() || route_.next().link) return false;
        // A wall only turns aside one who cuts a corner, but a step may stop it.
        const bool may_cut = route_.next().stand.is_on_ground && (&route_.next() + 1)->stand.is_on_ground;
        const Metres stride = may_cut ? std::min(order_.speed * dt_, 0.5 * steering_.radius) : 0;
        const Metres near = progress_.is_astray && progress_.held > 0.15
                                ? 0.5 * steering_.radius
                                : std::max(stride, 0.01 * steering_.radius);
        const bool hangs_over_it =
            toward_.y < 0 && walker_.contacts().on_ground && !(&route_.next() + 1)->link;
        return glm::length(horizontal(toward_)) < near + 1e-9 && (is_on_its_floor() || hangs_over_it);
    }

    void pass_corners() {
        toward_ = toward_next();
        if (std::abs(glm::length(horizontal(toward_)) - progress_.expected) > 0.01 * steering_.radius) {
            progress_.is_astray = true;
        }
        if (progress_.is_astray && progress_.tick == 0 && !route_.next().link &&
            walker_.contacts().on_ground) {
            if (!keep_track(stepping_, steering_)) suffer_setback();
            toward_ = toward_next();
        }
        while (has_passed_corner()) {
            ++progress_.next;
            toward_ = toward_next();
        }
        steering_.left = glm::length(horizontal(toward_)) + route_.next().left;
    }

    bool touches_target() const {
        const EntityId target = route_.target();
        return target != EntityId{} && target != walker_.contacts().floor &&
               walker_.contacts().is_touching(target);
    }

    bool is_there() const {
        if (order_.errand != Errand::flee && touches_target()) return true;
        Metres near_enough = order_.errand == Errand::follow ? order_.distance + 0.05 * steering_.radius : 0;
        if (steering_.gathered > 0 && order_.errand != Errand::flee) {
            const double spacing = progress_.held > 0.3 ? 1.7 : 1.45; // with 1.05 they would all touch
            near_enough =
                std::max(near_enough, steering_.radius * (1 + spacing * std::sqrt(steering_.gathered)) +
                                          order_.distance / 2);
        }
        const auto is_link = [](const Corner& corner) { return corner.link.has_value(); };
        if (steering_.left < near_enough &&
            std::none_of(route_.way.begin() + progress_.next, route_.way.end(), is_link)) {
            return true;
        }
        const bool is_pressed_to_it = steering_.left < 1.5 * steering_.radius && progress_.held > 0.5;
        return is_on_last_leg() && (steering_.left < 1e-3 || is_pressed_to_it) && is_on_its_floor() &&
               (walker_.contacts().on_ground || climber_for(stepping_, route_).keeps_height);
    }

    bool is_at_old_goal() const {
        return progress_.is_way_old && !touches_target() &&
               glm::length(surface_.displacement(walker_.place, goal_)) > order_.distance + steering_.radius;
    }

    void suffer_setback() {
        if (progress_.yielding == 0) progress_.may_go_on = false;
        if (progress_.ticket > 0 || (progress_.is_stale && progress_.setbacks >= 2)) return;
        progress_.may_mend = (progress_.may_mend || !progress_.is_stale) && progress_.setbacks < 3;
        progress_.is_stale = true;
        if (progress_.setbacks < 2 && progress_.yielding == 0) progress_.patience = 0;
        if (progress_.state != WalkState::giving_way) {
            progress_.setbacks = std::min(progress_.setbacks + 1, 100);
        }
    }

    /// Its next plan goes round whatever stopped it.
    void learn_from_halt() {
        const Store& store = stepping_.store;
        const auto moves = [&](EntityId id) {
            return store.contains(id) && id != walker_.contacts().floor &&
                   store.carrier_of(store[id]).body != Body::fixed;
        };
        const bool may_be_body =
            std::ranges::any_of(walker_.contacts().touching, moves) || !route_.neighbours.empty();
        progress_.is_wary = may_be_body && (!progress_.is_wary || progress_.setbacks < 2);
        if (!route_.neighbours.empty()) progress_.deferring = 3 + progress_.setbacks % 7;
        if (may_be_body || horizontal(toward_) == Vec2(0)) return;
        if (route_.snags.size() == most_snags) route_.snags.erase(route_.snags.begin());
        const Vec2 ahead = 0.7 * steering_.radius * glm::normalize(horizontal(toward_));
        route_.snags.push_back(surface_.go(walker_.place, with_height(ahead, walker_.extent.half_height)));
    }

    /// Whether two stand close ahead, and so side by side. They could part, as those in single file cannot.
    bool faces_a_gap() const {
        const auto is_close_ahead = [&](EntityId id) {
            if (!stepping_.store.contains(id)) return false;
            const Vec2 other = horizontal(surface_.displacement(walker_.place, stepping_.store[id].place));
            return glm::length(other) < 3 * steering_.radius && glm::dot(other, horizontal(toward_)) > 0;
        };
        return std::ranges::count_if(route_.neighbours, is_close_ahead) >= 2;
    }

    void note_headway() {
        const Metres enough = std::min(0.25 * steering_.radius, 0.25 * order_.speed) + 1e-6;
        const Metres left = is_on_last_leg() && std::holds_alternative<Offset>(order_.goal)
                                ? surface_.distance(walker_.place, route_.next().stand.place)
                                : steering_.left;
        progress_.stalled += dt_;
        progress_.held += dt_;
        progress_.waited += dt_;
        if (left < progress_.best_left - enough) {
            progress_.best_left = left;
            progress_.stalled = progress_.held = 0;
            // In a chase, only gaining counts.
            if (order_.errand != Errand::go || std::holds_alternative<Place>(order_.goal)) {
                progress_.waited = 0;
            }
        }
        if (left < progress_.record_left - 4 * enough) {
            progress_.record_left = left;
            progress_.setbacks = 0;
            progress_.waited = 0;
        }
        if (progress_.yielding > 0) progress_.held = std::min(progress_.held, 0.9 * held_before_new_plan);
        if (progress_.held > held_before_new_plan * (1 + progress_.setbacks) &&
            walker_.contacts().on_ground) {
            learn_from_halt();
            progress_.held = 0;
            suffer_setback();
        }
        if (progress_.is_meek && progress_.stalled > 2 * stalled_before_blocked && faces_a_gap()) {
            progress_.is_meek = false;
        }
        const bool is_blocked = progress_.stalled > stalled_before_blocked ||
                                progress_.waited > longest_wait ||
                                progress_.setbacks >= setbacks_before_blocked;
        const WalkState going = progress_.yielding > 0 ? WalkState::giving_way : WalkState::walking;
        progress_.state = is_blocked ? WalkState::blocked : going;
    }

    void walk() {
        note_headway();
        const Vec2 aim = progress_.is_astray
                             ? aim_on_leg(surface_, steering_, progress_.next, horizontal(toward_))
                             : horizontal(toward_);
        const Metres distance = glm::length(aim);
        double speed = std::min(order_.speed, distance / dt_);
        if (order_.errand == Errand::follow) {
            speed = std::min(speed, (steering_.left - order_.distance) / std::max(0.2, dt_));
        }
        if (distance > 0) steering_.wish = aim * (speed / distance);
        progress_.expected = glm::distance(horizontal(toward_), steering_.wish * dt_);

        // The nearer to its goal goes first. That only brings it nearer, so two never go on trading places.
        constexpr double last_of_all = 1e8;
        steering_.claim = progress_.deferring > 0 ? last_of_all + progress_.deferring : steering_.left;
        if (progress_.is_meek) steering_.claim = Progress::far;
    }

    const Stepping& stepping_;
    const Surface& surface_;
    Steering& steering_;
    Route& route_;
    Order& order_;
    Progress& progress_;
    const Record& walker_;
    Seconds dt_;
    Place goal_;
    Vec3 toward_{0}; ///< The next corner.
};

} // namespace

Path path_left(const Store& store, const Route& route) {
    const Place& here = store[route.walker].place;
    const bool is_on_ground = route.way.empty() || (route.next().stand.is_on_ground &&
                                                    store[route.walker].contacts().floor == EntityId{});
    Path path{
        0, {{here.frame, is_on_ground ? ground_height(store.terrain(), here) : here.height, here.flipped}}};
    for (auto corner = route.way.begin() + route.progress.next; corner < route.way.end(); ++corner) {
        Place& last = path.waypoints.back();
        if (path.waypoints.size() > 1) last = last.turned(store.surface().bearing(last, corner->stand.place));
        path.length += length_of_leg(store.surface(), last, {corner->stand, corner->link});
        path.waypoints.push_back(corner->stand.place);
    }
    return path;
}

void follow_route(const Stepping& stepping, LinkTraffic& traffic, Steering& steering) {
    Follower(stepping, steering).follow(traffic);
}

void arrive(Route& route, const Record& walker) {
    Progress& progress = route.progress;
    Order& order = route.order;
    progress.state = WalkState::arrived;
    progress.stalled = progress.held = progress.waited = 0;
    progress.best_left = progress.record_left = Progress::far;
    progress.setbacks = 0;
    progress.is_wary = progress.is_meek = false;
    route.snags.clear();
    if (order.errand == Errand::follow) return;

    route.post = walker.place;
    route.way.clear();
    route.search = {};
    progress.next = 0;
    progress.ticket = progress.work = progress.patience = 0;
    progress.has_goal_moved = false;
    progress.is_stale = order.errand == Errand::patrol;
    if (order.errand != Errand::patrol) return;
    progress.stop = (progress.stop + 1) % static_cast<int>(order.stops.size());
    order.goal = order.stops[static_cast<std::size_t>(progress.stop)];
    progress.paused = order.pause;
    if (order.pause == 0) progress.state = WalkState::planning;
}

} // namespace antipode

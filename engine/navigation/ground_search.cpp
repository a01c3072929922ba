#include "navigation/ground_search.hpp"

#include "geometry/model_point.hpp"
#include "surfaces/constraint.hpp"
#include "surfaces/domain.hpp"

#include <glm/common.hpp>
#include <glm/geometric.hpp>

#include <algorithm>
#include <bit>
#include <queue>
#include <unordered_set>

namespace antipode {
namespace {

/// A* counts the distance still to go this much dearer. Without that, a search toward the antipode, to which
/// every direction is as good, would cover the planet.
constexpr double impatience = 1.012;

/// One side of an obstacle, seen from a node, or else a copy of the goal.
struct Aim {
    static constexpr std::uint32_t goal = UINT32_MAX;

    Blocker image; ///< For the goal, the frame takes the node's model points to the goal's own.
    int way = 0;   ///< Round the obstacle: 1 is anticlockwise, and -1 clockwise.
};

std::uint64_t key_of(const Aim& aim, std::size_t corner) {
    return std::uint64_t{aim.image.obstacle} << 32U | corner << 1U | (aim.way > 0 ? 1U : 0U);
}

/// A* over the corners of obstacles, which builds only the part of the visibility graph that it needs.
///
/// From each corner it aims at the goal. Whatever is in the way gives two new aims, one past each side, and
/// the first aim is taken up again from there.
class Search {
public:
    Search(ObstacleMap& map, const Place& start, const Place& goal)
        : map_(map), surface_(map.surface()), k_(surface_.geometry().curvature), goal_(goal),
          goal_copies_(domain_of(surface_).neighbourhood()) {
        for (const Side& side : domain_of(surface_).sides()) {
            if (side.outward.flipped) {
                goal_copies_.push_back(side.outward * side.outward); // back on its own face
            }
        }
        nodes_.push_back({start, Frame(k_)});
        aim_at_goal(0);
    }

    /// Tries one line. False once it has found the goal or run out.
    bool advance() {
        if (arrival_ || open_.empty()) return false;
        const Attempt attempt = std::move(attempts_[open_.top().second]);
        open_.pop();
        const auto known = reached_.find(attempt.key);
        const double length = nodes_[attempt.node].length + glm::length(attempt.step);
        if (known != reached_.end() && nodes_[known->second].length < length * (1 + 1e-3)) {
            resume(known->second, attempt);
        } else if (const auto blocker = map_.first_blocker(nodes_[attempt.node].place, attempt.step)) {
            go_round(*blocker, attempt);
        } else {
            arrive(attempt, length);
        }
        return true;
    }

    /// The corners of the path found, at most `longest` apart; empty if there is none.
    std::vector<Place> waypoints(Metres longest) const {
        if (!arrival_) return {};
        std::vector<std::size_t> chain{*arrival_};
        while (chain.back() != 0) chain.push_back(nodes_[chain.back()].parent);
        std::ranges::reverse(chain);
        std::vector<Place> points;
        for (std::size_t i = 0; i + 1 < chain.size();) {
            const auto [next, step] = farthest_in_sight(chain, i);
            const Vec3 leg = with_height(step * surface_.geometry().scale, 0);
            const int parts = static_cast<int>(glm::length(leg) / longest) + 1;
            for (int part = 0; part < parts; ++part) {
                points.push_back(surface_.go(nodes_[chain[i]].place, leg * (1.0 * part / parts)));
            }
            i = next;
        }
        points.push_back(nodes_[chain.back()].place);
        return points;
    }

private:
    struct Node {
        Place place; ///< In the domain, facing the way it came.
        Frame parent_from_node;
        std::size_t parent = 0;
        double length = 0;        ///< From the start, in model units.
        double obstacle_side = 0; ///< Positive if it has its obstacle on its right.
    };

    struct Attempt {
        std::size_t node;
        std::vector<Aim>
            aims; ///< The one being tried is last. Before it come those that it stands in the way of.
        std::size_t corner;
        std::uint64_t key;
        Vec2 step;
    };

    static Frame facing_on_arrival(Curvature k, const Vec2& step) {
        return Frame::exp(k, step).turned(std::atan2(step.x, step.y));
    }

    /// The corner at which a line from the node just passes the obstacle.
    std::size_t tangent_corner(const Aim& aim) const {
        const Obstacle& obstacle = map_[aim.image.obstacle];
        const Vec3& eye = aim.image.obstacle_from_asker.position();
        const std::size_t count = obstacle.edges.size();
        const double slack = 1e-6 / surface_.geometry().scale;
        const auto faces_eye = [&](std::size_t edge) {
            return glm::dot(obstacle.edges[edge % count], eye) < slack;
        };
        for (std::size_t corner = 0; corner < count; ++corner) {
            const bool before = faces_eye(corner + count - 1);
            if (before != faces_eye(corner) && before == (aim.way > 0)) return corner;
        }
        return aim.way > 0 ? 0 : count / 2; // it holds the eye's antipode, and has no sides
    }

    void aim_at_goal(std::size_t node) {
        const Place place = nodes_[node].place;
        const bool has_two_faces = domain_of(surface_).flips_height();
        const double nearest = surface_.distance(place, goal_) / surface_.geometry().scale;
        for (const Isometry& copy : goal_copies_) {
            const Place seen = place.inverse() * copy * goal_;
            const bool is_hopeless =
                k_ == Curvature::hyperbolic && seen.frame.length() > nearest + domain_of(surface_).lap();
            if (!(has_two_faces && seen.flipped) && !is_hopeless) {
                offer(node, {{{Aim::goal, seen.frame.inverse()}}});
            }
        }
    }

    void offer(std::size_t node, std::vector<Aim> aims) {
        // If the path would bend away from the corner, the node before has a shorter line.
        while (queue(node, aims) && node != 0) {
            for (Aim& aim : aims) {
                aim.image.obstacle_from_asker =
                    aim.image.obstacle_from_asker * nodes_[node].parent_from_node.inverse();
            }
            node = nodes_[node].parent;
        }
    }

    /// True if it is new, and bends away from the node's obstacle.
    bool queue(std::size_t from, const std::vector<Aim>& aims) {
        const Node& node = nodes_[from];
        const Aim& aim = aims.back();
        const bool is_goal = aim.image.obstacle == Aim::goal;
        const std::size_t corner = is_goal ? 0 : tangent_corner(aim);
        const Vec3 own_point = is_goal ? Vec3(0, 0, 1) : map_[aim.image.obstacle].corners[corner];
        const Vec2 step = step_to_point(k_, aim.image.obstacle_from_asker.inverse().matrix() * own_point);
        const std::uint64_t key = key_of(aim, corner);

        // The same line is worth a second try if it is on the way to something else.
        const std::uint64_t purpose = aims.size() > 1 ? key_of(aims[aims.size() - 2], 1) : 0;
        std::uint64_t signature = key;
        const Vec2 millimetres = glm::floor(step * surface_.geometry().scale * 1e3 + 0.37);
        for (const std::uint64_t part :
             {std::uint64_t{from}, purpose, std::bit_cast<std::uint64_t>(millimetres.x),
              std::bit_cast<std::uint64_t>(millimetres.y)}) {
            signature = (std::rotl(signature * 0x9e3779b97f4a7c15U, 29) ^ part) * 0xbf58476d1ce4e5b9U;
        }
        if (!tried_.insert(signature).second) return false;

        const Place there{frame_at_point(k_, own_point)};
        const double left = is_goal ? 0 : surface_.distance(there, goal_) / surface_.geometry().scale;
        open_.emplace(node.length + glm::length(step) + impatience * left, attempts_.size());
        attempts_.push_back({from, aims, corner, key, step});
        return step.x * node.obstacle_side < -1e-9 * glm::length(step);
    }

    void go_round(const Blocker& blocker, const Attempt& attempt) {
        constexpr std::size_t longest_memory = 3;
        std::vector<Aim> aims = attempt.aims;
        if (aims.back().image.obstacle == Aim::goal) aims.pop_back(); // every node aims there anyway
        if (aims.size() > longest_memory) aims.erase(aims.begin());
        aims.push_back({blocker});
        for (const int way : {1, -1}) {
            aims.back().way = way;
            offer(attempt.node, aims);
        }
    }

    void arrive(const Attempt& attempt, double length) {
        const Frame moved = facing_on_arrival(k_, attempt.step);
        const Place place = surface_.wrap(nodes_[attempt.node].place * Place{moved});
        if (!map_.is_within_walls(place)) return;
        const std::size_t node = nodes_.size();
        nodes_.push_back({place, moved, attempt.node, length});
        Aim onward = attempt.aims.back();
        if (onward.image.obstacle == Aim::goal) {
            arrival_ = node;
            return;
        }
        reached_[attempt.key] = node;
        onward.image.obstacle_from_asker = onward.image.obstacle_from_asker * moved;
        nodes_[node].obstacle_side =
            onward.image.obstacle_from_asker.is_mirrored() ? onward.way : -onward.way;
        aim_at_goal(node);
        queue(node, {onward}); // following every outline to its end leaves no way untried
        resume(node, attempt);
    }

    /// Takes up, from the corner that an attempt led to, the aims that it was in the way of.
    void resume(std::size_t node, const Attempt& attempt) {
        if (attempt.aims.size() < 2) return;
        const Place from = nodes_[attempt.node].place;
        const Place end = from * Place{Frame::exp(k_, attempt.step)};
        const Frame moved = (from.inverse() * surface_.nearest_copy(end, nodes_[node].place)).frame;
        std::vector<Aim> aims(attempt.aims.begin(), attempt.aims.end() - 1);
        for (Aim& aim : aims) aim.image.obstacle_from_asker = aim.image.obstacle_from_asker * moved;
        offer(node, aims);
    }

    /// The farthest of the next few corners to which a straight line is clear, and the step to it.
    std::pair<std::size_t, Vec2> farthest_in_sight(const std::vector<std::size_t>& chain,
                                                   std::size_t from) const {
        constexpr std::size_t foresight = 12;
        Frame ahead = nodes_[chain[from + 1]].parent_from_node;
        std::pair best(from + 1, ahead.log());
        for (std::size_t to = from + 2;
             to < std::min(chain.size(), from + foresight) && ahead.position().z < 1e3; ++to) {
            ahead = ahead * nodes_[chain[to]].parent_from_node;
            if (!map_.first_blocker(nodes_[chain[from]].place, ahead.log())) {
                best = {to, ahead.log()};
            }
        }
        return best;
    }

    using Entry = std::pair<double, std::size_t>; ///< An estimate of the whole length, and an attempt.

    ObstacleMap& map_;
    const Surface& surface_;
    Curvature k_;
    Place goal_;
    std::vector<Isometry> goal_copies_;
    std::vector<Node> nodes_;
    std::vector<Attempt> attempts_;
    std::priority_queue<Entry, std::vector<Entry>, std::greater<>> open_;
    std::unordered_map<std::uint64_t, std::size_t> reached_; ///< From a corner and way to its best node.
    std::unordered_set<std::uint64_t> tried_;
    std::optional<std::size_t> arrival_;
};

/// Side-on there are only two ways to go.
std::vector<Place> search_along_line(ObstacleMap& map, const Place& start, const Place& goal) {
    const Surface& surface = map.surface();
    const Vec2 shorter = horizontal(surface.displacement(start, goal));
    if (glm::length(shorter) < 1e-9) return {start, goal};
    for (const Vec2& step : {shorter, shorter - surface.lap() * glm::normalize(shorter)}) {
        if (map.first_blocker(start, step)) continue;
        const int legs = static_cast<int>(8 * glm::length(step) / surface.lap()) + 1;
        std::vector<Place> points;
        for (int leg = 0; leg <= legs; ++leg) {
            points.push_back(surface.go(start, with_height(step * (1.0 * leg / legs), 0)));
        }
        return points;
    }
    return {};
}

} // namespace

/// It searches from the goal as well once the search from the start drags on, since a goal that is fenced in
/// is soon found to be so from inside.
struct GroundSearch::Ends {
    static constexpr int head_start = 1500;

    Search forward;
    Search backward;
    Metres longest_leg;
    std::int64_t tries = 0;
};

GroundSearch::GroundSearch(ObstacleMap& map, const Place& start, const Place& goal) {
    if (Constraint(map.surface()).is_line()) {
        corners_ = search_along_line(map, start, goal);
    } else {
        ends_ = std::make_unique<Ends>(Ends{{map, start, goal}, {map, goal, start}, map.surface().lap() / 8});
    }
}

GroundSearch::~GroundSearch() = default;

bool GroundSearch::advance() {
    if (!ends_) return false;
    if (!ends_->forward.advance()) {
        corners_ = ends_->forward.waypoints(ends_->longest_leg);
    } else if (++ends_->tries > Ends::head_start && !ends_->backward.advance()) {
        corners_ = ends_->backward.waypoints(ends_->longest_leg);
        std::ranges::reverse(corners_);
    } else {
        return true;
    }
    ends_.reset();
    return false;
}

} // namespace antipode

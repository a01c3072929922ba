#include "navigation/cross_country.hpp"

#include <glm/geometric.hpp>

#include <algorithm>
#include <queue>
#include <unordered_set>

namespace antipode {
namespace {

bool is_walkable(const Climber& walker, const Terrain& terrain, const Frame& frame) {
    return terrain.height(frame.position()) >= terrain.water() &&
           (terrain.steepest() < walker.steepest_gradient / 2 ||
            glm::length(terrain.slope(frame, std::min(terrain.cell() / 4, 0.5))) <= walker.steepest_gradient);
}

/// A* that fans out in strides, and keeps the first place that it reaches in each cell of a lattice.
class Hike {
public:
    Hike(const ObstacleMap& map, const Terrain& terrain, const Place& start, const Place& goal,
         const Exempt& exempt)
        : map_(map), surface_(map.surface()), terrain_(terrain), goal_(goal), exempt_(exempt),
          cell_(std::min(std::max(1.0, surface_.lap() / 400), surface_.lap() / 32)) {
        nodes_.push_back({start, 0, 0, !is_walkable(map.walker(), terrain, start.frame)});
        open_.emplace(0, 0);
    }

    /// Takes up one place. False once it has found the goal or run out.
    bool advance() {
        if (has_arrived_ || open_.empty()) return false;
        const std::size_t index = open_.top().second;
        open_.pop();
        const Node node = nodes_[index];
        if (closed_.contains(cell_of(node.place)) ||
            (index > 0 && !is_clear(nodes_[node.parent], node.place))) {
            return true;
        }
        closed_.insert(cell_of(node.place));
        if (surface_.distance(node.place, goal_) < 3 * cell_ && is_clear(node, goal_)) {
            nodes_.push_back({surface_.wrap(goal_), index, 0, false});
            has_arrived_ = true;
            return false;
        }
        constexpr int directions = 10;
        constexpr double impatience = 1.25; // straightening makes up for most of what this loses
        const Metres stride = 1.5 * cell_;
        for (int direction = 0; direction < directions; ++direction) {
            const Place next = surface_.go(node.place.turned(360.0 * direction / directions), {0, 0, stride});
            if (closed_.contains(cell_of(next)) || !map_.is_within_walls(next)) continue;
            const bool is_stranded = node.is_stranded && !is_walkable(map_.walker(), terrain_, next.frame);
            nodes_.push_back({next, index, node.cost + stride * (node.is_stranded ? 8 : 1), is_stranded});
            open_.emplace(nodes_.back().cost + impatience * surface_.distance(next, goal_),
                          nodes_.size() - 1);
        }
        return true;
    }

    bool has_arrived() const { return has_arrived_; }

    /// With each leg made as long as it can be.
    std::vector<Place> corners() const {
        if (!has_arrived_) return {};
        std::vector<Node> chain{nodes_.back()};
        for (std::size_t index = nodes_.size() - 1; index != 0; index = nodes_[index].parent) {
            chain.push_back(nodes_[nodes_[index].parent]);
        }
        std::ranges::reverse(chain);
        const auto longest =
            static_cast<std::size_t>(std::max(surface_.lap() / 8 / (3 * cell_) * 2 - 1, 1.0));
        std::vector<Place> corners{chain.front().place};
        for (std::size_t from = 0; from + 1 < chain.size();) {
            std::size_t to = chain[from].is_stranded ? from + 1 : std::min(from + longest, chain.size() - 1);
            while (to > from + 1 && !is_clear(chain[from], chain[to].place)) to -= 1 + (to - from) / 8;
            corners.push_back(chain[to].place);
            from = to;
        }
        return corners;
    }

private:
    struct Node {
        Place place;
        std::size_t parent;
        Metres cost;
        bool is_stranded; ///< It set out in water or on a steep slope, and is still there.
    };

    std::uint64_t cell_of(const Place& place) const {
        const Vec3 at = surface_.has_poles() ? place.frame.position() : Vec3(place.frame.log(), 0);
        const glm::u64vec3 cell(glm::i64vec3(glm::floor(at * surface_.geometry().scale / cell_ + 0.5)));
        constexpr std::uint64_t mask = (1U << 21U) - 1;
        const bool is_lower = terrain_.face_of(place) < 0;
        return (cell.x & mask) | (cell.y & mask) << 21U | (cell.z & mask) << 42U |
               (is_lower ? std::uint64_t{1} << 63U : 0);
    }

    bool is_clear(const Node& from, const Place& to) const {
        const Place image = surface_.nearest_copy(from.place, to);
        const Vec2 step = horizontal(surface_.geometry().log(from.place, image));
        return terrain_.face_of(image) == terrain_.face_of(from.place) &&
               (from.is_stranded || is_walkable(map_.walker(), terrain_, from.place, step)) &&
               !map_.first_blocker(from.place, step / surface_.geometry().scale, exempt_);
    }

    using Entry = std::pair<Metres, std::size_t>;

    const ObstacleMap& map_;
    const Surface& surface_;
    const Terrain& terrain_;
    Place goal_;
    const Exempt& exempt_;
    Metres cell_;
    std::vector<Node> nodes_;
    std::priority_queue<Entry, std::vector<Entry>, std::greater<>> open_;
    std::unordered_set<std::uint64_t> closed_;
    bool has_arrived_ = false;
};

} // namespace

bool is_walkable(const Climber& walker, const Terrain& terrain, const Place& from, const Vec2& step) {
    const auto [k, scale] = terrain.relief()->map().surface().geometry();
    const int samples = 1 + static_cast<int>(2 * glm::length(step) / terrain.cell());
    const Frame stride = Frame::exp(k, step / (samples * scale));
    Frame at = from.frame;
    for (int sample = 0; sample < samples; ++sample) {
        at = at * stride;
        if (!is_walkable(walker, terrain, at)) return false;
    }
    return true;
}

std::vector<Place> cross_country(const ObstacleMap& map, const Terrain& terrain, const Place& start,
                                 const Place& goal, const Exempt& exempt) {
    if (!is_walkable(map.walker(), terrain, goal.frame)) return {};
    // A goal on an island is soon found to be so from there.
    constexpr int head_start = 3000;
    Hike forward(map, terrain, start, goal, exempt);
    Hike backward(map, terrain, goal, start, exempt);
    const bool may_look_back = is_walkable(map.walker(), terrain, start.frame);
    for (int tries = 0; forward.advance(); ++tries) {
        if (tries < head_start || !may_look_back || backward.advance()) continue;
        std::vector<Place> corners = backward.corners();
        std::ranges::reverse(corners);
        return corners;
    }
    return forward.corners();
}

} // namespace antipode

#include "navigation/survey.hpp"

#include "navigation/hashing.hpp"

#include <glm/common.hpp>
#include <glm/geometric.hpp>

#include <algorithm>
#include <numbers>

namespace antipode {

double Lure::left_after(const Vec2& step) const {
    const Metres distance = glm::distance(toward, step);
    return repels ? weight * std::max(beyond - distance, 0.0) : weight * distance + beyond;
}

Survey::Survey(const Land& land, const Climber& walker, Scout& scout, const Stand& root, bool backward,
               std::function<Lure(const Place&)> lure, double grain)
    : land_(land), scout_(scout), is_backward_(backward), lure_(std::move(lure)), height_(walker.height) {
    Metres largest = land.surface().lap() / 32;
    smallest_cell_ = std::min(grain * std::max(scout.radius(), 0.15 * walker.height), largest);
    if (const std::optional<Terrain>& terrain = land.store.terrain()) {
        terrain_level_ = level_of(terrain->finest());
        largest = std::min(largest, 8 * cell(level_of(terrain->cell())));
    }
    top_level_ = level_of(largest);
    nodes_.push_back({{root}});
    open(0, 0);
}

std::uint64_t Survey::cell_of(const Stand& stand, int level) const {
    const Place& place = stand.place;
    const Vec3& point = place.frame.position();
    const Vec3 at =
        land_.surface().geometry().scale * (land_.surface().has_poles() ? point : Vec3(Vec2(point), 0));
    const Vec3 index = glm::floor(at / cell(level) + 0.37); // off the round numbers that scenes are full of
    const Metres storey = std::clamp(cell(level) / 2, 0.3 * height_, 0.9 * height_);
    const double floor = stand.is_on_ground ? 0.5 : std::floor(place.height / storey + 0.37);
    return hash_of({index, floor}, 2 * static_cast<std::uint64_t>(level) + (place.flipped ? 1 : 0));
}

Vec2 Survey::step_of(const Node& node, std::uint32_t direction) const {
    constexpr double half = std::numbers::sqrt2 / 2;
    constexpr std::array<double, directions> cosines{1, half, 0, -half, -1, -half, 0, half};
    return stride(node.level) *
           (cosines.at(direction) * node.ahead +
            cosines.at((direction + 2) % directions) * Vec2(node.ahead.y, -node.ahead.x));
}

int Survey::level_with_room(const Stand& stand, int most) {
    int level = std::min(most, top_level_);
    while (level > 0 && !scout_.has_room(stand, stride(level))) --level;
    return level;
}

std::uint32_t Survey::add(const Waypoint& waypoint, std::uint32_t parent) {
    nodes_.push_back({waypoint, parent, nodes_[parent].cost + waypoint.cost});
    return static_cast<std::uint32_t>(nodes_.size() - 1);
}

/// Gives a node its cell, and queues the moves from it. They are tried only when their turn comes.
std::uint32_t Survey::open(std::uint32_t node, int level) {
    Node& from = nodes_[node];
    const Place place = from.waypoint.stand.place;
    from.level = level;
    cells_.emplace(cell_of(from.waypoint.stand, level), node);

    const Lure lure = lure_(place);
    const std::optional<Vec3> depth = land_.store.constraint().depth(place);
    if (depth) {
        from.ahead = {depth->z, -depth->x};
    } else if (glm::length(lure.toward) > 1e-9) {
        from.ahead = glm::normalize(lure.toward);
    }
    for (std::uint32_t direction = 0; direction < directions; direction += depth ? directions / 2 : 1) {
        open_.push({from.cost + from.rate * stride(level) + lure.left_after(step_of(from, direction)), node,
                    direction});
    }
    for (const std::uint32_t end : land_.scenery.link_ends_near(land_.surface(), place, 2 * stride(level))) {
        const Link& link = land_.scenery.links()[end / 2];
        if (!link.two_way && (end % 2 == 1) != is_backward_) continue;
        const double cost = from.cost + land_.surface().distance(place, link.ends.at(end % 2)) + link.cost;
        open_.push({cost + lure_(link.ends.at(1 - end % 2)).left_after(Vec2(0)), node, directions + end});
    }
    return node;
}

/// Steps and ledges are not the same both ways.
bool Survey::can_come_back(const Stand& start, const Trip& trip) {
    if (!trip.was_turned) return scout_.cost_to(trip.end, start, Manner::straight).has_value();
    Stand here = trip.end;
    for (std::size_t left = trail_.size(); left > 0; left -= std::min<std::size_t>(left, 2)) {
        const Place& aim = (left > 2 ? trail_[left - 3].first : start).place;
        here =
            scout_.walk(here, horizontal(land_.surface().displacement(here.place, aim)), Manner::sliding).end;
        if (glm::length(land_.surface().displacement(here.place, aim)) > scout_.radius() / 2) return false;
    }
    return !trip.has_ledge;
}

Trip Survey::try_stride(const Stand& start, const Vec2& step) {
    trail_.clear();
    const Trip trip = scout_.walk(start, step, is_backward_ ? Manner::backward : Manner::sliding, &trail_);
    if (!is_backward_ || !trip.has_step || (trip.is_whole && !trip.was_turned)) return trip;
    // It may have climbed what it should have slid along.
    trail_.clear();
    return scout_.walk(start, step, Manner::sliding, &trail_);
}

std::optional<std::uint32_t> Survey::take_stride(const Move& move) {
    const Node from = nodes_[move.node];
    const Stand& start = from.waypoint.stand;
    const Vec2 step = step_of(from, move.number);
    const Stand aim{land_.surface().wrap(land_.surface().geometry().exp(start.place, with_height(step, 0))),
                    start.is_on_ground};
    if (cells_.contains(cell_of(aim, from.level))) return std::nullopt;

    const Trip trip = try_stride(start, step);
    const bool is_plain = trip.is_whole && !trip.was_turned && !trip.has_ledge;
    const int finest = trip.met_terrain ? std::min(terrain_level_, from.level) : 0;
    const int level = level_with_room(trip.end, is_plain ? from.level + 1 : std::max(from.level - 1, finest));
    if (const auto known = cells_.find(cell_of(trip.end, level)); known != cells_.end()) {
        if (is_plain) cells_.emplace(cell_of(trip.end, from.level), known->second);
        return std::nullopt;
    }
    if (is_backward_ && trip.has_step && !can_come_back(start, trip)) return std::nullopt;

    std::uint32_t last = move.node;
    double spent = 0;
    for (std::size_t i = 0; trip.was_turned && i + 1 < trail_.size(); ++i) {
        last = add({trail_[i].first, {}, trail_[i].second - spent}, last);
        spent = trail_[i].second;
    }
    last = add({trip.end, {}, trip.cost - spent}, last);
    nodes_[last].rate = is_plain ? trip.cost / trip.progress : from.rate;
    if (is_plain) cells_.emplace(cell_of(trip.end, from.level), last);
    return open(last, level);
}

const std::optional<Stand>& Survey::stand_at(std::uint32_t end) {
    const auto [entry, is_new] = link_ends_.try_emplace(end);
    if (is_new) entry->second = scout_.settle_beside(land_.scenery.links()[end / 2].ends.at(end % 2));
    if (entry->second && entry->second->is_stranded) entry->second.reset();
    return entry->second;
}

std::optional<std::uint32_t> Survey::take_link(std::uint32_t from, std::uint32_t end) {
    if (end / 2 >= land_.scenery.links().size()) return std::nullopt; // it has gone since it was queued
    const Link& link = land_.scenery.links()[end / 2];
    const std::optional<Stand> near = stand_at(end);
    const std::optional<Stand> far = stand_at(end ^ 1U);
    if (!near || !far || cells_.contains(cell_of(*far, 0))) return std::nullopt;
    const Stand here = nodes_[from].waypoint.stand;
    const std::optional<double> approach = is_backward_ ? scout_.cost_to(*near, here, Manner::straight)
                                                        : scout_.cost_to(here, *near, Manner::straight);
    if (!approach) return std::nullopt;
    return open(add({*far, link.type, link.cost}, add({*near, {}, *approach}, from)), 0);
}

std::optional<std::uint32_t> Survey::advance() {
    const Move move = open_.top();
    open_.pop();
    return move.number < directions ? take_stride(move) : take_link(move.node, move.number - directions);
}

std::optional<std::uint32_t> Survey::find(const Node& other) const {
    const auto known = cells_.find(cell_of(other.waypoint.stand, other.level));
    return known == cells_.end() ? std::nullopt : std::optional(known->second);
}

Metres Survey::extent() const {
    Metres farthest = 0;
    for (const Node& node : nodes_) {
        const Metres distance =
            land_.surface().distance(nodes_[0].waypoint.stand.place, node.waypoint.stand.place);
        farthest = std::max(farthest, distance + 2 * stride(node.level));
    }
    return farthest;
}

std::vector<Waypoint> Survey::way(std::uint32_t node) const {
    std::vector<Waypoint> way{nodes_[node].waypoint};
    for (; node != 0; node = nodes_[node].parent) way.push_back(nodes_[nodes_[node].parent].waypoint);
    if (!is_backward_) {
        std::ranges::reverse(way);
        return way;
    }
    // Each leg is told of at its other end.
    for (std::size_t i = way.size() - 1; i > 0; --i) {
        way[i] = {way[i].stand, way[i - 1].link, way[i - 1].cost};
    }
    way[0] = {way[0].stand};
    return way;
}

} // namespace antipode

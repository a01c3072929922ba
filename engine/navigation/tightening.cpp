#include "navigation/tightening.hpp"

#include <glm/geometric.hpp>

#include <algorithm>

namespace antipode {

Tightening::Tightening(const Surface& surface, Scout& scout, std::vector<Waypoint> way)
    : surface_(surface), scout_(scout), slack_(std::move(way)), taut_{slack_.front()} {}

std::optional<double> Tightening::shortcut(std::size_t to) {
    double cost = 0;
    Metres length = 0;
    for (std::size_t i = anchor_ + 1; i <= to; ++i) {
        cost += slack_[i].cost;
        length += surface_.distance(slack_[i - 1].stand.place, slack_[i].stand.place);
        if (slack_[i].link || length > surface_.lap() / 8) return std::nullopt;
    }
    const std::optional<double> direct =
        scout_.cost_to(slack_[anchor_].stand, slack_[to].stand, Manner::careful);
    return direct && *direct <= 1.01 * cost + 1e-9 ? direct : std::nullopt;
}

/// Looks twice as far ahead each time, and then halves the doubt.
void Tightening::skip_corners() {
    const std::size_t tried =
        hidden_ ? (seen_ + *hidden_) / 2 : std::min(2 * seen_ - anchor_ + 1, slack_.size() - 1);
    if (tried == seen_) {
        taut_.push_back(slack_[seen_]);
        taut_.back().cost = cost_to_seen_.value_or(taut_.back().cost);
        anchor_ = seen_++;
        hidden_.reset();
        cost_to_seen_.reset();
    } else if (const std::optional<double> cost = shortcut(tried)) {
        seen_ = tried;
        cost_to_seen_ = cost;
    } else {
        hidden_ = tried;
    }
}

/// Moves it into its bend as far as its two legs allow.
void Tightening::cut_corner(std::size_t corner) {
    Waypoint& middle = taut_[corner];
    Waypoint& next = taut_[corner + 1];
    const Stand& last = taut_[corner - 1].stand;
    if (middle.link || next.link) return;
    for (const double radii : {4.0, 2.0, 1.0, 0.5, 0.25}) {
        const Vec2 back = horizontal(surface_.displacement(middle.stand.place, last.place));
        const Vec2 on = horizontal(surface_.displacement(middle.stand.place, next.stand.place));
        const Metres shift = radii * scout_.radius();
        if (shift > std::min(glm::length(back), glm::length(on))) continue;
        const Vec2 inward = glm::normalize(back) + glm::normalize(on);
        if (shift * glm::length(inward) < 0.004 * (glm::length(back) + glm::length(on))) return;
        const Trip trip = scout_.walk(middle.stand, shift * glm::normalize(inward), Manner::straight);
        if (!trip.is_whole || !scout_.is_clear_of_brinks(trip.end)) continue;
        const std::optional<double> first = scout_.cost_to(last, trip.end, Manner::careful);
        const std::optional<double> second =
            first ? scout_.cost_to(trip.end, next.stand, Manner::careful) : std::nullopt;
        if (!second || *first + *second >= middle.cost + next.cost) continue;
        middle = {trip.end, {}, *first};
        next.cost = *second;
    }
}

bool Tightening::advance() {
    if (anchor_ + 1 < slack_.size()) {
        skip_corners();
    } else if (corner_ + 1 < taut_.size()) {
        cut_corner(corner_++);
    } else {
        return false;
    }
    return true;
}

bool add_leg(const Surface& surface, Scout& scout, std::vector<Waypoint>& way, const Place& to) {
    const Stand from = way.back().stand;
    Scout::Trail trail{{from, 0}};
    const Trip trip =
        scout.walk(from, horizontal(surface.displacement(from.place, to)), Manner::straight, &trail);
    if (!trip.is_whole) return false;
    trail.emplace_back(trip.end, trip.cost);

    // Douglas and Peucker's method, on the heights.
    std::vector<Vec2> profile;
    for (const auto& [stand, cost] : trail) {
        const Vec3 seen = surface.displacement(from.place, stand.place);
        profile.emplace_back(glm::length(horizontal(seen)), seen.y);
    }
    const bool is_all_ground =
        std::ranges::all_of(trail, [](const auto& point) { return point.first.is_on_ground; });
    std::size_t first = 0;
    for (std::vector<std::size_t> ends{trail.size() - 1}; !ends.empty();) {
        const Vec2 chord = profile[ends.back()] - profile[first];
        const bool is_first = first == 0 && ends.size() == 1 && from.is_on_ground && trip.end.is_on_ground;
        std::pair<Metres, std::size_t> farthest((is_first ? 0.05 : 0.7) * scout.radius(), first);
        for (std::size_t i = first + 1; !is_all_ground && chord.x > 0 && i < ends.back(); ++i) {
            const Vec2 point = profile[i] - profile[first];
            farthest = std::max(farthest, {std::abs(point.y - chord.y * point.x / chord.x), i});
        }
        if (farthest.second != first) {
            ends.push_back(farthest.second);
            continue;
        }
        way.push_back({trail[ends.back()].first, {}, trail[ends.back()].second - trail[first].second});
        first = ends.back();
        ends.pop_back();
    }
    return true;
}

} // namespace antipode

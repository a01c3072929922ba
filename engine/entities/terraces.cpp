#include "entities/terraces.hpp"

#include "geometry/model_point.hpp"

#include <glm/common.hpp>
#include <glm/geometric.hpp>
#include <glm/vector_relational.hpp>

#include <array>

namespace antipode {
namespace {

constexpr Metres least_terrace_gap = 0.1; // nearer ones count as overlapping
constexpr std::size_t most_terrace_copies = 64;

Metres outside_rectangle(const Vec2& point, const Vec2& half) {
    return glm::length(glm::max(glm::abs(point) - half, 0.0));
}

/// From the nearest of four corners to a rectangle, and whether they all lie beyond one of its sides.
std::pair<Metres, bool> corners_from_rectangle(const std::array<Vec2, 4>& corners, const Vec2& half) {
    Metres nearest = 1e30;
    Vec2 low(1e30);
    Vec2 high(-1e30);
    for (const Vec2& corner : corners) {
        nearest = std::min(nearest, outside_rectangle(corner, half));
        low = glm::min(low, corner);
        high = glm::max(high, corner);
    }
    return {nearest, glm::any(glm::greaterThan(low, half)) || glm::any(glm::lessThan(high, -half))};
}

/// It holds every model point within `reach` model units of the copy's middle.
Terraces::Node leaf_round(const Frame& middle, double reach, std::size_t copy) {
    const Curvature k = middle.curvature();
    const double limit = k == Curvature::spherical ? pi : 1e30;
    const double arc = std::min(reach, k == Curvature::hyperbolic ? 30 : limit);
    const Vec3 across = glm::sqrt(middle.right() * middle.right() + middle.forward() * middle.forward());
    const Vec3 half = std::abs(cos_k(k, arc) - 1) * glm::abs(middle.position()) +
                      sin_k(k, std::min(arc, limit / 2)) * across + Vec3(0, 0, k == Curvature::flat ? 1 : 0);
    return {middle.position() - half, middle.position() + half, 0, static_cast<int>(copy)};
}

} // namespace

Metres Terraces::Site::reach() const {
    return glm::length(half) + radius + margin;
}

Terraces::Terraces(Surface surface, std::vector<TerraceDef> defs, const Natural& natural)
    : surface_(std::move(surface)), geometry_(surface_.geometry()), defs_(std::move(defs)) {
    for (const TerraceDef& def : defs_) add_site(def);
    const std::vector<Pair> pairs = close_pairs();
    choose_leaders(pairs);
    for (Site& site : sites_) measure(site, natural);
    for (const auto& [first, second, gap] : pairs) {
        const Metres step = std::abs(sites_[first].height - sites_[second].height);
        steepest_ = std::max(steepest_, 2 * step / std::max(gap, least_terrace_gap));
    }

    std::vector<Node> leaves;
    leaves.reserve(copies_.size());
    for (const Copy& copy : copies_) {
        leaves.push_back(leaf_round(copy.middle, sites_[copy.site].reach() / geometry_.scale, leaves.size()));
    }
    if (!leaves.empty()) add_nodes(leaves);
}

void Terraces::add_site(const TerraceDef& def) {
    const Place middle = surface_.go(def.at.value_or(geometry_.origin()), with_height(def.offset, 0));
    const Site site{middle.frame, def.size / 2.0, def.radius, std::min(def.margin, surface_.lap() / 2)};
    for (const DomainCopy& copy : domain_of(surface_).copies_near(
             site.middle.position(), site.reach() / geometry_.scale, most_terrace_copies)) {
        const Frame seen = copy.cover_from_domain.frame.inverse() * site.middle;
        copies_.push_back({seen, seen.inverse().matrix(), sites_.size()});
    }
    sites_.push_back(site);
    narrowest_ = std::min(narrowest_, site.margin);
}

/// From the origin.
Vec2 Terraces::metres_to(const Vec3& point) const {
    return geometry_.scale * step_to_point(geometry_.curvature, point);
}

/// Between their level parts. It is 0 or less if they overlap.
Metres Terraces::gap_between(const Copy& one, const Copy& other) const {
    const auto corners = [&](const Frame& middle, const Vec2& half) {
        std::array<Vec2, 4> all{half, -half, Vec2(half.x, -half.y), Vec2(-half.x, half.y)};
        for (Vec2& corner : all) {
            corner =
                metres_to((middle * Frame::exp(geometry_.curvature, corner / geometry_.scale)).position());
        }
        return all;
    };
    const Site& site = sites_[one.site];
    const Site& second = sites_[other.site];
    const Frame seen = one.middle.inverse() * other.middle;
    const auto [there, is_beyond] = corners_from_rectangle(corners(seen, second.half), site.half);
    const auto [back, is_behind] = corners_from_rectangle(corners(seen.inverse(), site.half), second.half);
    return (is_beyond || is_behind ? std::min(there, back) : 0) - site.radius - second.radius;
}

std::vector<Terraces::Pair> Terraces::close_pairs() const {
    std::vector<double> reaches(sites_.size());
    std::ranges::transform(sites_, reaches.begin(),
                           [&](const Site& site) { return site.reach() / geometry_.scale; });
    std::vector<Pair> pairs;
    for (const Copy& one : copies_) {
        for (const Copy& other : copies_) {
            if (other.site >= one.site) break;
            if (may_lie_within(geometry_.curvature, one.middle.position(), other.middle.position(),
                               reaches[one.site] + reaches[other.site])) {
                pairs.push_back({one.site, other.site, gap_between(one, other)});
            }
        }
    }
    return pairs;
}

/// Of those that overlap, the leader is the first that was given a height, or else the first.
void Terraces::choose_leaders(const std::vector<Pair>& pairs) {
    for (std::size_t i = 0; i < sites_.size(); ++i) sites_[i].leader = i;
    const auto leader_of = [&](std::size_t site) {
        while (sites_[site].leader != site) site = sites_[site].leader;
        return site;
    };
    const auto rank = [&](std::size_t site) { return std::pair(!defs_[site].height, site); };
    for (const auto& [first, second, gap] : pairs) {
        if (gap >= least_terrace_gap) continue;
        const std::size_t one = leader_of(first);
        const std::size_t other = leader_of(second);
        sites_[one].leader = sites_[other].leader = rank(one) < rank(other) ? one : other;
    }
    for (std::size_t i = 0; i < sites_.size(); ++i) sites_[i].leader = leader_of(i);
}

void Terraces::measure(Site& site, const Natural& natural) {
    site.height = defs_[site.leader].height.value_or(natural(sites_[site.leader].middle.position()));
    if (domain_of(surface_).flips_height()) site.height = std::max(site.height, 0.0);
    const Vec2 extent = (site.half + site.radius + site.margin / 2) / geometry_.scale;
    for (const double right : {-1.0, 0.0, 1.0}) {
        for (const double ahead : {-1.0, 0.0, 1.0}) {
            const Vec2 step = glm::clamp(extent * Vec2(right, ahead), -surface_.lap() / geometry_.scale,
                                         surface_.lap() / geometry_.scale);
            const Frame there = site.middle * Frame::exp(geometry_.curvature, step);
            site.bank = std::max(site.bank, std::abs(natural(there.position()) - site.height));
        }
    }
    steepest_ = std::max(steepest_, 1.5 * site.bank / site.margin);
}

// NOLINTNEXTLINE(misc-no-recursion): each level halves the leaves
void Terraces::add_nodes(std::span<Node> leaves) {
    Node all = leaves.front();
    for (const Node& leaf : leaves.subspan(1)) {
        all = {glm::min(all.low, leaf.low), glm::max(all.high, leaf.high), 0};
    }
    all.end = nodes_.size() + 2 * leaves.size() - 1;
    nodes_.push_back(all);
    if (leaves.size() == 1) return;
    const Vec3 extent = all.high - all.low;
    int axis = extent.x > extent.y ? 0 : 1;
    if (geometry_.curvature == Curvature::spherical && extent.z > extent[axis]) axis = 2;
    std::ranges::stable_sort(leaves, {}, [&](const Node& leaf) { return leaf.low[axis] + leaf.high[axis]; });
    add_nodes(leaves.first(leaves.size() / 2));
    add_nodes(leaves.subspan(leaves.size() / 2));
}

// Each terrace's weight grows without bound toward its edge, so no margin can tilt another terrace.
Terraces::Grading Terraces::at(const Vec3& point) const {
    double weights = 1;
    Metres sum = 0;
    for (std::size_t i = 0; i < nodes_.size();) {
        const Node& node = nodes_[i];
        const bool is_inside = point.x >= node.low.x && point.x <= node.high.x && point.y >= node.low.y &&
                               point.y <= node.high.y && point.z >= node.low.z && point.z <= node.high.z;
        i = is_inside ? i + 1 : node.end;
        if (!is_inside || node.copy < 0) continue;
        const Copy& copy = copies_[static_cast<std::size_t>(node.copy)];
        const Site& site = sites_[copy.site];
        const Metres outside =
            outside_rectangle(metres_to(copy.from_domain * point), site.half) - site.radius;
        if (outside < 1e-6) return {0, site.height};
        const double weight = 1 / glm::smoothstep(0.0, site.margin, outside) - 1;
        weights += weight;
        sum += weight * site.height;
    }
    return {1 / weights, sum / weights};
}

} // namespace antipode

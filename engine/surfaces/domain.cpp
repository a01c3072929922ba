#include "surfaces/domain.hpp"

#include "core/checks.hpp"

#include <glm/common.hpp>
#include <glm/geometric.hpp>

#include <algorithm>
#include <cmath>
#include <cstdint>
#include <queue>
#include <unordered_set>

namespace antipode {
namespace {

constexpr double unbounded = std::numeric_limits<double>::infinity();

Border border_through(Curvature k, const Vec2& nearest_point) {
    const double distance = glm::length(nearest_point);
    const Vec2 out = nearest_point / distance;
    return {Frame::exp(k, nearest_point).turned(std::atan2(out.x, out.y)),
            Vec3(out * cos_k(k, distance), -sin_k(k, distance)),
            {-unbounded, unbounded}};
}

/// Cuts from a border's span whatever lies outside another.
void trim(Border& border, const Border& other) {
    const Curvature k = border.foot.curvature();
    const double slope = glm::dot(other.plane, border.foot.right());
    if (std::abs(slope) < 1e-9) return;
    const double tangent = -glm::dot(other.plane, border.foot.position()) / slope;
    if (1 + sign(k) * tangent * tangent <= 0) return; // hyperbolic lines that never meet
    const double crossing =
        arc_k(k, tangent / std::sqrt(1 + sign(k) * tangent * tangent), 1 / std::sqrt(1 + tangent * tangent));
    if (slope > 0) {
        border.span.max = std::min(border.span.max, crossing);
    } else {
        border.span.min = std::max(border.span.min, crossing);
    }
}

/// Tells copies apart by their centres, which lie at least a lap from each other.
std::uint64_t copy_key(const Isometry& copy, double lap) {
    // The odd shift keeps the centres of a regular tiling off the edges of the cells.
    const Vec3 cell = glm::floor(copy.frame.position() * (4 / lap) + 0.4142);
    std::uint64_t key = 0;
    for (int axis = 0; axis < 3; ++axis) {
        key = (key + static_cast<std::uint64_t>(static_cast<std::int64_t>(cell[axis]))) * 0x9e3779b97f4a7c15U;
        key ^= key >> 29U;
    }
    return key;
}

} // namespace

Domain::Domain(const SurfaceDef& definition)
    : curvature_(definition.geometry.curvature),
      lap_(curvature_ == Curvature::spherical ? 2 * pi : unbounded) {
    for (std::size_t pair = 0; pair < definition.gluings.size(); ++pair) {
        const Isometry& gluing = definition.gluings[pair];
        add_side(gluing, pair);
        const Frame twice = gluing.frame * gluing.frame;
        if (twice.length() > 1e-9 * gluing.frame.length()) add_side(gluing.inverse(), pair);
    }
    require_in("glued sides", static_cast<double>(sides_.size()), {0, most_sides});
    require_in("walls", static_cast<double>(definition.walls.size()), {0, most_walls});
    for (const Wall& wall : definition.walls) {
        require_in("a wall's distance", glm::length(wall.nearest_point), {1e-9, 1e12});
        walls_.push_back(border_through(curvature_, wall.nearest_point / definition.geometry.scale));
    }
    // A surface that never closes still needs a yardstick.
    if (lap_ == unbounded) lap_ = definition.view_distance / definition.geometry.scale;
    trim_borders();
    find_bounds();
    find_neighbourhood();
}

void Domain::add_side(const Isometry& gluing, std::size_t pair) {
    if (gluing.frame.curvature() != curvature_ || !(gluing.frame.length() > 1e-9) || gluing.height != 0) {
        refuse("gluings[" + std::to_string(pair) + "]", "an unusable gluing",
               "one of the surface's curvature that moves the origin, at height 0");
    }
    lap_ = std::min(lap_, gluing.frame.length());
    const Vec2 period((gluing.frame * gluing.frame).position());
    sides_.push_back(
        {border_through(curvature_, gluing.frame.log() / 2.0), gluing, gluing.inverse(), period, pair});
}

void Domain::trim_borders() {
    const auto trim_by_all = [&](Border& border) {
        for (const Border& other : sides_) trim(border, other);
        for (const Border& other : walls_) trim(border, other);
        const double open_end = curvature_ == Curvature::spherical ? pi : lap_ / 2;
        is_open_ = is_open_ || border.span.max - border.span.min == unbounded;
        if (border.span.min == -unbounded) border.span.min = -open_end;
        if (border.span.max == unbounded) border.span.max = open_end;
    };
    std::ranges::for_each(sides_, trim_by_all);
    std::ranges::for_each(walls_, trim_by_all);
}

void Domain::find_bounds() {
    const auto include = [&](const Border& border) {
        constexpr int samples = 16;
        for (int i = 0; i <= samples; ++i) {
            const Vec2 at =
                frame_on(border, std::lerp(border.span.min, border.span.max, 1.0 * i / samples)).log();
            low_corner_ = glm::min(low_corner_, at);
            high_corner_ = glm::max(high_corner_, at);
        }
    };
    std::ranges::for_each(sides_, include);
    std::ranges::for_each(walls_, include);
    for (int axis = 0; axis < 2; ++axis) {
        if (low_corner_[axis] == 0) low_corner_[axis] = -lap_ / 2;
        if (high_corner_[axis] == 0) high_corner_[axis] = lap_ / 2;
    }
}

void Domain::find_neighbourhood() {
    neighbourhood_.push_back({Frame(curvature_)});
    std::unordered_set<std::uint64_t> seen{copy_key(neighbourhood_[0], lap_)};
    constexpr std::size_t most_at_a_corner = 64;
    for (const Side& side : sides_) {
        for (const double end : {side.span.min, side.span.max}) {
            const Vec3 corner = frame_on(side, end).position();
            for (const DomainCopy& copy : copies_near(corner, 1e-3 * lap_, most_at_a_corner)) {
                if (seen.insert(copy_key(copy.cover_from_domain, lap_)).second) {
                    neighbourhood_.push_back(copy.cover_from_domain);
                }
            }
        }
    }
}

double Domain::area() const {
    const bool is_whole = sides_.empty() && walls_.empty();
    if (curvature_ != Curvature::spherical && (is_open_ || is_whole)) return unbounded;
    // Each border closes two right triangles that meet at the origin.
    double sum = 0;
    const auto add = [&](const Border& border) {
        if (border.span.max <= border.span.min) return;
        for (const double leg : {border.span.max, -border.span.min}) {
            const double tangent = tan_k(curvature_, border.foot.length() / 2) * tan_k(curvature_, leg / 2);
            sum += 2 * (curvature_ == Curvature::flat ? tangent : std::atan(tangent));
        }
    };
    std::ranges::for_each(sides_, add);
    std::ranges::for_each(walls_, add);
    return is_whole ? 4 * pi : sum;
}

bool Domain::flips_height() const {
    return std::ranges::any_of(sides_, [](const Side& side) { return side.outward.flipped; });
}

double Domain::sine_outside(const Vec3& point) const {
    double sine = -unbounded;
    for (const Side& side : sides_) sine = std::max(sine, glm::dot(side.plane, point));
    return sine;
}

double Domain::distance_outside(const Vec3& point) const {
    if (sides_.empty()) return -unbounded;
    const double sine = sine_outside(point);
    return arc_k(curvature_, sine, std::sqrt(std::max(0.0, 1 - sine * sine)));
}

Isometry Domain::homing(Vec3 point) const {
    Isometry home{Frame(curvature_)};
    // Each pass brings the point nearer to the origin. The cap only stops gluings that do not tile.
    for (int pass = 0; pass < 256; ++pass) {
        const Side* crossed = nullptr;
        double farthest = 1e-13 * lap_; // a point on a side stays on it
        for (const Side& side : sides_) {
            const double outside = glm::dot(side.plane, point);
            if (outside > farthest) {
                farthest = outside;
                crossed = &side;
            }
        }
        if (crossed == nullptr) break;
        Isometry back = crossed->inward;
        if (curvature_ == Curvature::flat) {
            const double stride = glm::dot(Vec2(crossed->plane), crossed->period);
            if (stride > 0 && farthest > stride) {
                back = {Frame::exp(curvature_, -std::floor(farthest / stride) * crossed->period)};
            }
        }
        point = back.frame.matrix() * point;
        home = back * home;
    }
    return home;
}

std::vector<DomainCopy> Domain::copies_near(const Vec3& point, double reach, std::size_t most) const {
    const DomainCopy home{{Frame(curvature_)}, 0};
    if (distance_outside(point) < -reach) return {home};

    const auto farther = [](const DomainCopy& a, const DomainCopy& b) { return a.gap > b.gap; };
    std::priority_queue<DomainCopy, std::vector<DomainCopy>, decltype(farther)> frontier(farther);
    frontier.push(home);
    std::unordered_set<std::uint64_t> seen{copy_key(home.cover_from_domain, lap_)};
    std::vector<DomainCopy> found;
    while (!frontier.empty() && found.size() < most) {
        found.push_back(frontier.top());
        frontier.pop();
        const DomainCopy& from = found.back();
        const Vec3 point_there = from.cover_from_domain.frame.inverse().matrix() * point;
        for (const Side& side : sides_) {
            const double gap = distance_outside(side.inward.frame.matrix() * point_there);
            if (gap > reach) continue;
            const Isometry next = from.cover_from_domain * side.outward;
            if (seen.insert(copy_key(next, lap_)).second) frontier.push({next, std::max(gap, from.gap)});
        }
    }
    return found;
}

} // namespace antipode

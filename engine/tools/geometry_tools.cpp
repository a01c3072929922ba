#include "tools/geometry_tools.hpp"

#include <fmt/format.h>
#include <glm/geometric.hpp>

#include <algorithm>
#include <cmath>

namespace antipode {
namespace {

constexpr std::size_t most_trails = 12;
constexpr std::size_t most_lines = 96; // in a trail

Place just_above_ground(Place place) {
    place.height = 0.1 * place.up();
    return place;
}

void draw_arrow(const Surface& surface, const Place& at, Color color, std::vector<Line>& lines) {
    constexpr Metres length = 2.6;
    constexpr Metres width = 0.16;
    const Place tip = surface.go(at, {0, 0, length});
    lines.push_back({at, {0, 0, length}, color, width});
    // One barb is longer, so that a mirrored arrow can be told from a turned one.
    lines.push_back({tip, {0.65, 0, -0.9}, color, width});
    lines.push_back({tip, {-0.3, 0, -0.42}, color, width});
}

} // namespace

void Trails::record(const World& world) {
    const Surface& surface = world.surface();
    std::map<EntityId, Wake> kept;
    const auto follow = [&](const Entity& entity) {
        if (kept.size() >= most_trails || kept.contains(entity.id())) return;
        if (!trails_.contains(entity.id())) {
            trails_[entity.id()] = {Trail({.longest = surface.lap() / 8}),
                                    entity.get(&EntityDef::color).value_or(Color{})};
        }
        Trail& trail = (kept[entity.id()] = std::move(trails_[entity.id()])).trail;
        trail.extend(surface, surface.go(entity.place(), {0, 0.1, 0}));
        if (trail.pieces().size() > most_lines || trail.length() > 2.2 * surface.lap()) trail.forget_oldest();
    };
    if (world.player()) follow(world.player());
    for (const Entity& entity : world.entities()) {
        if (horizontal(entity.velocity()) != Vec2(0) || trails_.contains(entity.id())) follow(entity);
    }
    trails_ = std::move(kept);
}

void Trails::draw(std::vector<Line>& lines) const {
    for (const auto& [id, wake] : trails_) {
        for (const Trail::Piece& piece : wake.trail.pieces()) {
            lines.push_back({piece.from, piece.step, wake.color, 0.14});
        }
    }
}

void Triangle::add_corner(const Place& at) {
    if (corners_.size() == 3) {
        corners_.clear();
    } else {
        corners_.push_back(at);
    }
}

/// Each corner's copy nearest to the one before, so that they bound a triangle even across seams.
std::vector<Place> Triangle::unrolled(const Surface& surface, const Place& viewer) const {
    std::vector<Place> corners = corners_;
    if (!corners.empty() && corners.size() < 3) corners.push_back(viewer);
    for (std::size_t i = 1; i < corners.size(); ++i) {
        corners[i] = surface.nearest_copy(corners[i - 1], corners[i]);
    }
    for (Place& corner : corners) corner.height = 0.1 * corners.front().up();
    return corners;
}

std::optional<Degrees> Triangle::angle_sum(const Surface& surface, const Place& viewer) const {
    const std::vector<Place> corners = unrolled(surface, viewer);
    if (corners.size() < 3) return std::nullopt;
    const Geometry& geometry = surface.geometry();
    Degrees sum = 0;
    for (std::size_t i = 0; i < 3; ++i) {
        const Place& next = corners[(i + 1) % 3];
        if (geometry.distance(corners[i], next) < 0.01) return std::nullopt;
        sum += std::abs(std::remainder(
            geometry.bearing(corners[i], next) - geometry.bearing(corners[i], corners[(i + 2) % 3]), 360.0));
    }
    return sum;
}

std::string Triangle::describe(const Surface& surface, const Place& viewer) const {
    const std::optional<Degrees> sum = angle_sum(surface, viewer);
    if (!sum) return "Triangle: walk to its next corner, and press T";
    std::string text = fmt::format("Triangle: its angles add up to {:.1f}°", *sum);
    const auto [curvature, radius] = surface.geometry();
    if (curvature == Curvature::flat) return text;
    return fmt::format("{}, so its area is {:.0f} m²", text, std::abs(radians(*sum - 180)) * radius * radius);
}

void Triangle::draw(const Surface& surface, const Place& viewer, std::vector<Line>& lines) const {
    constexpr Color color = rgb(0xff5fa2);
    const std::vector<Place> corners = unrolled(surface, viewer);
    for (std::size_t i = 0; i < corners.size(); ++i) {
        lines.push_back(
            {corners[i], surface.geometry().log(corners[i], corners[(i + 1) % corners.size()]), color, 0.2});
    }
    for (const Place& corner : corners_) lines.push_back({just_above_ground(corner), {0, 4, 0}, color, 0.2});
}

void CarriedArrow::carry_to(const Surface& surface, const Place& viewer) {
    carried_ = surface.go(carried_, surface.displacement(carried_, viewer));
}

Place CarriedArrow::difference(const Surface& surface) const {
    return left_.inverse() * surface.nearest_copy(left_, carried_);
}

std::string CarriedArrow::describe(const Surface& surface) const {
    const Place seen = difference(surface);
    const Degrees turn = degrees(seen.frame.twist());
    const char* const way = turn > -0.05 ? " right" : " left";
    const char* reversal = seen.frame.is_mirrored() ? ", mirrored" : "";
    if (seen.flipped) reversal = ", upside down";
    return fmt::format("Arrow: turned {:.1f}°{}{}, {:.0f} m from its twin", std::abs(turn), way, reversal,
                       seen.frame.length() * surface.geometry().scale);
}

void CarriedArrow::draw(const Surface& surface, std::vector<Line>& lines) const {
    draw_arrow(surface, surface.go(left_, {0, 0.1, 0}), Color{}, lines);
    draw_arrow(surface, surface.go(carried_, {0, 0.3, 0}), rgb(0xff9f1c), lines);
}

} // namespace antipode

#include "editor/snapping.hpp"

#include "editor/writing.hpp"

#include <glm/geometric.hpp>

#include <algorithm>

namespace antipode {

Lander::Lander(Editor& editor, const Snapping& snapping, std::vector<Serial> moved, Metres reach)
    : editor_(&editor), snapping_(snapping), moved_(std::move(moved)), reach_(reach) {
    std::ranges::sort(moved_);
}

bool Lander::is_moved(const Entity& entity) const {
    return std::ranges::binary_search(moved_,
                                      editor_->preview().owner_of(editor_->world(), entity.id()).value_or(0));
}

std::optional<Hit> Lander::first_hit(const Place& from, const Vec3& way, Metres distance) const {
    for (const Hit& hit : editor_->world().cast_ray_all(from, way, distance)) {
        if (!hit.entity) break;
        if (hit.entity.body() != Body::character && !is_moved(hit.entity)) return hit;
    }
    return std::nullopt;
}

Place Lander::support_under(const Place& place) const {
    const World& world = editor_->world();
    Metres drop = edits::clearance_of(world, place);
    if (snapping_.stacks && drop > 0) {
        if (const std::optional<Hit> hit = first_hit(place, {0, -1, 0}, drop)) drop = hit->distance;
    }
    return world.surface().go(place, {0, -drop, 0});
}

std::optional<Place> Lander::footing_at(const Pane& pane, const Vec2& pixel) const {
    const Surface& surface = editor_->world().surface();
    const std::optional<SightLine> sight = pane.sight_line(pixel);
    if (const auto hit = sight && snapping_.stacks ? first_hit(sight->from, sight->direction, pane.reach())
                                                   : std::nullopt) {
        constexpr double least_upward = 0.5;
        if (hit->normal.y > least_upward) return hit->place;
        const Vec2 outward = horizontal(hit->normal);
        return support_under(surface.go(
            hit->place, with_height(reach_ * outward / std::max(glm::length(outward), 0.1), -1e-3)));
    }
    const std::optional<Place> pointed = pane.place_at(pixel);
    constexpr Metres tallest = 100; // from outside, it lands on top of whatever is there
    if (!pointed) return std::nullopt;
    if (!pane.is_outside() && !sight) { // side-on
        const bool floats = !snapping_.stacks && edits::clearance_of(editor_->world(), *pointed) > 0;
        const bool is_in_a_solid = !editor_->world().overlaps(*pointed, ball(0.01)).empty();
        return floats ? *pointed : support_under(surface.go(*pointed, {0, is_in_a_solid ? tallest : 0, 0}));
    }
    return support_under(surface.go(*pointed, {0, pane.is_outside() ? tallest : 0, 0}));
}

std::optional<Place> Lander::grid_near(const Place& place) const {
    if (!snapping_.to_grid) return std::nullopt;
    const World& world = editor_->world();
    const Metres range = std::min(std::max(12 * snapping_.cell, 8.0) + 2 * reach_, world.surface().lap() / 4);
    for (const Neighbour& near : world.neighbours(place, range)) {
        if (editor_->preview().serial_of(near.entity.id()) && !is_moved(near.entity)) {
            return near.entity.place();
        }
    }
    return std::nullopt;
}

Place Lander::on_grid(const Place& foot, const Place& grid) const {
    const Surface& surface = editor_->world().surface();
    const Geometry& geometry = surface.geometry();
    const Place origin = surface.nearest_copy(foot, grid);
    const Vec3 free = geometry.log(origin, foot);
    const Place corner = geometry.exp(origin, {snapping_.length(free.x), 0, snapping_.length(free.z)});
    const Place there = geometry.exp(foot, with_height(horizontal(geometry.log(foot, corner)), 0));
    const Vec3 forward = Geometry::transport(corner, there, {0, 0, 1});
    const Degrees askew = degrees(std::atan2(forward.x, forward.z));
    // It may step up a little, as on a ramp.
    return support_under(surface.go(there.turned(askew - snapping_.turn(askew)), {0, snapping_.cell / 2, 0}));
}

} // namespace antipode

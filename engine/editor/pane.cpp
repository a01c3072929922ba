#include "editor/pane.hpp"

#include "game/pixels.hpp"
#include "view/extrinsic_list.hpp"
#include "world/state.hpp"

#include <glm/geometric.hpp>

namespace antipode {

Pane::Pane(const World& world, const Display& display, const Layout* layout, const Vec2& pixel)
    : world_(world), viewpoint_(window_viewpoint(world)), orbit_eye_(display.orbit.position()) {
    const Viewports viewports = display.viewports();
    const bool is_outside = pixel.x >= viewports.extrinsic.x && !viewports.extrinsic.empty();
    area_ = is_outside ? viewports.extrinsic : viewports.intrinsic;
    // The last frame may have drawn another surface.
    const bool is_laid_out =
        layout != nullptr && &domain_of(layout->surface()) == &domain_of(world.surface());
    if (area_.empty() || (is_outside && !is_laid_out)) return;
    if (is_outside) layout_ = layout;
    projection_ =
        is_outside ? display.orbit.projection(area_.size) : intrinsic_projection(viewpoint_, area_.size);
}

std::vector<Pane> Pane::all_shown(const World& world, const Display& display, const Layout* layout) {
    std::vector<Pane> panes;
    for (const Rect& view : {display.viewports().intrinsic, display.viewports().extrinsic}) {
        if (!view.empty()) panes.emplace_back(world, display, layout, Vec2(view.x, 0));
    }
    return panes;
}

Metres Pane::reach() const {
    return std::min(world_.view().distance, 3 * world_.surface().lap()) + std::abs(viewpoint_.eye.height);
}

Place Pane::image_of(const Place& place) const {
    const Surface& surface = world_.surface();
    if (is_outside()) return surface.wrap(place);
    const auto is_in_sight = [&](const Place& copy) {
        const std::optional<Vec2> pixel = pixel_of(copy);
        return pixel && glm::clamp(*pixel, Vec2(0), Vec2(area_.size.width, area_.size.height)) == *pixel;
    };
    Place best = surface.nearest_copy(viewpoint_.eye, place);
    constexpr Metres small_lap = 100; // on such a world, what is in front is often nearer from behind
    if (surface.lap() > small_lap || is_in_sight(best)) return best;
    Metres least = surface.lap();
    const Place home = surface.wrap(place);
    for (const Isometry& copy : domain_of(surface).neighbourhood()) {
        const Metres distance = surface.geometry().distance(viewpoint_.eye, copy * home);
        if (distance >= least || !is_in_sight(copy * home)) continue;
        least = distance;
        best = copy * home;
    }
    return best;
}

Vec3 Pane::point_of(const Place& copy) const {
    return is_outside() ? layout_->point(copy.frame.position(), layout_->sheet_of(copy) * copy.height)
                        : world_.surface().geometry().log(viewpoint_.eye, copy);
}

std::optional<Vec2> Pane::pixel_of(const Place& copy) const {
    const std::optional<Vec2> pixel = projection_ ? pixel_at(*projection_, point_of(copy)) : std::nullopt;
    return pixel ? std::optional(Vec2(area_.x, 0) + *pixel) : std::nullopt;
}

bool Pane::shows(const Place& copy) const {
    if (!is_outside()) return glm::length(horizontal(point_of(copy))) <= world_.view().distance;
    const Embedded there = layout_->embed(copy);
    return !layout_->is_globe() || glm::dot(there.up, glm::normalize(orbit_eye_ - there.point)) > -0.1;
}

std::optional<std::array<Vec2, 3>> Pane::pixels_along(const Place& copy) const {
    const Metres step = std::min(0.01, world_.surface().lap() / 1000);
    const std::optional<Vec2> here = pixel_of(copy);
    std::array<Vec2, 3> along{};
    for (std::size_t axis = 0; axis < along.size(); ++axis) {
        const std::optional<Vec2> there =
            pixel_of(world_.surface().geometry().exp(copy, step * Mat3(1)[static_cast<int>(axis)]));
        if (!here || !there) return std::nullopt;
        along.at(axis) = (*there - *here) / step;
    }
    return along;
}

std::optional<SightLine> Pane::sight_line(const Vec2& pixel) const {
    if (!projection_ || is_outside() || framing_of(world_).is_side_on) return std::nullopt;
    return SightLine{viewpoint_.eye, line_through(*projection_, pixel).direction};
}

std::optional<Place> Pane::place_at(const Vec2& pixel) const {
    if (!projection_) return std::nullopt;
    const auto [start, way] = line_through(*projection_, pixel - Vec2(area_.x, 0));
    const Surface& surface = world_.surface();
    const Place& eye = viewpoint_.eye;
    if (is_outside()) {
        return embedded_ground_along(*layout_, state_of(world_).store.terrain(), viewpoint_.subject, start,
                                     way);
    }
    if (framing_of(world_).is_side_on) return surface.go(eye, {start.x, start.y, 0});
    const Metres to_level = -eye.up() * eye.height / way.y;
    if (!world_.ground() && to_level > 0 && to_level < reach()) return surface.go(eye, to_level * way);
    const std::optional<Hit> hit = world_.cast_ray(eye, way, reach(), {.layers = Layers::none()});
    return hit ? std::optional(hit->place) : std::nullopt;
}

Place place_in_view(const World& world) {
    const Place eye = window_viewpoint(world).eye;
    const Metres above = std::abs(eye.height - world.ground_at(eye).place.height);
    const Place ahead = world.surface().go(eye, {0, 0, std::min(4 + 2 * above, world.surface().lap() / 4)});
    return world
        .ground_at(world.surface().has_ground_at(ahead) && !framing_of(world).is_side_on ? ahead : eye)
        .place;
}

} // namespace antipode

#include "editor/pane.hpp"

#include "game/pixels.hpp"
#include "view/extrinsic_list.hpp"
#include "world/state.hpp"

namespace antipode {

Pane::Pane(const World& world, const Display& display, const Painter& painter, const Vec2& pixel)
    : world_(world), viewpoint_(window_viewpoint(world)) {
    const Viewports viewports = display.viewports();
    if (pixel.x >= viewports.extrinsic.x && !viewports.extrinsic.empty()) layout_ = painter.layout();
    const Rect& view = layout_ != nullptr ? viewports.extrinsic : viewports.intrinsic;
    if (view.empty()) return;
    corner_.x = view.x;
    projection_ = layout_ != nullptr ? display.orbit.projection(view.size)
                                     : intrinsic_projection(viewpoint_, view.size);
}

std::optional<Vec2> Pane::pixel_of(const Place& place) const {
    const Vec3 point = layout_ != nullptr ? layout_->embed(place).point
                                          : world_.surface().displacement(viewpoint_.eye, place);
    const std::optional<Vec2> pixel = projection_ ? pixel_at(*projection_, point) : std::nullopt;
    return pixel ? std::optional(corner_ + *pixel) : std::nullopt;
}

std::optional<Place> Pane::ground_at(const Vec2& pixel) const {
    if (!projection_) return std::nullopt;
    const auto [start, way] = line_through(*projection_, pixel - corner_);
    const Surface& surface = world_.surface();
    const Place& eye = viewpoint_.eye;
    if (layout_ != nullptr) {
        return embedded_ground_along(*layout_, state_of(world_).store.terrain(), viewpoint_.subject, start,
                                     way);
    }
    if (framing_of(world_).is_side_on) return surface.go(eye, {start.x, 0, 0});
    const Metres reach = std::min(world_.view().distance, 3 * surface.lap());
    const Metres to_level = -eye.up() * eye.height / way.y;
    if (!world_.ground() && to_level > 0 && to_level < reach) return surface.go(eye, to_level * way);
    const std::optional<Hit> hit = world_.cast_ray(eye, way, reach, {.layers = Layers::none()});
    return hit ? std::optional(hit->place) : std::nullopt;
}

Place place_in_view(const World& world) {
    const Place eye = window_viewpoint(world).eye;
    const Metres above = std::abs(eye.height - world.ground_at(eye).place.height);
    const Place ahead = world.surface().go(eye, {0, 0, 4 + 2 * above});
    return world.surface().has_ground_at(ahead) ? ahead : eye;
}

} // namespace antipode

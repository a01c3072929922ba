#include "game/pixels.hpp"

#include "core/checks.hpp"
#include "world/viewpoint.hpp"

#include <antipode/limits.hpp>

#include <glm/geometric.hpp>
#include <glm/matrix.hpp>

#include <algorithm>

namespace antipode {
namespace {

Vec2 size_of(const Projection& projection) {
    return {projection.size().width, projection.size().height};
}

Projection checked_projection(const Viewpoint& viewpoint, Size view) {
    require_in("view: width", view.width, {1, limits::image_side});
    require_in("view: height", view.height, {1, limits::image_side});
    return intrinsic_projection(viewpoint, view);
}

} // namespace

std::optional<Vec2> pixel_at(const Projection& projection, const Vec3& point) {
    const glm::dvec4 clip = projection.matrix() * glm::dvec4(point, 1);
    if (clip.w <= 0) return std::nullopt;
    return size_of(projection) * (Vec2(clip.x, -clip.y) / clip.w + 1.0) / 2.0;
}

PixelLine line_through(const Projection& projection, const Vec2& pixel) {
    const Vec2 clip = (2.0 * pixel / size_of(projection) - 1.0) * Vec2(1, -1);
    const auto point_at = [&](double depth) {
        const glm::dvec4 point = glm::inverse(projection.matrix()) * glm::dvec4(clip, depth, 1);
        return Vec3(point) / point.w;
    };
    return {point_at(1), glm::normalize(point_at(0.01) - point_at(1))};
}

SightLine ray_under(const World& world, const Vec2& pixel, Size view) {
    require_in("pixel", Vec3(pixel, 0), limits::rate);
    const Viewpoint viewpoint = window_viewpoint(world);
    const auto [start, direction] = line_through(checked_projection(viewpoint, view), pixel);
    if (!framing_of(world).is_side_on) return {viewpoint.eye, direction};
    return {world.surface().go(viewpoint.eye, {start.x, start.y, 0}), direction};
}

std::optional<Hit> hit_under(const World& world, const Vec2& pixel, Size view, const Filter& filter) {
    const auto [from, direction] = ray_under(world, pixel, view);
    if (framing_of(world).is_side_on) {
        constexpr Metres depth =
            100; // of what is looked through, in front of the plane of play and behind it
        return world.cast_ray(world.surface().go(from, -depth * direction), direction, 2 * depth, filter);
    }
    // The view distance is along the surface, so a steep ray goes farther.
    const Metres along = std::min(world.view().distance, 3 * world.surface().lap());
    const double run = std::max(glm::length(horizontal(direction)), 0.01);
    return world.cast_ray(from, direction, along / run, filter);
}

std::optional<Hit> hit_under_mouse(const World& world, const Input& input, const Filter& filter) {
    const Input::Mouse& mouse = input.mouse();
    return mouse.position ? hit_under(world, *mouse.position, mouse.view, filter) : std::nullopt;
}

std::optional<Vec2> pixel_of(const World& world, const Location& location, Size view) {
    const Viewpoint viewpoint = window_viewpoint(world);
    return pixel_at(checked_projection(viewpoint, view),
                    world.surface().displacement(viewpoint.eye, world.place(location)));
}

} // namespace antipode

#include "view/projection.hpp"

#include <glm/common.hpp>
#include <glm/geometric.hpp>
#include <glm/gtc/matrix_access.hpp>

#include <algorithm>
#include <cmath>

namespace antipode {
namespace {

constexpr Metres near_plane = 0.02;

/// The value of a plane's equation at a box's centre, and the most that it changes within the box.
std::pair<double, double> spread(const glm::dvec4& plane, const Bounds& bounds) {
    const Vec3 reach = glm::abs(Vec3(plane) * bounds.half_axes);
    return {glm::dot(Vec3(plane), bounds.centre) + plane.w, reach.x + reach.y + reach.z};
}

} // namespace

Projection::Projection(const glm::dmat4& clip_from_point, Size size, Radians half_azimuth)
    : matrix_(clip_from_point), size_(size), half_azimuth_(half_azimuth), depth_row_(glm::row(matrix_, 3)),
      focal_length_(glm::length(Vec3(glm::row(matrix_, 1))) * size.height / 2) {
    const glm::dvec4 x = glm::row(matrix_, 0);
    const glm::dvec4 y = glm::row(matrix_, 1);
    const Vec2 slopes(1 / glm::length(Vec3(x)), 1 / glm::length(Vec3(y)));
    if (Vec3(depth_row_) != Vec3(0)) least_depth_ = 1 / std::sqrt(1 + glm::dot(slopes, slopes));
    planes_ = {depth_row_ + x, depth_row_ - x, depth_row_ + y, depth_row_ - y};
}

bool Projection::may_show(const Bounds& bounds) const {
    return std::ranges::all_of(planes_, [&](const glm::dvec4& plane) {
        const auto [middle, change] = spread(plane, bounds);
        return middle + change >= 0;
    });
}

double Projection::pixels_per_metre(const Bounds& bounds, Metres nearest) const {
    const auto [middle, change] = spread(depth_row_, bounds);
    // A box that reaches behind the eye is seldom seen from nearer than a fraction of its centre's distance.
    const double floor = change > 0 ? std::max(near_plane, 0.1 * glm::length(bounds.centre)) : 0;
    return focal_length_ /
           std::max({middle - change, std::min(floor, middle + change), nearest * least_depth_});
}

glm::dmat4 perspective(Degrees vertical_fov, double aspect, Metres near) {
    const double zoom = 1 / std::tan(radians(vertical_fov) / 2);
    return {{zoom / aspect, 0, 0, 0}, {0, zoom, 0, 0}, {0, 0, 0, 1}, {0, 0, near, 0}};
}

Projection intrinsic_projection(const Viewpoint& viewpoint, Size size) {
    const double aspect = static_cast<double>(size.width) / size.height;
    if (viewpoint.side_span > 0) {
        constexpr Metres deepest = 1000; // in front of the play line, and behind it
        const double zoom = 2 / viewpoint.side_span;
        return {{{zoom / aspect, 0, 0, 0}, {0, zoom, 0, 0}, {0, 0, -0.5 / deepest, 0}, {0, 0, 0.5, 1}}, size};
    }
    const Radians pitch = radians(viewpoint.pitch);
    const double half_height = std::tan(radians(viewpoint.fov) / 2);
    const double least_run = std::cos(pitch) - half_height * std::abs(std::sin(pitch));
    const glm::dmat4 lens_from_eye(glm::transpose(rotation_of({.pitch = viewpoint.pitch})));
    return {perspective(viewpoint.fov, aspect, near_plane) * lens_from_eye, size,
            least_run > 0 ? std::atan2(half_height * aspect, least_run) : pi};
}

} // namespace antipode

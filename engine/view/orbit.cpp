#include "view/orbit.hpp"

#include "surfaces/constraint.hpp"

#include <glm/common.hpp>
#include <glm/geometric.hpp>
#include <glm/gtc/matrix_transform.hpp>
#include <glm/gtc/quaternion.hpp>

#include <algorithm>
#include <cmath>

namespace antipode {
namespace {

constexpr Degrees field_of_view = 30; // across the view's shorter side

Mat3 axes_facing(const Vec3& toward_camera, const Vec3& upward) {
    const Vec3 back = glm::normalize(toward_camera);
    // The nudge picks a side where the two are parallel.
    const Vec3 right = glm::normalize(glm::cross(upward + Vec3(0, 1e-6, 0), back));
    return {right, glm::cross(back, right), back};
}

Mat3 first_axes(const Layout& layout, const Place& subject) {
    const Embedded here = layout.embed(subject);
    if (Constraint(layout.surface()).is_line()) {
        const Vec3& at = subject.frame.position();
        return axes_facing(layout.point(at, 0) - layout.point(at + Vec3(0, 1, 0), 0), here.up);
    }
    if (layout.is_globe()) {
        const Vec3 ahead = space_from_sphere * subject.frame.forward();
        return axes_facing(here.up - 0.55 * ahead, here.up);
    }
    // From above and to one side: the side on which the subject stands, if it has one.
    const Vec3 outward = (here.point - layout.centre()) / layout.radius() * 0.5 + here.up;
    const Vec2 side = layout.is_sampled() ? glm::normalize(Vec2(outward) + Vec2(1e-3, -2e-3)) : Vec2(0, -1);
    return axes_facing(Vec3(side, 0.15 + (here.up.z < -0.3 ? -0.5 : 0.75) * std::abs(here.up.z)), {0, 0, 1});
}

} // namespace

void Orbit::update(const Layout& layout, const Place& subject) {
    // Room for what stands on the ground, all of which shows from the side.
    double headroom = layout.is_globe() ? 10 : 3;
    if (Constraint(layout.surface()).is_line()) headroom = 16;
    whole_view_ = (1.04 * layout.radius() + std::min(headroom, 1.2 * layout.radius())) /
                  std::sin(radians(field_of_view) / 2);
    const Embedded here = layout.embed(subject);
    if (!followed_up_) axes_ = first_axes(layout, subject);
    if (following) {
        // By the least rotation, so that the picture never spins at a pole.
        const Mat3 turned = glm::mat3_cast(glm::dquat(followed_up_.value_or(here.up), here.up)) * axes_;
        axes_ = axes_facing(turned[2], turned[1]);
    }
    if (following || !followed_up_) {
        target_ = glm::mix(here.point, layout.centre(), std::min(1.0, zoom_ * zoom_));
    }
    followed_up_ = here.up;
}

void Orbit::turn(const Vec2& drag) {
    const double length = glm::length(drag);
    if (length == 0) return;
    const Vec3 axis = -(drag.x * axes_[1] + drag.y * axes_[0]) / length;
    axes_ = glm::mat3_cast(glm::angleAxis(pi * length, axis)) * axes_;
}

void Orbit::pan(const Vec2& drag) {
    following = false;
    target_ +=
        2 * std::tan(radians(field_of_view) / 2) * distance() * (drag.y * axes_[1] - drag.x * axes_[0]);
}

void Orbit::zoom(double factor) {
    zoom_ = std::clamp(zoom_ * factor, std::min(0.1, 5 / whole_view_), 8.0);
}

Metres Orbit::distance() const {
    return zoom_ * whole_view_;
}

Projection Orbit::projection(Size size) const {
    const double aspect = static_cast<double>(size.width) / size.height;
    const Degrees fov = 2 * degrees(std::atan(std::tan(radians(field_of_view) / 2) / std::min(aspect, 1.0)));
    const glm::dmat4 lens_from_space(glm::transpose(Mat3(axes_[0], axes_[1], -axes_[2])));
    return {perspective(fov, aspect, distance() / 50) * glm::translate(lens_from_space, -position()), size};
}

} // namespace antipode

#include "mechanics/bar.hpp"

#include "mechanics/walls.hpp"

#include <glm/matrix.hpp>

namespace demos::mechanics {
namespace {

/// The Cayley transform of its motion: an isometry that is right to second order.
Frame motion_over(const Geometry& geometry, const Body& bar, Seconds duration) {
    const double k = sign(geometry.curvature);
    const Vec2 travel = bar.puck.velocity / geometry.scale;
    const Mat3 half =
        duration / 2 * Mat3({0, -bar.spin, -k * travel.x}, {bar.spin, 0, -k * travel.y}, Vec3(travel, 0));
    return {geometry.curvature, glm::inverse(Mat3(1) - half) * (Mat3(1) + half)};
}

/// The implicit midpoint rule on Euler's equations. With the Cayley transform it keeps energy and momentum
/// to rounding, whatever the step.
void take_midpoint_step(const Surface& surface, Body& bar, Seconds duration) {
    const Geometry& geometry = surface.geometry();
    const Momentum before = momentum_of(geometry, bar);
    Momentum after = before;
    Frame motion;
    for (int pass = 0; pass < 12; ++pass) { // each gains over a digit
        set_momentum(geometry, bar, (before + after) / 2.0);
        motion = motion_over(geometry, bar, duration);
        after = before * motion.matrix();
    }
    set_momentum(geometry, bar, after);
    bar.puck.place = surface.wrap(Place{(bar.puck.place.frame * motion).normalised()});
}

/// Each advance is one in which the gap cannot have closed. `approach_of` is given the time, and the bar
/// then.
template <class Measure>
std::optional<Seconds> time_to_close(const Surface& surface, const Body& bar, double other_speed,
                                     Seconds within, const Measure& approach_of) {
    const Metres arm = bar.half_length;
    // No end of a bar that spans under a radian outruns the mean by more than this.
    const double fastest = other_speed + 2.2 * mean_speed(surface.geometry(), bar);
    const double hastening = 4 * fastest * fastest / arm; // bounds how fast `closing` grows, within arm / 2
    for (Seconds time = 0; time <= within;) {
        Body moved = bar;
        coast_bar(surface, moved, time);
        const auto [gap, closing] = approach_of(time, moved);
        if (gap < -touch_tolerance || (gap < touch_tolerance / 100 && closing > 1e-9)) return time;
        if (fastest == 0) break;
        const Metres room = std::max(gap, 0.0) + touch_tolerance / 4;
        const Seconds nearby = (std::sqrt(closing * closing + 2 * hastening * room) - closing) / hastening;
        time += std::max(gap / fastest, gap < arm / 2 ? 0.9 * std::min(nearby, arm / 4 / fastest) : 0);
    }
    return std::nullopt;
}

} // namespace

Body new_bar(const Place& place) {
    return {.kind = Kind::bar, .puck = {place, {}, 1}, .mass = 1.5, .half_length = 11};
}

void coast_bar(const Surface& surface, Body& bar, Seconds duration) {
    const double speed = mean_speed(surface.geometry(), bar);
    if (speed == 0) return;
    // Whole steps and then the rest, so that the result has no jump as the duration grows.
    const Seconds longest = 0.03 * bar.half_length / speed;
    while (duration > 0) {
        take_midpoint_step(surface, bar, std::min(duration, longest));
        duration -= longest;
    }
}

Puck slice_of(const Geometry& geometry, const Body& body, Metres along) {
    const auto& [k, scale] = geometry;
    const Vec2& velocity = body.puck.velocity;
    const double across = velocity.x * cos_k(k, along / scale) + body.spin * scale * sin_k(k, along / scale);
    return {
        body.puck.place * Place{Frame::exp(k, {0, along / scale})}, {across, velocity.y}, body.puck.radius};
}

Metres nearest_along(const Geometry& geometry, const Body& body, const Frame& body_from_place) {
    if (body.kind != Kind::bar) return 0;
    const Vec3& point = body_from_place.position();
    const double along = arctan_k(geometry.curvature, point.y / point.z);
    return std::clamp(geometry.scale * along, -body.half_length, body.half_length);
}

std::optional<Seconds> time_to_bar(const Surface& surface, const Puck& puck, const Body& bar,
                                   Seconds within) {
    const Geometry& geometry = surface.geometry();
    const auto approach_of = [&](Seconds time, const Body& moved) -> Approach {
        const Place here = surface.nearest_copy(moved.puck.place,
                                                surface.go(puck.place, with_height(time * puck.velocity, 0)));
        const Frame bar_from_puck = (moved.puck.place.inverse() * here).frame;
        const Metres reach = puck.radius + bar.puck.radius;
        const Metres least_gap = geometry.scale * bar_from_puck.length() - bar.half_length - reach;
        if (least_gap > bar.half_length / 2) return {least_gap, 0};

        const Puck slice = slice_of(geometry, moved, nearest_along(geometry, moved, bar_from_puck));
        const Frame seen = (here.inverse() * slice.place).frame;
        return {
            geometry.scale * seen.length() - reach,
            glm::dot(puck.velocity - seen.carried_to_origin(slice.velocity), toward(bearing_of(seen.log())))};
    };
    return time_to_close(surface, bar, glm::length(puck.velocity), within, approach_of);
}

std::optional<Seconds> time_to_bar(const Surface& surface, const Wall& wall, const Body& bar,
                                   Seconds within) {
    std::optional<Seconds> first;
    for (const Metres end : {-bar.half_length, bar.half_length}) {
        const auto approach_of = [&](Seconds, const Body& moved) {
            return approach_to(wall, slice_of(surface.geometry(), moved, end));
        };
        if (const auto time = time_to_close(surface, bar, 0, first.value_or(within), approach_of)) {
            first = time;
        }
    }
    return first;
}

} // namespace demos::mechanics

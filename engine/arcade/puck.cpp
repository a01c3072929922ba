#include <antipode/arcade/puck.hpp>

#include "core/checks.hpp"
#include "surfaces/domain.hpp"

#include <antipode/geometry/disk.hpp>
#include <antipode/limits.hpp>

#include <glm/geometric.hpp>

namespace antipode::experimental {
namespace {

void check(const Surface& surface, const Puck& puck, Seconds duration) {
    require_in("seconds", duration, limits::duration);
    require_in("radius", puck.radius, {0, limits::shape_size.max});
    require_in("velocity, in laps for the step", glm::length(puck.velocity) * duration / surface.lap(),
               {0, limits::line_laps});
}

/// False if there is no such step.
bool coast_in_chart(const Surface& surface, Puck& puck, Seconds duration) {
    const auto& [k, scale] = surface.geometry();
    if (glm::length(puck.velocity) * duration > scale / 4 && k != Curvature::flat) {
        return false; // it would diverge
    }
    // A sphere's far half needs a chart of its own.
    const Frame chart(k, Mat3(puck.place.frame.position().z < 0 ? -1.0 : 1.0));
    const Frame frame = chart * puck.place.frame;
    const disk::Point q = disk::point(frame);
    const Radians heading = disk::angle(frame);
    const disk::Point local(puck.velocity.y, frame.is_mirrored() ? puck.velocity.x : -puck.velocity.x);
    const disk::Point p = 2 * disk::metric(k, q) * disk::rotate(heading, local / scale);
    const std::optional<disk::Phase> next = disk::variational_step(k, {q, p}, duration);
    if (!next || next->p == 0.0) return false;

    const Frame moved = disk::frame(k, next->q, heading + std::arg(next->p / p));
    puck.place.frame = chart * (frame.is_mirrored() ? moved.mirrored() : moved);
    puck.place = surface.wrap(puck.place);
    puck.velocity *= std::abs(next->p / p) * disk::metric(k, q) / disk::metric(k, next->q);
    return true;
}

/// For one pair of images, in the covering space. Each advance is one in which they cannot have met.
std::optional<Seconds> time_to_touch(const Geometry& geometry, const Frame& a_from_b, const Puck& a,
                                     const Puck& b, Seconds within) {
    const auto& [k, scale] = geometry;
    const double fastest = glm::length(a.velocity) + glm::length(b.velocity);
    // Only on a sphere can the gap close faster and faster, and within a quarter lap by no more than this.
    const double hastening = k == Curvature::spherical ? 2 * fastest * fastest / scale : 0;
    for (Seconds time = 0; time <= within;) {
        const Frame seen =
            Frame::exp(k, -time * a.velocity / scale) * a_from_b * Frame::exp(k, time * b.velocity / scale);
        const Metres apart = scale * seen.length();
        const Metres gap = apart - a.radius - b.radius;
        if (gap < -touch_tolerance || apart == 0) return time;
        const double closing =
            glm::dot(a.velocity - seen.carried_to_origin(b.velocity), glm::normalize(seen.log()));
        if (gap < touch_tolerance / 100 && closing > 1e-9) return time;

        if (fastest == 0 || (hastening == 0 && closing <= 1e-9)) break;
        if (hastening == 0) {
            time += gap / closing;
            continue;
        }
        const Metres room = std::max(gap, 0.0) + (gap < touch_tolerance / 100 ? touch_tolerance / 100 : 0);
        const Seconds nearby = (std::sqrt(closing * closing + 2 * hastening * room) - closing) / hastening;
        const bool is_bounded = apart < pi / 2 * scale || gap < 1e-3 * scale;
        time += std::max(gap / fastest, is_bounded ? std::min(nearby, 0.4 * scale / fastest) : 0);
    }
    return std::nullopt;
}

} // namespace

void coast(const Surface& surface, Puck& puck, Seconds duration, Integrator integrator) {
    check(surface, puck, duration);
    if (integrator == Integrator::exact || !coast_in_chart(surface, puck, duration)) {
        puck.place = surface.go(puck.place, with_height(duration * puck.velocity, 0));
    }
}

void turn(Puck& puck, Radians clockwise) {
    require_in("clockwise", clockwise, limits::coordinate);
    puck.place.frame = puck.place.frame.turned(clockwise);
    const disk::Point velocity = disk::rotate(clockwise, {puck.velocity.x, puck.velocity.y});
    puck.velocity = {velocity.real(), velocity.imag()};
}

Vec2 velocity_seen_from(const Surface& surface, const Place& asker, const Puck& other) {
    return (asker.inverse() * surface.nearest_copy(asker, other.place))
        .frame.carried_to_origin(other.velocity);
}

std::optional<Seconds> time_to_touch(const Surface& surface, const Puck& a, const Puck& b, Seconds within) {
    check(surface, a, within);
    check(surface, b, within);
    const Geometry& geometry = surface.geometry();
    const double reach = (a.radius + b.radius + touch_tolerance +
                          within * (glm::length(a.velocity) + glm::length(b.velocity))) /
                         geometry.scale;
    const Frame here = surface.wrap(a.place).frame;
    const Frame there = surface.wrap(b.place).frame;
    std::optional<Seconds> first;
    domain_of(surface).for_copies_near(here.position(), reach, [&](const Isometry& copy) {
        if (!may_lie_within(geometry.curvature, here.position(), copy.frame.matrix() * there.position(),
                            reach)) {
            return;
        }
        const Frame a_from_b = here.inverse() * copy.frame * there;
        if (const auto time = time_to_touch(geometry, a_from_b, a, b, first.value_or(within))) first = time;
    });
    return first;
}

} // namespace antipode::experimental

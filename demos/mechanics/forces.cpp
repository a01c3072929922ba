#include "mechanics/forces.hpp"

#include "arcade/arenas.hpp"

#include <glm/common.hpp>

namespace demos::mechanics {
namespace {

Metres radius_of_escape(double hole_mass, double increments) {
    return 2 * gravitational_constant * hole_mass / std::pow(increments * thrust_increment, 2);
}

} // namespace

Metres outer_radius(double hole_mass) {
    return radius_of_escape(hole_mass, 6);
}

Metres inner_radius(double hole_mass) {
    return radius_of_escape(hole_mass, 14.6);
}

Body new_hole(const Geometry& geometry) {
    return {.kind = Kind::hole,
            .puck = {geometry.origin(), {}, inner_radius(first_hole_mass)},
            .mass = first_hole_mass};
}

void attract(const Surface& surface, Body& hole, Body& body, Gravity law, Seconds duration) {
    const Geometry& geometry = surface.geometry();
    const Frame body_from_hole = seen_from(surface, body, hole);
    const double angle = body_from_hole.length();
    if (angle * geometry.scale < hole.puck.radius) return; // it is being swallowed

    const bool by_chord = law == Gravity::chord && surface.has_poles();
    double pull = by_chord ? std::cos(angle / 2) / std::pow(2 * std::sin(angle / 2), 2) : 1 / (angle * angle);
    pull *= gravitational_constant * hole.mass * (body.mass + body.fuel) / (geometry.scale * geometry.scale);
    // On a whole sphere the ways round tie at the antipode, where only the pull by the chord vanishes
    // unaided.
    if (!by_chord || !is_whole_sphere(surface)) {
        pull *=
            glm::smoothstep(0.0, fading_margin,
                            std::min(surface.tie_margin(body.puck.place, hole.puck.place), fading_margin));
    }
    const Momentum impulse = impulse_along(geometry, pull * duration * body_from_hole.log() / angle);
    push(geometry, body, impulse);
    push(geometry, hole, -carried(body_from_hole.inverse(), impulse));
}

void slow_down(const Geometry& geometry, Body& body, Drag drag, Seconds duration) {
    Vec2& velocity = body.puck.velocity;
    if (drag == Drag::off || (velocity == Vec2(0) && body.spin == 0)) return;
    const double loss = drag_deceleration * duration;
    if (body.kind == Kind::bar) { // its travel and its spin stop together
        const double kept = std::max(1 - loss / mean_speed(geometry, body), 0.0);
        velocity *= kept;
        body.spin *= kept;
        return;
    }
    const DiscInertia disc = disc_inertia(geometry, body.puck.radius);
    const DiscFriction friction = drag == Drag::simple
                                      ? DiscFriction{{0, 1}, disc.mean_arm}
                                      : disc_friction(geometry, body.puck.radius, velocity, body.spin);
    if (const double speed = glm::length(velocity); speed > 0) {
        velocity *= std::max(1 - loss * glm::length(friction.force) / (disc.travel * speed), 0.0);
    }
    body.spin -=
        std::copysign(std::min(loss * std::abs(friction.torque) / disc.spin, std::abs(body.spin)), body.spin);
}

} // namespace demos::mechanics

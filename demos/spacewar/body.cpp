#include "spacewar/body.hpp"

#include <glm/matrix.hpp>

namespace demos::spacewar {
namespace {

/// Its momentum for a unit of travel along x or y, and of spin.
Vec3 inertia_of(const Geometry& geometry, const Body& body) {
    const DiscInertia disc = disc_inertia(geometry, body.puck.radius);
    return (body.mass + body.fuel) * Vec3(disc.travel, disc.travel, disc.spin);
}

} // namespace

void Body::set_mass(double new_mass) {
    mass = new_mass;
    puck.radius = radius_per_mass * mass;
}

// It is a cross product of model vectors, so it moves by the matrix of cofactors.
Momentum carried(const Frame& a_from_b, const Momentum& momentum) {
    return (a_from_b.is_mirrored() ? -1.0 : 1.0) * (glm::transpose(a_from_b.inverse().matrix()) * momentum);
}

Momentum impulse_along(const Geometry& geometry, const Vec2& vector) {
    return geometry.scale * Momentum(-vector.y, vector.x, 0);
}

Momentum momentum_of(const Geometry& geometry, const Body& body) {
    return inertia_of(geometry, body) *
           (impulse_along(geometry, body.puck.velocity) - Momentum(0, 0, body.spin));
}

void set_momentum(const Geometry& geometry, Body& body, const Momentum& momentum) {
    body.puck.velocity = Vec2(0);
    body.spin = 0;
    push(geometry, body, momentum);
}

void push(const Geometry& geometry, Body& body, const Momentum& impulse) {
    const Vec3 change = impulse / inertia_of(geometry, body);
    body.puck.velocity += Vec2(change.y, -change.x) / geometry.scale;
    body.spin -= change.z;
}

Momentum orbital_momentum(const Geometry& geometry, const Body& body) {
    return carried(body.puck.place.frame, momentum_of(geometry, body) * Vec3(1, 1, 0));
}

double kinetic_energy(const Geometry& geometry, const Body& body) {
    const Vec3 motion(body.puck.velocity, body.spin);
    return glm::dot(inertia_of(geometry, body) * motion, motion) / 2;
}

Frame seen_from(const Surface& surface, const Body& a, const Body& b) {
    return (a.puck.place.inverse() * surface.nearest_copy(a.puck.place, b.puck.place)).frame;
}

} // namespace demos::spacewar

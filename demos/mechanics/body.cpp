#include "mechanics/body.hpp"

#include <glm/matrix.hpp>

namespace demos::mechanics {

Vec3 inertia_of(const Geometry& geometry, const Body& body) {
    const auto& [k, scale] = geometry;
    if (body.kind == Kind::ball) return body.mass * Vec3(1, 1, 0.4 * body.puck.radius * body.puck.radius);
    if (body.kind == Kind::bar) {
        const double half = body.half_length / scale;
        // The mean of sin_k squared along it.
        const double spread =
            k == Curvature::flat ? half * half / 3 : sign(k) * (0.5 - sin_k(k, 2 * half) / (4 * half));
        return body.mass * Vec3(1, 1 - sign(k) * spread, scale * scale * spread);
    }
    const DiscInertia disc = disc_inertia(geometry, body.puck.radius);
    return (body.mass + body.fuel) * Vec3(disc.travel, disc.travel, disc.spin);
}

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
    return carried(body.puck.place.frame,
                   momentum_of(geometry, body) * Vec3(1, 1, body.kind == Kind::bar ? 1 : 0));
}

double kinetic_energy(const Geometry& geometry, const Body& body) {
    const Vec3 motion(body.puck.velocity.y, body.puck.velocity.x, body.spin);
    const double of_roll = 0.4 * body.mass * glm::dot(body.roll, body.roll);
    return (glm::dot(inertia_of(geometry, body) * motion, motion) + of_roll) / 2;
}

Frame seen_from(const Surface& surface, const Body& a, const Body& b) {
    return (a.puck.place.inverse() * surface.nearest_copy(a.puck.place, b.puck.place)).frame;
}

} // namespace demos::mechanics

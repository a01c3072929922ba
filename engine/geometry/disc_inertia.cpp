#include <antipode/geometry/disc_inertia.hpp>

#include "core/checks.hpp"

#include <antipode/limits.hpp>

#include <glm/geometric.hpp>

#include <cmath>

namespace antipode {
namespace {

double model_radius(const Geometry& geometry, Metres radius) {
    const double most = geometry.curvature == Curvature::spherical ? pi : 100;
    require_in(
        "radius", radius,
        {1e-30, geometry.curvature == Curvature::flat ? limits::shape_size.max : most * geometry.scale});
    return radius / geometry.scale;
}

/// (x - sin_k x) / K as a series, since the difference cancels for a small x.
double sine_deficit(Curvature k, double x) {
    double sum = 0;
    double term = x * x * x / 6;
    for (int power = 3; sum + term != sum; power += 2) {
        sum += term;
        term *= -sign(k) * x * x / ((power + 1) * (power + 2));
    }
    return sum;
}

} // namespace

DiscInertia disc_inertia(const Geometry& geometry, Metres radius) {
    const Curvature k = geometry.curvature;
    const double angle = model_radius(geometry, radius);
    const double c = cos_k(k, angle);
    const double chord = 2 * sin_k(k, angle / 2);
    return {.spin = std::pow(geometry.scale * chord, 2) * (2 + c) / 6,
            .travel = (4 + c + c * c) / 6,
            .centre_of_mass = geometry.scale * std::pow(cos_k(k, angle / 2), 2),
            .mean_arm = geometry.scale * sine_deficit(k, 2 * angle) / (2 * chord * chord)};
}

DiscFriction disc_friction(const Geometry& geometry, Metres radius, const Vec2& velocity, double spin) {
    constexpr int rings = 24;
    constexpr int spokes = 48;
    const Curvature k = geometry.curvature;
    const double angle = model_radius(geometry, radius);
    const Vec2 next_spoke(std::cos(2 * pi / spokes), std::sin(2 * pi / spokes));
    DiscFriction sum;
    double area = 0;
    for (int ring = 0; ring < rings; ++ring) {
        const Metres arm = geometry.scale * sin_k(k, angle * (ring + 0.5) / rings);
        const double cosine = cos_k(k, angle * (ring + 0.5) / rings);
        Vec2 out = velocity == Vec2(0) ? Vec2(1, 0) : glm::normalize(velocity);
        for (int spoke = 0; spoke < spokes; ++spoke) {
            const Vec2 round(out.y, -out.x);
            const Vec2 slip(glm::dot(velocity, out), glm::dot(velocity, round) * cosine + spin * arm);
            const Vec2 drag = -arm * slip / std::max(glm::length(slip), 1e-300);
            sum.force += drag.x * out + drag.y * cosine * round;
            sum.torque += drag.y * arm;
            area += arm;
            out = next_spoke.x * out + next_spoke.y * round;
        }
    }
    return {sum.force / area, sum.torque / area};
}

} // namespace antipode

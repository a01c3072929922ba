#include "physics/contact.hpp"

#include <glm/matrix.hpp>

#include <algorithm>

namespace antipode {
namespace {

/// The middle of a patch's points, and the root of their mean square distance from that.
struct Spread {
    ContactPoint middle;
    Metres radius = 0;

    explicit Spread(std::span<const ContactPoint> points) : middle{.normal = points.front().normal} {
        const double share = 1 / static_cast<double>(points.size());
        for (const ContactPoint& point : points) {
            middle.arm_a += share * point.arm_a;
            middle.arm_b += share * point.arm_b;
        }
        double square = 1e-18;
        for (const ContactPoint& point : points) square += share * glm::dot(round(point), round(point));
        radius = std::sqrt(square);
    }

    /// A point's velocity as the patch twists at a radian a second.
    Vec3 round(const ContactPoint& point) const {
        return glm::cross(middle.normal, point.arm_a - middle.arm_a);
    }
};

} // namespace

void add_contact_rows(Solver& solver, const Patch& patch, ContactPoint& point, Demand demand, bool lasts) {
    demand.impulse.min = 0;
    demand.force = lasts ? point.forces.data() : nullptr;
    point.row = solver.add(patch.along(point.normal, point), demand);
    if (patch.friction == 0 || (lasts && patch.shares_friction)) return;
    const auto [first, second] = point.tangents();
    solver.add_friction(patch.along(first, point), patch.along(second, point), point.row, patch.friction,
                        lasts ? &point.forces[1] : nullptr);
}

bool is_face(const Patch& patch, std::span<const ContactPoint> points) {
    return points.size() > 2 && points.size() <= Solver::most_face_points && patch.friction > 0 &&
           !patch.is_driven && points.front().normal == points.back().normal &&
           points.front().normal == points[1].normal;
}

void add_face_rows(Solver& solver, const Patch& patch, std::span<ContactPoint> points) {
    const Spread spread(points);
    const auto [first, second] = spread.middle.tangents();
    Vec3 forces(0);
    for (const ContactPoint& point : points) {
        const Vec3 force = point.forces[1] * first + point.forces[2] * second;
        forces +=
            Vec3(point.forces[1], point.forces[2], glm::dot(force, spread.round(point)) / spread.radius);
    }
    const Vec3 rim = spread.radius * spread.middle.normal;
    const Freedom twist{patch.a,
                        patch.b,
                        {.angular = rim},
                        {.angular = -glm::determinant(patch.b_axes) * (rim * patch.b_axes)}};
    points[0].forces[1] = forces.x; // these only lend their room, until the friction is shared out again
    points[0].forces[2] = forces.y;
    points[1].forces[1] = forces.z;
    solver.add(patch.along(first, spread.middle), {.force = &points[0].forces[1]});
    solver.add(patch.along(second, spread.middle), {.force = &points[0].forces[2]});
    solver.add(twist, {.force = &points[1].forces[1]});
    solver.bind_face_from(points.front().row, patch.friction);
}

void share_friction(std::span<ContactPoint> points) {
    const Spread spread(points);
    const auto [first, second] = spread.middle.tangents();
    const Vec3 mean = Vec3(points[0].forces[1], points[0].forces[2], points[1].forces[1]) /
                      static_cast<double>(points.size());
    for (ContactPoint& point : points) {
        const Vec3 twist = spread.round(point) * (mean.z / spread.radius);
        point.forces[1] = mean.x + glm::dot(twist, first);
        point.forces[2] = mean.y + glm::dot(twist, second);
    }
}

void add_rolling_rows(Solver& solver, const Patch& patch, const ContactPoint& point) {
    constexpr double slow_rolling = 0.3; // metres a second, at the rim; anything faster rolls freely
    if (!patch.rolls() || patch.friction == 0 || patch.is_driven) return;
    const double handedness = glm::determinant(patch.b_axes);
    const auto about = [&](const Vec3& axis) {
        const Vec3 rim = patch.rolling_radius * axis;
        return Freedom{patch.a, patch.b, {.angular = rim}, {.angular = -handedness * (rim * patch.b_axes)}};
    };
    const double coefficient = 0.032 * std::min(patch.friction, 1.0);
    solver.add_friction(about(point.normal), {}, point.row, 2 * coefficient, nullptr);
    const auto [first, second] = point.tangents();
    if (std::hypot(solver.speed_of(about(first)), solver.speed_of(about(second))) < slow_rolling) {
        solver.add_friction(about(first), about(second), point.row, coefficient, nullptr);
    }
}

void recall_forces(Assembly& assembly, Patch& patch) {
    const Mover& owner = assembly.movers[patch.a];
    const std::span points = assembly.points_of(patch);
    for (const LastingContact& old :
         std::ranges::equal_range(owner.record->get<BodyState>().lasting,
                                  std::pair(patch.other.generation, patch.piece), {}, lasting_key)) {
        // Points come and go as the pieces shift, so each old force goes to whichever is now nearest.
        const Vec3 arm = owner.own.convex.axes * old.point;
        const auto square_to = [&](const ContactPoint& point) {
            return glm::dot(point.arm_a - arm, point.arm_a - arm);
        };
        ContactPoint& heir = *std::ranges::min_element(points, {}, square_to);
        const Vec3 force = owner.own.convex.axes * old.force;
        if (square_to(heir) > owner.radius * owner.radius ||
            glm::dot(force, heir.normal) < -0.1 * glm::length(force)) {
            continue;
        }
        const auto [first, second] = heir.tangents();
        heir.forces[0] += std::max(glm::dot(force, heir.normal), 0.0);
        heir.forces[1] += glm::dot(force, first);
        heir.forces[2] += glm::dot(force, second);
        patch.was_loaded = true;
    }
}

void remember_forces(Assembly& assembly, const Patch& patch) {
    const Mover& owner = assembly.movers[patch.a];
    // By its tilt at the end of the step, so that the point under a rolling ball is recalled under it.
    const Mat3 tilt = owner.turn * owner.own.convex.axes;
    for (const ContactPoint& point : assembly.points_of(patch)) {
        if (point.forces == std::array<double, 3>{}) continue;
        const auto [first, second] = point.tangents();
        const Vec3 force =
            point.forces[0] * point.normal + point.forces[1] * first + point.forces[2] * second;
        owner.record->own<BodyState>().lasting.push_back(
            {patch.other, patch.piece, point.arm_a * tilt, force * tilt});
    }
}

} // namespace antipode

#pragma once

#include "physics/solver.hpp"

namespace antipode {

/// Vectors are in the axes of its patch's mover `a`, but for `arm_b`.
struct ContactPoint {
    Vec3 normal{0}; ///< Toward `a`.
    Vec3 arm_a{0};  ///< From each one's centre of mass.
    Vec3 arm_b{0};
    Vec3 given{0};  ///< The velocity of kinematic scenery there.
    Metres gap = 0; ///< As the step begins, such that it closes when they meet.

    std::array<double, 3> forces{}; ///< Along the normal and the two tangents.
    double impulse = 0;             ///< Along the normal, so far in this step.
    std::size_t row = 0;

    std::pair<Vec3, Vec3> tangents() const { return axes_across(normal); }
};

/// Where two convex pieces touch, or may in this step.
struct Patch {
    std::uint32_t a = immovable; ///< The dynamic body that owns the pair.
    std::uint32_t b = immovable;
    EntityId other{};        ///< The whole of which the second piece is a part.
    std::uint32_t piece = 0; ///< Tells apart the patches between one pair.
    Mat3 b_axes{1};          ///< In those of `a`.

    double friction = 0;
    double restitution = 0;
    Metres rolling_radius = 0; ///< Of the smaller round piece, if there is one.
    Metres skin = 0;           ///< An overlap that counts as none.
    Metres gap = 0;            ///< At its nearest point.

    bool is_driven = false;  ///< The second piece is kinematic and moving.
    bool is_footing = false; ///< `b` is a character that stands on `a`.
    bool was_loaded = false; ///< In the last step.
    bool is_crushing = false;

    std::size_t first_point = 0;
    std::size_t points = 0;
    Solver::Run rows{};
    bool shares_friction = false; ///< See add_face_rows.

    bool rolls() const { return rolling_radius > 0 && points <= 2; }

    Freedom along(const Vec3& direction, const ContactPoint& point) const {
        return {a, b, Twist::along(direction, point.arm_a), Twist::along(-direction * b_axes, point.arm_b),
                -glm::dot(direction, point.given)};
    }
};

/// Every body that takes part in a step, and all that lies between them.
struct Assembly {
    std::vector<Mover> movers;
    std::vector<std::uint32_t> by_slot; ///< Each entity's mover, or what is left from an earlier step.
    std::vector<Patch> patches;
    std::vector<ContactPoint> points;

    std::span<ContactPoint> points_of(const Patch& patch) {
        return std::span(points).subspan(patch.first_point, patch.points);
    }

    /// A gap after `elapsed` of the step, by how far the two have moved.
    Metres gap_of(const Patch& patch, const ContactPoint& point, Seconds elapsed) const {
        Vec3 shift = -point.given * elapsed;
        if (const Twist& moved = movers[patch.a].moved; moved != Twist{}) shift += moved.at(point.arm_a);
        if (const Twist& moved = movers[patch.b].moved; moved != Twist{}) {
            shift -= patch.b_axes * moved.at(point.arm_b);
        }
        return point.gap + glm::dot(point.normal, shift);
    }
};

/// Adds the row that keeps a point from closing, and those of its friction. If `lasts`, they start from the
/// point's forces and leave theirs there.
void add_contact_rows(Solver& solver, const Patch& patch, ContactPoint& point, Demand demand, bool lasts);

/// Whether a patch may take `add_face_rows`.
bool is_face(const Patch& patch, std::span<const ContactPoint> points);

/// Adds the friction of a whole patch, straight after the rows that keep its points from closing. It acts at
/// their middle, which is much quicker and nearly as true.
void add_face_rows(Solver& solver, const Patch& patch, std::span<ContactPoint> points);

/// Shares out the friction that those rows found and the solver has kept, as the points' forces.
void share_friction(std::span<ContactPoint> points);

/// Adds the little resistance to spinning on the spot, and to slow rolling, that brings round things to rest.
void add_rolling_rows(Solver& solver, const Patch& patch, const ContactPoint& point);

/// Starts a patch from the forces that its pair had in the last step.
void recall_forces(Assembly& assembly, Patch& patch);

/// Adds a patch's forces to its owner's lasting contacts, before that is moved.
void remember_forces(Assembly& assembly, const Patch& patch);

} // namespace antipode

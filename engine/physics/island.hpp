#pragma once

#include "physics/contact.hpp"
#include "physics/joint_rows.hpp"
#include "physics/water.hpp"
#include "physics/wheels.hpp"

namespace antipode {

/// Movers that touch or are joined, which are solved together and fall asleep together. Each list is in an
/// order that does not depend on who woke whom, so that a resumed save takes the same course.
struct Island {
    Assembly& assembly;
    Solver& solver;
    Seconds duration;
    std::span<const std::uint32_t> members{};
    std::span<Patch> patches{}; ///< Those with still scenery come last, so that it has the last word.
    std::span<JointLink> links{};
    std::span<const Afloat> floats{};
    std::span<Wheels> vehicles{};

    /// Whether it has joints or wheels, whose rows change too quickly for a whole step.
    bool is_sliced() const { return !links.empty() || !vehicles.empty(); }

    /// Whether it has too many contacts to be solved exactly, if each point had friction of its own.
    bool is_crowded() const { return patches.size() >= 8; }

    /// A heap always has something slight to put right, which would cost as much again as its step.
    bool is_large() const { return patches.size() > 200; }

    /// How many the solver may take over the rows that it now has, for a share of a step's work.
    int passes(double share) const;
};

inline constexpr double slowest_bounce = 0.49; ///< Metres a second.

/// Changes the velocities of what bounces in this step, one impact after another. Each mover is also set back
/// by as far as its new velocity would have taken it before the impact.
void bounce(Island& island);

/// Takes away the sway and the sinking that an unfinished solve leaves in a stack. From the bottom up, each
/// body that stands on just one other is seated on it. The solver must have kept its forces first, so that
/// they go on improving.
void seat_stacks(Island& island);

/// Finds how each mover moves in this step, and the velocity that it ends with.
void advance(Island& island);

} // namespace antipode

#pragma once

#include "physics/solver.hpp"

namespace antipode {

/// Where one end of a joint is. The place has the axes of its entity's, carried out to it.
struct Anchor {
    Place place;
    Mat3 axes{1}; ///< The joint's, in those of that place.
};

Anchor anchor_of(const Store& store, const JointRecord& joint, const JointEnd& end);

/// In metres, or radians: see JointDef.
double position_of(const Store& store, const JointRecord& joint);

/// What it bore in the last step.
double force_of(const JointRecord& joint, const JointMemory& memory);
double torque_of(const JointRecord& joint, const JointMemory& memory);

/// A joint during a step. Its ends are measured exactly as the step begins, in a flat chart about the first.
class JointLink {
public:
    /// `a` and `b` number the movers at its ends.
    JointLink(const Store& store, std::uint64_t number, JointRecord& joint, std::span<const Mover> movers,
              std::uint32_t a, std::uint32_t b, Seconds duration);

    std::uint32_t a() const { return a_.mover; }
    std::uint32_t b() const { return b_.mover; }
    std::uint64_t number() const { return number_; }
    const JointRecord& joint() const { return *joint_; }

    /// Leaves the joint its forces and its angle.
    void keep() const { joint_->memory = memory_; }

    /// Whether it will move its bodies however still they are now.
    bool is_driven() const;
    bool is_broken() const { return is_broken_; }

    /// Adds to each mover's entry how stiffly the joint's pull holds it in line, in newton metres a radian.
    void add_tension(std::span<double> by_mover) const;

    /// For a slice of the step, after `elapsed` of it. `company` is how many joints its island has.
    void add_rows(Solver& solver, std::span<const Mover> movers, Seconds elapsed, Seconds slice,
                  std::size_t company);

    /// Rows that only hold it as it is, for an impact or a correction. They leave its forces alone.
    void add_holding_rows(Solver& solver, std::span<const Mover> movers, Seconds elapsed,
                          bool is_moving) const;

    /// After the solver has kept its forces.
    void check_load();

private:
    struct End {
        std::uint32_t mover = immovable;
        Vec3 arm{0}; ///< From its centre of mass. All is in its own axes.
        Mat3 axes{1};
        Twist given{}; ///< The velocity of the anchor, on something kinematic.
    };
    class Pose;

    void add_steadying_rows(Solver& solver, const Pose& pose, Seconds slice) const;
    void add_motor_row(Solver& solver, const Freedom& free, Seconds slice);
    /// For its stiffness and damping.
    void add_spring_rows(Solver& solver, const Pose& pose, const Freedom& free, Seconds slice);

    std::uint64_t number_;
    JointRecord* joint_;
    JointMemory memory_;
    End a_;
    End b_;
    Vec3 b_start_{0}; ///< Where the second anchor lies from the first,
    Mat3 b_axes_{1};  ///< and the axes of its place.
    bool is_broken_ = false;
};

} // namespace antipode

#pragma once

#include "physics/solver.hpp"

namespace antipode {

/// What water does to a body that is at least partly in it.
class Afloat {
public:
    /// Empty if it is dry. `gravity` is the acceleration that it falls with.
    static std::optional<Afloat> of(const Store& store, const Mover& body, std::uint32_t number,
                                    double gravity);

    std::uint32_t mover() const { return mover_; }

    /// The weight of the water that it displaces, about its centre of mass.
    Twist lift() const { return Twist::along({0, 1, 0}, arm_) * (density_ * gravity_ * volume_); }

    /// Drag, and the way that the lift falls as it rises. As rows, these stay steady for the lightest body.
    void add_rows(Solver& solver, const Mover& body, Seconds slice) const;

private:
    std::uint32_t mover_ = immovable;
    double density_ = 0;
    double gravity_ = 0;
    double volume_ = 0; ///< Under the surface.
    double waterline_area_ = 0;
    Vec3 arm_{0};  ///< From its centre of mass to that volume's.
    Vec3 size_{0}; ///< Of the box round it, in its tilted axes.
};

} // namespace antipode

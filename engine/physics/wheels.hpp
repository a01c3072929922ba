#pragma once

#include "physics/solver.hpp"

namespace antipode {

class ContactSearch;
struct Step;

/// A vehicle's wheels during a step.
class Wheels {
public:
    /// Empty unless that mover is a vehicle. It wakes the dynamic bodies that the wheels stand on, which may
    /// add to `movers`.
    static std::optional<Wheels> of(Step& /*step*/, ContactSearch& /*search*/, const std::vector<Mover>& /*movers*/,
                                    std::uint32_t /*mover*/) {
        return std::nullopt;
    }

    std::uint32_t mover() const { return mover_; }
    /// The movers that its wheels stand on.
    std::vector<std::uint32_t> floors() const { return {}; }

    bool is_on_ground() const { return false; }
    /// Whether it will move however still it is now.
    bool is_driven() const { return false; }

    /// For a slice of the step, after `elapsed` of it.
    void add_rows(Solver& /*solver*/, std::span<const Mover> /*movers*/, Seconds /*elapsed*/, Seconds /*slice*/) {}

    /// Once every body has moved, unless the vehicle was asleep and still is.
    void finish(Step& /*step*/) {}

private:
    std::uint32_t mover_ = immovable;
};

} // namespace antipode

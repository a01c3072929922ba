#pragma once

#include "physics/island.hpp"
#include "physics/step.hpp"

namespace antipode {

/// What becomes of the entities once their islands are solved: who sleeps, where each goes, and what it
/// touches.
class Outcomes {
public:
    Outcomes(Step& step, Assembly& assembly)
        : step_(step), store_(step.store), assembly_(assembly), movers_(assembly.movers),
          outcomes_(movers_.size()) {}

    /// If it `was_asleep` and still is, nothing of it will change.
    void judge_sleep(const Island& island, bool was_asleep);

    /// For all the islands together.
    void apply(std::span<const std::uint32_t> members, std::span<const JointLink> links,
               std::span<Wheels> vehicles);

private:
    struct Outcome {
        bool sleeps = false;
        bool was_asleep = false;
        bool is_deflected = false;
        bool needs_guard = false;
        std::vector<Touch> touches{}; ///< Their points run from its centre of mass, until it has moved.
        std::vector<EntityId> met{};
        Vec3 knock{0}; ///< The impulse on a character.
    };

    bool has_rested(const Mover& mover, bool is_driven) const;
    double impulse_of(const Patch& patch) const;
    void gather(std::span<const std::uint32_t> members);
    void add_touch(const Patch& patch);
    void move(std::uint32_t member);
    void report(std::uint32_t member);

    Step& step_;
    Store& store_;
    Assembly& assembly_;
    std::vector<Mover>& movers_;
    std::vector<Outcome> outcomes_; ///< By mover.
};

} // namespace antipode

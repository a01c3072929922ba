#pragma once

#include "spacewar/body.hpp"
#include "spacewar/options.hpp"

namespace demos::spacewar {

inline constexpr double rim_friction = 0.1;

/// One body has taken in another, which is gone from the field.
struct Absorption {
    Body eater; ///< As it was just afterward.
    Body eaten;
};

/// The bodies and their physics. Collisions are taken in order, each at its own instant, so nothing tunnels.
class Field {
public:
    explicit Field(Surface space) : surface(std::move(space)) {}

    void step(const Options& options, Seconds duration);

    /// Gives it an id. The reference lasts until the bodies next change.
    Body& add(Body body);

    /// Null if there is none.
    const Body* hole() const;

    Surface surface;
    std::vector<Body> bodies;
    std::vector<Absorption> absorptions; ///< For the rules to take.
    std::uint64_t bounces = 0;

private:
    enum class Outcome : std::uint8_t { pass, bounce, absorb };

    /// With a wall, or else with the body `second`, whose kind comes no earlier.
    struct Collision {
        Seconds after;
        std::size_t first;
        std::size_t second;
        const Wall* wall;
    };

    static Outcome outcome(const Options& options, const Body& first, const Body& second);

    /// Ties go to a different body in each round, so that a whole jam loosens together.
    std::optional<Collision> next_collision(const Options& options, Seconds within, std::size_t round) const;

    void resolve(const Options& options, const Collision& collision);
    void take_in(const Options& options, std::size_t eater, std::size_t eaten);
    void drift(const Options& options, Seconds duration);
    void pull(const Options& options, Seconds duration);
    int substeps(Seconds duration) const;
    void arm_shots();

    std::uint64_t ids_ = 0;
};

} // namespace demos::spacewar

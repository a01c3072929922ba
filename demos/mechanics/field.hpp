#pragma once

#include "mechanics/body.hpp"
#include "mechanics/laws.hpp"

namespace demos::mechanics {

inline constexpr double rim_friction = 0.1;
inline constexpr double cushion_friction = 0.2; ///< Between a ball and a wall.

/// One body has taken in another, which is gone from the field.
struct Absorption {
    Body eater; ///< As it was just afterward.
    Body eaten;
};

/// A bounce, with its bodies as they were just afterward.
struct Impact {
    Body first;
    std::optional<Body> second; ///< Empty for a wall.
    double impulse;
};

/// The bodies and their physics. Collisions are taken in order, each at its own instant, so nothing tunnels.
class Field {
public:
    explicit Field(Surface space) : surface(std::move(space)) {}

    void step(const Laws& laws, Seconds duration);

    /// Gives it an id. The reference lasts until the bodies next change.
    Body& add(Body body);

    /// Null if there is none.
    const Body* hole() const;
    const Body* find(std::uint64_t id) const;

    Surface surface;
    std::vector<Body> bodies;
    std::vector<Absorption> absorptions; ///< For the rules to take.
    std::vector<Impact> impacts;         ///< Of the last step, in order.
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

    static Outcome outcome(const Laws& laws, const Body& first, const Body& second);

    static double friction_between(const Laws& laws, const Body& first, const Body& second);
    std::optional<Seconds> time_to_meet(const Body& first, const Body& second, Seconds within) const;

    /// Ties go to a different body in each round, so that a whole jam loosens together.
    std::optional<Collision> next_collision(const Laws& laws, Seconds within, std::size_t round) const;

    void resolve(const Laws& laws, const Collision& collision);
    void take_in(const Laws& laws, std::size_t eater, std::size_t eaten);
    void drift(const Laws& laws, Seconds duration);
    void move(const Laws& laws, Body& body, Seconds duration) const;
    void rub_balls(const Laws& laws, Seconds duration);
    void pull(const Laws& laws, Seconds duration);
    int substeps(Seconds duration) const;
    void arm_shots();

    std::uint64_t ids_ = 0;
};

} // namespace demos::mechanics

#pragma once

#include "physics/character_capsule.hpp"

/// How a character moves dynamic bodies.
namespace antipode {

/// What the joints of a world mean for its characters, in one step.
class Tethers {
public:
    explicit Tethers(const Store& store);

    bool holds(const Record& body) const;

    /// Drops the pieces that a joint lets pass through a character.
    void drop_passing(const Record& character, SlidingCapsule& capsule) const;

private:
    std::vector<EntityId> held_;                         ///< Sorted.
    std::vector<std::pair<EntityId, EntityId>> passing_; ///< A character and the other; sorted.
};

/// Vectors are in the character's chart.
struct BodyPush {
    const Brush& brush; ///< With a dynamic body or a part of one.
    const Piece* floor; ///< Null in the air.
    Vec3 velocity;      ///< The character's, with all that carries it.
    Kilograms mass;     ///< The character's.
};

/// Pushes a body level, toward the character's own speed, with a force of about its weight. One on a joint is
/// pushed where it is touched, so that it swings. A free one is pushed at its centre of mass, so that it
/// slides. A dynamic floor takes the recoil.
void push_body(Store& store, const Tethers& tethers, const BodyPush& push, Seconds duration);

/// For a character that steps onto a free dynamic body: the two share their level momentum, so a light one
/// does not whisk it away. `carried` is the velocity that it brings from its last floor.
void board_body(Store& store, const Piece& floor, Kilograms mass, const Vec3& carried);

} // namespace antipode

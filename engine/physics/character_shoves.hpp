#pragma once

#include "physics/character_capsule.hpp"

/// How other things move a character: they carry it, push it, and crush it.
namespace antipode {

/// How a piece moved in the last step. Unlike Piece::drift_at, this holds for a turn of any size.
struct Sweep {
    Vec3 stride{0}; ///< Of its centre.
    Vec3 turn{0};   ///< About that, in radians.

    explicit Sweep(const Piece& piece);

    /// The piece as it stood at a share of the way through the step. `now` is how it ended.
    Convex at(const Convex& now, double share) const;
};

/// How far a piece carried the point of it that is now at `point`.
Vec3 carried_to(const Piece& piece, const Vec3& point);

struct Ride {
    Vec3 stride{0};
    Radians yaw = 0;
};

/// How the solid that a character stood on has carried it in this step. Empty if that has gone.
std::optional<Ride> ride_on(const SlidingCapsule& capsule, EntityId floor);

/// How far the solids round it may push or carry it in this step.
Metres room_for_shoves(const SlidingCapsule& capsule);

struct Shoving {
    Vec3 carried;  ///< How far its platform takes it in this step.
    Metres room;   ///< It goes no farther than this, as the solids beyond are unknown.
    bool is_swept; ///< False if a parent has moved it already, along with the solids round it.
};

struct Shoved {
    std::vector<Brush> brushes;
    std::optional<Brush> crush; ///< A moving solid that it could not get out of.
};

/// Plays the last step of the solids round it again, while it rides its platform and makes way for them.
void take_shoves(SlidingCapsule& capsule, const ContactState& state, const Shoving& shoving, Shoved& out);

/// Steps aside from the characters that it overlaps, by at most `most`. False if there are none.
bool make_way_for_characters(SlidingCapsule& capsule, Metres most);

/// Moves the characters that have not taken this step yet to where their platforms will take them.
void foresee_riders(SlidingCapsule& capsule, Seconds duration);

} // namespace antipode

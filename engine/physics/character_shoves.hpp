#pragma once

#include "physics/character_capsule.hpp"

/// How other things move a character: they carry it, push it, and crush it.
namespace antipode {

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

#pragma once

#include "navigation/route.hpp"

/// How walkers get past each other.
///
/// Each steps aside for one that it would soon meet. Where there is no room for that, the one with the right
/// of way presses on and the other backs off. That one takes over the right for a moment, so that those behind
/// it back off too.
namespace antipode {

/// The nearest characters that it may meet before it next looks.
void find_neighbours(const Store& store, Steering& steering);

/// Chooses its velocity. It reads the others' wishes and claims, and changes nothing of theirs. `by_slot` is
/// null for a character with no route.
void avoid_neighbours(const Stepping& stepping, Steering& steering, std::span<const Steering* const> by_slot);

} // namespace antipode

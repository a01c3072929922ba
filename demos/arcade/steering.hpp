#pragma once

#include "arcade/arenas.hpp"

namespace demos {

/// Whose left and right the keys mean, once a craft is mirrored.
enum class Steering : std::uint8_t { board, craft };

inline bool is_reversed(Steering steering, const Puck& craft) {
    return steering == Steering::board && craft.place.frame.is_mirrored();
}

/// A control for the panel, where an arena needs one.
inline void choose_steering(const Surface& arena, Steering& steering) {
    if (!is_orientable(arena)) choose("steer as seen", {"on board", "from craft"}, steering);
}

} // namespace demos

#pragma once

#include "core/checks.hpp"

#include <antipode/game/cue.hpp>
#include <antipode/limits.hpp>

namespace antipode {

inline constexpr Range cue_gains{0, 100};
inline constexpr Range cue_pitches{0.01, 100};

inline void check_cue(const Cue& cue) {
    require_in("offset", cue.offset, limits::coordinate);
    require_in("gain", cue.gain, cue_gains);
    require_in("pitch", cue.pitch, cue_pitches);
    require_in("reach", cue.reach, limits::shape_size);
}

} // namespace antipode

#pragma once

#include <antipode/assets/sound.hpp>
#include <antipode/geometry/place.hpp>

#include <optional>

namespace antipode {

/// A sound to play once.
struct Cue {
    static constexpr std::size_t most_at_once = 32; ///< The oldest gives way.

    Sound sound;
    std::optional<Place>
        at{};      ///< It is heard from the nearest image of this. If empty, it goes with the listener.
    Vec3 offset{}; ///< From there, in the listener's axes.
    double gain = 1;
    double pitch = 1;  ///< 2 is an octave higher, and twice as fast.
    Metres reach = 10; ///< Beyond this it fades in proportion to the distance.
};

} // namespace antipode

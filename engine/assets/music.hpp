#pragma once

#include "core/property.hpp"

#include <antipode/assets/music.hpp>

namespace antipode {

inline constexpr Range music_fades{0, 3600};

/// Throws InputError unless a loop may run from `start` to the end of so long a piece.
void check_music_loop(Seconds duration, Seconds start);

// clang-format off
template <>
struct Table<MusicDef> {
    static constexpr bool has_shorthand = true;
    static constexpr std::tuple rows{
        Property{&MusicDef::file, {.key = "file", .help = "A WAV or Ogg Vorbis file.", .presence = Presence::required}},
        Property{&MusicDef::gain, {"gain", "It multiplies the loudness.", "", {0, 100}}},
        Property{&MusicDef::fade, {"fade", "It rises over this time, while the music before it dies away.", "s", music_fades}},
        Property{&MusicDef::loop, {"loop", "It starts again at its end."}},
        Property{&MusicDef::loop_start, {"loop_start", "Where it goes back to.", "s", {0, About::no_limit}}},
    };
};
// clang-format on

} // namespace antipode

#include "assets/music.hpp"

#include "assets/sound_file.hpp"
#include "core/checks.hpp"
#include "core/file_system.hpp"

#include <fmt/format.h>

namespace antipode {

MusicFile::MusicFile(const std::filesystem::path& file) : written_(written_at(file)) {
    duration_ = prefix_errors(file.string() + ": ", [&] {
        const SoundFile in(file);
        in.check_is_mono_or_stereo();
        if (in.frames() <= 0) throw InputError("holds no sound");
        return in.duration();
    });
    file_ = std::filesystem::absolute(file);
}

void check_music_loop(Seconds duration, Seconds start) {
    constexpr Seconds shortest = 0.1; // each pass costs a seek
    require_in("loop_start", start, {0, duration});
    if (duration - start >= shortest) return;
    refuse("its loop", fmt::format("{:.3f} s", duration - start), fmt::format("at least {} s", shortest));
}

} // namespace antipode

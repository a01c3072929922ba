#pragma once

#include <antipode/units.hpp>

#include <filesystem>

namespace antipode {

/// A mono or stereo WAV or Ogg Vorbis file of any length. It stays on the disk, and is streamed.
class MusicFile {
public:
    MusicFile() = default;
    /// Throws an InputError that names the file if it cannot be played.
    explicit MusicFile(const std::filesystem::path& file);

    const std::filesystem::path& file() const { return file_; } ///< Absolute.
    Seconds duration() const { return duration_; }

    /// False if the file was rewritten between the two.
    bool operator==(const MusicFile&) const = default;

private:
    std::filesystem::path file_{};
    std::filesystem::file_time_type written_{};
    Seconds duration_ = 0;
};

/// A world's own music: `world.set_music(MusicDef{MusicFile("theme.ogg")})`.
struct MusicDef {
    MusicFile file{};
    double gain = 1;
    Seconds fade = 1; ///< It rises over this time, while the music before it dies away. 0 cuts.
    bool loop = true;
    Seconds loop_start = 0; ///< Where it goes back to, so that an introduction plays only once.

    bool operator==(const MusicDef&) const = default;
};

} // namespace antipode

#pragma once

#include "audio/music_stream.hpp"

#include <list>

namespace antipode {

/// The music that is wanted, and what is fading out under it. Each moves straight toward full or silent at
/// one rate, so an interrupted cross-fade needs no code of its own.
class MusicTracks {
public:
    /// With no device it is only timed. Returns what is wrong with the file, if anything.
    std::string start(std::uint64_t number, const std::filesystem::path& file, Seconds duration,
                      bool has_device, Seconds now);

    /// `wanted` is the number of the track to bring up, or 0. Returns what has gone wrong, if anything.
    std::string update(std::uint64_t wanted, const MusicOptions& options, double volume, Seconds now);

    /// False once it has ended, or has faded out.
    bool has(std::uint64_t number) const;

private:
    static constexpr std::size_t most_tracks = 4; ///< The faintest gives way.

    struct Track {
        std::uint64_t number;
        std::filesystem::path file;
        Seconds updated;
        Seconds left; ///< It counts only with no device.
        MusicOptions options{};
        double level = 0; ///< From 0 to 1.
        std::unique_ptr<MusicStream> stream{};
    };

    std::list<Track> tracks_;
};

} // namespace antipode

#pragma once

#include "audio/music_tracks.hpp"

#include <antipode/assets/music.hpp>

namespace antipode {

/// Keeps a world's own music among a mixer's tracks.
class WorldMusic {
public:
    /// Starts, changes or fades it out, and feeds all the tracks. Returns what has gone wrong, if anything.
    std::string follow(const std::optional<MusicDef>& wanted, MusicTracks& tracks, bool has_device,
                       double volume, Seconds now);

    /// Whether `follow` is feeding the tracks.
    bool leads() const { return last_.has_value(); }
    /// To a game's music. It will start from its beginning at the next `follow`.
    void give_way() { last_.reset(); }

private:
    std::optional<MusicDef> last_;                  ///< It stays while that fades out.
    std::uint64_t track_ = std::uint64_t{1} << 63U; ///< Far above the numbers of a game's music.
    bool is_wanted_ = false;
};

} // namespace antipode

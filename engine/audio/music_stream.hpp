#pragma once

#include "assets/sound_file.hpp"
#include "audio/source.hpp"

#include <antipode/game/audio_controls.hpp>

#include <array>

namespace antipode {

/// A file that is decoded just ahead of where it plays, by whoever calls `feed`.
class MusicStream {
public:
    /// Throws as SoundFile does.
    explicit MusicStream(const std::filesystem::path& file);

    /// Refills what has been played, and plays on. Returns what has just gone wrong with the file, if
    /// anything: it then ends with what could be decoded.
    std::string feed(const MusicOptions& options, double gain, double volume);
    bool has_ended() const { return queued_ == 0; }

private:
    static constexpr Seconds block_duration = 0.25;

    /// Returns fewer samples than there is room for only at the end.
    std::size_t decode(std::span<float> samples, const MusicOptions& options, std::string& trouble);

    SoundFile file_;
    bool is_broken_ = false;
    std::array<SampleBuffer, 6> blocks_; ///< A ring. A frame may take 1.25 s before it runs dry.
    std::size_t next_block_ = 0;
    std::size_t queued_ = 0;
    SoundSource source_{true};
};

} // namespace antipode

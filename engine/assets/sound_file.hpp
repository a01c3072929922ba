#pragma once

#include <antipode/units.hpp>

#include <sndfile.h>

#include <filesystem>
#include <memory>
#include <span>

namespace antipode {

inline constexpr Range sound_rates{1000, 192'000}; ///< Frames a second.

/// A sound file that is decoded a little at a time. A frame is one sample for each channel. Its InputErrors
/// leave the caller to name the file.
class SoundFile {
public:
    explicit SoundFile(const std::filesystem::path& path);

    int rate() const { return format_.samplerate; }
    int channels() const { return format_.channels; }
    sf_count_t frames() const { return format_.frames; }
    Seconds duration() const { return static_cast<double>(frames()) / rate(); }

    /// Fills `samples` with whole frames, and returns the number of samples, which is 0 at the end.
    std::size_t read(std::span<float> samples);
    void seek(Seconds time);

    void check_is_mono_or_stereo() const;
    /// Call it at the end. The Ogg decoder passes over damaged pages without a word.
    void check_nothing_was_lost() const;

private:
    SF_INFO format_{};
    std::unique_ptr<SNDFILE, decltype(&sf_close)> file_{nullptr, sf_close};
    sf_count_t next_frame_ = 0;
};

} // namespace antipode

#pragma once

#include <antipode/units.hpp>

#include <filesystem>
#include <memory>
#include <span>
#include <string>
#include <vector>

namespace antipode {

/// Samples from -1 to 1, in mono or stereo. Immutable, and cheap to copy: copies share their samples.
class Sound {
public:
    /// One channel. `rate` is in samples a second.
    Sound(int rate, std::vector<float> samples);
    /// Left and right samples in turn. A cue with no place, offset or arrivals plays them in stereo.
    static Sound stereo(int rate, std::vector<float> left_and_right);

    /// A WAV or Ogg Vorbis file, whose channels are mixed to one. Throws an InputError that names the file if
    /// it is missing, damaged or longer than limits::sound_duration.
    static Sound load(const std::filesystem::path& file);
    /// The same, but a stereo file stays so. One with more than two channels is refused.
    static Sound load_stereo(const std::filesystem::path& file);
    /// The bytes of a WAV file.
    std::string encode_wav() const;

    int rate() const;
    /// One channel: for a stereo sound, the mean of the two.
    std::span<const float> samples() const;
    /// Left and right in turn; empty for a mono sound.
    std::span<const float> stereo_samples() const;
    /// The absolute path that it was loaded from; empty if it was made in memory.
    const std::filesystem::path& file() const;

    /// True for copies of one sound.
    bool operator==(const Sound&) const = default;

private:
    struct Data;
    std::shared_ptr<Data> data_;
};

} // namespace antipode

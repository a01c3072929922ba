#pragma once

#include <antipode/units.hpp>

#include <filesystem>
#include <memory>
#include <span>
#include <string>
#include <vector>

namespace antipode {

/// One channel of samples, from -1 to 1. Immutable, and cheap to copy: copies share their samples.
class Sound {
public:
    /// `rate` is in samples a second.
    Sound(int rate, std::vector<float> samples);

    /// A WAV file, whose channels are mixed to one. Throws an InputError that names the file if it is
    /// missing, damaged or longer than limits::sound_duration.
    static Sound load(const std::filesystem::path& file);
    /// The bytes of a WAV file.
    std::string encode_wav() const;

    int rate() const;
    std::span<const float> samples() const;
    /// The absolute path that it was loaded from; empty if it was made in memory.
    const std::filesystem::path& file() const;

    /// True for copies of one sound.
    bool operator==(const Sound&) const = default;

private:
    struct Data;
    std::shared_ptr<Data> data_;
};

} // namespace antipode

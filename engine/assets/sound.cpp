#include <antipode/assets/sound.hpp>

#include "assets/sound_file.hpp"
#include "core/checks.hpp"
#include "core/files.hpp"

#include <antipode/limits.hpp>

#include <fmt/format.h>

#include <numeric>

namespace antipode {
namespace {

void check_length(int rate, double samples) {
    require_in("rate", rate, sound_rates);
    require_in("its seconds", samples / rate, {1e-6, limits::sound_duration});
}

/// Appends the mean of each frame's channels.
void mix_down(std::span<const float> frames, int channels, std::vector<float>& mono) {
    for (auto frame = frames.begin(); frame < frames.end(); frame += channels) {
        mono.push_back(std::accumulate(frame, frame + channels, 0.0F) / static_cast<float>(channels));
    }
}

/// Mixed to one channel, unless it `keeps_channels`.
std::vector<float> read_whole_sound(SoundFile& in, bool keeps_channels) {
    check_length(in.rate(), static_cast<double>(in.frames()));
    constexpr std::size_t block_frames = 1024; // each read is a system call
    std::vector<float> block(block_frames * static_cast<std::size_t>(in.channels()));
    std::vector<float> samples;
    while (const std::size_t count = in.read(block)) {
        mix_down(std::span(block).first(count), keeps_channels ? 1 : in.channels(), samples);
    }
    in.check_nothing_was_lost();
    return samples;
}

} // namespace

struct Sound::Data {
    int rate;
    std::vector<float> samples;
    std::filesystem::path file{};
    std::vector<float> left_and_right{};

    static Sound read(const std::filesystem::path& path, bool keeps_stereo) {
        checked_file_size(path);
        return prefix_errors(path.string() + ": ", [&] {
            SoundFile in(path);
            if (keeps_stereo) in.check_is_mono_or_stereo();
            const bool is_stereo = keeps_stereo && in.channels() == 2;
            std::vector<float> all = read_whole_sound(in, is_stereo);
            Sound sound = is_stereo ? stereo(in.rate(), std::move(all)) : Sound(in.rate(), std::move(all));
            sound.data_->file = std::filesystem::canonical(path);
            return sound;
        });
    }
};

Sound::Sound(int rate, std::vector<float> samples) {
    check_length(rate, static_cast<double>(samples.size()));
    for (const float sample : samples) require_in("samples", sample, {-16, 16});
    data_ = std::make_shared<Data>(Data{rate, std::move(samples)});
}

Sound Sound::stereo(int rate, std::vector<float> left_and_right) {
    if (left_and_right.size() % 2 != 0) {
        refuse("left_and_right", fmt::format("{} samples", left_and_right.size()), "an even number");
    }
    for (const float sample : left_and_right) require_in("samples", sample, {-16, 16});
    std::vector<float> mono;
    mix_down(left_and_right, 2, mono);
    Sound sound(rate, std::move(mono));
    sound.data_->left_and_right = std::move(left_and_right);
    return sound;
}

Sound Sound::load(const std::filesystem::path& file) {
    return Data::read(file, false);
}

Sound Sound::load_stereo(const std::filesystem::path& file) {
    return Data::read(file, true);
}

std::string Sound::encode_wav() const {
    const auto words = [](std::initializer_list<std::size_t> numbers) {
        std::string bytes;
        for (const std::size_t number : numbers) {
            for (const unsigned shift : {0U, 8U, 16U, 24U}) bytes += static_cast<char>(number >> shift);
        }
        return bytes;
    };
    constexpr std::size_t floats = 3;
    constexpr std::size_t bits = 32;
    const std::size_t channels = stereo_samples().empty() ? 1 : 2;
    const std::span<const float> all = channels == 1 ? samples() : stereo_samples();
    const std::size_t frame_bytes = channels * sizeof(float);
    const std::size_t size = all.size_bytes();
    const auto each_second = static_cast<std::size_t>(rate());
    return "RIFF" + words({36 + size}) + "WAVEfmt " +
           words({16, channels << 16U | floats, each_second, frame_bytes * each_second,
                  bits << 16U | frame_bytes}) +
           "data" + words({size}) + std::string(reinterpret_cast<const char*>(all.data()), size);
}

int Sound::rate() const {
    return data_->rate;
}

std::span<const float> Sound::samples() const {
    return data_->samples;
}

std::span<const float> Sound::stereo_samples() const {
    return data_->left_and_right;
}

const std::filesystem::path& Sound::file() const {
    return data_->file;
}

} // namespace antipode

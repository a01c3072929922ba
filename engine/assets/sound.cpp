#include <antipode/assets/sound.hpp>

#include "core/checks.hpp"
#include "core/files.hpp"

#include <antipode/limits.hpp>

#include <fmt/format.h>
#include <sndfile.h>

#include <cerrno>
#include <numeric>

namespace antipode {
namespace {

void check_length(int rate, double samples) {
    require_in("rate", rate, {1000, 192'000});
    require_in("its seconds", samples / rate, {1e-6, limits::sound_duration});
}

std::vector<float> read_as_one_channel(SNDFILE& in, const SF_INFO& format) {
    constexpr sf_count_t block_frames = 1024; // each read is a system call
    std::vector<float> block(static_cast<std::size_t>(block_frames * format.channels));
    std::vector<float> samples;
    while (const sf_count_t frames = sf_readf_float(&in, block.data(), block_frames)) {
        const auto end = block.begin() + frames * format.channels;
        for (auto frame = block.begin(); frame < end; frame += format.channels) {
            samples.push_back(std::accumulate(frame, frame + format.channels, 0.0F) /
                              static_cast<float>(format.channels));
        }
    }
    return samples;
}

} // namespace

struct Sound::Data {
    int rate;
    std::vector<float> samples;
    std::filesystem::path file{};
};

Sound::Sound(int rate, std::vector<float> samples) {
    check_length(rate, static_cast<double>(samples.size()));
    for (const float sample : samples) require_in("samples", sample, {-16, 16});
    data_ = std::make_shared<Data>(Data{rate, std::move(samples)});
}

Sound Sound::load(const std::filesystem::path& file) {
    checked_file_size(file);
    return prefix_errors(file.string() + ": ", [&] {
        SF_INFO format{};
        errno = 0;
        const std::unique_ptr<SNDFILE, decltype(&sf_close)> in(sf_open(file.c_str(), SFM_READ, &format),
                                                               sf_close);
        if (!in) {
            check_memory_sufficed();
            throw InputError(
                fmt::format("cannot be decoded ({}); expected a WAV file", sf_strerror(nullptr)));
        }
        check_length(format.samplerate, static_cast<double>(format.frames));
        Sound sound(format.samplerate, read_as_one_channel(*in, format));
        sound.data_->file = std::filesystem::canonical(file);
        return sound;
    });
}

std::string Sound::encode_wav() const {
    const auto words = [](std::initializer_list<std::size_t> numbers) {
        std::string bytes;
        for (const std::size_t number : numbers) {
            for (const unsigned shift : {0U, 8U, 16U, 24U}) bytes += static_cast<char>(number >> shift);
        }
        return bytes;
    };
    constexpr std::size_t one_channel_of_floats = 0x1'0003;
    constexpr std::size_t four_byte_frames = 0x20'0004;
    const std::size_t size = samples().size_bytes();
    const auto each_second = static_cast<std::size_t>(rate());
    return "RIFF" + words({36 + size}) + "WAVEfmt " +
           words({16, one_channel_of_floats, each_second, 4 * each_second, four_byte_frames}) + "data" +
           words({size}) + std::string(reinterpret_cast<const char*>(samples().data()), size);
}

int Sound::rate() const {
    return data_->rate;
}

std::span<const float> Sound::samples() const {
    return data_->samples;
}

const std::filesystem::path& Sound::file() const {
    return data_->file;
}

} // namespace antipode

#include "assets/sound_file.hpp"

#include "assets/open_sound.hpp"
#include "core/checks.hpp"
#include "core/files.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cerrno>
#include <cmath>

namespace antipode {

SoundFile::SoundFile(const std::filesystem::path& path) {
    std::error_code error;
    static_cast<void>(std::filesystem::file_size(path, error)); // it also refuses a folder or a pipe
    if (error) throw InputError("cannot be read: " + error.message());
    errno = 0;
    file_.reset(open_sound(path, format_));
    if (!file_) {
        check_memory_sufficed();
        throw InputError(
            fmt::format("cannot be decoded ({}); expected a WAV or Ogg Vorbis file", sf_strerror(nullptr)));
    }
    if (frames() == SF_COUNT_MAX) throw InputError("is cut short or damaged: its end cannot be found");
    require_in("rate", rate(), sound_rates);
}

std::size_t SoundFile::read(std::span<float> samples) {
    const sf_count_t wanted = std::min<sf_count_t>(std::ssize(samples) / channels(), frames() - next_frame_);
    const sf_count_t got = std::max<sf_count_t>(sf_readf_float(file_.get(), samples.data(), wanted), 0);
    next_frame_ += got;
    return static_cast<std::size_t>(got * channels());
}

void SoundFile::seek(Seconds time) {
    const sf_count_t frame = std::min<sf_count_t>(std::llround(time * rate()), frames() - 1);
    if (sf_seek(file_.get(), frame, SEEK_SET) < 0) {
        throw InputError(fmt::format("is damaged: it cannot go back to {} s", time));
    }
    next_frame_ = frame;
}

void SoundFile::check_is_mono_or_stereo() const {
    if (channels() > 2) refuse("channels", std::to_string(channels()), "1 or 2");
}

void SoundFile::check_nothing_was_lost() const {
    if (next_frame_ == frames() || (format_.format & SF_FORMAT_TYPEMASK) != SF_FORMAT_OGG) return;
    throw InputError(fmt::format("is damaged: {:.3f} s of its {:.3f} s cannot be decoded",
                                 static_cast<double>(frames() - next_frame_) / rate(), duration()));
}

} // namespace antipode

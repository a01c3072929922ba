#include "audio/music_stream.hpp"

#include <antipode/error.hpp>

#include <algorithm>
#include <cmath>

namespace antipode {
namespace {

/// One sample that is not a number would silence the whole mix, and files of floats can hold them.
std::vector<float> playable_stereo(std::span<const float> samples, int channels) {
    std::vector<float> both;
    both.reserve(2 * samples.size());
    for (const float sample : samples) {
        const float playable = std::isnan(sample) ? 0 : std::clamp(sample, -1.0F, 1.0F);
        both.insert(both.end(), channels == 1 ? 2 : 1, playable);
    }
    return both;
}

} // namespace

MusicStream::MusicStream(const std::filesystem::path& file) : file_(file) {
    file_.check_is_mono_or_stereo();
}

// The end of a loop and its start share a block, so there is no gap between them.
std::size_t MusicStream::decode(std::span<float> samples, const MusicOptions& options, std::string& trouble) {
    std::size_t filled = 0;
    try {
        bool has_just_gone_back = false;
        while (!is_broken_ && filled < samples.size()) {
            const std::size_t count = file_.read(samples.subspan(filled));
            filled += count;
            if (count == 0) {
                file_.check_nothing_was_lost();
                if (has_just_gone_back) throw InputError("is damaged: its loop cannot be decoded");
                if (!options.loop) break;
                file_.seek(options.loop_start);
            }
            has_just_gone_back = count == 0;
        }
    } catch (const InputError& error) {
        is_broken_ = true;
        trouble = error.what();
    }
    return filled;
}

std::string MusicStream::feed(const MusicOptions& options, double gain, double volume) {
    std::string trouble;
    // Asked first, so that all that a source which ran dry had played is unqueued before it starts again.
    const bool is_playing = source_.is_playing();
    queued_ -= static_cast<std::size_t>(source_.unqueue_played());
    const auto block_frames = static_cast<std::size_t>(block_duration * file_.rate());
    while (queued_ < blocks_.size()) {
        std::vector<float> samples(block_frames * static_cast<std::size_t>(file_.channels()));
        samples.resize(decode(samples, options, trouble));
        if (samples.empty()) break;
        blocks_[next_block_].fill(playable_stereo(samples, file_.channels()), true, file_.rate());
        source_.queue(blocks_[next_block_]);
        next_block_ = (next_block_ + 1) % blocks_.size();
        ++queued_;
    }
    source_.set_gain(gain, volume);
    if (!is_playing && queued_ > 0) source_.play();
    return trouble;
}

} // namespace antipode

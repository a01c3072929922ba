#include "audio/music_tracks.hpp"

#include <antipode/error.hpp>

#include <algorithm>
#include <cmath>

namespace antipode {

std::string MusicTracks::start(std::uint64_t number, const std::filesystem::path& file, Seconds duration,
                               bool has_device, Seconds now) {
    Track track{number, file, now, duration};
    try {
        if (has_device) track.stream = std::make_unique<MusicStream>(file);
    } catch (const InputError& error) {
        return file.string() + ": " + error.what();
    }
    if (tracks_.size() == most_tracks) tracks_.erase(std::ranges::min_element(tracks_, {}, &Track::level));
    tracks_.push_back(std::move(track));
    return {};
}

std::string MusicTracks::update(std::uint64_t wanted, const MusicOptions& options, double volume,
                                Seconds now) {
    std::string notice;
    for (Track& track : tracks_) {
        const Seconds passed = now - track.updated;
        const bool is_wanted = track.number == wanted;
        const double change = options.fade > 0 ? passed / options.fade : 1;
        track.updated = now;
        track.left -= passed;
        track.level = std::clamp(track.level + (is_wanted ? change : -change), 0.0, 1.0);
        if (is_wanted) track.options = options;
        if (!track.stream) continue;
        // The squares of these sum to 1 through a cross-fade, so the power holds steady.
        const double share = std::sin(track.level * pi / 2);
        const std::string trouble = track.stream->feed(track.options, track.options.gain, share * volume);
        if (!trouble.empty()) notice = track.file.string() + ": " + trouble;
    }
    tracks_.remove_if([&](const Track& track) {
        if (track.number != wanted && track.level == 0) return true;
        return track.stream ? track.stream->has_ended() : track.left <= 0 && !track.options.loop;
    });
    return notice;
}

bool MusicTracks::has(std::uint64_t number) const {
    return std::ranges::find(tracks_, number, &Track::number) != tracks_.end();
}

} // namespace antipode

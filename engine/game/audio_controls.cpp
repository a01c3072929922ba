#include <antipode/game/audio_controls.hpp>

#include "assets/music.hpp"
#include "game/cue_checks.hpp"

#include <algorithm>
#include <atomic>
#include <utility>

namespace antipode {
namespace {

/// Rising, and never the same twice, so a mixer cannot mistake one game's sound for another's.
std::uint64_t next_sound_number() {
    static std::atomic<std::uint64_t> last = 0;
    return ++last;
}

void check_cue_place(std::string_view field, const Place& place) {
    require_in(field, place.frame.position(), limits::coordinate);
    require_in(field, place.height, limits::coordinate);
}

} // namespace

CueId AudioControls::play(const Cue& cue, const CueOptions& options) {
    check_cue(cue);
    if (cue.at) check_cue_place("at", *cue.at);
    require_in("arrivals", options.arrivals, {0, limits::sound_arrivals});
    const CueId id{next_sound_number()};
    cues_.push_back({id, cue, options});
    if (options.follows) cues_.back().cue.at = options.follows.place();
    if (cues_.size() > most_cues) {
        const auto once = std::ranges::find_if(cues_, [](const WantedCue& old) { return !old.options.loop; });
        cues_.erase(once == cues_.end() ? cues_.begin() : once);
    }
    return id;
}

Cue* AudioControls::find(CueId cue) {
    const auto found = std::ranges::find(cues_, cue, &WantedCue::id);
    return found == cues_.end() ? nullptr : &found->cue;
}

void AudioControls::stop(CueId cue) {
    std::erase_if(cues_, [&](const WantedCue& wanted) { return wanted.id == cue; });
}

void AudioControls::set_gain(CueId cue, double gain) {
    require_in("gain", gain, cue_gains);
    if (Cue* const found = find(cue)) found->gain = gain;
}

void AudioControls::set_pitch(CueId cue, double pitch) {
    require_in("pitch", pitch, cue_pitches);
    if (Cue* const found = find(cue)) found->pitch = pitch;
}

void AudioControls::move(CueId cue, const Place& to) {
    check_cue_place("to", to);
    if (Cue* const found = find(cue)) found->at = to;
}

void AudioControls::stop_cues() {
    cues_.clear();
    cut_before_ = next_sound_number();
}

bool AudioControls::is_playing(CueId cue) const {
    return std::ranges::find(cues_, cue, &WantedCue::id) != cues_.end();
}

void AudioControls::play_music(const std::filesystem::path& file, const MusicOptions& options) {
    require_in("fade", options.fade, music_fades);
    require_in("gain", options.gain, cue_gains);
    const bool is_new = file.empty() || file != music_.file;
    const Seconds duration = is_new ? MusicFile(file).duration() : music_.duration;
    if (options.loop) {
        prefix_errors(file.string() + ": ", [&] { check_music_loop(duration, options.loop_start); });
    }
    if (is_new) music_ = {next_sound_number(), file, std::filesystem::absolute(file), duration};
    music_.options = options;
}

void AudioControls::stop_music(Seconds fade) {
    require_in("fade", fade, music_fades);
    music_ = {.options = {.fade = fade}};
}

std::string AudioControls::take_notice() {
    return std::exchange(notice_, {});
}

} // namespace antipode

#include <antipode/audio/mixer.hpp>

#include "audio/device.hpp"
#include "audio/music_tracks.hpp"
#include "audio/voices.hpp"
#include "audio/world_music.hpp"
#include "core/stopwatch.hpp"
#include "core/system.hpp"
#include "game/cue_checks.hpp"
#include "world/state.hpp"

#include <antipode/limits.hpp>

#include <algorithm>
#include <utility>

namespace antipode {
namespace {

/// For cues and voices. OpenAL Soft has 256, and this is enough for the nearest arrival of each.
constexpr std::size_t most_sound_sources = 192;
/// Stopped cues whose arrivals may still be on their way.
constexpr std::size_t most_dying_cues = 32;

} // namespace

struct Mixer::State {
    Output output = Output::speakers;
    double volume = 1;
    double music_volume = 1;
    double effects_volume = 1;
    Stopwatch since_made{};
    std::uint64_t frames_rendered = 0;

    std::optional<AudioDevice> device{}; ///< All below goes before it does.
    SoundUploads uploads{};
    std::list<Sounding> cues{};
    std::map<std::uint64_t, Sounding> controlled{}; ///< By their CueIds, and so oldest first.
    HeardVoices voices{};
    MusicTracks music{};
    WorldMusic world_music{};
    bool has_games_music = false;
    std::string notice{}; ///< About the world's music, for the next `follow`.

    Seconds now() const {
        if (output == Output::buffer) return static_cast<double>(frames_rendered) / rate;
        return since_made.elapsed();
    }

    bool may_play() const { return output == Output::buffer || may_play_sound(); }

    bool open() {
        if (!may_play()) return false;
        if (!device) device.emplace(output == Output::buffer ? std::optional(rate) : std::nullopt);
        return device->make_current();
    }

    void follow_cues(AudioControls& controls, Seconds time) {
        for (auto& [id, cue, options] : controls.cues_) {
            if (options.follows) cue.at = options.follows.place();
            controlled.try_emplace(id.number, cue, options.arrivals, options.loop, time)
                .first->second.change(cue, options.arrivals, time);
        }
        // All that is wanted is here now, so the rest have been stopped.
        std::size_t dying = controlled.size() - controls.cues_.size();
        for (auto each = controlled.begin(); each != controlled.end();) {
            auto& [number, sounding] = *each;
            bool is_dropped = sounding.is_over();
            if (!controls.is_playing({number})) {
                sounding.stop(time);
                is_dropped = is_dropped || number < controls.cut_before_ || dying > most_dying_cues;
                --dying;
            }
            if (is_dropped) controls.stop({number});
            each = is_dropped ? controlled.erase(each) : std::next(each);
        }
    }

    void follow_music(AudioControls& controls, bool has_device, Seconds time) {
        AudioControls::WantedMusic& wanted = controls.music_;
        const auto report = [&](std::string trouble) {
            if (!trouble.empty()) controls.notice_ = std::move(trouble);
        };
        report(std::exchange(notice, {}));
        has_games_music = wanted.number != 0;
        if (has_games_music) world_music.give_way();
        if (world_music.leads()) return;
        if (wanted.number != 0 && !music.has(wanted.number)) {
            report(music.start(wanted.number, wanted.absolute_file, wanted.duration, has_device, time));
        }
        report(music.update(wanted.number, wanted.options, volume * music_volume, time));
        if (!music.has(wanted.number)) wanted = {.options = wanted.options};
    }

    void follow_world_music(const std::optional<MusicDef>& wanted, bool has_device, Seconds time) {
        if (has_games_music || !may_play()) return;
        std::string trouble = world_music.follow(wanted, music, has_device, volume * music_volume, time);
        if (!trouble.empty()) notice = std::move(trouble);
    }

    std::vector<Sounding*> soundings() {
        std::vector<Sounding*> all;
        all.reserve(controlled.size() + cues.size());
        voices.add_to(all);
        for (auto& [number, cue] : controlled) all.push_back(&cue);
        for (Sounding& cue : cues) all.push_back(&cue);
        return all;
    }

    /// Where sources are short, every sound's nearer arrivals come before any sound's farther ones.
    void play(const std::vector<Sounding*>& all, std::size_t sources) {
        for (std::size_t order = 0; order < limits::sound_arrivals; ++order) {
            for (Sounding* const sounding : all) {
                if (sounding->claim_source(order, sources > 0)) --sources;
            }
        }
        for (Sounding* const sounding : all) sounding->play(uploads, volume * effects_volume);
    }
};

Mixer::Mixer(Output output) : state_(std::make_unique<State>()) {
    state_->output = output;
}

Mixer::~Mixer() {
    if (state_->device) state_->open(); // another mixer's may be current
}

void Mixer::set_volume(double volume) {
    require_in("volume", volume, {0, 1});
    state_->volume = volume;
}

void Mixer::set_music_volume(double volume) {
    require_in("music_volume", volume, {0, 1});
    state_->music_volume = volume;
}

void Mixer::set_effects_volume(double volume) {
    require_in("effects_volume", volume, {0, 1});
    state_->effects_volume = volume;
}

void Mixer::follow(AudioControls& controls) {
    if (!state_->device && controls.cues_.empty() && controls.music_.number == 0) return;
    const bool has_device = state_->open();
    const Seconds now = state_->now();
    state_->follow_cues(controls, now);
    if (state_->may_play()) state_->follow_music(controls, has_device, now); // or else it waits
}

void Mixer::update(const World& world, const Place& listener, const std::vector<Cue>& cues) {
    for (const Cue& cue : cues) check_cue(cue);
    const WorldState& heard = state_of(world);
    if (!state_->device && cues.empty() && heard.store.voiced().empty() && !heard.music) return;
    const bool has_device = state_->open();
    const Listening listening{world.surface(), listener, state_->now(), heard.stepped};

    state_->follow_world_music(heard.music, has_device, listening.now);
    if (has_device) state_->voices.update(heard.store, listening);
    for (Sounding* const sounding : state_->soundings()) sounding->listen(listening);
    state_->voices.drop_those_over();
    state_->cues.remove_if([](const Sounding& cue) { return cue.is_over(); });
    for (const Cue& cue : std::span(cues).last(std::min(cues.size(), most_cues))) {
        state_->cues.emplace_back(cue, 0, false, listening.now).listen(listening);
        if (state_->cues.size() > most_cues) state_->cues.pop_front();
    }
    state_->play(state_->soundings(), has_device ? most_sound_sources : 0);
}

std::vector<float> Mixer::render(Seconds duration) {
    if (state_->output != Output::buffer) refuse("render", "a mixer for speakers", "one for a buffer");
    require_in("duration", duration, {0, limits::sound_duration});
    const auto frames = static_cast<std::size_t>(duration * rate);
    std::vector<float> samples(2 * frames);
    if (state_->open()) state_->device->render(samples);
    state_->frames_rendered += frames;
    return samples;
}

} // namespace antipode

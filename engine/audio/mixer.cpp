#include <antipode/audio/mixer.hpp>

#include "audio/device.hpp"
#include "core/checks.hpp"
#include "world/state.hpp"

#include <antipode/limits.hpp>

#include <glm/geometric.hpp>

#include <algorithm>

namespace antipode {
namespace {

struct Channel {
    Cue cue;
    EntityId speaker{}; ///< Null unless it is a voice.
    ALuint source = 0;
};

Vec3 heard_from(const Surface& surface, const Place& listener, const Cue& cue) {
    const bool is_here = cue.at && cue.at->frame.curvature() == surface.geometry().curvature;
    return cue.offset + (is_here ? surface.displacement(listener, *cue.at) : Vec3(0));
}

ALint state_of_source(ALuint source) {
    ALint state = AL_STOPPED;
    alGetSourcei(source, AL_SOURCE_STATE, &state);
    return state;
}

std::vector<Channel> loudest_voices(const Store& store, const Place& listener) {
    std::vector<std::pair<double, EntityId>> heard;
    for (const EntityId id : store.voiced()) {
        const Voice& voice = *store[id].get<Voiced>().voice;
        const Metres away = glm::length(store.surface().displacement(listener, store[id].place));
        heard.emplace_back(voice.gain * voice.reach / std::max(away, voice.reach), id);
    }
    std::ranges::sort(heard, std::greater());
    heard.resize(std::min(heard.size(), Mixer::most_voices));
    std::vector<Channel> voices;
    for (const auto& [loudness, id] : heard) {
        const Voice& voice = *store[id].get<Voiced>().voice;
        voices.push_back(
            {{.sound = voice.sound, .at = store[id].place, .gain = voice.gain, .reach = voice.reach}, id});
    }
    return voices;
}

} // namespace

struct Mixer::State {
    Output output = Output::speakers;
    double volume = 1;
    std::optional<AudioDevice> device{};
    std::vector<Channel> cues{};
    std::vector<Channel> voices{};

    bool open() {
        if (!device) device.emplace(output == Output::buffer ? std::optional(rate) : std::nullopt);
        return device->make_current();
    }

    void change_voices(std::vector<Channel> wanted) {
        for (const Channel& old : voices) {
            const auto same = std::ranges::find(wanted, old.speaker, &Channel::speaker);
            if (same != wanted.end() && same->cue.sound == old.cue.sound) {
                same->source = old.source;
            } else {
                device->stop(old.source);
            }
        }
        voices = std::move(wanted);
        for (Channel& voice : voices) {
            if (voice.source == 0) voice.source = device->start(voice.cue.sound, true);
        }
    }

    void add_cues(const std::vector<Cue>& added) {
        std::erase_if(cues, [&](const Channel& channel) {
            const bool is_over = state_of_source(channel.source) == AL_STOPPED;
            if (is_over) device->stop(channel.source);
            return is_over;
        });
        for (const Cue& cue : added) {
            cues.push_back({cue, {}, device->start(cue.sound, false)});
            if (cues.size() <= most_cues) continue;
            device->stop(cues.front().source);
            cues.erase(cues.begin());
        }
    }
};

Mixer::Mixer(Output output) : state_(std::make_unique<State>(State{output})) {}

Mixer::~Mixer() {
    if (!state_->device || !state_->open()) return;
    for (const auto* channels : {&state_->cues, &state_->voices}) {
        for (const Channel& channel : *channels) state_->device->stop(channel.source);
    }
}

void Mixer::set_volume(double volume) {
    require_in("volume", volume, {0, 1});
    state_->volume = volume;
}

void Mixer::update(const World& world, const Place& listener, const std::vector<Cue>& cues) {
    for (const Cue& cue : cues) {
        require_in("offset", cue.offset, limits::coordinate);
        require_in("gain", cue.gain, {0, 100});
        require_in("pitch", cue.pitch, {0.01, 100});
        require_in("reach", cue.reach, limits::shape_size);
    }
    std::vector<Channel> voices = loudest_voices(state_of(world).store, listener);
    if ((!state_->device && cues.empty() && voices.empty()) || !state_->open()) return;
    state_->change_voices(std::move(voices));
    state_->add_cues(cues);

    alListenerf(AL_GAIN, static_cast<float>(state_->volume));
    for (const auto* channels : {&state_->cues, &state_->voices}) {
        for (const auto& [cue, speaker, source] : *channels) {
            const glm::vec3 from(heard_from(world.surface(), listener, cue));
            alSource3f(source, AL_POSITION, from.x, from.y, -from.z); // OpenAL's axes are right-handed
            alSourcef(source, AL_GAIN, static_cast<float>(cue.gain));
            alSourcef(source, AL_PITCH, static_cast<float>(cue.pitch));
            alSourcef(source, AL_REFERENCE_DISTANCE, static_cast<float>(cue.reach));
            if (state_of_source(source) == AL_INITIAL) alSourcePlay(source);
        }
    }
}

std::vector<float> Mixer::render(Seconds duration) {
    if (state_->output != Output::buffer) refuse("render", "a mixer for speakers", "one for a buffer");
    require_in("duration", duration, {0, limits::sound_duration});
    std::vector<float> samples(2 * static_cast<std::size_t>(duration * rate));
    if (state_->open()) state_->device->render(samples);
    return samples;
}

} // namespace antipode

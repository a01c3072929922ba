#include "audio/voices.hpp"

#include "audio/propagation.hpp"

#include <antipode/audio/mixer.hpp>

#include <glm/geometric.hpp>

namespace antipode {
namespace {

std::vector<EntityId> voices_by_loudness(const Store& store, const Place& listener) {
    std::vector<std::pair<double, EntityId>> heard;
    heard.reserve(store.voiced().size());
    for (const EntityId id : store.voiced()) {
        const auto& voiced = store[id].get<Voiced>();
        const Voice& voice = *voiced.voice;
        const Vec3 way = store.surface().displacement(listener, store[id].place);
        const Metres along = voiced.voice_arrivals > 0 ? glm::length(horizontal(way)) : 0;
        const double spread = sound_spread(store.surface().geometry(), along, voice.reach);
        heard.emplace_back(voice.gain * sound_falloff(glm::length(way), voice.reach, spread), id);
    }
    std::ranges::sort(heard, std::greater());
    std::vector<EntityId> ids(heard.size());
    std::ranges::transform(heard, ids.begin(), [](const auto& voice) { return voice.second; });
    return ids;
}

bool still_makes(const Store& store, EntityId id, const Sound& sound) {
    if (!store.contains(id)) return false;
    const std::optional<Voice>& voice = store[id].get<Voiced>().voice;
    return voice && voice->sound == sound;
}

} // namespace

void HeardVoices::retire(Sounding&& voice, Seconds now) {
    dying_.emplace_back(std::move(voice)).stop(now);
    if (dying_.size() > Mixer::most_voices) dying_.pop_front();
}

void HeardVoices::update(const Store& store, const Listening& listening) {
    const std::vector<EntityId> all = voices_by_loudness(store, listening.place);
    const std::span loudest = std::span(all).first(std::min(all.size(), Mixer::most_voices));
    for (auto old = playing_.begin(); old != playing_.end();) {
        const bool goes_on = still_makes(store, old->first, old->second.sound());
        if (!goes_on) retire(std::move(old->second), listening.now);
        const bool is_kept = goes_on && std::ranges::find(loudest, old->first) != loudest.end();
        old = is_kept ? std::next(old) : playing_.erase(old);
    }
    for (const EntityId id : loudest) {
        const auto& voiced = store[id].get<Voiced>();
        const Cue cue{.sound = voiced.voice->sound,
                      .at = store[id].place,
                      .gain = voiced.voice->gain,
                      .pitch = voiced.voice_pitch,
                      .reach = voiced.voice->reach};
        // One that was only too faint has been sounding all along, so it is not waited for.
        const Seconds age = std::ranges::binary_search(drowned_, id) ? Sounding::longest_delay : 0;
        playing_.try_emplace(id, cue, voiced.voice_arrivals, true, listening.now - age)
            .first->second.change(cue, voiced.voice_arrivals, listening.now);
    }
    drowned_.clear();
    for (const EntityId id : std::span(all).subspan(loudest.size())) {
        if (store[id].get<Voiced>().voice_arrivals > 0) drowned_.push_back(id);
    }
    std::ranges::sort(drowned_);
}

void HeardVoices::drop_those_over() {
    dying_.remove_if([](const Sounding& voice) { return voice.is_over(); });
}

void HeardVoices::add_to(std::vector<Sounding*>& all) {
    all.reserve(all.size() + playing_.size() + dying_.size());
    for (auto& [id, voice] : playing_) all.push_back(&voice);
    for (Sounding& voice : dying_) all.push_back(&voice);
}

} // namespace antipode

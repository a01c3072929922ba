#include "audio/sounding.hpp"

#include "audio/propagation.hpp"

#include <glm/geometric.hpp>

#include <cmath>

namespace antipode {
namespace {

/// A stopped sound plays on this long with no gain, so that OpenAL ramps it down and it does not click.
constexpr Seconds ramp_down_time = 0.05;
/// How early, at its own speed, a sound that plays once takes its source.
constexpr Seconds longest_lead = 0.1;
/// A world that has not been stepped for this long is standing still.
constexpr Seconds longest_wait_for_a_step = 0.25;

bool is_on_surface(const Surface& surface, const std::optional<Place>& at) {
    return at && at->frame.curvature() == surface.geometry().curvature;
}

bool is_same_spot(const std::optional<Place>& a, const std::optional<Place>& b) {
    return a && b && a->frame.position() == b->frame.position() && a->height == b->height;
}

} // namespace

Sounding::Sounding(const Cue& cue, int arrivals, bool loops, Seconds start)
    : cue_(cue), wanted_arrivals_(arrivals), loops_(loops), timeline_({start, 0, cue.gain, cue.pitch}) {}

Seconds Sounding::duration() const {
    return static_cast<double>(sound().samples().size()) / sound().rate();
}

void Sounding::change(const Cue& cue, int arrivals, Seconds now) {
    cue_ = {sound(), cue.at, cue.offset, cue.gain, cue.pitch, cue.reach};
    wanted_arrivals_ = arrivals;
    timeline_.change(now, cue.gain, cue.pitch, arrivals > 0 ? longest_delay : 0);
}

void Sounding::stop(Seconds now) {
    if (stopped_) return;
    stopped_ = now;
    timeline_.change(now, 0, cue_.pitch, longest_delay);
}

std::vector<Vec3> Sounding::ways_to(const Listening& listening, const std::optional<Place>& at) const {
    const Surface& surface = listening.surface;
    const bool is_placed = is_on_surface(surface, at);
    if (wanted_arrivals_ == 0) return {is_placed ? surface.displacement(listening.place, *at) : Vec3(0)};
    return shortest_sound_ways(surface, listening.place, is_placed ? *at : listening.place,
                               static_cast<std::size_t>(wanted_arrivals_));
}

// Speeds come from how the ways' lengths change, so they hold for whatever moves a source or the listener.
void Sounding::measure_doppler(const Listening& listening, const std::vector<Vec3>& ways) {
    const Seconds passed = sighting_ ? listening.stepped - sighting_->stepped : 0;
    if (sighting_ && passed == 0 && listening.now - sighting_->now < longest_wait_for_a_step) return;
    for (Arrival& arrival : arrivals_) arrival.doppler = 1;
    if (passed > 0) {
        const std::vector<Vec3> to_where_it_was =
            is_same_spot(cue_.at, sighting_->at) ? ways : ways_to(listening, sighting_->at);
        const std::size_t count = std::min({ways.size(), to_where_it_was.size(), sighting_->ways.size()});
        for (std::size_t order = 0; order < count; ++order) {
            const Metres between = glm::length(to_where_it_was[order]);
            arrivals_[order].doppler = doppler_ratio((between - glm::length(sighting_->ways[order])) / passed,
                                                     (glm::length(ways[order]) - between) / passed);
        }
    }
    sighting_ = Sighting{listening.now, listening.stepped, cue_.at, ways};
}

void Sounding::schedule(Arrival& arrival, Seconds now) {
    const Seconds delay = wanted_arrivals_ > 0 ? glm::length(arrival.way) / sound_speed : 0;
    const bool is_too_far = !(delay <= longest_delay);
    arrival.heard = timeline_.at(now - delay);
    if (arrival.player && !arrival.player->source.is_playing()) arrival.has_ended = !loops_;
    if (arrival.was_passed_over && arrival.heard.played >= duration()) arrival.has_ended = !loops_;

    const bool has_heard_the_stop = stopped_ && (is_too_far || now - delay >= *stopped_ + ramp_down_time);
    arrival.is_over = arrival.has_ended || has_heard_the_stop || (is_too_far && !loops_);
    const bool has_come = arrival.heard.played >= (loops_ ? 0 : -longest_lead);
    arrival.is_due = !arrival.is_over && !is_too_far && (has_come || arrival.player != nullptr);
    if (!arrival.is_due) arrival.player.reset();
}

void Sounding::listen(const Listening& listening) {
    const std::vector<Vec3> ways = ways_to(listening, cue_.at);
    arrivals_.resize(ways.size());
    for (std::size_t order = 0; order < ways.size(); ++order) {
        Arrival& arrival = arrivals_[order];
        const Metres along = wanted_arrivals_ > 0 ? glm::length(horizontal(ways[order])) : 0;
        const double spread = sound_spread(listening.surface.geometry(), along, cue_.reach);
        arrival.way = ways[order] + cue_.offset;
        arrival.falloff = sound_falloff(glm::length(arrival.way), cue_.reach, spread);
        if (wanted_arrivals_ == 0) arrival.doppler = 1;
        schedule(arrival, listening.now);
    }
    if (wanted_arrivals_ > 0) measure_doppler(listening, ways);
}

bool Sounding::is_over() const {
    return !arrivals_.empty() && std::ranges::all_of(arrivals_, &Arrival::is_over);
}

/// Returns the frame of the queue to start from.
int Sounding::queue_sound(const Arrival& arrival) const {
    const Player& player = *arrival.player;
    const Seconds played = arrival.heard.played;
    // An offset into a longer silence would not do, since OpenAL Soft fades in whatever starts at an offset.
    if (const long wait = std::lround(-played * sound().rate()); wait > 0) {
        const bool is_stereo = player.upload->is_stereo;
        const std::vector<float> zeros(static_cast<std::size_t>(is_stereo ? 2 * wait : wait));
        player.silence.fill(zeros, is_stereo, sound().rate());
        player.source.queue(player.silence);
    }
    player.source.queue(player.upload->samples);
    if (played < 0) return 0;
    // After a slow frame, a late start is better than a lost attack.
    const bool joins_in = arrival.was_passed_over || (loops_ && wanted_arrivals_ > 0);
    const double frame = std::fmod(played * sound().rate(), static_cast<double>(sound().samples().size()));
    return joins_in ? static_cast<int>(frame) : 0;
}

bool Sounding::claim_source(std::size_t order, bool is_one_spare) {
    if (order >= arrivals_.size() || !arrivals_[order].is_due) return false;
    if (is_one_spare) return true;
    Arrival& arrival = arrivals_[order];
    arrival.player.reset();
    arrival.is_due = false;
    arrival.was_passed_over = true;
    return false;
}

void Sounding::play(SoundUploads& uploads, double volume) {
    const bool has_a_side = cue_.at || cue_.offset != Vec3(0) || wanted_arrivals_ > 0;
    const bool is_stereo = !has_a_side && !sound().stereo_samples().empty();
    for (Arrival& arrival : arrivals_) {
        if (!arrival.is_due) continue;
        const bool is_new = !arrival.player;
        if (is_new) arrival.player = std::make_unique<Player>(uploads.of(sound(), is_stereo));
        const SoundSource& source = arrival.player->source;
        source.set_position(arrival.way);
        source.set_gain(arrival.heard.gain * arrival.falloff, volume);
        source.set_pitch(arrival.heard.pitch * arrival.doppler);
        if (is_new) source.play(queue_sound(arrival), loops_);
        arrival.was_passed_over = false;
    }
}

} // namespace antipode

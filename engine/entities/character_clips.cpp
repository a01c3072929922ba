#include "entities/character_clips.hpp"

#include "assets/prepared_mesh.hpp"
#include "entities/fading.hpp"
#include "entities/repertoire.hpp"

#include <glm/geometric.hpp>

#include <algorithm>
#include <cmath>

namespace antipode {
namespace {

constexpr double usual_walk_speed = 1.5 / 1.8; // heights a second
constexpr double usual_run_speed = 5 / 1.8;
constexpr Seconds pace_smoothing = 0.08;
constexpr Seconds longest_stumble = 0.25; // a shorter drop, such as down a stair, is no fall
constexpr double slowest_walk = 0.4;      // of its clip's speed; below this it takes shorter steps
constexpr double fastest_stride = 4;      // of its clips' speed; above this the feet slide

/// Whether it goes where its velocity says, with no floor to stand on.
bool is_weightless(const Record& record) {
    return !record.collides() || record.contacts().is_weightless;
}

bool is_off_the_ground(const Record& record, const Playback& playback) {
    if (record.is_seated()) return false;
    if (is_weightless(record)) {
        return std::abs(record.motion().velocity.y) > slowest_walk * playback.walk_speed;
    }
    return !record.contacts().on_ground;
}

bool is_rising(const Record& record, const Playback& playback) {
    return record.motion().velocity.y > slowest_walk * playback.walk_speed;
}

/// A `held` clip stays at that share of its length.
void want_clip(Playback& playback, ClipUse use, std::size_t clip, double weight,
               std::optional<double> held = std::nullopt) {
    if (weight <= 0) return;
    ClipStrand* strand = find_strand(playback.base, use);
    if (strand == nullptr || strand->clip != clip) {
        dismiss(playback.base, use);
        const Seconds duration = playback.model->clips[clip].duration;
        strand = &add_strand(playback.base, {.clip = clip,
                                             .use = use,
                                             .loop = use != ClipUse::jump,
                                             .duration = duration,
                                             .time = held.value_or(0) * duration,
                                             .speed = held ? 0.0 : 1.0});
    }
    strand->wanted = weight;
}

/// False if it has no clip for the air, or has not been there long enough for one.
bool pick_in_air(const Record& record, Playback& playback) {
    const Repertoire& clips = *playback.repertoire;
    const ClipStrand* const jump = find_strand(playback.base, ClipUse::jump);
    const bool rises = is_rising(record, playback);
    const bool jumps = rises || (jump != nullptr && !(clips[ClipUse::fall] && has_finished(*jump)));
    if (jumps && clips[ClipUse::jump]) {
        want_clip(playback, ClipUse::jump, *clips[ClipUse::jump], 1);
        return true;
    }
    if (!rises && playback.aloft < longest_stumble) return false;
    if (clips[ClipUse::fall]) {
        dismiss(playback.base, ClipUse::jump);
        want_clip(playback, ClipUse::fall, *clips[ClipUse::fall], 1);
    } else if (clips[ClipUse::jump]) {
        want_clip(playback, ClipUse::fall, *clips[ClipUse::jump], 1, 0.5);
    }
    return clips[ClipUse::fall] || clips[ClipUse::jump];
}

/// Idle, walk and run, mixed and timed so that the feet keep up with the ground.
void pick_stride(Playback& playback, double pace) {
    const Repertoire& clips = *playback.repertoire;
    const std::optional<std::uint32_t>& walk = clips[ClipUse::walk];
    const std::optional<std::uint32_t>& run = clips[ClipUse::run];
    const std::optional<std::uint32_t> slowest = walk ? walk : run;
    const double speed = slowest ? std::abs(pace) : 0;
    const double least = slowest_walk * playback.walk_speed;
    const double moving = std::min(speed / least, 1.0);
    if (clips[ClipUse::idle]) {
        want_clip(playback, ClipUse::idle, *clips[ClipUse::idle], 1 - moving);
    } else if (slowest) { // the model's rest is likely a T-pose
        want_clip(playback, ClipUse::idle, *slowest, 1 - moving, 0);
    }
    if (!slowest) return;

    const double gap = std::max(playback.run_speed - playback.walk_speed, 1e-9);
    double running = walk ? 0 : 1;
    if (walk && run) running = std::clamp((speed - playback.walk_speed) / gap, 0.0, 1.0);
    const Seconds walk_lap = playback.model->clips[*slowest].duration;
    const Seconds run_lap = playback.model->clips[run.value_or(*slowest)].duration;
    want_in_step(playback.base, {*slowest, ClipUse::walk, walk_lap, moving * (1 - running)});
    want_in_step(playback.base, {run.value_or(*slowest), ClipUse::run, run_lap, moving * running});

    const Metres stride = std::lerp(playback.walk_speed * walk_lap, playback.run_speed * run_lap, running);
    const double most = fastest_stride * std::lerp(playback.walk_speed, playback.run_speed, running);
    const double followed = std::copysign(std::min(std::max(speed, least), most), pace);
    set_laps_a_second(playback.base, stride > 0 ? followed / stride : 0);
}

} // namespace

void learn_clips(const Record& record, Playback& playback) {
    const CharacterClips& asked = record.get<Animated>().character_clips;
    playback.picks_clips = false;
    if (record.body != Body::character || !asked.automatic || !playback.model) return;
    if (!playback.repertoire || playback.repertoire->asked != asked) {
        playback.repertoire = repertoire_of(*playback.model, asked);
    }
    playback.picks_clips =
        std::ranges::any_of(playback.repertoire->clips, [](const auto& clip) { return clip.has_value(); });

    // Where one speed is given, the other is in the usual proportion to it.
    Metres height = std::max(playback.model->size.y, 1e-6);
    if (asked.run_speed) height = *asked.run_speed / usual_run_speed;
    if (asked.walk_speed) height = *asked.walk_speed / usual_walk_speed;
    playback.walk_speed = playback.scale * asked.walk_speed.value_or(usual_walk_speed * height);
    playback.run_speed = playback.scale * asked.run_speed.value_or(usual_run_speed * height);
}

void watch_character(const Record& record, Playback& playback, Seconds duration) {
    Vec2 walked = record.collides() ? record.contacts().walked : horizontal(record.motion().velocity);
    if (record.is_seated()) walked = Vec2(0);
    // Sideways counts as forward.
    const double speed = glm::length(walked);
    const double pace = walked.y < -0.4 * speed ? -speed : speed;
    playback.pace += (pace - playback.pace) * std::min(duration / pace_smoothing, 1.0);
    if (speed < 0.01 * playback.walk_speed && std::abs(playback.pace) < 0.01 * playback.walk_speed) {
        playback.pace = 0;
    }
    playback.aloft = is_off_the_ground(record, playback) ? playback.aloft + duration : 0;
    // So the next jump starts from its beginning.
    if (playback.aloft == 0) dismiss(playback.base, ClipUse::jump);
}

void pick_clips(const Record& record, Playback& playback) {
    const Repertoire& clips = *playback.repertoire;
    if (record.is_seated() && clips[ClipUse::sit]) {
        want_clip(playback, ClipUse::sit, *clips[ClipUse::sit], 1);
    } else if (record.is_seated()) {
        pick_stride(playback, 0);
    } else if (record.collides() && record.contacts().is_swimming && clips[ClipUse::swim]) {
        want_clip(playback, ClipUse::swim, *clips[ClipUse::swim], 1);
    } else if (playback.aloft == 0 || !pick_in_air(record, playback)) {
        pick_stride(playback, playback.pace);
    }
}

} // namespace antipode

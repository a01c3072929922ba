// Entities' clips: how the Store keeps those that are playing, and steps them.
#include "entities/store.hpp"

#include "assets/bones.hpp"
#include "assets/prepared_mesh.hpp"
#include "core/workers.hpp"
#include "entities/character_clips.hpp"
#include "entities/fading.hpp"
#include "entities/staging.hpp"

#include <algorithm>
#include <cmath>

namespace antipode {
namespace {

bool may_play(const Record& record) {
    const auto& asked = record.get<Animated>();
    return asked.animation || asked.blend || !asked.clip_layers.empty() ||
           (record.body == Body::character && !clips_of(model_of(record.look().shape)).empty());
}

bool is_playing(const Record& record) {
    const auto& playback = record.get<Playback>();
    return playback.picks_clips || record.get<Animated>().blend || !playback.base.empty() ||
           !playback.layers.empty();
}

double fade_progress(Seconds duration, Seconds cross_fade) {
    return cross_fade > duration ? duration / cross_fade : 1;
}

/// A short clip that plays once fades in sooner, or it would be over before it showed.
Seconds fade_of_layer(const ClipStrand* playing, Seconds cross_fade) {
    if (playing == nullptr || playing->loop || playing->speed == 0) return cross_fade;
    return std::clamp(playing->duration / std::abs(playing->speed) / 2, cross_fade / 4, cross_fade);
}

/// Whether a character was picking its own clips, and still is. Only a step changes those.
bool goes_on_picking(const Animated& asked, const Playback& playback) {
    const auto is_picked = [](const ClipStrand& strand) { return strand.use < ClipUse::blended; };
    return playback.picks_clips && !asked.animation && !asked.blend &&
           std::ranges::any_of(playback.base, is_picked);
}

/// An animation goes by the world's clock, and all else by the time that is simulated.
void follow_clock(const Record& record, Playback& playback) {
    const std::optional<Animation>& animation = record.get<Animated>().animation;
    if (ClipStrand* const strand = animation ? find_strand(playback.base, ClipUse::named) : nullptr) {
        strand->time = (playback.time - animation->start) * animation->speed;
    }
}

/// One entity's step.
class ClipStep {
public:
    ClipStep(Record& record, Seconds duration, std::vector<ClipEnding>& endings)
        : record_(record), playback_(record.own<Playback>()), duration_(duration), endings_(endings) {}

    void take(Seconds until) {
        playback_.is_fresh = false;
        playback_.time = until;
        play_base();
        for (LayerStrands& layer : playback_.layers) play_layer(layer);
        std::erase_if(playback_.layers, [](const LayerStrands& layer) { return layer.strands.empty(); });
    }

private:
    static void forget_last_step(ClipStrands& strands) {
        for (ClipStrand& strand : strands) strand.earlier_weight = strand.weight;
        drop_faded(strands);
    }

    void run(ClipStrands& strands, Seconds cross_fade) const {
        for (ClipStrand& strand : strands) strand.time += strand.speed * duration_;
        fade(strands, fade_progress(duration_, cross_fade));
    }

    void report(const ClipStrand& strand, int times, const std::string& bone) {
        for (int i = 0; i < times; ++i) {
            endings_.push_back({record_.id, playback_.model->clips[strand.clip].name, bone, strand.loop});
        }
    }

    /// The one whose ends are reported; null if the game has asked for none.
    const ClipStrand* leading_strand() const {
        const auto& asked = record_.get<Animated>();
        if (!asked.animation && !asked.blend) return nullptr;
        return &*std::ranges::max_element(playback_.base, {}, [](const ClipStrand& strand) {
            return std::pair(strand.wanted > 0 && strand.duration > 0, strand.wanted);
        });
    }

    void play_base() {
        forget_last_step(playback_.base);
        if (playback_.picks_clips) watch_character(record_, playback_, duration_);
        direct_base(record_, playback_);
        const ClipStrand* const leader = leading_strand();
        const Seconds before = leader != nullptr ? leader->time : 0;
        run(playback_.base, record_.get<Animated>().cross_fade);
        if (leader == nullptr) return;
        follow_clock(record_, playback_);
        report(*leader, ends_since(*leader, before), "");
    }

    void play_layer(LayerStrands& layer) {
        forget_last_step(layer.strands);
        const ClipStrand* const playing = find_strand(layer.strands, ClipUse::named);
        const Seconds before = playing != nullptr ? playing->time : 0;
        run(layer.strands, fade_of_layer(playing, record_.get<Animated>().cross_fade));
        if (playing == nullptr) return;
        const bool is_over = has_finished(*playing);
        report(*playing, is_over ? 1 : ends_since(*playing, before), layer.bone);
        if (!is_over) return;
        dismiss(layer.strands, ClipUse::named);
        if (record_.get<Animated>().cross_fade == 0) fade_at_once(layer.strands);
        std::erase_if(record_.own<Animated>().clip_layers,
                      [&](const ClipLayer& asked) { return asked.bone == layer.bone; });
    }

    Record& record_;
    Playback& playback_;
    Seconds duration_;
    std::vector<ClipEnding>& endings_;
};

/// A large crowd outgrows the cache.
[[gnu::always_inline]] inline void prefetch_playbacks(const Store& store, std::span<const EntityId> coming) {
    constexpr std::size_t stage = 3;
    if (coming.size() <= 3 * stage) return;
    prefetch(store.in_slot(coming[3 * stage].index));
    const Record& far_off = store.in_slot(coming[2 * stage].index);
    prefetch(far_off.get<Playback>());
    prefetch(far_off.contacts());
    for (const ClipStrand& strand : store.in_slot(coming[stage].index).get<Playback>().base) prefetch(strand);
}

} // namespace

void Store::list_playing(Record& record) {
    const bool plays = is_playing(record);
    if (std::exchange(record.own<Playback>().is_listed, plays) != plays) playing_.set(record.id, plays);
}

void Store::restage(Record& record, bool is_new) {
    if (!record.has<Playback>() && !may_play(record)) return;
    auto& playback = part<Playback>(record);
    playback.time = clip_time_;
    recast(playback, record.look().shape);
    if (record.has<Animated>()) {
        std::erase_if(record.own<Animated>().clip_layers, [model =
                                                               playback.model.get()](const ClipLayer& layer) {
            return !find_clip(model, layer.clip) || (!layer.bone.empty() && !find_bone(model, layer.bone));
        });
    }
    const auto& asked = record.get<Animated>();
    learn_clips(record, playback);
    stage_animation(asked.animation, playback);
    stage_layers(asked.clip_layers, playback);

    if (playback.is_fresh || (asked.cross_fade == 0 && !goes_on_picking(asked, playback))) {
        direct_base(record, playback);
        fade_at_once(playback.base);
    }
    if (is_new && !asked.blend) { // so that a crowd does not breathe as one
        skip_into_loops(playback.base, std::fmod(static_cast<double>(size() - 1) * std::numbers::phi, 1.0));
    }
    for (LayerStrands& layer : playback.layers) {
        if (is_new || asked.cross_fade == 0) fade_at_once(layer.strands);
    }
    list_playing(record);
    move_bones(record, false);
}

void Store::play_clips(Seconds duration, Seconds until, std::vector<ClipEnding>& endings) {
    clip_time_ = until;
    struct Played {
        std::vector<ClipEnding> endings;
        std::vector<Record*> unfinished; ///< They have stopped playing, or have children on their bones.
    };
    const auto play = [&](std::span<const EntityId> coming) {
        Played played;
        for (; !coming.empty(); coming = coming.subspan(1)) {
            prefetch_playbacks(*this, coming);
            Record& record = records_[coming.front().index];
            ClipStep(record, duration, played.endings).take(until);
            if (!is_playing(record) || !record.get<Playback>().sockets.empty()) {
                played.unfinished.push_back(&record);
            }
        }
        return played;
    };
    for (Played& played : share_runs(std::span(playing_.ids()), play)) {
        std::ranges::move(played.endings, std::back_inserter(endings));
        for (Record* record : played.unfinished) {
            list_playing(*record);
            move_bones(*record, true);
        }
    }
}

void Store::set_clip_time(Seconds time) {
    const Seconds jump = time - std::exchange(clip_time_, time);
    if (jump == 0) return;
    for (const EntityId id : playing_.ids()) {
        Record& record = records_[id.index];
        auto& playback = record.own<Playback>();
        playback.time = time;
        follow_clock(record, playback);
        if (std::abs(jump) < 1e-6) continue; // only rounding
        const double progress = fade_progress(std::abs(jump), record.get<Animated>().cross_fade);
        direct_base(record, playback);
        fade_at_once(playback.base, progress);
        for (LayerStrands& layer : playback.layers) fade_at_once(layer.strands, progress);
        move_bones(record, false);
    }
}

} // namespace antipode

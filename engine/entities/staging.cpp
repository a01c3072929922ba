#include "entities/staging.hpp"

#include "assets/bones.hpp"
#include "assets/person.hpp"
#include "assets/prepared_mesh.hpp"
#include "entities/character_clips.hpp"
#include "entities/fading.hpp"

#include <algorithm>
#include <cmath>

namespace antipode {
namespace {

int node_of_layer(const PreparedMesh* model, const std::string& bone) {
    const std::optional<std::size_t> node = find_bone(model, bone);
    return node ? static_cast<int>(*node) : -1;
}

/// Returns the weight of those that it drops.
double recast_strands(ClipStrands& strands, const PreparedMesh* from, const PreparedMesh* to) {
    double lost = 0;
    ClipStrands kept;
    for (ClipStrand strand : strands) {
        const std::optional<std::size_t> clip = find_clip(to, clips_of(from)[strand.clip].name);
        if (!clip) {
            lost += strand.weight;
            continue;
        }
        const Seconds duration = clips_of(to)[*clip].duration;
        if (strand.duration > 0) strand.time *= duration / strand.duration;
        strand.clip = *clip;
        strand.duration = duration;
        kept.push_back(strand);
    }
    strands = std::move(kept);
    return lost;
}

bool shows_same_moment(const ClipStrand& a, const ClipStrand& b) {
    const Seconds gap = std::abs(moment_of(a) - moment_of(b));
    return a.clip == b.clip && (a.loop ? std::min(gap, a.duration - gap) : gap) < 1e-4;
}

ClipStrand named_strand(const Playback& playback, const std::string& name, double speed, bool loop) {
    const std::size_t clip = find_clip(playback.model.get(), name).value_or(0);
    return {.clip = clip,
            .loop = loop,
            .duration = playback.model->clips[clip].duration,
            .speed = speed,
            .wanted = 1};
}

void stage_layer(const ClipLayer& layer, Playback& playback) {
    ClipStrand asked = named_strand(playback, layer.clip, layer.speed, layer.loop);
    ClipStrands& strands = layer_on(playback, layer.bone).strands;
    ClipStrand* const playing = find_strand(strands, ClipUse::named);
    if (playing == nullptr || playing->clip != asked.clip) {
        dismiss(strands, ClipUse::named);
        asked.time = layer.speed < 0 ? asked.duration : 0;
        add_strand(strands, asked);
        return;
    }
    if (playing->loop != layer.loop) playing->time = resumed_moment(*playing);
    playing->speed = layer.speed;
    playing->loop = layer.loop;
    playing->wanted = 1;
}

void direct_blend(const ClipBlend& blend, Playback& playback) {
    const auto above = std::ranges::upper_bound(blend.clips, blend.value, {}, &BlendedClip::at);
    const BlendedClip& low = above == blend.clips.begin() ? *above : *std::prev(above);
    const BlendedClip& high = above == blend.clips.end() ? low : *above;
    const double share = high.at > low.at ? (blend.value - low.at) / (high.at - low.at) : 0;
    Seconds lap = 0;
    double timed = 0; // a pose of no length has no say in the lap
    for (const auto& [point, weight] : {std::pair(&low, 1 - share), std::pair(&high, share)}) {
        const std::size_t clip = find_clip(playback.model.get(), point->clip).value_or(0);
        const Seconds duration = playback.model->clips[clip].duration;
        want_in_step(playback.base, {clip, ClipUse::blended, duration, weight});
        lap += weight * duration;
        timed += duration > 0 ? weight : 0;
    }
    set_laps_a_second(playback.base, lap > 0 ? blend.speed * timed / lap : 0);
}

} // namespace

void recast(Playback& playback, const std::optional<Shape>& shape) {
    const std::optional<Shape> drawn = shape ? std::optional(drawn_shape(*shape)) : std::nullopt;
    playback.scale = drawn ? drawn->scale() : 1;
    const PreparedMesh* const from = playback.model.get();
    const PreparedMesh* const to = drawn ? prepared_mesh(*drawn).get() : nullptr;
    if (from == to) return;

    // Fading in from the new model's rest would show a T-pose.
    if (recast_strands(playback.base, from, to) > 0) playback.is_fresh = true;
    for (LayerStrands& layer : playback.layers) {
        recast_strands(layer.strands, from, to);
        layer.node = node_of_layer(to, layer.bone);
    }
    std::erase_if(playback.layers,
                  [](const LayerStrands& layer) { return layer.node < 0 && !layer.bone.empty(); });
    std::ranges::sort(playback.layers, {}, &LayerStrands::node);
    playback.model = drawn ? prepared_mesh(*drawn) : nullptr;
    playback.repertoire.reset();
}

void stage_animation(const std::optional<Animation>& animation, Playback& playback) {
    if (!animation) {
        dismiss(playback.base, ClipUse::named);
        return;
    }
    ClipStrand asked = named_strand(playback, animation->clip, animation->speed, animation->loop);
    asked.time = (playback.time - animation->start) * animation->speed;
    ClipStrand* const playing = find_strand(playback.base, ClipUse::named);
    if (playing != nullptr && shows_same_moment(*playing, asked)) {
        asked.weight = playing->weight;
        asked.earlier_weight = playing->earlier_weight;
        *playing = asked;
        return;
    }
    dismiss(playback.base, ClipUse::named);
    drop_faded(playback.base);
    add_strand(playback.base, asked);
}

void stage_layers(const std::vector<ClipLayer>& layers, Playback& playback) {
    for (LayerStrands& layer : playback.layers) {
        if (std::ranges::count(layers, layer.bone, &ClipLayer::bone) == 0) {
            dismiss(layer.strands, ClipUse::named);
        }
        drop_faded(layer.strands);
    }
    for (const ClipLayer& layer : layers) stage_layer(layer, playback);
}

void direct_base(const Record& record, Playback& playback) {
    for (ClipStrand& strand : playback.base) strand.wanted = strand.use == ClipUse::named ? 1 : 0;
    const auto& asked = record.get<Animated>();
    if (asked.animation) return;
    if (asked.blend) {
        direct_blend(*asked.blend, playback);
    } else if (playback.picks_clips) {
        pick_clips(record, playback);
    }
}

LayerStrands& layer_on(Playback& playback, const std::string& bone) {
    const auto known = std::ranges::find(playback.layers, bone, &LayerStrands::bone);
    if (known != playback.layers.end()) return *known;
    const int node = node_of_layer(playback.model.get(), bone);
    return *playback.layers.insert(std::ranges::upper_bound(playback.layers, node, {}, &LayerStrands::node),
                                   {bone, node});
}

} // namespace antipode

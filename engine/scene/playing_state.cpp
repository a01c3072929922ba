#include "scene/playing_state.hpp"

#include "assets/bones.hpp"
#include "core/property_checks.hpp"
#include "entities/staging.hpp"
#include "world/state.hpp"

#include <algorithm>

namespace antipode {
namespace {

/// Returns false if the model lacks its clip or its bone.
bool restore_strand(const SavedStrand& saved, Playback& playback) {
    const PreparedMesh* const model = playback.model.get();
    const std::optional<std::size_t> clip = find_clip(model, saved.clip);
    if (!clip || (saved.bone && !saved.bone->empty() && !find_bone(model, *saved.bone))) return false;
    ClipStrands& strands = saved.bone ? layer_on(playback, *saved.bone).strands : playback.base;
    if (saved.use == ClipUse::named) dismiss(strands, ClipUse::named);
    add_strand(strands, {*clip, saved.use, saved.loop, clips_of(model)[*clip].duration, saved.time,
                         saved.speed, saved.weight, saved.weight});
    return true;
}

} // namespace

void add_playing_state(Object& entity, Speller& speller, const Record& record) {
    const auto& playback = record.get<Playback>();
    const bool is_as_spawned = playback.is_fresh && playback.layers.empty() &&
                               (playback.base.empty() || record.get<Animated>().animation);
    if (is_as_spawned) return;
    SavedPlayback saved{{}, playback.is_fresh, playback.pace, playback.aloft};
    const auto add = [&](const ClipStrands& strands, const std::optional<std::string>& bone) {
        for (const ClipStrand& strand : strands) {
            if (strand.weight <= 0 && strand.use != ClipUse::named) continue;
            saved.clips.push_back({clips_of(playback.model.get())[strand.clip].name, bone, strand.use,
                                   strand.time, strand.speed, strand.loop, std::min(strand.weight, 1.0)});
        }
    };
    add(playback.base, std::nullopt);
    for (const LayerStrands& layer : playback.layers) add(layer.strands, layer.bone);
    entity.add_json("playing", speller.spell_whole(saved));
}

void read_playing_state(const Field& field, Reader& reader, Record& record) {
    if (!field) return;
    const auto saved = reader.read_whole<SavedPlayback>(field);
    inside(field, [&] { check_properties(saved); });
    Store& store = state_of(reader.world).store;
    auto& playback = store.part<Playback>(record);
    recast(playback, record.look().shape);
    playback.base.clear();
    playback.layers.clear();
    playback.is_fresh = saved.fresh;
    playback.pace = saved.pace;
    playback.aloft = saved.aloft;
    for (const SavedStrand& strand : saved.clips) {
        if (!restore_strand(strand, playback)) playback.is_fresh = true;
    }
    store.restage(record);
}

} // namespace antipode

// An entity's clips.
#include <antipode/world/entity.hpp>

#include "assets/bones.hpp"
#include "core/checks.hpp"
#include "entities/clip_checks.hpp"
#include "entities/fading.hpp"
#include "entities/staging.hpp"
#include "world/state.hpp"

#include <algorithm>
#include <cmath>

namespace antipode {
namespace {

/// The moment of a clip at which `Entity::play` takes it up.
Seconds starting_moment(Record& record, const Animation& asked) {
    const std::optional<Animation>& playing = record.get<Animated>().animation;
    if (playing && playing->clip == asked.clip) {
        const ClipStrand* const strand = find_strand(record.own<Playback>().base, ClipUse::named);
        return strand != nullptr ? resumed_moment(*strand) : 0;
    }
    const PreparedMesh* const model = model_of(record.look().shape);
    const std::optional<std::size_t> clip = find_clip(model, asked.clip);
    return clip && asked.speed < 0 && !asked.loop ? clips_of(model)[*clip].duration : 0;
}

/// Its layers, with this one in place of any on the same bone.
std::vector<ClipLayer> layers_with(const LivingEntity& self, const ClipLayer& layer) {
    const PreparedMesh* const model = model_of(self.record.look().shape);
    check_clip("clip", model, layer.clip);
    check_bone("bone", model, layer.bone);
    require_in("speed", layer.speed, clip_speed.range);
    std::vector<ClipLayer> layers = self.record.get<Animated>().clip_layers;
    const auto same = std::ranges::find(layers, layer.bone, &ClipLayer::bone);
    (same != layers.end() ? *same : layers.emplace_back()) = layer;
    return layers;
}

} // namespace

std::vector<PlayingClip> Entity::playing() const {
    const auto& playback = living("Entity::playing").record.get<Playback>();
    std::vector<PlayingClip> shown;
    const auto add = [&](const ClipStrands& strands, const std::string& bone) {
        for (const ClipStrand& strand : strands) {
            if (strand.weight <= 0 && strand.use != ClipUse::named) continue;
            shown.push_back(
                {clips_of(playback.model.get())[strand.clip].name, bone, moment_of(strand), strand.weight});
        }
    };
    add(playback.base, "");
    for (const LayerStrands& layer : playback.layers) add(layer.strands, layer.bone);
    return shown;
}

// These change the world through its pointer, so the linter takes them for const.
// NOLINTBEGIN(readability-make-member-function-const)

void Entity::play(const std::string& clip, double speed, bool loop) {
    const LivingEntity self = living("Entity::play");
    const std::optional<Animation>& current = self.record.get<Animated>().animation;
    if (current && *current == Animation{clip, speed, loop, current->start}) return;
    Animation asked{clip, speed, loop, self.world->time};
    if (std::abs(speed) > 1e-6) asked.start -= starting_moment(self.record, asked) / speed;
    set(&EntityDef::animation, asked);
}

void Entity::play_once(const std::string& clip, double speed) {
    const LivingEntity self = living("Entity::play_once");
    set(&EntityDef::clip_layers, layers_with(self, {clip, "", speed, false}));
    // The same clip would go on from where it is.
    dismiss(layer_on(self.record.own<Playback>(), "").strands, ClipUse::named);
    self.store.restage(self.record);
}

void Entity::play_on(const std::string& bone, const std::string& clip, double speed, bool loop) {
    set(&EntityDef::clip_layers, layers_with(living("Entity::play_on"), {clip, bone, speed, loop}));
}

void Entity::play_blend(const std::vector<BlendedClip>& clips, double value, double speed) {
    const LivingEntity self = living("Entity::play_blend");
    set(&EntityDef::blend, ClipBlend{clips, value, speed});
    if (self.record.get<Animated>().animation) set(&EntityDef::animation, std::nullopt);
}

void Entity::stop_playing() {
    living("Entity::stop_playing");
    set(&EntityDef::blend, std::nullopt);
    set(&EntityDef::animation, std::nullopt);
    set(&EntityDef::clip_layers, {});
}

void Entity::stop_playing_on(const std::string& bone) {
    const LivingEntity self = living("Entity::stop_playing_on");
    check_bone("bone", model_of(self.record.look().shape), bone);
    std::vector<ClipLayer> layers = self.record.get<Animated>().clip_layers;
    std::erase_if(layers, [&](const ClipLayer& layer) { return layer.bone == bone; });
    set(&EntityDef::clip_layers, layers);
}

// NOLINTEND(readability-make-member-function-const)

} // namespace antipode

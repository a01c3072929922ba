#include "entities/clip_checks.hpp"

#include "assets/bones.hpp"
#include "core/checks.hpp"
#include "entities/components.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace antipode {
namespace {

void check_blend(const PreparedMesh* model, const ClipBlend& blend) {
    if (blend.clips.empty()) refuse("blend.clips", "none", "at least one");
    for (std::size_t i = 0; i < blend.clips.size(); ++i) {
        const BlendedClip& point = blend.clips[i];
        if (!find_clip(model, point.clip)) {
            check_clip(fmt::format("blend.clips[{}].clip", i), model, point.clip);
        }
        if (i > 0 && point.at <= blend.clips[i - 1].at) {
            refuse(fmt::format("blend.clips[{}].at", i), fmt::format("{}", point.at),
                   fmt::format("more than the {} before it", blend.clips[i - 1].at));
        }
    }
}

} // namespace

void check_clip(std::string_view key, const PreparedMesh* model, const std::string& clip) {
    if (find_clip(model, clip)) return;
    std::vector<std::string> names(clips_of(model).size());
    std::ranges::transform(clips_of(model), names.begin(), &Clip::name);
    refuse(key, in_quotes(clip), names.empty() ? "none, as its shape has no clips" : one_of(names));
}

void check_bone(std::string_view key, const PreparedMesh* model, const std::string& bone,
                std::string_view owner) {
    if (bone.empty() || find_bone(model, bone)) return;
    const std::vector<std::string> names = bones_of(model);
    refuse(key, in_quotes(bone),
           names.empty() ? fmt::format("none, as {} has no bones", owner)
                         : one_of(names) + suggestion(bone, names));
}

void check_clips(const std::optional<Shape>& shape, const std::optional<Animation>& animation,
                 const std::optional<ClipBlend>& blend, const CharacterClips& character_clips) {
    if (animation) check_clip("animation.clip", model_of(shape), animation->clip);
    if (blend) check_blend(model_of(shape), *blend);
    for_each_property<CharacterClips>([&]<class Value>(const Property<CharacterClips, Value>& row) {
        if constexpr (std::same_as<Value, std::string>) {
            const std::string& clip = character_clips.*row.member;
            if (!clip.empty()) {
                check_clip(std::string("character_clips.") + row.about.key, model_of(shape), clip);
            }
        }
    });
}

void check_clip_layers(const std::optional<Shape>& shape, const std::vector<ClipLayer>& layers) {
    for (std::size_t i = 0; i < layers.size(); ++i) {
        const std::string key = fmt::format("clip_layers[{}]", i);
        check_clip(key + ".clip", model_of(shape), layers[i].clip);
        check_bone(key + ".bone", model_of(shape), layers[i].bone);
        if (std::ranges::count(std::span(layers).first(i), layers[i].bone, &ClipLayer::bone) > 0) {
            refuse(key + ".bone", in_quotes(layers[i].bone) + " a second time", "one layer for each bone");
        }
    }
}

} // namespace antipode

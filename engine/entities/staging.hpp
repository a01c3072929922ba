#pragma once

#include "entities/record.hpp"

/// How an entity's properties decide which clips have weight in its playback.
namespace antipode {

/// Carries what is playing over to another shape by name, and drops what that lacks.
void recast(Playback& playback, const std::optional<Shape>& shape);

/// Each of these starts what is new, and dismisses what is no longer asked for.
void stage_animation(const std::optional<Animation>& animation, Playback& playback);
void stage_layers(const std::vector<ClipLayer>& layers, Playback& playback);

/// Sets the weights that are wanted in the base: for the animation, or else the blend, or else the character.
void direct_base(const Record& record, Playback& playback);

/// It is added if there is none. The model has that bone.
LayerStrands& layer_on(Playback& playback, const std::string& bone);

} // namespace antipode

#pragma once

#include <antipode/entities/entity_def.hpp>

/// Each of these throws an InputError for a name that the model lacks, and lists those that it has.
namespace antipode {

void check_clips(const std::optional<Shape>& shape, const std::optional<Animation>& animation,
                 const std::optional<ClipBlend>& blend, const CharacterClips& character_clips);
void check_clip_layers(const std::optional<Shape>& shape, const std::vector<ClipLayer>& layers);

void check_clip(std::string_view key, const PreparedMesh* model, const std::string& clip);
/// `owner` names the shape in the message. An empty bone passes.
void check_bone(std::string_view key, const PreparedMesh* model, const std::string& bone,
                std::string_view owner = "its shape");

} // namespace antipode

#pragma once

#include "scene/assets.hpp"
#include "scene/population.hpp"

#include <antipode/scene/scene.hpp>

namespace antipode {

struct Reader;

/// Each `data` in it keeps the digits of its numbers. Throws as `parse_json` does.
Json parse_scene_json(std::string_view text);

/// The world that a parsed scene file describes. The entities that it lists come first, in order.
World read_scene(const Json& json, const Catalogue& catalogue, Assets& assets, Population* made = nullptr);
/// All that its top level says but the surface, the ground, and what is on them.
void read_settings(Reader& reader, const Field& scene);
std::optional<Ground> read_ground(Reader& reader, const Field& ground);
World parse_scene_with(std::string_view text, const Catalogue& catalogue, Assets& assets);

/// The text of a save whose paths start at the game's folder, so that it still opens when either has been
/// moved. Throws InputError for an image or a sound that has no file.
std::string save_text_for_game(const World& world);

} // namespace antipode

#pragma once

#include "scene/assets.hpp"

#include <antipode/scene/scene.hpp>

namespace antipode {

/// Each `data` in it keeps the digits of its numbers. Throws as `parse_json` does.
Json parse_scene_json(std::string_view text);

/// The world that a parsed scene file describes. The entities that it lists come first, in order.
World read_scene(const Json& json, const Catalogue& catalogue, Assets& assets);

} // namespace antipode

#pragma once

#include "scene/assets.hpp"

#include <antipode/scene/scene.hpp>

namespace antipode {

/// The world that a parsed scene file describes. The entities that it lists come first, in order.
World read_scene(const Json& json, const Catalogue& catalogue, Assets& assets);

} // namespace antipode

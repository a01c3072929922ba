#pragma once

#include "shipping/contents.hpp"

#include <antipode/world/game_def.hpp>

namespace antipode::shipping {

/// The files of the runtime's page, made the game's own. The page loads `loaded` before the game starts, and
/// keeps its saves under `name`.
Contents web_site(Contents runtime, const GameDef& game, const std::string& name, const Contents& loaded);

} // namespace antipode::shipping

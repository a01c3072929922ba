#pragma once

#include <antipode/world/game_def.hpp>

namespace antipode::shipping {

/// The bytes of the runtime in that folder, with the game's title and icon among its resources.
std::string windows_program(const std::filesystem::path& runtime, const GameDef& game);

} // namespace antipode::shipping

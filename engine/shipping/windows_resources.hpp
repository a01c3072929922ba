#pragma once

#include <antipode/world/game_def.hpp>

namespace antipode::shipping {

/// The section of a Windows program that holds the game's title and icon, for Explorer and for message boxes.
/// `address` is where the section is loaded, from the program's start.
std::string resource_section(const GameDef& game, const std::string& manifest, std::size_t address);

} // namespace antipode::shipping

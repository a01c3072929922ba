#pragma once

#include "game/scripting.hpp"

namespace antipode {

/// What the files of a scripted game begin with, among the user's data. In a folder that other games share it
/// comes from the game's path, so that no game can choose to be another.
std::string storage_name(const std::filesystem::path& game_folder);

/// Keeps a game's saves and user data in UserData::folder.
std::unique_ptr<GameStorage> kept_storage(const std::string& name);

} // namespace antipode

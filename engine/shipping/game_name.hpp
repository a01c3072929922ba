#pragma once

#include <filesystem>
#include <string>

/// What an exported game and its files are called.
namespace antipode::shipping {

/// The scene's title on one line. For one that has none, the name of its file, or for game.json its folder.
std::string game_title(const std::string& title, const std::filesystem::path& scene);

/// For the program and the folder of saves, on every system: "Night Watch!" gives "night-watch".
std::string file_name_for(const std::string& title);

/// Throws InputError for a path that Windows cannot hold.
void check_name_for_windows(const std::string& path);

} // namespace antipode::shipping

#pragma once

#include <filesystem>

namespace antipode {

/// Throws the Error that saving a scene or an image there would, if that can be known beforehand: the folder
/// is missing, say, or the file is read-only. Call it before long work. It changes nothing.
void check_writable(const std::filesystem::path& file);

/// The folder that holds the running program, and beside it the assets that `antipode_game` copies there:
/// `load_scene(program_folder() / "assets/level.json")`.
std::filesystem::path program_folder();

} // namespace antipode

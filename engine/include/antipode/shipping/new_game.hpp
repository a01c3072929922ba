#pragma once

#include <filesystem>

namespace antipode {

/// Writes a small game to start from, which is named after its folder, and returns its scene file.
/// Throws InputError, and writes nothing, unless the folder is new or empty.
std::filesystem::path new_game(const std::filesystem::path& folder);

} // namespace antipode

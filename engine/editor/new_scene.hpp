#pragma once

#include <antipode/surfaces/surface.hpp>

#include <filesystem>

namespace antipode {

/// One that takes about a minute to walk round.
Surface first_surface(const SurfaceType& type);

/// Writes an empty level, as game.json in a folder that is new or empty, and returns that file. Throws
/// InputError, and writes nothing, for any other folder.
std::filesystem::path new_scene(const std::filesystem::path& folder, const Surface& surface);

} // namespace antipode

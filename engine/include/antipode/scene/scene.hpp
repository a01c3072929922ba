#pragma once

#include <antipode/surfaces/catalogue.hpp>
#include <antipode/world/world.hpp>

#include <filesystem>

namespace antipode {

/// The version of the scene format that is written, and the latest that is read.
inline constexpr int scene_version = 1;

/// Throws an InputError that names the file, the field or line, the value found and what is allowed.
World load_scene(const std::filesystem::path& file, const Catalogue& catalogue = {});

/// The same for a scene's text. Paths in it are relative to `folder`.
World parse_scene(std::string_view text, const std::filesystem::path& folder = {},
                  const Catalogue& catalogue = {});

/// Writes atomically. Images and sounds that came from no file are written beside it, as PNG and WAV.
/// A save that could not be opened again is refused with an InputError, and so is a read-only file.
void save_scene(const World& world, const std::filesystem::path& file);

/// Whether the world, or its scene file, takes an image, a sound, a model or a part of one from `file`.
bool uses_file(const World& world, const std::filesystem::path& file);

/// The JSON schema of scene files, with which a text editor can complete and check one.
std::string scene_schema(const Catalogue& catalogue = {});

/// One sentence for each thing that is legal but will not work well.
std::vector<std::string> scene_warnings(const World& world);

} // namespace antipode

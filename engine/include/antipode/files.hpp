#pragma once

#include <filesystem>

namespace antipode {

/// Throws the Error that saving a scene or an image there would, if that can be known beforehand: the folder
/// is missing, say, or the file is read-only. Call it before long work. It changes nothing.
void check_writable(const std::filesystem::path& file);

} // namespace antipode

#pragma once

#include <sndfile.h>

#include <filesystem>

namespace antipode {

/// Opens it for reading, as `sf_open` does. Each of platform/posix and platform/windows defines it.
SNDFILE* open_sound(const std::filesystem::path& path, SF_INFO& format);

} // namespace antipode

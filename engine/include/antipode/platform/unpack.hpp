#pragma once

#include <filesystem>
#include <string>
#include <string_view>
#include <vector>

namespace antipode {

struct PackedFile {
    std::string name; ///< Its path within the folder, such as "models/cart.glb".
    std::string_view bytes;
};

/// Turns files that are built into the program into a folder, from which scenes and scripts can load them.
///
/// The folder is antipode/unpacked/NAME in the user's cache: $XDG_CACHE_HOME or ~/.cache, AppData\Local on
/// Windows, or memory in a browser. It is the same in every run, so a scripted game finds its saves. A file
/// is written only if it is missing or differs. If the cache cannot be written, the folder is a temporary one
/// that lasts until the program ends.
///
/// Throws InputError unless `name` is made of letters, digits, `-` and `_`, and each file lies within the
/// folder.
std::filesystem::path unpack_folder(const std::string& name, const std::vector<PackedFile>& files);

} // namespace antipode

#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace antipode::scripting {

/// A text in a script or a scene, which may be the name of a file in the game's folder.
struct Mention {
    enum class Kind : std::uint8_t {
        file,   ///< If it looks like a file's name, the file must be there.
        module, ///< It is given to `require`.
        data,   ///< It counts only if there is such a file.
    };

    std::string text;  ///< A `*` stands for each part that a script works out.
    std::string where; ///< Such as "game.lua:12".
    Kind kind = Kind::file;
};

/// The strings in a Lua file. Those that are joined by `..` make one: `"levels/" .. n .. ".json"` gives
/// "levels/*.json", and so does the format "levels/%d.json".
std::vector<Mention> script_mentions(std::string_view source, const std::string& file);

} // namespace antipode::scripting

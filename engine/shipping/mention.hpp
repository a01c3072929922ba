#pragma once

#include <cstdint>
#include <string>

namespace antipode::shipping {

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

} // namespace antipode::shipping

#pragma once

#include <string>

namespace antipode {

/// A Lua script on an entity or a world. It runs while a Game plays that world.
struct ScriptDef {
    /// A file in the game's folder, such as "door.lua", or a ready behaviour, such as "pickup".
    std::string name{};
    std::string parameters{}; ///< Empty, or a JSON object with values for some that the script declares.

    bool operator==(const ScriptDef&) const = default;
};

} // namespace antipode

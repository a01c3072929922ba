#pragma once

#include <antipode/assets/image.hpp>
#include <antipode/entities/script_def.hpp>

#include <optional>

namespace antipode {

/// What makes a world a game of its own, with no C++.
struct GameDef {
    std::string title{}; ///< Of its window, and of what `antipode export` makes.
    std::optional<Image> icon{};
    std::optional<ScriptDef> script{};

    /// The game's folder. Scripts are named from here, and can load nothing that lies outside it. For a scene
    /// it is that of its file. Empty means the current folder.
    std::filesystem::path folder{};
};

} // namespace antipode

#pragma once

#include <antipode/game/game.hpp>

namespace antipode {

/// Ctrl+S, and the panel's button.
class QuickSave {
public:
    explicit QuickSave(const std::filesystem::path& first) : file(first.string()), replaceable_(file) {}

    /// Calls Game::save, or else writes the world. The HUD's message says how that went.
    void save(World& world, Game& game);

    std::string file;

private:
    std::string replaceable_; ///< The file that saving may replace with no warning.
};

} // namespace antipode

#pragma once

#include <antipode/app/app.hpp>
#include <antipode/app/game.hpp>
#include <antipode/render/offscreen.hpp>
#include <antipode/surfaces/catalogue.hpp>
#include <antipode/tools/exhibit.hpp>

namespace antipode {

struct RunOptions {
    RenderOptions render{}; ///< Its size is the window's, before the display's scale.
    bool vsync = true;
    std::optional<bool> panel{}; ///< Whether the side panel starts open. By default, with both views.
    std::filesystem::path save_file = "save.json"; ///< Where Ctrl+S writes, until the user types another.

    /// Whether the window chooses the quality and resolution itself, as the best that play smoothly.
    bool auto_quality = false;
    bool starts_editing = false; ///< For run_scene.
};

// Each of these is a loop over an App that has the tools, and returns an exit status once its window closes.
// An Error is printed to standard error, and gives 2 for an InputError and 1 for any other.

int run(World& world, Game& game, const RunOptions& options = {});
int run(World& world, const std::function<void(Seconds)>& update = {}, const RunOptions& options = {});

/// Plays a scene file, with the editor behind Ctrl+E. The world is made anew each time that play starts, and
/// when the file changes, so the game should find its entities by name.
int run_scene(const std::filesystem::path& file, Game& game, const RunOptions& options = {},
              const Catalogue& catalogue = {});

/// Shows a picture of each exhibit, and runs the one that is clicked.
int run_gallery(const std::vector<Exhibit>& exhibits, const RunOptions& options = {});

/// Runs `work` and reports any Error from it in the same way. For a program's `main`.
int report_errors(const std::function<void()>& work);

} // namespace antipode

#pragma once

#include "game/step.hpp"
#include "game/step_clock.hpp"
#include "tools/console.hpp"
#include "tools/explorer.hpp"
#include "tools/frame_times.hpp"
#include "tools/quick_save.hpp"
#include "tools/teaching.hpp"
#include "ui/display.hpp"

namespace antipode {

struct ToolOptions {
    std::optional<bool> panel{}; ///< These two are as in RunOptions.
    std::filesystem::path save_file = "save.json";
    bool has_gallery = false; ///< Whether there is one to go back to.
};

struct PanelState {
    bool is_open = false;
    bool insists = false; ///< The game asked for it to start open, even if it must cover the views.
    std::optional<bool> is_open_when_wide{}; ///< Set while there is no room for it beside the views.

    bool covers_views() const { return is_open && is_open_when_wide.has_value(); }
};

/// All that a finished game leaves out.
struct Tools {
    Tools(const World& world, const Game& game, Views views, const ToolOptions& options);

    PanelState panel;
    Explorer explorer;
    Teaching teaching;
    QuickSave quick_save;
    FrameTimes times;
    bool has_gallery;
    Console console;
    std::vector<EntityId> also_selected; ///< Beside Game::selected.
    bool is_muted = false;
    bool wants_screenshot = false;
};

/// What the panel, the shortcuts and the editor act on. It is put together for each use.
struct Workbench {
    World& world;
    Game& game;
    StepClock& clock;
    Display& display;
    Tools& tools;

    /// The view distance keeps its length in laps.
    void change_surface(const std::string& field, const SurfaceValue& value) const;
    void toggle_minimap() const;

    /// Selects the entity that the id pass calls `id`, or nothing.
    void select(std::uint32_t id) const;

    /// As screenshot-N.png, in the current folder.
    void save_screenshot(const Target& picture) const;
};

} // namespace antipode

#pragma once

#include <antipode/audio/mixer.hpp>
#include <antipode/input/input.hpp>
#include <antipode/render/offscreen.hpp>

namespace antipode {

/// A label over a place. Out of view it waits at the screen's edge, on the side of the short way there.
struct Marker {
    Place at{};
    std::string label{};
    Color color = rgb(0xffe066);
};

/// What a window shows over the world.
struct Hud {
    std::vector<std::string> lines{}; ///< Emptied before each update.
    std::vector<Marker> markers{};    ///< Emptied before each update.
    std::string message{};            ///< The window takes it, and shows it for a few seconds.
    bool read_out = true;             ///< Position, heading and frame rate.
};

/// A button in the panel, and a shortcut.
struct Command {
    std::string label{};
    char key = 0; ///< The capital letter on the key, or 0 for none. It overrides the window's own.
    std::function<void(World&)> action{};
};

namespace experimental {

/// Makes a game a 2D one, which keeps its own state and draws it on canvases. The window then leaves out the
/// 3D world's controls, shortcuts and saves, and starts with its panel closed.
struct Arcade {
    struct Control {
        std::string action;
        std::string label;
    };

    std::string name;              ///< The user's choice of keys is kept in the UserData NAME-keys.
    std::vector<Control> controls; ///< The panel lists these, and lets the user change their first keys.
};

} // namespace experimental

/// What makes a world into a game. Every field has a usable default.
struct Game {
    std::string title = "Antipode";
    std::string summary{}; ///< A sentence or two for the panel and the gallery.

    std::function<void(World&, Seconds)> update{}; ///< Before each step.
    std::function<void(World&)> panel{};           ///< May add Dear ImGui widgets to the side panel.
    std::function<void(World&)> windows{};         ///< Each frame. May open Dear ImGui windows.
    std::function<void(const World&, experimental::Screen&)> draw{}; ///< Each frame, with blank canvases.
    std::vector<Command> commands{};
    std::optional<experimental::Arcade> arcade{};

    Input input{};
    Hud hud{};
    std::vector<Cue> cues{}; ///< The window takes them, and plays them. Only the last few are kept.
    Entity selected{};       ///< The last entity clicked, which both views highlight.
    bool steers = true;      ///< Whether the window moves the player, or the free camera, by `input`.
    bool finished = false;   ///< Set it to close the window.
};

/// What the game's `draw` makes of the world, for Offscreen::draw.
experimental::Screen screen_of(const World& world, const Game& game, const RenderOptions& options = {});

/// Moves a game on by exactly `duration`, with one update before each step. It needs no window.
void simulate(World& world, Game& game, Seconds duration = World::step_duration);

} // namespace antipode

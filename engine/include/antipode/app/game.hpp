#pragma once

#include <antipode/input/input.hpp>
#include <antipode/render/canvas.hpp>
#include <antipode/world/world.hpp>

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

/// What makes a world into a game. Every field has a usable default.
struct Game {
    std::string title = "Antipode";
    std::string summary{}; ///< A sentence or two for the panel and the gallery.

    std::function<void(World&, Seconds)> update{}; ///< Before each step.
    std::function<void(World&)> panel{};           ///< May add Dear ImGui widgets to the side panel.
    std::function<void(World&)> windows{};         ///< Each frame. May open Dear ImGui windows.
    std::function<void(const World&, experimental::Canvas&)> draw{}; ///< Each frame, with an empty canvas.
    std::vector<Command> commands{};

    Input input{};
    Hud hud{};
    Entity selected{};     ///< The last entity clicked, which both views highlight.
    bool steers = true;    ///< Whether the window moves the player, or the free camera, by `input`.
    bool finished = false; ///< Set it to close the window.
};

/// What the game's `draw` makes of the world, for Offscreen::draw.
experimental::Canvas canvas_of(const World& world, const Game& game);

/// Moves a game on by exactly `duration`, with one update before each step. It needs no window.
void simulate(World& world, Game& game, Seconds duration = World::step_duration);

} // namespace antipode

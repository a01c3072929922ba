#pragma once

#include <antipode/audio/mixer.hpp>
#include <antipode/geometry/map_projection.hpp>
#include <antipode/input/input.hpp>
#include <antipode/render/offscreen.hpp>

namespace antipode {

/// A label over a place. Out of view it waits at the screen's edge, on the side of the short way there.
struct Marker {
    Place at{};
    std::string label{};
    Color color = rgb(0xffe066);
    bool map_only = false; ///< It is only a small dot on the minimap.
};

/// The whole world, with the viewer and the markers, at the top right of the intrinsic view.
struct Minimap {
    MapProjection projection{.kind =
                                 MapKind::winkel_tripel}; ///< For a sphere. Other surfaces show their domain.
    double width = 0.22;                                  ///< About its share of the view's.
};

/// What a window shows over the world.
struct Hud {
    std::vector<std::string> lines{}; ///< Emptied before each update.
    std::vector<Marker> markers{};    ///< Emptied before each update.
    std::string message{};            ///< The window takes it, and shows it for a few seconds.
    std::optional<Minimap> minimap{};
    bool read_out = true; ///< Position, heading and frame rate.
};

/// A button in the panel, and a shortcut.
struct Command {
    std::string label{};
    char key = 0; ///< The capital letter on the key, or 0 for none. It overrides the window's own.
    std::function<void(World&)> action{};
};

/// How the window steers the player.
struct Pace {
    double walk = 6; ///< These two are in metres a second.
    double run = 18;
    Metres jump = 1.7;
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
    std::function<void(World&)> save{}; ///< If set, Ctrl+S calls this, and does not write the world itself.
    std::vector<Command> commands{};
    std::optional<experimental::Arcade> arcade{};

    Input input{};
    Hud hud{};
    std::vector<Cue> cues{}; ///< The window takes them, and plays them. Only the last few are kept.
    Entity selected{};       ///< The last entity clicked, which both views highlight.
    bool steers = true;      ///< Whether the window moves the player, or the free camera, by `input`.
    Pace pace{};
    bool has_tools =
        true; ///< False leaves out what would be cheating: flying, going home, sliders and the like.
    bool frozen = false;   ///< Updates go on, as a menu needs, but the world stands still and is not steered.
    bool finished = false; ///< Set it to close the window.
};

/// The game's own drawing and its minimap, for Offscreen::draw.
experimental::Screen screen_of(const World& world, const Game& game, const RenderOptions& options = {});

/// Moves a game on by exactly `duration`, with one update before each step. It needs no window.
void simulate(World& world, Game& game, Seconds duration = World::step_duration);

} // namespace antipode

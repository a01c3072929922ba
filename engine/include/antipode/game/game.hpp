#pragma once

#include <antipode/game/audio_controls.hpp>
#include <antipode/game/camera.hpp>
#include <antipode/game/cue.hpp>
#include <antipode/game/hud.hpp>
#include <antipode/game/menu.hpp>
#include <antipode/game/player_settings.hpp>
#include <antipode/game/scripts.hpp>

namespace antipode {

/// A shortcut, and a button in the tools' panel.
struct Command {
    std::string label{};
    char key = 0; ///< The capital letter on the key, or 0 for none. It overrides the window's own.
    std::function<void(World&)> action{};
};

namespace experimental {

struct Screen;

/// Makes a game a 2D one, which keeps its own state and draws it on canvases. The window then leaves out the
/// 3D world's controls, shortcuts and saves, and starts with its panel closed.
struct Arcade {
    using Control = PlayerSettings::Control;

    std::string name;              ///< The user's choice of keys is kept in the UserData NAME-keys.
    std::vector<Control> controls; ///< The panel lists these, and lets the user change their first keys.
};

} // namespace experimental

/// What makes a world into a game. Every field has a usable default.
///
/// `draw` and `arcade` have experimental types. They stay here for the programs that were written for 0.1.
struct Game {
    std::string title = "Antipode";
    std::string summary{}; ///< A sentence or two for the panel and the gallery.

    std::function<void(World&, Seconds)> update{}; ///< Before each step.
    std::function<void(World&)> panel{};           ///< May add Dear ImGui widgets to the tools' panel.
    std::function<void(World&)> windows{};         ///< Each frame. May open Dear ImGui windows.
    std::function<void(const World&, experimental::Screen&)> draw{}; ///< Each frame, with blank canvases.
    std::function<void(World&)> save{}; ///< If set, the tools' Ctrl+S calls this, and writes nothing itself.
    std::vector<Command> commands{};
    std::optional<experimental::Arcade> arcade{};

    Input input{};
    Hud hud{};
    std::vector<Cue> cues{}; ///< The window takes them, and plays them. Only the last few are kept.
    Entity selected{};       ///< The last entity clicked with the tools, which both views outline.
    bool steers = true;      ///< Whether `controller` and `camera` act on `input` before each update.
    Pace pace{};
    bool has_tools =
        true; ///< False leaves out what would be cheating: flying, going home, sliders and the like.
    bool frozen = false;   ///< Updates go on, but the world stands still and is not steered.
    bool finished = false; ///< Set it to close the window.

    CharacterController controller{}; ///< Steers the player.
    CameraRig camera{};
    ui::Menu menu{};
    PlayerSettings settings{};

    /// Called once, when a window first shows the game. It is the place to read UserData and to open a title
    /// menu, since tests and pictures then depend on neither.
    std::function<void(World&)> opened{};
    bool has_opened = false; ///< The window sets it.

    AudioControls audio{}; ///< Music, and cues that can be stopped and changed.
    Scripts scripts{};

    /// False leaves a touch screen with only the menu's button, for a game that is played by pointing.
    bool has_touch_controls = true;
};

/// Moves a game on by exactly `duration`. Before each step it runs the menu, steers and updates, just as a
/// window does. It needs no window.
void simulate(World& world, Game& game, Seconds duration = World::step_duration);

namespace ui {

/// A page for the volumes and the keys of Game::settings. Show it with `game.menu.push(settings_page(game))`.
Menu::Page settings_page(Game& game);

} // namespace ui

} // namespace antipode

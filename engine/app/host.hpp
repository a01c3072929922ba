#pragma once

#include "app/play.hpp"
#include "app/script_desk.hpp"
#include "platform/data_folder.hpp"
#include "platform/kept_settings.hpp"
#include "tools/scene_tools.hpp"
#include "ui/frame_view.hpp"
#include "ui/view_mouse.hpp"

#include <antipode/app/app.hpp>
#include <antipode/audio/mixer.hpp>

namespace antipode {

/// What an App is inside. It ties the window, the game, its sound and its picture together, a frame at a
/// time.
class Host {
public:
    /// `tools` counts only if the options ask for them.
    Host(const AppOptions& options, const ToolOptions& tools);

    /// With no duration it goes by the clock.
    bool frame(World& world, Game& game, std::optional<Seconds> duration = {});

    /// Forgets the game, and how the user had set the views.
    void start_over(const AppOptions& options, const ToolOptions& tools);
    /// It needs the tools. The frames that follow must be given the editor's world.
    void use_editor(std::unique_ptr<SceneTools> editor) { editor_ = std::move(editor); }

    void set_title(const std::string& title);
    Window& window() { return window_; }
    Display& display() { return display_; }
    Painter& painter() { return view_->painter; }

    /// False if there are unsaved edits, about which the user is then asked.
    bool may_leave();

    /// Called when all OpenGL objects have been lost, to drop any that are not the host's.
    std::function<void()> on_new_graphics;

private:
    /// What lasts as long as one Game is shown.
    struct Guest {
        Guest(World& world, Game& game, Host& host);

        Play play;
        KeptSettings settings;
        Mixer mixer;
        ScriptDesk scripts;
    };

    void follow_turning();
    void renew_graphics();
    void take_name_and_icon(const GameDef& def, Game& game);
    bool is_editing() const { return editor_ && editor_->is_editing(); }
    void admit(World& world, Game& game);
    void forget_game(Game& game);
    bool begin_frame(Game& game);
    void read_mouse(World& world, Game& game);
    TouchLayout touch_controls(World& world, const Game& game);
    void read_keys(World& world, Game& game, bool takes_clicks);
    void play_sounds(const World& world, Game& game);
    /// Returns the width that the panel takes, in pixels.
    int show_windows(World& world, Game& game);
    FrameReport draw(World& world, Game& game, Seconds duration);

    Window window_;
    DataFolderChoice data_folder_;
    std::string title_; ///< If it is empty, the window has the game's.
    std::string first_title_;
    std::string settings_title_; ///< Names the files of settings, for every game that follows the first.
    bool has_icon_;              ///< Of its own, which a game does not replace.
    Display display_;
    bool is_upright_ = false;
    bool has_dropped_a_view_ = false;              ///< For as long as it is upright.
    std::optional<FrameView> view_{std::in_place}; ///< Made anew if the graphics are lost.
    ViewMouse mouse_;
    std::optional<ToolOptions> tools_;
    std::unique_ptr<SceneTools> editor_;
    std::optional<Guest> guest_;
};

} // namespace antipode

#pragma once

#include "app/quality_governor.hpp"
#include "editor/editor.hpp"
#include "game/steering.hpp"
#include "platform/devices.hpp"
#include "tools/geometry_tools.hpp"
#include "ui/key_settings.hpp"
#include "view/orbit.hpp"

#include <antipode/app/run.hpp>

#include <deque>

namespace antipode {

/// Where a frame's time goes, smoothed over the last few.
struct FrameTimes {
    static constexpr std::array names{"simulate", "capture", "list images", "submit", "finish, show"};
    std::array<Seconds, names.size()> parts{};

    void add(Seconds simulating, const FrameReport& report, Seconds showing);
};

/// A game being played in a window: all that the panel, the mouse and the keys act on. It needs no OpenGL.
class Session {
public:
    Session(World& played, Game& rules, const RunOptions& options, bool from_gallery);

    /// Lets real time pass, in whole steps.
    void advance(Seconds duration);
    void step();
    Seconds unspent() const { return unspent_; }

    /// Each step sees at most one new press, so that keys act in their order however slow the frame was.
    void handle(const KeyEvent& event);
    void release_keys();

    /// Runs `work`. An Error from it becomes a message, and the game goes on.
    void attempt(const std::function<void()>& work);

    /// The view distance keeps its length in laps.
    void change_surface(const std::string& field, const SurfaceValue& value);

    /// Drops what refers to places in the world, which has been made anew.
    void forget_world();
    bool is_editing() const { return editor != nullptr && editor->is_editing(); }
    void save();
    void toggle_minimap();
    void toggle_trails();
    void toggle_arrow();
    void toggle_seams();

    /// The world as it is to be drawn now, with the tools and the selection.
    Snapshot snapshot(std::vector<Drawable> storage = {}) const;

    /// Selects the entity that the id pass calls `id`, or nothing.
    void select(std::uint32_t id);

    World& world;
    Game& game;
    const Surface first_surface;
    const bool has_gallery;

    RenderOptions render;
    std::optional<QualityGovernor> governor; ///< While the quality is automatic.
    FrameReport report;                      ///< Of the last frame.
    FrameTimes times;
    Orbit orbit;
    Steering steering;
    double divider = 0.56; ///< The intrinsic view's share of the width.
    bool panel_open;
    bool panel_insists; ///< The game asked for it to start open, even if it must cover the views.
    std::optional<bool> panel_open_when_wide; ///< Set while there is no room for it beside the views.
    bool paused = false;
    bool captures_cursor = false;
    bool is_muted = false;
    bool wants_screenshot = false;
    bool closes_once_saved = false;
    Editor* editor = nullptr; ///< For a scene file.
    std::string save_file;

    std::optional<KeySettings> keys; ///< For a 2D game.
    std::optional<Trails> trails;
    Triangle triangle;
    std::optional<CarriedArrow> arrow;

    std::string message;
    Seconds message_left = 0;

private:
    bool is_action_press(const KeyEvent& event) const;
    bool is_arcade_control(const KeyEvent& event) const;
    void take_waiting_keys();
    void take_key(const KeyEvent& event);
    void run_shortcut(const KeyEvent& event);
    void run_letter(char letter);

    std::string replaceable_; ///< The file that saving may replace with no warning.
    Seconds unspent_ = 0;     ///< Real time that no step has yet covered.
    std::deque<KeyEvent> waiting_keys_;
    bool has_unseen_press_ = false;
};

} // namespace antipode

#pragma once

#include "platform/system_window.hpp"
#include "render/target.hpp"

#include <antipode/platform/cursor.hpp>

#include <functional>

namespace antipode {

/// A window with OpenGL and Dear ImGui. Points are the window system's units, which may be several pixels.
class Window {
public:
    /// Sets Dear ImGui's fonts and style, before the first frame and whenever the display's scale changes.
    using Restyle = std::function<void(float display_scale, float pixels_per_point)>;

    /// Throws InputError if another is open.
    Window(const std::string& title, Size size, bool vsync, Restyle restyle);
    Window(const Window&) = delete;
    Window& operator=(const Window&) = delete;
    ~Window();

    /// Takes in events and starts Dear ImGui's frame. False once the user has closed the window. With nothing
    /// to animate, give it `patience`: the longest that it may wait for an event.
    bool begin_frame(Seconds patience = 0);

    /// Shows the picture, if there is one, at the left and under Dear ImGui's windows, which may be drawn on
    /// it.
    void end_frame(const Target* picture);

    /// Called by `begin_frame` when all OpenGL objects have been lost, to drop them and make new ones.
    std::function<void()> renew_graphics;

    // This frame's.

    const std::vector<KeyEvent>& events() const { return input_.events; }
    std::vector<std::filesystem::path>& dropped() {
        return input_.dropped;
    } ///< Whoever uses them removes them.
    const Vec2& cursor_motion() const { return moved_; } ///< In points.
    const Vec2& cursor_drag() const { return dragged_; } ///< The part made with a button held, or captured.
    bool is_touched() const { return input_.touch.is_used; }
    /// Reads the gamepads, and the touch controls, which it shows if the user plays by touch.
    void feed_controls(const TouchLayout& layout, Input& input);

    Size pixels() const { return pixels_; }
    double pixels_per_point() const { return pixels_per_point_; }
    double display_scale() const { return display_scale_; }

    SystemWindow& system() const { return *system_; }
    void set_size(Size size); ///< Before the display's scale.
    void set_cursor(CursorMode mode);
    bool cursor_is_captured() const { return cursor_ == CursorMode::captured; }

private:
    /// Dear ImGui's, of which there is only one.
    struct GuiContext {
        GuiContext();
        GuiContext(const GuiContext&) = delete;
        GuiContext& operator=(const GuiContext&) = delete;
        ~GuiContext();
    };

    void follow_display_scale();
    void start_graphics_anew() const;

    Size pixels_;
    GuiContext gui_;
    WindowInput input_;
    std::unique_ptr<SystemWindow> system_;
    Restyle restyle_;
    float display_scale_ = 0;
    float pixels_per_point_ = 1;
    bool is_in_frame_ = false;

    Gamepads gamepads_;
    TouchControls touch_controls_;
    CursorMode cursor_ = CursorMode::normal;
    Vec2 moved_{0};
    Vec2 dragged_{0};
};

/// Runs work that draws. It ignores a failure that comes of losing the graphics, as they will be renewed.
void unless_graphics_are_lost(const std::function<void()>& work);

} // namespace antipode

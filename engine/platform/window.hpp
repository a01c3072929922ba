#pragma once

#include "platform/devices.hpp"
#include "platform/gamepads.hpp"
#include "platform/gui_events.hpp"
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

    /// Takes in events and starts Dear ImGui's frame. False once the user has closed the window.
    bool begin_frame();
    void stay_open();

    /// Shows the picture, if there is one, at the left and under Dear ImGui's windows, which may be drawn on
    /// it.
    void end_frame(const Target* picture);

    static void wait_for_events(Seconds longest);

    // This frame's.

    const std::vector<KeyEvent>& events() const { return events_; }
    std::vector<std::filesystem::path> take_dropped() { return std::exchange(dropped_, {}); }
    const Vec2& cursor_motion() const { return moved_; } ///< In points.
    const Vec2& cursor_drag() const { return dragged_; } ///< The part made with a button held, or captured.
    void feed_gamepads(Input& input) { gamepads_.feed(input); }

    Size pixels() const { return pixels_; }
    double pixels_per_point() const { return pixels_per_point_; }
    double display_scale() const { return display_scale_; }

    void set_title(const std::string& title);
    void set_icon(const Image& icon);
    void set_size(Size size); ///< Before the display's scale.
    void set_full_screen(bool full_screen);
    bool is_full_screen() const { return windowed_.has_value(); }
    void set_cursor(CursorMode mode);
    bool cursor_is_captured() const { return cursor_ == CursorMode::captured; }

private:
    /// On the desktop, in points.
    struct Placing {
        glm::ivec2 corner{0};
        glm::ivec2 size{0};
    };

    void listen_to_mouse();
    void listen_to_keyboard();
    void follow_display_scale();

    GLFWwindow* window_;
    Restyle restyle_;
    bool vsync_;
    Size pixels_;
    float display_scale_ = 0;
    float pixels_per_point_ = 1;
    std::optional<Placing> windowed_; ///< Where it goes back to, while it fills the screen.
    bool is_icon_ = false;
    bool is_in_frame_ = false;

    std::vector<KeyEvent> events_;
    std::vector<std::filesystem::path> dropped_;
    HeldKeys held_keys_;
    GuiEvents gui_events_{window_};
    Gamepads gamepads_;
    CursorMode cursor_ = CursorMode::normal;
    CursorMotion motion_;
    CursorMotion drag_;
    Vec2 moved_{0};
    Vec2 dragged_{0};
};

} // namespace antipode

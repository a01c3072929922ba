#pragma once

#include "platform/devices.hpp"
#include "platform/gamepads.hpp"
#include "platform/gui_events.hpp"
#include "render/glfw_context.hpp"
#include "render/target.hpp"

#include <antipode/app/run.hpp>

namespace antipode {

/// A window with OpenGL and Dear ImGui. Points are the window system's units, which may be several pixels.
class Window {
public:
    explicit Window(const RunOptions& options);
    Window(const Window&) = delete;
    Window& operator=(const Window&) = delete;
    ~Window();

    /// Takes in events and starts Dear ImGui's frame. False once the user has closed the window.
    bool begin_frame();

    void stay_open() { glfwSetWindowShouldClose(window_, GLFW_FALSE); }
    /// Shows the picture, if there is one, at the left and under Dear ImGui's windows, which may be drawn on
    /// it.
    void end_frame(const Target* picture);

    /// This frame's.
    const std::vector<KeyEvent>& events() const { return events_; }
    const std::vector<std::filesystem::path>& dropped() const { return dropped_; }
    const Vec2& cursor_motion() const { return motion_; } ///< While it was dragged or captured.
    Size pixels() const { return pixels_; }
    void feed_gamepads(Input& input) { gamepads_.feed(input); }

    double pixels_per_point() const { return pixels_per_point_; }

    void set_title(const std::string& title);

    /// A captured cursor is hidden, and moves without limit.
    void capture_cursor(bool captured);
    bool cursor_is_captured() const;

private:
    void listen_to_mouse();
    void listen_to_keyboard();
    void follow_display_scale();

    GLFWwindow* window_;
    Size pixels_;
    bool is_icon_ = false;
    std::vector<KeyEvent> events_;
    std::vector<std::filesystem::path> dropped_;
    HeldKeys held_keys_;
    GuiEvents gui_events_{window_};
    Gamepads gamepads_;
    CursorMotion cursor_;
    Vec2 motion_{0};
    float display_scale_ = 0;
    float pixels_per_point_ = 1;
};

} // namespace antipode

#pragma once

#include "platform/devices.hpp"
#include "platform/gamepads.hpp"
#include "platform/touch_controls.hpp"

#include <antipode/assets/image.hpp>

#include <filesystem>
#include <memory>

namespace antipode {

/// What the user has done that Window has yet to pass on. Points are the system's units, which may be
/// several pixels.
struct WindowInput {
    std::vector<KeyEvent> events;
    std::vector<std::filesystem::path> dropped;
    CursorMotion motion;
    CursorMotion drag;
    TouchState touch;

    void move_cursor(const Vec2& point, bool is_dragging);
};

/// A desktop's window, or a web page. It has a current OpenGL context, and feeds Dear ImGui.
class SystemWindow {
public:
    SystemWindow() = default;
    SystemWindow(const SystemWindow&) = delete;
    SystemWindow& operator=(const SystemWindow&) = delete;
    virtual ~SystemWindow() = default;

    /// Takes in events, after waiting at most `patience` for one. False once the user has closed it.
    virtual bool poll(Seconds patience) = 0;
    virtual void stay_open() = 0;
    /// Tells Dear ImGui the size, the time and the events.
    virtual void begin_gui_frame() = 0;
    virtual void show_frame() = 0;

    virtual float content_scale() const = 0;
    virtual std::vector<PadState> gamepads() = 0;
    /// What the keys that print something are labelled in the user's layout.
    virtual std::map<Button, std::string> key_labels() const = 0;

    virtual void set_title(const std::string& title) = 0;
    virtual void set_icon(const Image& icon) = 0;
    virtual void set_size(const glm::ivec2& points) = 0;
    virtual void set_full_screen(bool full_screen) = 0;
    virtual bool is_full_screen() const = 0;
    virtual void capture_cursor(bool captured) = 0;

    // Only a web page has the rest.

    /// In points, where that is not the program's to choose.
    virtual std::optional<Size> given_size() const { return std::nullopt; }
    /// True once after the graphics context was lost and has come back, empty.
    virtual bool take_new_graphics() { return false; }
    /// The part after the `#`, once after the page opens and whenever the user changes it.
    virtual std::optional<std::string> take_address() { return std::nullopt; }
    virtual void go_to_address(const std::string& /*address*/) {}
    virtual void show_touch_controls(const TouchLayout& /*layout*/) {}
    /// Whether leaving the page would lose work.
    virtual void warn_before_leaving(bool /*warns*/) {}
};

/// Dear ImGui must have a context. Throws SystemError if there is no display, or its graphics are too old.
std::unique_ptr<SystemWindow> open_system_window(const std::string& title, Size size, bool vsync,
                                                 WindowInput& input);

} // namespace antipode

#include "platform/desktop/glfw_context.hpp"
#include "platform/desktop/glfw_keys.hpp"
#include "platform/desktop/glfw_pads.hpp"
#include "platform/desktop/gui_events.hpp"
#include "platform/system_window.hpp"

#include <antipode/platform/frames.hpp>

#include <glm/common.hpp>
#include <imgui_impl_glfw.h>

#include <algorithm>
#include <utility>

namespace antipode {
namespace {

bool has_button_down(GLFWwindow* window) {
    return std::ranges::any_of(
        std::array{GLFW_MOUSE_BUTTON_LEFT, GLFW_MOUSE_BUTTON_RIGHT, GLFW_MOUSE_BUTTON_MIDDLE},
        [&](int button) { return glfwGetMouseButton(window, button) == GLFW_PRESS; });
}

/// The one that holds a point of the desktop, or else the main one. Null if there is none.
GLFWmonitor* monitor_at(const glm::ivec2& point) {
    int count = 0;
    GLFWmonitor** const monitors = glfwGetMonitors(&count);
    for (GLFWmonitor* const monitor : std::span(monitors, static_cast<std::size_t>(count))) {
        glm::ivec2 corner(0);
        glm::ivec2 size(0);
        glfwGetMonitorWorkarea(monitor, &corner.x, &corner.y, &size.x, &size.y);
        if (glm::clamp(point, corner, corner + size) == point) return monitor;
    }
    return glfwGetPrimaryMonitor();
}

class GlfwWindow final : public SystemWindow {
public:
    GlfwWindow(const std::string& title, Size size, bool vsync, WindowInput& input);
    GlfwWindow(const GlfwWindow&) = delete;
    GlfwWindow& operator=(const GlfwWindow&) = delete;
    ~GlfwWindow() override;

    bool poll(Seconds patience) override;
    void stay_open() override { glfwSetWindowShouldClose(window_, GLFW_FALSE); }
    void begin_gui_frame() override;
    void show_frame() override { glfwSwapBuffers(window_); }

    float content_scale() const override;
    std::vector<PadState> gamepads() override { return pads_.read(); }
    std::map<Button, std::string> key_labels() const override { return glfw_key_labels(); }

    void set_title(const std::string& title) override { glfwSetWindowTitle(window_, title.c_str()); }
    void set_icon(const Image& icon) override;
    void set_size(const glm::ivec2& points) override;
    void set_full_screen(bool full_screen) override;
    bool is_full_screen() const override { return windowed_.has_value(); }
    void capture_cursor(bool captured) override;

private:
    /// On the desktop, in points.
    struct Placing {
        glm::ivec2 corner{0};
        glm::ivec2 size{0};
    };

    static GlfwWindow& owner_of(GLFWwindow* window) {
        return *static_cast<GlfwWindow*>(glfwGetWindowUserPointer(window));
    }
    void listen_to_mouse();
    void listen_to_keyboard();

    GLFWwindow* window_;
    WindowInput& input_;
    bool vsync_;
    std::optional<Placing> windowed_; ///< Where it goes back to, while it fills the screen.
    bool is_icon_ = false;
    bool is_captured_ = false;
    HeldKeys held_keys_;
    GuiEvents gui_events_{window_};
    GlfwPads pads_;
};

GlfwWindow::GlfwWindow(const std::string& title, Size size, bool vsync, WindowInput& input)
    : window_(open_glfw_window(size, title.c_str())), input_(input), vsync_(vsync) {
    glfwSwapInterval(vsync ? 1 : 0);
    glfwSetWindowUserPointer(window_, this);
    glfwSetWindowIconifyCallback(
        window_, [](GLFWwindow* window, int is_icon) { owner_of(window).is_icon_ = is_icon == GLFW_TRUE; });
    listen_to_mouse(); // first, so that the backend's callbacks call ours
    ImGui_ImplGlfw_InitForOpenGL(window_, true);
    listen_to_keyboard(); // last, since ours call the backend's
    glfwShowWindow(window_);
}

GlfwWindow::~GlfwWindow() {
    ImGui_ImplGlfw_Shutdown();
    glfwDestroyWindow(window_);
    glfwTerminate();
}

void GlfwWindow::listen_to_mouse() {
    glfwSetCursorPosCallback(window_, [](GLFWwindow* window, double x, double y) {
        const GlfwWindow& self = owner_of(window);
        self.input_.move_cursor({x, y}, self.is_captured_ || has_button_down(window));
    });
    glfwSetDropCallback(window_, [](GLFWwindow* window, int count, const char** paths) {
        owner_of(window).input_.dropped.assign(paths, paths + count);
    });
    glfwSetMouseButtonCallback(window_, [](GLFWwindow* window, int button, int action, int /*modifiers*/) {
        constexpr std::array buttons{Button::mouse_left, Button::mouse_right, Button::mouse_middle,
                                     Button::mouse_back, Button::mouse_forward};
        const auto index = static_cast<std::size_t>(button);
        if (index >= buttons.size()) return;
        GlfwWindow& self = owner_of(window);
        const bool down = action == GLFW_PRESS;
        const std::optional<Vec2>& at = self.input_.drag.position();
        self.input_.events.push_back({.button = buttons.at(index), .down = down, .at = at});
        if (button <= GLFW_MOUSE_BUTTON_MIDDLE) self.gui_events_.add_click({index, down, at});
    });
}

void GlfwWindow::listen_to_keyboard() {
    glfwSetKeyCallback(window_, [](GLFWwindow* window, int key, int scancode, int action, int modifiers) {
        GlfwWindow& self = owner_of(window);
        const KeyEvent event = self.held_keys_.matched(glfw_key_event(key, action, modifiers), scancode);
        if (action != GLFW_REPEAT) self.input_.events.push_back(event);
        self.gui_events_.add_key({key, scancode, action, modifiers}, event);
    });
    glfwSetCharCallback(window_, [](GLFWwindow* window, unsigned character) {
        GlfwWindow& self = owner_of(window);
        if (!self.input_.events.empty()) note_typed(self.input_.events.back(), character);
        self.gui_events_.add_character(character);
    });
}

bool GlfwWindow::poll(Seconds patience) {
    if (is_icon_) patience = std::max(patience, 0.1);
    patience > 0 ? glfwWaitEventsTimeout(patience) : glfwPollEvents();
    return glfwWindowShouldClose(window_) == 0;
}

void GlfwWindow::begin_gui_frame() {
    ImGui_ImplGlfw_NewFrame();
    gui_events_.pass_on();
}

float GlfwWindow::content_scale() const {
    float scale = 1;
    glfwGetWindowContentScale(window_, &scale, nullptr);
    return scale;
}

void GlfwWindow::set_icon(const Image& icon) {
    // GLFW only reads the pixels.
    const GLFWimage image{icon.size().width, icon.size().height,
                          const_cast<std::uint8_t*>(icon.rgba().data())};
    glfwSetWindowIcon(window_, 1, &image);
}

void GlfwWindow::set_size(const glm::ivec2& points) {
    if (windowed_) {
        windowed_->size = points;
    } else {
        glfwSetWindowSize(window_, points.x, points.y);
    }
}

void GlfwWindow::set_full_screen(bool full_screen) {
    if (full_screen == is_full_screen()) return;
    if (const auto back = std::exchange(windowed_, std::nullopt)) {
        glfwSetWindowMonitor(window_, nullptr, back->corner.x, back->corner.y, back->size.x, back->size.y, 0);
    } else {
        Placing now;
        glfwGetWindowPos(window_, &now.corner.x, &now.corner.y);
        glfwGetWindowSize(window_, &now.size.x, &now.size.y);
        GLFWmonitor* const monitor = monitor_at(now.corner + now.size / 2);
        const GLFWvidmode* const mode = monitor != nullptr ? glfwGetVideoMode(monitor) : nullptr;
        if (mode == nullptr) return;
        windowed_ = now;
        glfwSetWindowMonitor(window_, monitor, 0, 0, mode->width, mode->height, mode->refreshRate);
    }
    glfwSwapInterval(vsync_ ? 1 : 0); // some drivers forget it
}

void GlfwWindow::capture_cursor(bool captured) {
    is_captured_ = captured;
    glfwSetInputMode(window_, GLFW_CURSOR, captured ? GLFW_CURSOR_DISABLED : GLFW_CURSOR_NORMAL);
}

} // namespace

std::unique_ptr<SystemWindow> open_system_window(const std::string& title, Size size, bool vsync,
                                                 WindowInput& input) {
    return std::make_unique<GlfwWindow>(title, size, vsync, input);
}

void repeat_frames(const std::function<bool()>& frame) {
    while (frame()) {
    }
}

} // namespace antipode

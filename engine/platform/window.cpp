#include "platform/window.hpp"

#include "core/checks.hpp"
#include "platform/glfw_context.hpp"

#include <antipode/limits.hpp>

#include <glm/common.hpp>
#include <imgui_impl_glfw.h>
#include <imgui_impl_opengl3.h>

#include <algorithm>
#include <cmath>
#include <utility>

namespace antipode {
namespace {

bool is_window_open = false; // GLFW and Dear ImGui are started and stopped with it

Window& owner_of(GLFWwindow* window) {
    return *static_cast<Window*>(glfwGetWindowUserPointer(window));
}

bool has_button_down(GLFWwindow* window) {
    return std::ranges::any_of(
        std::array{GLFW_MOUSE_BUTTON_LEFT, GLFW_MOUSE_BUTTON_RIGHT, GLFW_MOUSE_BUTTON_MIDDLE},
        [&](int button) { return glfwGetMouseButton(window, button) == GLFW_PRESS; });
}

Size checked_size(Size size) {
    require_in("size: width", size.width, {1, limits::image_side});
    require_in("size: height", size.height, {1, limits::image_side});
    return size;
}

GLFWwindow* open_only_window(Size size, const std::string& title) {
    if (is_window_open) refuse("window", "one that is open already", "only one App at a time");
    GLFWwindow* const window = open_glfw_window(size, title.c_str());
    is_window_open = true;
    return window;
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

/// From what Dear ImGui has asked already: each question to an X server is a wait for its answer.
Size display_pixels() {
    const ImGuiIO& io = ImGui::GetIO();
    const auto pixels = [](float points, float scale) {
        return std::min(static_cast<int>(std::lround(points * scale)), limits::image_side);
    };
    return {pixels(io.DisplaySize.x, io.DisplayFramebufferScale.x),
            pixels(io.DisplaySize.y, io.DisplayFramebufferScale.y)};
}

} // namespace

Window::Window(const std::string& title, Size size, bool vsync, Restyle restyle)
    : window_(open_only_window(checked_size(size), title)), restyle_(std::move(restyle)), vsync_(vsync),
      pixels_(size) {
    glfwSwapInterval(vsync ? 1 : 0);
    ImGui::CreateContext();
    ImGui::GetIO().IniFilename = nullptr;
    glfwSetWindowUserPointer(window_, this);
    glfwSetWindowIconifyCallback(
        window_, [](GLFWwindow* window, int is_icon) { owner_of(window).is_icon_ = is_icon == GLFW_TRUE; });
    listen_to_mouse(); // first, so that the backend's callbacks call ours
    ImGui_ImplGlfw_InitForOpenGL(window_, true);
    listen_to_keyboard(); // last, since ours call the backend's
    ImGui_ImplOpenGL3_Init("#version 330 core");
    glfwShowWindow(window_);
}

Window::~Window() {
    ImGui_ImplOpenGL3_Shutdown();
    ImGui_ImplGlfw_Shutdown();
    ImGui::DestroyContext();
    glfwDestroyWindow(window_);
    glfwTerminate();
    is_window_open = false;
}

void Window::listen_to_mouse() {
    glfwSetCursorPosCallback(window_, [](GLFWwindow* window, double x, double y) {
        // A slow frame may hold both a drag and what the cursor did before and after it.
        Window& self = owner_of(window);
        self.motion_.moved_to({x, y});
        if (self.cursor_is_captured() || has_button_down(window)) {
            self.drag_.moved_to({x, y});
        } else {
            self.drag_.skip_to({x, y});
        }
    });
    glfwSetDropCallback(window_, [](GLFWwindow* window, int count, const char** paths) {
        owner_of(window).dropped_.assign(paths, paths + count);
    });
    glfwSetMouseButtonCallback(window_, [](GLFWwindow* window, int button, int action, int /*modifiers*/) {
        constexpr std::array buttons{Button::mouse_left, Button::mouse_right, Button::mouse_middle,
                                     Button::mouse_back, Button::mouse_forward};
        const auto index = static_cast<std::size_t>(button);
        if (index >= buttons.size()) return;
        Window& self = owner_of(window);
        const bool down = action == GLFW_PRESS;
        self.events_.push_back({.button = buttons.at(index), .down = down, .at = self.drag_.position()});
        if (button <= GLFW_MOUSE_BUTTON_MIDDLE) {
            self.gui_events_.add_click({index, down, self.drag_.position()});
        }
    });
}

void Window::listen_to_keyboard() {
    glfwSetKeyCallback(window_, [](GLFWwindow* window, int key, int scancode, int action, int modifiers) {
        Window& self = owner_of(window);
        const KeyEvent event = self.held_keys_.event_of(key, scancode, action, modifiers);
        if (action != GLFW_REPEAT) self.events_.push_back(event);
        self.gui_events_.add_key({key, scancode, action, modifiers}, event);
    });
    glfwSetCharCallback(window_, [](GLFWwindow* window, unsigned character) {
        Window& self = owner_of(window);
        if (!self.events_.empty()) note_typed(self.events_.back(), character);
        self.gui_events_.add_character(character);
    });
}

void Window::follow_display_scale() {
    float scale = 1;
    glfwGetWindowContentScale(window_, &scale, nullptr);
    scale = std::clamp(scale, 0.5F, 8.0F);
    // The framebuffer is in points or at the display's scale. The ratio strays from those during a resize,
    // since the two sizes are asked for in turn, and at a fractional scale it wavers as they are rounded.
    constexpr float wavering = 0.02F;
    const auto [least, most] = std::minmax({1.0F, scale});
    ImVec2& reported = ImGui::GetIO().DisplayFramebufferScale;
    const float ratio = pixels_.width > 0 ? std::clamp(reported.x, least, most) : pixels_per_point_;
    if (std::abs(reported.x - ratio) > wavering) reported = {ratio, ratio}; // glyphs are drawn at this scale
    if (scale == display_scale_ && std::abs(ratio - pixels_per_point_) < wavering) return;
    display_scale_ = scale;
    pixels_per_point_ = ratio;
    restyle_(display_scale_, pixels_per_point_);
}

bool Window::begin_frame() {
    if (std::exchange(is_in_frame_, false)) { // an exception cut the last one short
        events_.clear();
        ImGui::EndFrame();
    }
    glfwPollEvents();
    if (is_icon_ || Rect{0, 0, pixels_}.empty()) glfwWaitEventsTimeout(0.1);
    if (glfwWindowShouldClose(window_) != 0) return false;
    moved_ = motion_.take();
    dragged_ = drag_.take();
    ImGui_ImplGlfw_NewFrame();
    gui_events_.pass_on();
    pixels_ = display_pixels();
    ImGui_ImplOpenGL3_NewFrame();
    follow_display_scale();
    ImGui::NewFrame();
    is_in_frame_ = true;
    if (cursor_ == CursorMode::hidden && !ImGui::GetIO().WantCaptureMouse) {
        ImGui::SetMouseCursor(ImGuiMouseCursor_None); // its backend sets the cursor in every frame
    }
    return true;
}

void Window::end_frame(const Target* picture) {
    // Any that come before the next frame are kept for it, and so are releases that no game was shown for.
    std::erase_if(events_, [&](const KeyEvent& event) { return picture != nullptr || event.down; });
    is_in_frame_ = false;
    ImGui::Render();
    if (picture != nullptr && picture->size() == pixels_) {
        // A software renderer must finish the picture before it copies it, so give it all the work first.
        picture->draw_over();
        ImGui_ImplOpenGL3_RenderDrawData(ImGui::GetDrawData());
        picture->copy_to_window();
    } else {
        if (picture != nullptr) picture->copy_to_window();
        glBindFramebuffer(GL_FRAMEBUFFER, 0);
        ImGui_ImplOpenGL3_RenderDrawData(ImGui::GetDrawData());
    }
    gl::check_errors();
    glfwSwapBuffers(window_);
}

void Window::stay_open() {
    glfwSetWindowShouldClose(window_, GLFW_FALSE);
}

void Window::wait_for_events(Seconds longest) {
    glfwWaitEventsTimeout(longest);
}

void Window::set_title(const std::string& title) {
    glfwSetWindowTitle(window_, title.c_str());
}

void Window::set_icon(const Image& icon) {
    // GLFW only reads the pixels.
    const GLFWimage image{icon.size().width, icon.size().height,
                          const_cast<std::uint8_t*>(icon.rgba().data())};
    glfwSetWindowIcon(window_, 1, &image);
}

void Window::set_size(Size size) {
    checked_size(size);
    const float scale = display_scale_ > 0 ? display_scale_ / pixels_per_point_ : 1;
    const glm::ivec2 points(glm::round(scale * glm::vec2(size.width, size.height)));
    if (windowed_) {
        windowed_->size = points;
    } else {
        glfwSetWindowSize(window_, points.x, points.y);
    }
}

void Window::set_full_screen(bool full_screen) {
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

void Window::set_cursor(CursorMode mode) {
    const bool was_captured = cursor_is_captured();
    cursor_ = mode;
    const bool captured = cursor_is_captured();
    if (captured == was_captured) return;
    glfwSetInputMode(window_, GLFW_CURSOR, captured ? GLFW_CURSOR_DISABLED : GLFW_CURSOR_NORMAL);
    ImGuiConfigFlags& flags = ImGui::GetIO().ConfigFlags;
    flags = captured ? flags | ImGuiConfigFlags_NoMouse : flags & ~ImGuiConfigFlags_NoMouse;
    motion_.set_captured(captured);
    drag_.set_captured(captured);
}

} // namespace antipode

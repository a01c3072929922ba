#include "platform/window.hpp"

#include "core/checks.hpp"
#include "ui/theme.hpp"

#include <antipode/limits.hpp>

#include <imgui_impl_glfw.h>
#include <imgui_impl_opengl3.h>

#include <algorithm>
#include <cmath>

namespace antipode {
namespace {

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

Window::Window(const RunOptions& options)
    : window_(open_glfw_window(checked_size(options.render.size), "")), pixels_(options.render.size) {
    glfwSwapInterval(options.vsync ? 1 : 0);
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
}

void Window::listen_to_mouse() {
    glfwSetCursorPosCallback(window_, [](GLFWwindow* window, double x, double y) {
        // A slow frame may hold both a drag and what the cursor did before and after it.
        Window& self = owner_of(window);
        if (self.cursor_is_captured() || has_button_down(window)) {
            self.cursor_.moved_to({x, y});
        } else {
            self.cursor_.skip_to({x, y});
        }
    });
    glfwSetDropCallback(window_, [](GLFWwindow* window, int count, const char** paths) {
        owner_of(window).dropped_.assign(paths, paths + count);
    });
    glfwSetMouseButtonCallback(window_, [](GLFWwindow* window, int button, int action, int /*modifiers*/) {
        if (button > GLFW_MOUSE_BUTTON_MIDDLE) return;
        Window& self = owner_of(window);
        const bool down = action == GLFW_PRESS;
        self.events_.push_back({after(Button::mouse_left, button), 0, down});
        self.gui_events_.add_click({static_cast<std::size_t>(button), down, self.cursor_.position()});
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
    apply_theme(display_scale_, pixels_per_point_);
}

bool Window::begin_frame() {
    glfwPollEvents();
    if (is_icon_ || Rect{0, 0, pixels_}.empty()) glfwWaitEventsTimeout(0.1);
    if (glfwWindowShouldClose(window_) != 0) return false;
    motion_ = cursor_.take();
    ImGui_ImplGlfw_NewFrame();
    gui_events_.pass_on();
    pixels_ = display_pixels();
    ImGui_ImplOpenGL3_NewFrame();
    follow_display_scale();
    ImGui::NewFrame();
    return true;
}

void Window::end_frame(const Target* picture) {
    // Any that come before the next frame are kept for it, and so are releases that no game was shown for.
    std::erase_if(events_, [&](const KeyEvent& event) { return picture != nullptr || event.down; });
    dropped_.clear();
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

void Window::set_title(const std::string& title) {
    glfwSetWindowTitle(window_, title.c_str());
}

void Window::capture_cursor(bool captured) {
    glfwSetInputMode(window_, GLFW_CURSOR, captured ? GLFW_CURSOR_DISABLED : GLFW_CURSOR_NORMAL);
    ImGuiConfigFlags& flags = ImGui::GetIO().ConfigFlags;
    flags = captured ? flags | ImGuiConfigFlags_NoMouse : flags & ~ImGuiConfigFlags_NoMouse;
    cursor_.set_captured(captured);
}

bool Window::cursor_is_captured() const {
    return glfwGetInputMode(window_, GLFW_CURSOR) == GLFW_CURSOR_DISABLED;
}

} // namespace antipode

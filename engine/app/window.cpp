#include "app/window.hpp"

#include "app/theme.hpp"
#include "core/checks.hpp"

#include <antipode/limits.hpp>

#include <imgui_impl_glfw.h>
#include <imgui_impl_opengl3.h>

#include <algorithm>
#include <cmath>
#include <set>

namespace antipode {
namespace {

Window& owner_of(GLFWwindow* window) {
    return *static_cast<Window*>(glfwGetWindowUserPointer(window));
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
    ImGui_ImplGlfw_InitForOpenGL(window_, false);
    ImGui_ImplOpenGL3_Init("#version 330 core");
    listen();
    glfwShowWindow(window_);
}

Window::~Window() {
    ImGui_ImplOpenGL3_Shutdown();
    ImGui_ImplGlfw_Shutdown();
    ImGui::DestroyContext();
    glfwDestroyWindow(window_);
    glfwTerminate();
}

void Window::listen() {
    glfwSetWindowUserPointer(window_, this);
    glfwSetWindowFocusCallback(window_, ImGui_ImplGlfw_WindowFocusCallback);
    glfwSetCursorEnterCallback(window_, ImGui_ImplGlfw_CursorEnterCallback);
    glfwSetScrollCallback(window_, ImGui_ImplGlfw_ScrollCallback);
    glfwSetWindowIconifyCallback(
        window_, [](GLFWwindow* window, int is_icon) { owner_of(window).is_icon_ = is_icon == GLFW_TRUE; });
    glfwSetCursorPosCallback(
        window_, [](GLFWwindow* window, double x, double y) { owner_of(window).cursor_.moved_to({x, y}); });
    glfwSetDropCallback(window_, [](GLFWwindow* window, int count, const char** paths) {
        owner_of(window).dropped_.assign(paths, paths + count);
    });
    glfwSetCharCallback(window_, [](GLFWwindow* window, unsigned character) {
        owner_of(window).typed_.push_back({.character = character});
    });
    glfwSetKeyCallback(window_, [](GLFWwindow* window, int key, int /*scancode*/, int action, int modifiers) {
        if (action == GLFW_REPEAT) return;
        owner_of(window).events_.push_back(key_event(key, action, modifiers));
        const bool is_only_text =
            key < GLFW_KEY_ESCAPE && action == GLFW_PRESS && !owner_of(window).events_.back().with_control;
        if (key != GLFW_KEY_UNKNOWN && !is_only_text) owner_of(window).typed_.push_back({key, action});
    });
    glfwSetMouseButtonCallback(window_, [](GLFWwindow* window, int button, int action, int modifiers) {
        ImGui_ImplGlfw_MouseButtonCallback(window, button, action, modifiers);
        if (button > GLFW_MOUSE_BUTTON_MIDDLE) return;
        Window& self = owner_of(window);
        self.events_.push_back(
            {static_cast<Button>(static_cast<int>(Button::mouse_left) + button), 0, action == GLFW_PRESS});
        if (action == GLFW_PRESS && !self.cursor_is_captured()) self.cursor_.take(); // a drag starts here
    });
}

// Dear ImGui sees only which keys are down at each frame, so a quick press and release are spread over two,
// and a key never overtakes the text that was typed before it.
void Window::pass_on_typing() {
    std::set<int> changed;
    bool has_text = false;
    for (; !typed_.empty(); typed_.pop_front()) {
        const Typed& typed = typed_.front();
        if (typed.character != 0) {
            ImGui_ImplGlfw_CharCallback(window_, typed.character);
            has_text = true;
            continue;
        }
        if (typed.action == GLFW_RELEASE && !ImGui::GetIO().KeysDown[typed.key]) continue;
        const bool edits = typed.key >= GLFW_KEY_ESCAPE && typed.action == GLFW_PRESS;
        if ((has_text && edits) || !changed.insert(typed.key).second) return;
        ImGui_ImplGlfw_KeyCallback(window_, typed.key, 0, typed.action, 0);
    }
}

void Window::follow_display_scale() {
    float scale = 1;
    glfwGetWindowContentScale(window_, &scale, nullptr);
    scale = std::clamp(scale, 0.5F, 8.0F);
    if (scale == display_scale_) return;
    display_scale_ = scale;
    if (pixels_.width > 0) pixels_per_point_ = ImGui::GetIO().DisplayFramebufferScale.x;
    ImGui_ImplOpenGL3_DestroyDeviceObjects(); // the next frame makes them anew, with the new fonts
    apply_theme(display_scale_, pixels_per_point_);
}

bool Window::begin_frame() {
    glfwPollEvents();
    if (is_icon_ || Rect{0, 0, pixels_}.empty()) glfwWaitEventsTimeout(0.1);
    if (glfwWindowShouldClose(window_) != 0) return false;
    motion_ = cursor_.take();
    pass_on_typing();
    ImGui_ImplGlfw_NewFrame();
    pixels_ = display_pixels();
    follow_display_scale();
    ImGui_ImplOpenGL3_NewFrame();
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

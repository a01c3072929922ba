#include "platform/window.hpp"

#include "core/checks.hpp"

#include <antipode/limits.hpp>

#include <glm/common.hpp>
#include <imgui_impl_opengl3.h>

#include <algorithm>
#include <cmath>
#include <utility>

namespace antipode {
namespace {

bool is_window_open = false;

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

void WindowInput::move_cursor(const Vec2& point, bool is_dragging) {
    // A slow frame may hold both a drag and what the cursor did before and after it.
    motion.moved_to(point);
    is_dragging ? drag.moved_to(point) : drag.skip_to(point);
}

Window::GuiContext::GuiContext() {
    if (std::exchange(is_window_open, true)) {
        refuse("window", "one that is open already", "only one App at a time");
    }
    ImGui::CreateContext();
    ImGui::GetIO().IniFilename = nullptr;
}

Window::GuiContext::~GuiContext() {
    ImGui::DestroyContext();
    is_window_open = false;
}

Window::Window(const std::string& title, Size size, bool vsync, Restyle restyle)
    : pixels_(checked_size(size)), system_(open_system_window(title, size, vsync, input_)),
      restyle_(std::move(restyle)) {
    ImGui_ImplOpenGL3_Init(gl::shader_version);
}

Window::~Window() {
    ImGui_ImplOpenGL3_Shutdown();
}

void Window::follow_display_scale() {
    const float scale = std::clamp(system_->content_scale(), 0.5F, 8.0F);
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

void Window::start_graphics_anew() const {
    ImGui_ImplOpenGL3_Shutdown();
    ImGui_ImplOpenGL3_Init(gl::shader_version);
    if (renew_graphics) renew_graphics();
}

bool Window::begin_frame(Seconds patience) {
    if (std::exchange(is_in_frame_, false)) { // an exception cut the last one short
        input_.events.clear();
        ImGui::EndFrame();
    }
    if (!system_->poll(Rect{0, 0, pixels_}.empty() ? 0.1 : patience)) return false;
    if (system_->take_new_graphics()) start_graphics_anew();
    moved_ = input_.motion.take();
    dragged_ = input_.drag.take();
    system_->begin_gui_frame();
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
    std::erase_if(input_.events, [&](const KeyEvent& event) { return picture != nullptr || event.down; });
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
    system_->show_frame();
}

void Window::feed_controls(const TouchLayout& layout, Input& input) {
    gamepads_.feed(system_->gamepads(), input);
    touch_controls_.feed(input_.touch, input);
    system_->show_touch_controls(touch_controls_.layout = layout);
}

void Window::set_size(Size size) {
    checked_size(size);
    const float scale = display_scale_ > 0 ? display_scale_ / pixels_per_point_ : 1;
    system_->set_size(glm::round(scale * glm::vec2(size.width, size.height)));
}

void Window::set_cursor(CursorMode mode) {
    const bool was_captured = cursor_is_captured();
    cursor_ = mode;
    const bool captured = cursor_is_captured();
    if (captured == was_captured) return;
    system_->capture_cursor(captured);
    ImGuiConfigFlags& flags = ImGui::GetIO().ConfigFlags;
    flags = captured ? flags | ImGuiConfigFlags_NoMouse : flags & ~ImGuiConfigFlags_NoMouse;
    input_.motion.set_captured(captured);
    input_.drag.set_captured(captured);
}

void unless_graphics_are_lost(const std::function<void()>& work) {
    try {
        work();
    } catch (const Error&) {
        if (!gl::is_lost()) throw;
    }
}

} // namespace antipode

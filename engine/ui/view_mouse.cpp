#include "ui/view_mouse.hpp"

#include "ui/theme.hpp"

#include <glm/geometric.hpp>

#include <algorithm>
#include <cmath>
#include <utility>

namespace antipode {
namespace {

/// The same for the hand at any display scale.
Vec2 unscaled(const Vec2& points, const Window& window) {
    return points * window.pixels_per_point() / window.display_scale();
}

} // namespace

std::optional<Vec2> cursor_pixel(const Window& window) {
    if (!ImGui::IsMousePosValid()) return std::nullopt;
    return Vec2(ImGui::GetMousePos().x, ImGui::GetMousePos().y) * window.pixels_per_point();
}

ViewMouse::Area ViewMouse::area_under_cursor(const Display& display, const Window& window) {
    const std::optional<Vec2> pixel = cursor_pixel(window);
    if (ImGui::GetIO().WantCaptureMouse || !pixel) return Area::none;
    const double past_divider = (pixel->x - display.viewports().extrinsic.x) / window.pixels_per_point();
    if (display.render.views == Views::both && std::abs(past_divider) < em(0.4F)) return Area::divider;
    return past_divider < 0 ? Area::intrinsic : Area::extrinsic;
}

bool ViewMouse::is_over_a_view(const Display& display, const Window& window) {
    const Area area = area_under_cursor(display, window);
    return area == Area::intrinsic || area == Area::extrinsic;
}

void ViewMouse::feed_cursor(const std::optional<Vec2>& pixel, const Display& display, Input& input) {
    const Rect view = display.viewports().intrinsic;
    if (!view.empty()) input.set_view_size(view.size);
    const auto within = [&](const Rect& area) {
        const Vec2 local = pixel.value_or(Vec2(-1)) - Vec2(area.x, 0);
        const bool is_inside = Range{0, area.size.width - 0.5}.contains(local.x) &&
                               Range{0, area.size.height - 0.5}.contains(local.y);
        return is_inside ? std::optional(local) : std::nullopt;
    };
    const std::optional<Vec2> first = within(view);
    const std::optional<Vec2> second =
        display.has_second_canvas ? within(display.viewports().extrinsic) : std::nullopt;
    // A cursor that stays away says nothing, so that a test or a replay can feed its own.
    if (std::exchange(has_fed_cursor_, first || second) || has_fed_cursor_) {
        input.feed_cursor(first);
        input.feed_second_cursor(second);
    }
}

void ViewMouse::feed_click(const KeyEvent& event, const Display& display, const Window& window,
                           Input& input) {
    if (event.down && event.at && !window.cursor_is_captured()) {
        feed_cursor(*event.at * window.pixels_per_point(), display, input);
    }
}

void ViewMouse::drag(Display& display, const Window& window, Input& input) const {
    const ImGuiIO& io = ImGui::GetIO();
    const Vec2& motion = window.cursor_drag();
    if (dragged_ == Area::intrinsic) {
        input.feed_drag(unscaled(motion, window));
    } else if (dragged_ == Area::divider && cursor_pixel(window)) {
        display.divider = std::clamp(cursor_pixel(window)->x / display.render.size.width, 0.1, 0.9);
    } else if (dragged_ == Area::extrinsic && motion != Vec2(0)) {
        const Vec2 in_heights =
            motion * window.pixels_per_point() / static_cast<double>(display.render.size.height);
        if (io.MouseDown[ImGuiMouseButton_Right] || io.MouseDown[ImGuiMouseButton_Middle] || io.KeyShift) {
            display.orbit.pan(in_heights);
        } else {
            display.orbit.turn(in_heights);
        }
    }
}

std::optional<Vec2> ViewMouse::update(Display& display, const Window& window, Input& input, bool is_covered) {
    const ImGuiIO& io = ImGui::GetIO();
    if (window.cursor_is_captured()) {
        const Size view = display.viewports().intrinsic.size;
        feed_cursor(Vec2(view.width, view.height) / 2.0, display, input);
        input.feed_motion(unscaled(window.cursor_motion(), window));
        input.feed_drag(unscaled(window.cursor_drag(), window));
        input.feed_wheel(io.MouseWheel);
        return std::nullopt;
    }
    const Area hovered = is_covered ? Area::none : area_under_cursor(display, window);
    feed_cursor(hovered == Area::none ? std::nullopt : cursor_pixel(window), display, input);
    if (hovered == Area::intrinsic || (hovered == Area::extrinsic && display.has_second_canvas)) {
        input.feed_motion(unscaled(window.cursor_motion(), window));
        input.feed_wheel(io.MouseWheel);
    } else if (hovered == Area::extrinsic && io.MouseWheel != 0) {
        display.orbit.zoom(std::pow(0.85, io.MouseWheel));
    }

    if (std::ranges::any_of(io.MouseClicked, std::identity())) {
        dragged_ = hovered;
        travelled_ = 0;
    }
    if (hovered == Area::divider || dragged_ == Area::divider) {
        ImGui::SetMouseCursor(ImGuiMouseCursor_ResizeEW);
    }
    travelled_ += glm::length(window.cursor_drag());
    const bool is_click = travelled_ < em(0.25F);
    if (!is_click) drag(display, window, input);
    if (ImGui::IsAnyMouseDown()) return std::nullopt;

    const Area pressed = std::exchange(dragged_, Area::none);
    const bool is_in_a_view = pressed == Area::intrinsic || pressed == Area::extrinsic;
    if (!is_click || !is_in_a_view || !io.MouseReleased[ImGuiMouseButton_Left]) return std::nullopt;
    const ImVec2 point = io.MouseClickedPos[ImGuiMouseButton_Left];
    return Vec2(point.x, point.y) * window.pixels_per_point();
}

} // namespace antipode

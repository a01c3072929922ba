#include "app/mouse.hpp"

#include "ui/theme.hpp"

#include <glm/geometric.hpp>

#include <algorithm>
#include <cmath>

namespace antipode {
namespace {

void look_by(Session& session, const Vec2& motion) {
    const Degrees per_point = 3.4 / em(1); // the same for the hand at any display scale
    if (session.game.steers) look(session.world, per_point * motion.x, -per_point * motion.y);
}

} // namespace

Mouse::Area Mouse::area_under_cursor(const Session& session, double pixels_per_point) {
    const ImGuiIO& io = ImGui::GetIO();
    if (io.WantCaptureMouse || !ImGui::IsMousePosValid()) return Area::none;
    const double past_divider =
        io.MousePos.x - Viewports(session.render, session.divider).extrinsic.x / pixels_per_point;
    if (session.render.views == Views::both && std::abs(past_divider) < em(0.4F)) return Area::divider;
    return past_divider < 0 ? Area::intrinsic : Area::extrinsic;
}

bool Mouse::is_over_a_view(const Session& session, const Window& window) {
    const Area area = area_under_cursor(session, window.pixels_per_point());
    return area == Area::intrinsic || area == Area::extrinsic;
}

void Mouse::drag(Session& session, const Vec2& motion, double pixels_per_point) const {
    const ImGuiIO& io = ImGui::GetIO();
    if (dragged_ == Area::intrinsic) {
        look_by(session, motion);
    } else if (dragged_ == Area::divider && ImGui::IsMousePosValid()) {
        session.divider = std::clamp(io.MousePos.x * pixels_per_point / session.render.size.width, 0.1, 0.9);
    } else if (dragged_ == Area::extrinsic && motion != Vec2(0)) {
        const Vec2 in_heights = motion * pixels_per_point / static_cast<double>(session.render.size.height);
        if (io.MouseDown[ImGuiMouseButton_Right] || io.MouseDown[ImGuiMouseButton_Middle] || io.KeyShift) {
            session.orbit.pan(in_heights);
        } else {
            session.orbit.turn(in_heights);
        }
    }
}

void Mouse::update(Session& session, const Window& window, Painter& painter) {
    const ImGuiIO& io = ImGui::GetIO();
    const double pixels_per_point = window.pixels_per_point();
    const Area hovered =
        window.cursor_is_captured() ? Area::intrinsic : area_under_cursor(session, pixels_per_point);
    if (io.MouseWheel != 0 && hovered == Area::intrinsic) zoom_camera(session.world, io.MouseWheel);
    if (io.MouseWheel != 0 && hovered == Area::extrinsic) session.orbit.zoom(std::pow(0.85, io.MouseWheel));
    if (window.cursor_is_captured()) {
        look_by(session, window.cursor_motion());
        return;
    }

    if (std::ranges::any_of(io.MouseClicked, std::identity())) {
        dragged_ = hovered;
        travelled_ = 0;
    }
    if (hovered == Area::divider || dragged_ == Area::divider) {
        ImGui::SetMouseCursor(ImGuiMouseCursor_ResizeEW);
    }
    travelled_ += glm::length(window.cursor_motion());
    const bool is_click = travelled_ < em(0.25F);
    if (!is_click) drag(session, window.cursor_motion(), pixels_per_point);
    if (ImGui::IsAnyMouseDown()) return;

    if (is_click && !session.game.arcade && session.game.has_tools &&
        io.MouseReleased[ImGuiMouseButton_Left] &&
        (dragged_ == Area::intrinsic || dragged_ == Area::extrinsic)) {
        const ImVec2 point = io.MouseClickedPos[ImGuiMouseButton_Left];
        const glm::ivec2 pixel(Vec2(point.x, point.y) * pixels_per_point);
        session.select(
            painter.pick(session.snapshot(), session.render, session.divider, session.orbit, pixel));
    }
    dragged_ = Area::none;
}

} // namespace antipode

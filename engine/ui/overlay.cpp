#include "ui/overlay.hpp"

#include "game/pixels.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>
#include <glm/common.hpp>
#include <glm/geometric.hpp>

#include <algorithm>
#include <cmath>
#include <utility>

namespace antipode {
namespace {

PixelBox box_of(const Rect& viewport) {
    return {{viewport.x, 0}, {viewport.size.width, viewport.size.height}};
}

std::string as_lines(const std::vector<std::string>& lines) {
    return fmt::format("{}", fmt::join(lines, "\n"));
}

} // namespace

Overlay::Overlay(PixelCanvas& canvas, const Display& display, double display_scale)
    : canvas_(canvas), display_(display), intrinsic_(box_of(display.viewports().intrinsic)),
      extrinsic_(box_of(display.viewports().extrinsic)),
      em_(std::round(std::max(17 * display_scale, std::min(main_view().size.x, main_view().size.y) / 46))) {}

void Overlay::caption(const PixelBox& view, const Vec2& at, const Vec2& pivot, const std::string& text,
                      Color color) {
    if (text.empty()) return;
    const Vec2 padding = em_ * Vec2(0.5, 0.25);
    const PixelBox room = view.inset(em_ / 2);
    const Paragraph lines(text, em_, room.size.x - 2 * padding.x);
    const Vec2 size = lines.size() + 2.0 * padding;
    const Vec2 corner = glm::max(glm::min(at - pivot * size, room.at(Vec2(1)) - size), room.corner);
    canvas_.fill({corner, size}, shade, 0.68, 0.3 * em_);
    canvas_.paragraph(lines, corner + padding, 0, color);
}

void Overlay::draw_pointer(const Surface& surface, const Viewpoint& viewpoint, const Marker& marker) {
    const glm::dvec4 clip = intrinsic_projection(viewpoint, display_.viewports().intrinsic.size).matrix() *
                            glm::dvec4(surface.displacement(viewpoint.eye, marker.at), 1);
    constexpr double edge = 0.9;
    const double beyond = std::max(std::abs(clip.x), std::abs(clip.y)) / edge;
    const bool in_view = beyond < clip.w;
    const Vec2 on_screen =
        clip.w > 0 ? Vec2(clip) / std::max(beyond, clip.w) : Vec2(std::copysign(edge, clip.x), 0);
    const Vec2 at = intrinsic_.at((Vec2(on_screen.x, -on_screen.y) + 1.0) / 2.0);
    const Vec2 tip = 0.55 * em_ * (in_view ? Vec2(0, 1) : glm::normalize(at - intrinsic_.at(Vec2(0.5))));
    const Vec2 side(tip.y, -tip.x);
    canvas_.triangle(at + tip, at - tip - side, at - tip + side, marker.color);
    const Metres distance = surface.distance(viewpoint.subject, marker.at);
    caption(intrinsic_, at - Vec2(0, 0.8 * em_), {0.5, 1},
            fmt::format("{}{}{:.0f} m", marker.label, marker.label.empty() ? "" : "  ", distance),
            marker.color);
}

/// In the extrinsic view a person is too small to find without one.
void Overlay::draw_ring(const Layout& layout, const Marker& marker) {
    const Embedded here = layout.embed(marker.at);
    const Orbit& orbit = display_.orbit;
    const auto pixel = pixel_at(orbit.projection(display_.viewports().extrinsic.size), here.point + here.up);
    if (!pixel || !extrinsic_.contains(extrinsic_.corner + *pixel)) return;
    const Vec2 at = extrinsic_.corner + *pixel;
    const bool faces_away = glm::dot(here.up, glm::normalize(orbit.position() - here.point)) < -0.25;
    const double opacity = faces_away ? 0.35 : 1;
    canvas_.ring(at, 0.7 * em_, 0.1 * em_, marker.color, opacity);
    canvas_.text(marker.label, at + Vec2(0.9 * em_, 0), {0, 0.5}, em_, marker.color, opacity);
}

void Overlay::draw_markers(const Surface& surface, const Hud& hud, const Viewpoint& viewpoint,
                           const Layout* layout) {
    const bool has_rings = extrinsic_.size.x > 0 && layout != nullptr;
    if (has_rings) draw_ring(*layout, {viewpoint.subject, "you", {}});
    for (const Marker& marker : hud.markers) {
        if (marker.map_only) continue;
        if (intrinsic_.size.x > 0) draw_pointer(surface, viewpoint, marker);
        if (has_rings) draw_ring(*layout, marker);
    }
    if (display_.render.views != Views::both) return;
    const Vec2 grip = em_ * Vec2(0.4, 2.8);
    canvas_.fill({extrinsic_.at({0, 0.5}) - grip / 2.0, grip}, rgb(0xe8ecf4), 0.8, 0.2 * em_);
}

void Overlay::draw_captions(const Hud& hud, const Remarks& remarks) {
    const PixelBox& main = main_view();
    const PixelBox& aside = extrinsic_.size.x > 0 ? extrinsic_ : intrinsic_;
    std::vector<std::string> lines = remarks.above;
    lines.insert(lines.end(), hud.lines.begin(), hud.lines.end());
    lines.insert(lines.end(), remarks.below.begin(), remarks.below.end());
    caption(main, main.corner, {0, 0}, as_lines(lines));
    caption(main, main.at({0, 1}), {0, 1}, remarks.hint);
    caption(aside, aside.at({1, 0.925}), {1, 1}, as_lines(remarks.notes), rgb(0xffd98a));
    caption(main, main.at({0.5, 0.3}), {0.5, 0}, remarks.problem, rgb(0xff9c8f));
}

void Overlay::draw_message(const std::string& message, bool has_menu) {
    const PixelBox& view = has_menu ? canvas_.whole() : main_view();
    caption(view, view.at({0.5, has_menu ? 1 : 0.81}), {0.5, 1}, message, rgb(0xffe066));
}

const std::string& MessageTimer::update(Hud& hud, Seconds duration) {
    left_ -= duration;
    if (left_ <= 0) message_.clear();
    if (!hud.message.empty()) {
        message_ = std::exchange(hud.message, {});
        left_ = 3 + 0.04 * static_cast<double>(message_.size());
    }
    return message_;
}

} // namespace antipode

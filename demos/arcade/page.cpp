#include "arcade/page.hpp"

namespace demos {
namespace {

constexpr double margin = 18;

} // namespace

Page::Page(Canvas& canvas) : canvas_(canvas) {
    const Vec2 pixels(std::max(canvas.pixels().width, 1), std::max(canvas.pixels().height, 1));
    canvas.frame = {{0, 0}, pixels / std::min(pixels.x / 560, pixels.y / 720)};
    canvas.background = rgb(0x070a14);
}

Rectangle Page::chart_area(double footer) const {
    return {{margin, footer}, canvas_.frame.high - Vec2(margin, 72)};
}

Vec2 Page::at(double across, double from_top) const {
    return {std::lerp(margin, canvas_.frame.high.x - margin, across), canvas_.frame.high.y - from_top};
}

void Page::heading(std::string_view text, double across, Color color) const {
    canvas_.text(text, at(across, 42), 34, color, {across, 0});
}

void Page::subheading(std::string_view text, double across, Color color) const {
    canvas_.text(text, at(across, 62), 19, color, {across, 0});
}

void Page::footnote(std::string_view text, double across, int line, Color color) const {
    canvas_.text(text, {at(across, 0).x, 9 + 19 * line}, 18, color, {across, 0});
}

void Page::banner(std::string_view text, Color color, double opacity) const {
    canvas_.text(text, canvas_.frame.high * Vec2(0.5, 0.68), 52, color, {0.5, 0.5},
                 std::clamp(opacity, 0.0, 1.0));
}

Metres sight_on(const Surface& arena) {
    const auto& [curvature, scale] = arena.geometry();
    // Far enough to see your own copies, where there are any.
    if (curvature == Curvature::flat) return (arena.definition().gluings.empty() ? 0.45 : 1.05) * arena.lap();
    return (curvature == Curvature::spherical ? 1.8 : 4.2) * scale;
}

} // namespace demos

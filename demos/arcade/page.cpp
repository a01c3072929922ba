#include "arcade/page.hpp"

namespace demos {

Page::Page(Canvas& canvas, bool shows_embedding) : canvas_(canvas) {
    const Vec2 pixels(std::max(canvas.pixels().width, 1), std::max(canvas.pixels().height, 1));
    canvas.frame = {{0, 0}, pixels / std::min(pixels.x / 480, pixels.y / 620)};
    if (!shows_embedding) canvas.background = page_color;
}

Rectangle Page::chart_area(double footer, double header) const {
    return {{margin, footer + 8}, canvas_.frame.high - Vec2(margin, header)};
}

Vec2 Page::at(double across, double from_top) const {
    constexpr double widest =
        680; // on a wide page the words stay by the chart, and clear of the panel's button
    const double width = std::min(canvas_.frame.high.x - 2 * margin, widest);
    return {canvas_.frame.centre().x + (across - 0.5) * width, canvas_.frame.high.y - from_top};
}

double Page::fitted(std::string_view text, double height) const {
    return height / std::max(Canvas::width_of(text, height) / (canvas_.frame.high.x - 2 * margin), 1.0);
}

void Page::heading(std::string_view text, double across, Color color) const {
    canvas_.text(text, at(across, 40), 32, color, {across, 0});
}

void Page::subheading(std::string_view text, double across, Color color) const {
    canvas_.text(text, at(across, 63), fitted(text, small_text), color, {across, 0});
}

void Page::caption(std::string_view text, double up, Color color) const {
    canvas_.text(text, {at(0.5, 0).x, up}, fitted(text, small_text), color, {0.5, 0});
}

void Page::banner(std::string_view text, Color color, double opacity) const {
    const Vec2 middle = canvas_.frame.high * Vec2(0.5, 0.68);
    const double shown = std::clamp(opacity, 0.0, 1.0);
    canvas_.text(text, middle + Vec2(2, -2), fitted(text, 52), page_color, {0.5, 0.5}, 0.8 * shown);
    canvas_.text(text, middle, fitted(text, 52), color, {0.5, 0.5}, shown);
}

Spread::Spread(Screen& screen, bool shows_embedding)
    : has_first(screen.intrinsic.is_shown()), has_second(screen.extrinsic.is_shown()),
      first(has_first ? screen.intrinsic : screen.extrinsic, shows_embedding && !has_first),
      second(has_second ? screen.extrinsic : screen.intrinsic, shows_embedding && has_second) {}

} // namespace demos

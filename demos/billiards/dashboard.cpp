#include "billiards/dashboard.hpp"

#include "mechanics/looks.hpp"

#include <fmt/format.h>

namespace demos::billiards {
namespace {

constexpr double tip_zoom = 1.6; // the picture of the ball shows only the part that can be struck

/// Two halves of a circle joined by a bar.
void draw_pill(Canvas& canvas, const Rectangle& box, Color color) {
    const double radius = box.size().y / 2;
    const std::vector<Vec2> ends{box.low + radius, box.high - radius};
    canvas.line(ends, 2 * radius, {color});
    for (const Vec2& end : ends) canvas.disc(end, radius, {color});
}

std::string words_for(const Vec2& tip) {
    constexpr double slight = 0.06;
    std::string words;
    if (std::abs(tip.y) > slight) words = tip.y > 0 ? "follow" : "draw";
    if (std::abs(tip.x) > slight) {
        words += fmt::format("{}{} spin", words.empty() ? "" : ", ", tip.x > 0 ? "right" : "left");
    }
    return words.empty() ? "no spin" : words;
}

} // namespace

Dashboard::Dashboard(const Page& page, double foot) {
    const double middle = page.at(0.5, 0).x;
    const double half = std::min(middle - Page::margin, 300.0);
    ball = {{middle - half, foot + 8}, {middle - half + 76, foot + 84}};
    button = {{middle + half - 116, foot + 20}, {middle + half, foot + 72}};
    bar = {{ball.high.x + 22, foot + 36}, {button.low.x - 22, foot + 56}};
}

std::optional<Dashboard::Part> Dashboard::part_at(const Vec2& point) const {
    if (!Range{ball.low.y - 8, ball.high.y + 4}.contains(point.y)) return std::nullopt;
    if (point.x < ball.high.x + 6) return Part::tip;
    return point.x < button.low.x - 6 ? Part::power : Part::button;
}

Vec2 Dashboard::tip_at(const Vec2& point) const {
    const Vec2 tip = (point - ball.centre()) / (tip_zoom * ball.size() / 2.0);
    return glm::length(tip) < 0.09 ? Vec2(0) : playable(tip); // the centre is easy to find again
}

double Dashboard::power_at(const Vec2& point) const {
    return std::clamp((point.x - bar.low.x - bar.size().y / 2) / (bar.size().x - bar.size().y), 0.0, 1.0);
}

void Dashboard::draw(Canvas& canvas, const Shot& shot, const std::string& label, Color color) const {
    constexpr Color track = rgb(0x2a3550);
    const double radius = ball.size().x / 2;
    canvas.disc(ball.centre(), radius, {label.empty() ? dim_text : color_of(Suit::white)});
    for (const Vec2& arm : {Vec2(radius, 0), Vec2(0, radius)}) {
        canvas.line({ball.centre() - arm, ball.centre() + arm}, 1, {track, 0.3});
    }
    canvas.disc(ball.centre() + tip_zoom * radius * shot.tip, 7, {rgb(0x2464d8)});

    const double knob = std::lerp(bar.low.x + bar.size().y, bar.high.x, shot.power);
    draw_pill(canvas, bar, track);
    draw_pill(canvas, {bar.low, {knob, bar.high.y}}, color);
    canvas.disc({knob - bar.size().y / 2, bar.centre().y}, 14, {label.empty() ? dim_text : bright_text});
    draw_pill(canvas, button, label.empty() ? track : color);

    canvas.text(fmt::format("power {:.0f}%", 100 * shot.power), {bar.low.x, bar.high.y + 6}, small_text,
                bright_text);
    canvas.text(words_for(shot.tip), bar.low - Vec2(0, 6), small_text, dim_text, {0, 1});
    canvas.text(label.empty() ? "Wait" : label, button.centre(), 30, label.empty() ? dim_text : page_color,
                {0.5, 0.5});
}

} // namespace demos::billiards

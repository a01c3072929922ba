#include "ui/pixel_canvas.hpp"

#include "render/canvas_font.hpp"

#include <glm/common.hpp>

#include <algorithm>

namespace antipode {
namespace {

/// How many bytes of a line fit in a width, in heights: whole words if any do, and at least one letter.
std::size_t bytes_that_fit(std::string_view line, double widest) {
    std::size_t words = 0;
    double width = 0;
    for (std::size_t at = 0; at < line.size();) {
        std::size_t end = at + 1;
        while (end < line.size() && (static_cast<unsigned char>(line[end]) & 0xc0U) == 0x80U) ++end;
        if (line[at] == ' ') words = at;
        width += text_width(line.substr(at, end - at));
        if (width > widest && at > 0) return words > 0 ? words : at;
        at = end;
    }
    return line.size();
}

} // namespace

Paragraph::Paragraph(std::string_view text, double height, double widest)
    : line_height(std::max(std::round(height), 1.0)) {
    while (!text.empty()) {
        const std::string_view whole = text.substr(0, text.find('\n'));
        std::string_view line = whole.substr(0, bytes_that_fit(whole, widest / line_height));
        text.remove_prefix(std::min(text.find_first_not_of(' ', line.size()), text.size()));
        if (text.starts_with('\n')) text.remove_prefix(1);
        while (line.ends_with(' ')) line.remove_suffix(1);
        width = std::max(width, line_height * text_width(line));
        lines.emplace_back(line);
    }
}

void Paragraph::drop_last_line() {
    lines.pop_back();
    if (!lines.empty()) lines.back() += "...";
}

void PixelCanvas::quad(const PixelBox& box, const Vec2& low, const Vec2& high, const glm::dvec4& data,
                       const experimental::Paint& paint) {
    std::vector<experimental::CanvasVertex> vertices;
    for (const Vec2 share : {Vec2(0, 0), Vec2(1, 0), Vec2(1, 1), Vec2(0, 0), Vec2(1, 1), Vec2(0, 1)}) {
        vertices.push_back({canvas_.at_pixel(box.at(share)), glm::mix(low, high, share), data});
    }
    canvas_.triangles(vertices, paint);
}

void PixelCanvas::fill(const PixelBox& box, Color color, double opacity, double rounding) {
    // The data holds half the size, and the corners' radius.
    static const experimental::Material rounded{
        "vec4 paint(vec2 at) { vec2 past = max(abs(at) - canvas_data.xy + canvas_data.z, 0.0); "
        "return vec4(1.0, 1.0, 1.0, clamp(max(canvas_data.z, 0.5) + 0.5 - length(past), 0.0, 1.0)); }"};
    const Vec2 corner = glm::round(box.corner);
    const Vec2 half = (glm::round(box.corner + box.size) - corner) / 2.0;
    if (half.x <= 0 || half.y <= 0) return;
    quad({corner, 2.0 * half}, -half, half, {half, std::min({rounding, half.x, half.y}), 0},
         {color, opacity, rounded});
}

void PixelCanvas::picture(const Image& image, const PixelBox& box, Color tint, double opacity) {
    static const experimental::Material textured{
        "uniform sampler2D picture; vec4 paint(vec2 at) { return texture(picture, at); }"};
    quad({glm::round(box.corner), glm::round(box.size)}, Vec2(0), Vec2(1), {},
         {tint, opacity, textured, {{"picture", image}}});
}

void PixelCanvas::bar(const PixelBox& box, double share, Color color, double opacity) {
    const double rim = std::max(std::round(0.12 * box.size.y), 1.0);
    fill(box, shade, 0.72 * opacity, 0.3 * box.size.y);
    PixelBox full = box.inset(rim);
    fill(full, {}, 0.16 * opacity, 0.2 * box.size.y);
    full.size.x *= share > 0 ? std::min(share, 1.0) : 0;
    fill(full, color, opacity, 0.2 * box.size.y);
}

void PixelCanvas::triangle(const Vec2& a, const Vec2& b, const Vec2& c, Color color) {
    canvas_.triangles({{canvas_.at_pixel(a)}, {canvas_.at_pixel(b)}, {canvas_.at_pixel(c)}}, {color});
    for (const auto& [from, to] : {std::pair(a, b), {b, c}, {c, a}}) { // these smooth its edges
        canvas_.line({canvas_.at_pixel(from), canvas_.at_pixel(to)}, canvas_.pixel(), {color});
    }
}

void PixelCanvas::ring(const Vec2& centre, double radius, double width, Color color, double opacity) {
    constexpr int sides = 32;
    std::vector<Vec2> points;
    for (int i = 0; i <= sides; ++i) {
        points.push_back(canvas_.at_pixel(
            centre + radius * Vec2(std::cos(2 * pi * i / sides), std::sin(2 * pi * i / sides))));
    }
    canvas_.line(points, width * canvas_.pixel(), {color, opacity});
}

void PixelCanvas::text(std::string_view text, const Vec2& at, const Vec2& pivot, double height, Color color,
                       double opacity) {
    canvas_.text(text, canvas_.at_pixel(at), height * canvas_.pixel(), color, {pivot.x, 1 - pivot.y},
                 opacity);
}

void PixelCanvas::paragraph(const Paragraph& paragraph, const Vec2& corner, double align, Color color,
                            double opacity) {
    Vec2 at = corner + Vec2(align * paragraph.width, 0);
    for (const std::string& line : paragraph.lines) {
        if (at.y > whole().size.y) return;
        text(line, at, {align, 0}, paragraph.line_height, color, opacity);
        at.y += paragraph.line_height;
    }
}

} // namespace antipode

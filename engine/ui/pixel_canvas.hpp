#pragma once

#include <antipode/render/canvas.hpp>

namespace antipode {

/// In pixels, right and down from the top left.
struct PixelBox {
    Vec2 corner{0};
    Vec2 size{0};

    /// `share` runs from 0 to 1 each way.
    Vec2 at(const Vec2& share) const { return corner + share * size; }
    PixelBox inset(double margin) const { return {corner + margin, size - 2 * margin}; }
    bool contains(const Vec2& point) const {
        return Range{0, size.x}.contains(point.x - corner.x) && Range{0, size.y}.contains(point.y - corner.y);
    }
};

/// Text that has been broken into lines.
struct Paragraph {
    std::vector<std::string> lines;
    double line_height = 0;
    double width = 0;

    Paragraph() = default;
    /// It breaks at "\n", and between words to keep within `widest`. Empty text has no lines.
    Paragraph(std::string_view text, double height, double widest);

    /// The line before it then ends in dots.
    void drop_last_line();

    Vec2 size() const { return {width, line_height * static_cast<double>(lines.size())}; }
};

inline constexpr Color shade = rgb(0x10141f); ///< Behind text and bars.

/// Draws on a canvas in pixels, whatever frame that has.
class PixelCanvas {
public:
    explicit PixelCanvas(experimental::Canvas& canvas) : canvas_(canvas) {}

    PixelBox whole() const { return {Vec2(0), Vec2(canvas_.pixels().width, canvas_.pixels().height)}; }

    void fill(const PixelBox& box, Color color, double opacity = 1, double rounding = 0);
    void picture(const Image& image, const PixelBox& box, Color tint = {}, double opacity = 1);
    void bar(const PixelBox& box, double share, Color color, double opacity = 1);
    void triangle(const Vec2& a, const Vec2& b, const Vec2& c, Color color);
    void ring(const Vec2& centre, double radius, double width, Color color, double opacity);

    /// One line. `pivot` is its own point that goes at `at`.
    void text(std::string_view text, const Vec2& at, const Vec2& pivot, double height, Color color,
              double opacity = 1);
    /// `align` runs from 0 for lines that are flush left to 1 for those flush right.
    void paragraph(const Paragraph& paragraph, const Vec2& corner, double align, Color color,
                   double opacity = 1);

private:
    /// The paint is given `low` at the box's top left and `high` at its bottom right.
    void quad(const PixelBox& box, const Vec2& low, const Vec2& high, const glm::dvec4& data,
              const experimental::Paint& paint);

    experimental::Canvas& canvas_;
};

} // namespace antipode

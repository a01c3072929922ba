#pragma once

#include <antipode/render/canvas.hpp>
#include <antipode/surfaces/surface.hpp>

/// What is here may change in a later release.
namespace antipode::experimental {

struct Ink {
    Color color{};
    double opacity = 1;
    double width = 1.5; ///< Of a line, in pixels of a chart whose area is 600 across its shorter side.
};

/// What a 2D game has on its surface in one frame. The functions of chart.hpp draw it, each in its own way:
/// lines first, then dots, then sprites.
class Sketch {
public:
    explicit Sketch(Surface surface) : surface_(std::move(surface)) {}

    /// The circle that fits the image covers the geodesic disc, conformally. The image's top is forward.
    void sprite(const Place& place, Metres radius, const Image& image, const Ink& tint = {});

    /// A speck, too small to bend.
    void dot(const Place& place, Metres radius, const Ink& ink);

    /// A geodesic, through any seams.
    void line(const Place& from, const Vec2& step, const Ink& ink);

    void circle(const Place& centre, Metres radius, const Ink& ink);

    struct Mark {
        Frame frame;   ///< In the fundamental domain.
        double radius; ///< In model units.
        Ink ink;
        std::optional<Image> image;
    };

    /// A piece of a line, between model points. The first lies in the fundamental domain.
    struct Stroke {
        Vec3 from;
        Vec3 to;
        Ink ink;
    };

    const Surface& surface() const { return surface_; }
    const std::vector<Mark>& sprites() const { return sprites_; }
    const std::vector<Mark>& dots() const { return dots_; }
    const std::vector<Stroke>& strokes() const { return strokes_; }

private:
    Mark mark(const Place& place, Metres radius, const Ink& ink) const;

    Surface surface_;
    std::vector<Mark> sprites_;
    std::vector<Mark> dots_;
    std::vector<Stroke> strokes_;
};

} // namespace antipode::experimental

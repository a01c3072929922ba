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
/// washes first, then lines, then dots, then sprites, then discs.
class Sketch {
public:
    explicit Sketch(Surface surface) : surface_(std::move(surface)) {}

    /// The circle that fits the image covers the geodesic disc, conformally. The image's top is forward.
    void sprite(const Place& place, Metres radius, const Image& image, const Ink& tint = {});

    /// A geodesic disc, which a material may paint. That is given points of the unit circle, laid over the
    /// disc as a sprite's is: `at` lies tan_k(d / 2) / tan_k(radius / 2) from the centre for a distance d, in
    /// model units, and its y is forward. ChartStyle::rigid_sprites does not apply.
    void disc(const Place& place, Metres radius, const Paint& paint);

    /// Colour on the floor, which fades to nothing at `radius`. It is far quicker to draw than a sprite, but
    /// is coarse: make it at least a tenth of the chart across.
    void wash(const Place& place, Metres radius, const Ink& ink);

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

    struct Disc {
        Frame frame;   ///< In the fundamental domain.
        double radius; ///< In model units.
        Paint paint;
    };

    /// A piece of a line, between model points. The first lies in the fundamental domain.
    struct Stroke {
        Vec3 from;
        Vec3 to;
        Ink ink;
    };

    const Surface& surface() const { return surface_; }
    const std::vector<Mark>& sprites() const { return sprites_; }
    const std::vector<Disc>& discs() const { return discs_; }
    const std::vector<Mark>& washes() const { return washes_; }
    const std::vector<Mark>& dots() const { return dots_; }
    const std::vector<Stroke>& strokes() const { return strokes_; }

private:
    Mark mark(const Place& place, Metres radius, const Ink& ink) const;

    Surface surface_;
    std::vector<Mark> sprites_;
    std::vector<Disc> discs_;
    std::vector<Mark> washes_;
    std::vector<Mark> dots_;
    std::vector<Stroke> strokes_;
};

} // namespace antipode::experimental

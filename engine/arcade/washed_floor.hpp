#pragma once

#include <antipode/arcade/sketch.hpp>

namespace antipode::experimental {

/// A floor in the conformal chart, as a grid whose corners take the colours of washes.
class WashedFloor {
public:
    /// It covers `reach` each way from the chart's origin.
    WashedFloor(Curvature k, const Vec2& reach, Color color);

    void lay(const Sketch::Mark& wash, const Frame& motion);

    /// `zoom` is the canvas's units in one of the chart's. It leaves out what lies farther out than `radius`.
    void draw(Canvas& canvas, const Vec2& centre, double zoom, double radius) const;

private:
    static constexpr int cells = 20; ///< Each way.

    struct Corner {
        Vec2 at;
        Vec3 point;
        Vec3 color;
    };

    static std::size_t index_of(int x, int y) {
        return static_cast<std::size_t>(y) * (cells + 1) + static_cast<std::size_t>(x);
    }

    Curvature k_;
    Vec2 reach_;
    std::vector<Corner> corners_;
};

} // namespace antipode::experimental

#include <antipode/render/canvas.hpp>

#include "core/checks.hpp"

#include <antipode/limits.hpp>

#include <fmt/format.h>
#include <glm/geometric.hpp>

#include <algorithm>

namespace antipode::experimental {
namespace {

void add_triangle(std::vector<CanvasVertex>& vertices, const Vec2& a, const Vec2& b, const Vec2& c) {
    vertices.insert(vertices.end(), {{a, a}, {b, b}, {c, c}});
}

} // namespace

void Canvas::triangles(std::vector<CanvasVertex> vertices, const Paint& paint) {
    if (vertices.size() % 3 != 0) {
        refuse("vertices", fmt::format("{} of them", vertices.size()), "three for each triangle");
    }
    for (const CanvasVertex& vertex : vertices) {
        require_in("position", Vec3(vertex.position, 0), limits::coordinate);
    }
    require_in("opacity", paint.opacity, {0, 1});
    batches_.push_back({std::move(vertices), paint});
}

void Canvas::rectangle(const Vec2& corner, const Vec2& opposite, const Paint& paint) {
    std::vector<CanvasVertex> vertices;
    add_triangle(vertices, corner, {opposite.x, corner.y}, opposite);
    add_triangle(vertices, corner, opposite, {corner.x, opposite.y});
    triangles(std::move(vertices), paint);
}

void Canvas::disc(const Vec2& centre, double radius, const Paint& paint) {
    require_in("radius", radius, {0, limits::coordinate.max});
    // Within a five-thousandth of the canvas's height of the circle.
    const int sides =
        static_cast<int>(std::fmin(12 + 160 * std::sqrt(radius / std::abs(high.y - low.y)), 256));
    const auto rim = [&](int i) {
        return centre + radius * Vec2(std::cos(2 * pi * i / sides), std::sin(2 * pi * i / sides));
    };
    std::vector<CanvasVertex> vertices;
    for (int i = 0; i < sides; ++i) add_triangle(vertices, centre, rim(i), rim((i + 1) % sides));
    triangles(std::move(vertices), paint);
}

void Canvas::line(const std::vector<Vec2>& points, double width, const Paint& paint) {
    require_in("width", width, {0, limits::coordinate.max});
    std::vector<CanvasVertex> vertices;
    std::optional<Vec2> last_side;
    for (std::size_t i = 1; i < points.size(); ++i) {
        const Vec2& a = points[i - 1];
        const Vec2& b = points[i];
        if (a == b) continue;
        const Vec2 side = width / 2 * glm::normalize(Vec2(a.y - b.y, b.x - a.x));
        add_triangle(vertices, a - side, b - side, b + side);
        add_triangle(vertices, a - side, b + side, a + side);
        if (last_side) { // bevels the outside of the bend
            const double outside = glm::dot(*last_side, b - a) > 0 ? -1 : 1;
            add_triangle(vertices, a, a + outside * *last_side, a + outside * side);
        }
        last_side = side;
    }
    triangles(std::move(vertices), paint);
}

} // namespace antipode::experimental

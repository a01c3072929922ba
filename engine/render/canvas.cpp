#include <antipode/render/canvas.hpp>

#include "assets/channels.hpp"
#include "core/checks.hpp"

#include <antipode/limits.hpp>

#include <fmt/format.h>
#include <glm/geometric.hpp>

#include <algorithm>
#include <array>

namespace antipode::experimental {
namespace {

CanvasVertex vertex_at(const Vec2& position, const Vec3& edge = {0, 0, 1}) {
    return {.position = position, .at = position, .edge = edge};
}

bool covers_fully(const CanvasVertex& vertex) {
    return vertex.tint.a == 1 && vertex.edge == CanvasVertex().edge;
}

double area_of(const std::vector<CanvasVertex>& triangles) {
    double area = 0;
    for (std::size_t i = 0; i < triangles.size(); i += 3) {
        const Vec2 first = triangles[i + 1].position - triangles[i].position;
        const Vec2 second = triangles[i + 2].position - triangles[i].position;
        area += std::abs(first.x * second.y - first.y * second.x) / 2;
    }
    return area;
}

void add_quad(std::vector<CanvasVertex>& vertices, const std::array<CanvasVertex, 4>& round) {
    vertices.insert(vertices.end(), {round[0], round[1], round[2], round[0], round[2], round[3]});
}

/// Square to the line at a point, and long enough that the line keeps its width round a bend.
Vec2 mitre(const Vec2& before, const Vec2& here, const Vec2& after) {
    const Vec2 in = glm::normalize(before == here ? after - here : here - before);
    const Vec2 out = after == here ? in : glm::normalize(after - here);
    const Vec2 along = glm::dot(in, out) > -0.5 ? (in + out) / (1 + glm::dot(in, out)) : in;
    return {-along.y, along.x};
}

} // namespace

double Canvas::pixel() const {
    return std::max(frame.size().x / std::max(pixels_.width, 1),
                    frame.size().y / std::max(pixels_.height, 1));
}

Vec2 Canvas::at_pixel(const Vec2& pixel) const {
    return frame.centre() + this->pixel() * Vec2(1, -1) * (pixel - Vec2(pixels_.width, pixels_.height) / 2.0);
}

void Canvas::triangles(const std::vector<CanvasVertex>& vertices, const Paint& paint) {
    if (vertices.size() % 3 != 0) {
        refuse("vertices", fmt::format("{} of them", vertices.size()), "three for each triangle");
    }
    for (const CanvasVertex& vertex : vertices) {
        require_in("position", Vec3(vertex.position, 0), limits::coordinate);
    }
    require_in("opacity", paint.opacity, {0, 1});
    if (vertices.empty()) return;

    constexpr double pixels_worth_a_draw_call = 10'000;
    const bool follows_opaque = !batches_.empty() && batches_.back().is_opaque;
    const bool is_opaque =
        !paint.material && paint.opacity == 1 && std::ranges::all_of(vertices, covers_fully) &&
        (follows_opaque || area_of(vertices) > pixels_worth_a_draw_call * pixel() * pixel());
    if (batches_.empty() || follows_opaque != is_opaque || batches_.back().material != paint.material ||
        batches_.back().uniforms != paint.uniforms) {
        batches_.push_back({{}, paint.material, paint.uniforms, is_opaque});
    }
    const glm::dvec4 tint(unit_channels(paint.color), paint.opacity);
    for (const CanvasVertex& vertex : vertices) batches_.back().vertices.emplace_back(vertex).tint *= tint;
}

void Canvas::rectangle(const Vec2& corner, const Vec2& opposite, const Paint& paint) {
    std::vector<CanvasVertex> vertices;
    add_quad(vertices, {vertex_at(corner), vertex_at({opposite.x, corner.y}), vertex_at(opposite),
                        vertex_at({corner.x, opposite.y})});
    triangles(vertices, paint);
}

void Canvas::disc(const Vec2& centre, double radius, const Paint& paint) {
    require_in("radius", radius, {0, limits::coordinate.max});
    const double reach = radius / pixel() + 0.5;
    const auto corner = [&](double x, double y) {
        return vertex_at(centre + reach * pixel() * Vec2(x, y), reach * Vec3(x, y, 1));
    };
    std::vector<CanvasVertex> vertices;
    add_quad(vertices, {corner(-1, -1), corner(1, -1), corner(1, 1), corner(-1, 1)});
    triangles(vertices, paint);
}

void Canvas::line(const std::vector<Vec2>& points, double width, const Paint& paint) {
    require_in("width", width, {0, limits::coordinate.max});
    std::vector<Vec2> path = points;
    path.erase(std::ranges::unique(path).begin(), path.end());
    const double reach = width / 2 / pixel() + 0.5;
    const auto corner = [&](std::size_t i, double side) {
        const Vec2 across = mitre(path[i - (i > 0 ? 1 : 0)], path[i], path[std::min(i + 1, path.size() - 1)]);
        return vertex_at(path[i] + side * reach * pixel() * across, reach * Vec3(side, 0, 1));
    };
    std::vector<CanvasVertex> vertices;
    vertices.reserve(6 * path.size());
    for (std::size_t i = 1; i < path.size(); ++i) {
        add_quad(vertices, {corner(i - 1, -1), corner(i, -1), corner(i, 1), corner(i - 1, 1)});
    }
    triangles(vertices, paint);
}

} // namespace antipode::experimental

#include "arcade/washed_floor.hpp"

#include "arcade/paints.hpp"

#include <antipode/geometry/disk.hpp>

#include <glm/common.hpp>
#include <glm/geometric.hpp>

#include <array>

namespace antipode::experimental {

WashedFloor::WashedFloor(Curvature k, const Vec2& reach, Color color) : k_(k), reach_(reach) {
    for (int y = 0; y <= cells; ++y) {
        for (int x = 0; x <= cells; ++x) {
            const Vec2 at = reach * (2.0 * Vec2(x, y) / double{cells} - 1.0);
            const double bend = std::max(sign(k) * glm::dot(at, at), -0.999);
            corners_.push_back({at, Vec3(2.0 * at, 1 - bend) / (1 + bend), unit_channels(color)});
        }
    }
}

void WashedFloor::lay(const Sketch::Mark& wash, const Frame& motion) {
    const Frame frame = motion * wash.frame;
    const disk::Circle rim = disk::geodesic_circle(k_, disk::point(frame), wash.radius);
    const bool holds_infinity = rim.quadratic < 1e-6;
    // One that falls between the corners would only flicker.
    if (!holds_infinity && rim.radius() < reach_.x / cells) return;
    const auto cell_at = [&](double side) {
        const Vec2 at = holds_infinity ? side * reach_
                                       : Vec2(rim.centre().real(), rim.centre().imag()) + side * rim.radius();
        return glm::ivec2(glm::clamp((at / reach_ + 1.0) / 2.0, 0.0, 1.0) * double{cells});
    };
    const glm::ivec2 low = cell_at(-1);
    const glm::ivec2 high = cell_at(1);
    for (int y = low.y; y <= high.y; ++y) {
        for (int x = low.x; x <= high.x; ++x) {
            Corner& corner = corners_[index_of(x, y)];
            if (k_ == Curvature::hyperbolic && glm::dot(corner.at, corner.at) > 0.999) continue;
            lay_wash(corner.color, corner.point, wash, frame.position());
        }
    }
}

void WashedFloor::draw(Canvas& canvas, const Vec2& centre, double zoom, double radius) const {
    std::vector<CanvasVertex> vertices;
    vertices.reserve(6 * corners_.size());
    for (int y = 0; y < cells; ++y) {
        for (int x = 0; x < cells; ++x) {
            const std::array round{index_of(x, y), index_of(x + 1, y), index_of(x + 1, y + 1),
                                   index_of(x, y + 1)};
            if (glm::length(glm::clamp(Vec2(0), corners_[round[0]].at, corners_[round[2]].at)) > radius) {
                continue;
            }
            for (const std::size_t which : {0U, 1U, 2U, 0U, 2U, 3U}) {
                const Corner& corner = corners_[round.at(which)];
                vertices.push_back({.position = centre + zoom * corner.at, .tint = {corner.color, 1}});
            }
        }
    }
    canvas.triangles(vertices, {});
}

} // namespace antipode::experimental

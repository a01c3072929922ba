#include "navigation/footprint.hpp"

#include "assets/prepared_mesh.hpp"
#include "physics/convex.hpp"
#include "surfaces/domain.hpp"

#include <glm/common.hpp>
#include <glm/geometric.hpp>

#include <algorithm>
#include <cmath>

namespace antipode {
namespace {

using Polygon = std::vector<Vec2>;
using Segment = std::pair<Vec3, Vec3>;

constexpr int least_sides = 16; // of a circle, whose rim is then 1.3% long

// A mesh with more than these is one obstacle here. Only a survey finds the ways into it.
constexpr std::size_t most_triangles = 20'000;
constexpr std::size_t most_outlines = 512;

double cross(const Vec2& a, const Vec2& b) {
    return a.x * b.y - a.y * b.x;
}
Vec2 unit_at(Radians anticlockwise) {
    return {std::cos(anticlockwise), std::sin(anticlockwise)};
}

/// Anticlockwise. It may be a segment or a point.
Polygon convex_hull(Polygon points) {
    std::ranges::sort(points, {}, [](const Vec2& point) { return std::pair(point.x, point.y); });
    Polygon hull;
    for (int half = 0; half < 2; ++half) {
        const std::size_t fixed = hull.size();
        for (const Vec2& point : points) {
            while (hull.size() >= fixed + 2 &&
                   cross(hull.back() - hull[hull.size() - 2], point - hull.back()) <= 0) {
                hull.pop_back();
            }
            hull.push_back(point);
        }
        std::ranges::reverse(points);
    }
    const auto same = [](const Vec2& a, const Vec2& b) { return glm::distance(a, b) < 1e-5; };
    hull.erase(std::ranges::unique(hull, same).begin(), hull.end());
    if (hull.size() > 1 && same(hull.front(), hull.back())) hull.pop_back();
    return hull;
}

/// A polygon that holds the circle, and strays from it by 2 cm at most unless it is very large.
Polygon round_circle(Metres radius) {
    const int sides =
        std::clamp(static_cast<int>(std::ceil(pi * std::sqrt(radius / 0.04))), least_sides, 256);
    Polygon polygon(static_cast<std::size_t>(sides));
    std::ranges::generate(polygon, [&, i = 0]() mutable {
        return radius / std::cos(pi / sides) * unit_at(2 * pi * i++ / sides);
    });
    return polygon;
}

/// The edges of a polyhedron round a primitive, from its centre.
std::vector<Segment> edges_of(const Primitive& primitive, const Vec3& half) {
    std::vector<Segment> edges;
    for (const auto& [corners, normal] : primitive.faces) {
        for (std::size_t i = 0; i < corners.size(); ++i) {
            const Vec3& from = corners[i];
            const Vec3& to = corners[(i + 1) % corners.size()];
            // The face on its other side has it the other way round.
            if (std::tie(from.x, from.y, from.z) < std::tie(to.x, to.y, to.z)) {
                edges.emplace_back(half * from, half * to);
            }
        }
    }
    if (primitive.outline == nullptr) return edges;
    const Polygon rim = round_circle(half.x);
    const std::vector<Primitive::OutlinePoint> outline = primitive.outline(half);
    const auto corner = [&](std::size_t row, std::size_t side) {
        return with_height(outline[row].at.x / half.x * rim[side % rim.size()], outline[row].at.y);
    };
    for (std::size_t row = 0; row < outline.size(); ++row) {
        for (std::size_t side = 0; side < rim.size(); ++side) {
            edges.emplace_back(corner(row, side), corner(row, side + 1));
            if (row > 0) edges.emplace_back(corner(row - 1, side), corner(row, side));
        }
    }
    return edges;
}

bool has_flat_top(const Shape& shape) {
    const Primitive* const primitive = Primitive::of(shape);
    return primitive == nullptr || primitive->outline == nullptr ||
           primitive->outline(shape.size()).back().at.x > 0;
}

/// The outline, from above, of what lies between two heights.
Polygon outline_between(const std::vector<Segment>& edges, const Mat3& tilt, Range heights) {
    Polygon points;
    for (const auto& [from, to] : edges) {
        const Vec3 a = tilt * from;
        const Vec3 b = tilt * to;
        if (std::max(a.y, b.y) < heights.min || std::min(a.y, b.y) > heights.max) continue;
        for (const Vec3& end : {a, b}) {
            const double beyond = std::clamp(end.y, heights.min, heights.max) - end.y;
            points.push_back(horizontal(beyond == 0 ? end : end + (b - a) * (beyond / (b.y - a.y))));
        }
    }
    return convex_hull(points);
}

/// In the entity's own chart. `face` is the sign of height on the walker's side of the ground.
std::vector<Polygon> outlines_of(const Record& record, const Climber& walker, double face, Metres ground) {
    const Shape& shape = *record.shape();
    const Mat3 tilt = rotation_of(record.tilt());
    const double upward = face * record.place.up();
    const Metres centre = face * (record.place.height - ground) + upward * record.middle; // over the ground
    const Metres lowest_obstacle = walker.step_height() * (has_flat_top(shape) ? 1 : 0.25);
    if (centre + record.extent.half_height <= lowest_obstacle ||
        centre - record.extent.half_height >= walker.height) {
        return {};
    }
    if (shape.type() == ShapeType::ball) return {round_circle(shape.size().x / 2)};

    const auto from = [&](Metres floor) {
        const auto [low, high] = std::minmax({upward * (floor - centre), upward * (walker.height - centre)});
        return Range{low, high};
    };
    if (const Primitive* primitive = Primitive::of(shape)) {
        return {outline_between(edges_of(*primitive, shape.size() / 2.0), tilt, from(0))};
    }
    std::vector<Polygon> outlines;
    const PreparedMesh& mesh = *prepared_mesh(shape);
    const std::size_t triangles = mesh.def.indices.size() / 3;
    if (triangles > most_triangles) {
        return {outline_between(edges_of(*Primitive::of(box(Vec3(1))), shape.size() / 2.0), tilt, from(0))};
    }
    for (std::size_t number = 0; number < triangles; ++number) {
        const auto [a, b, c] = mesh.triangle(number, shape.scale());
        Polygon outline = outline_between({{a, b}, {b, c}, {c, a}}, tilt, from(lowest_obstacle + 1e-6));
        if (!outline.empty()) outlines.push_back(std::move(outline));
    }
    // A thing too small to walk into is one obstacle, however many triangles it has.
    Polygon all;
    for (const Polygon& outline : outlines) all.insert(all.end(), outline.begin(), outline.end());
    const bool is_small =
        std::ranges::all_of(all, [&](const Vec2& point) { return glm::length(point) < 2 * walker.radius; });
    return is_small || outlines.size() > most_outlines ? std::vector<Polygon>{convex_hull(all)} : outlines;
}

/// The part for which `side` times the coordinate on `axis` is at least `side` times `limit`.
Polygon cut(const Polygon& polygon, int axis, double limit, double side) {
    Polygon kept;
    for (std::size_t i = 0; i < polygon.size(); ++i) {
        const Vec2& a = polygon[i];
        const Vec2& b = polygon[(i + 1) % polygon.size()];
        const bool keeps_a = side * (a[axis] - limit) >= 0;
        if (keeps_a) kept.push_back(a);
        if (keeps_a != (side * (b[axis] - limit) >= 0)) {
            kept.push_back(glm::mix(a, b, (limit - a[axis]) / (b[axis] - a[axis])));
        }
    }
    return kept;
}

std::vector<Polygon> sliced(const std::vector<Polygon>& polygons, int axis, Metres widest) {
    std::vector<Polygon> slices;
    for (const Polygon& polygon : polygons) {
        if (polygon.empty()) continue;
        const auto [low, high] =
            std::ranges::minmax(polygon, {}, [&](const Vec2& point) { return point[axis]; });
        const int count = static_cast<int>(std::min((high[axis] - low[axis]) / widest, 127.0)) + 1;
        const auto at = [&, from = low[axis], to = high[axis]](int i) {
            return std::lerp(from, to, 1.0 * i / count);
        };
        for (int i = 0; i < count; ++i) {
            slices.push_back(count == 1 ? polygon : cut(cut(polygon, axis, at(i), 1), axis, at(i + 1), -1));
        }
    }
    return slices;
}

/// Every edge moves out by `padding`, and each corner becomes a few edges that hold its arc.
Polygon padded(const Polygon& hull, Metres padding) {
    Polygon corners;
    for (std::size_t i = 0; i < hull.size(); ++i) {
        const Vec2 before = hull[i] - hull[(i + hull.size() - 1) % hull.size()];
        const Vec2 after = hull[(i + 1) % hull.size()] - hull[i];
        const Radians turn =
            hull.size() == 1 ? 2 * pi : std::abs(std::atan2(cross(before, after), glm::dot(before, after)));
        const int pieces = static_cast<int>(turn / (2 * pi / least_sides + 1e-6)) + 1;
        const Radians first = std::atan2(before.y, before.x) - pi / 2;
        for (int piece = 0; piece < pieces; ++piece) {
            corners.push_back(hull[i] + padding / std::cos(turn / pieces / 2) *
                                            unit_at(first + turn * (piece + 0.5) / pieces));
        }
    }
    return corners;
}

Obstacle obstacle_round(const Surface& surface, const Record& record, Polygon outline, Metres walker_radius,
                        bool flipped) {
    const auto [k, scale] = surface.geometry();
    Vec2 middle(0);
    for (const Vec2& point : outline) middle += point / static_cast<double>(outline.size());
    const Frame part_from_entity = Frame::exp(k, -middle / scale);
    Metres longest_edge = glm::distance(outline.front(), outline.back());
    for (std::size_t i = 1; i < outline.size(); ++i) {
        longest_edge = std::max(longest_edge, glm::distance(outline[i], outline[i - 1]));
    }
    for (Vec2& point : outline) point = (part_from_entity * Frame::exp(k, point / scale)).log() * scale;

    // A straight edge of a shape is not quite a geodesic. The millimetre keeps walkers from brushing it.
    const Metres bow = std::abs(sign(k)) * (glm::length(middle) + longest_edge + walker_radius) *
                       std::pow(longest_edge / scale, 2) / 6;
    const Place centre{record.place.frame * part_from_entity.inverse(), 0, flipped};
    Obstacle obstacle{flipped, walker_radius + bow + 0.001, {}, {}};
    for (const Vec2& corner : padded(convex_hull(outline), obstacle.padding)) {
        obstacle.corners.push_back(centre.frame.matrix() * Frame::exp(k, corner / scale).position());
    }
    if (centre.frame.is_mirrored()) std::ranges::reverse(obstacle.corners);
    for (std::size_t i = 0; i < obstacle.corners.size(); ++i) {
        const Vec3& corner = obstacle.corners[i];
        const Vec3 plane = glm::cross(corner, obstacle.corners[(i + 1) % obstacle.corners.size()] - corner);
        obstacle.edges.push_back(
            plane / std::sqrt(plane.x * plane.x + plane.y * plane.y + sign(k) * plane.z * plane.z));
    }
    return obstacle;
}

} // namespace

std::vector<Obstacle> obstacles_of(const Store& store, const Record& record, const Climber& walker) {
    const Surface& surface = store.surface();
    const Geometry& geometry = surface.geometry();
    const Metres widest = geometry.curvature == Curvature::flat ? surface.lap() / 4 : 0.12 * geometry.scale;
    const Primitive* const primitive = Primitive::of(*record.shape());
    std::vector<Obstacle> obstacles;
    for (const double face : {1.0, -1.0}) {
        std::vector<Polygon> outlines = outlines_of(
            record, walker, face, ground_height(store.terrain(), {record.place.frame, 0, face < 0}));
        // A small round shape's edges are short, however wide it is for its world.
        if (record.extent.radius > 2 * widest || (primitive != nullptr && !primitive->faces.empty())) {
            outlines = sliced(sliced(outlines, 0, widest), 1, widest);
        }
        for (const Polygon& outline : outlines) {
            if (!outline.empty()) {
                obstacles.push_back(obstacle_round(surface, record, outline, walker.radius, face < 0));
            }
        }
    }
    return obstacles;
}

} // namespace antipode

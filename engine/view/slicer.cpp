#include "view/slicer.hpp"

#include <glm/common.hpp>
#include <glm/geometric.hpp>

#include <algorithm>
#include <cmath>

namespace antipode {
namespace {

struct CutCorner {
    MeshVertex vertex;
    Vec2 across;       ///< Its model point's x and y, in which vertical planes through the eye are lines.
    Vec2 azimuth;      ///< Of unit length.
    Radians angle = 0; ///< Of the azimuth, for a corner of the mesh.
    bool on_cut = false;
};

struct Polygon {
    std::array<CutCorner, 11> corners; ///< Enough for any quad that is cut twice and has its tip opened.
    std::size_t size = 0;

    void add(const CutCorner& corner) { corners[size++] = corner; }
};

/// Positive where `point` lies clockwise of `direction`.
double clockwise_of(const Vec2& direction, const Vec2& point) {
    return point.x * direction.y - point.y * direction.x;
}

/// Seen from above. A wall is, since it makes no turn at all.
bool is_convex(const Polygon& polygon) {
    std::array<bool, 2> turns{};
    for (std::size_t i = 0; i < polygon.size; ++i) {
        const auto at = [&](std::size_t step) { return polygon.corners[(i + step) % polygon.size].across; };
        const double turn = clockwise_of(at(1) - at(0), at(2) - at(1));
        if (turn != 0) turns[turn > 0 ? 1 : 0] = true;
    }
    return !turns[0] || !turns[1];
}

/// Keeps the part of `polygon` on one side of the plane through `edge`: clockwise of it for a `side` of 1.
Polygon clipped(const Polygon& polygon, const Vec2& edge, double side) {
    Polygon kept;
    for (std::size_t i = 0; i < polygon.size; ++i) {
        const CutCorner& a = polygon.corners[i];
        const CutCorner& b = polygon.corners[(i + 1) % polygon.size];
        const double inside_a = side * clockwise_of(edge, a.across);
        const double inside_b = side * clockwise_of(edge, b.across);
        if (inside_a >= 0) kept.add(a);
        if ((inside_a >= 0) == (inside_b >= 0)) continue;

        const double t = inside_a / (inside_a - inside_b);
        const CutCorner cut{between(a.vertex, b.vertex, static_cast<float>(t)),
                            glm::mix(a.across, b.across, t), edge, 0, true};
        // The two cuts meet on the axis. There one point opens into an arc from one to the other.
        const bool on_axis = a.on_cut && b.on_cut;
        CutCorner twin = cut;
        twin.azimuth = a.azimuth;
        if (on_axis && inside_a >= 0) kept.add(twin);
        kept.add(cut);
        if (on_axis && inside_a < 0) kept.add(twin);
    }
    return kept;
}

class Cutter {
public:
    Cutter(const Wedges& wedges, bool long_way, std::vector<SlicedVertex>& out)
        : count_(wedges.count), width_(2 * pi / count_),
          in_view_(std::min(count_ / 2, static_cast<int>(wedges.half_azimuth / width_) + 1)),
          way_(long_way ? -1 : 1), out_(out) {}

    /// It must be convex.
    void cut(const Polygon& face) {
        const Radians start = face.corners[0].angle;
        Radians least = 0;
        Radians most = 0;
        for (std::size_t i = 1; i < face.size; ++i) {
            const Radians turn = std::remainder(face.corners[i].angle - start, 2 * pi);
            least = std::min(least, turn);
            most = std::max(most, turn);
        }
        const bool surrounds_axis = most - least > pi;
        const int first = surrounds_axis ? -in_view_ : wedge_at(start + least);
        const int last = surrounds_axis ? in_view_ - 1 : wedge_at(start + most);
        for (int wedge = first; wedge <= last; ++wedge) {
            const int wrapped = (wedge + count_ + count_ / 2) % count_ - count_ / 2;
            if (wrapped < -in_view_ || wrapped >= in_view_) continue;
            emit(first == last ? face : clipped(clipped(face, edge(wrapped), 1), edge(wrapped + 1), -1));
        }
    }

private:
    int wedge_at(Radians angle) const { return static_cast<int>(std::floor(angle / width_)); }
    Vec2 edge(int wedge) const { return {std::sin(wedge * width_), std::cos(wedge * width_)}; }

    void emit(const Polygon& polygon) {
        for (std::size_t i = 2; i < polygon.size; ++i) {
            for (const std::size_t k : {std::size_t{0}, i - 1, i}) {
                out_.push_back({polygon.corners[k].vertex, way_ * polygon.corners[k].azimuth});
            }
        }
    }

    int count_;
    Radians width_;
    int in_view_; ///< Wedges on each side of forward.
    double way_;
    std::vector<SlicedVertex>& out_;
};

} // namespace

void slice(const Mesh& mesh, const Drawable& drawable, const Geometry& geometry, const Frame& seen,
           bool long_way, const Wedges& wedges, std::vector<SlicedVertex>& out) {
    // Scenes often put a vertex or a face exactly on the axis. Moving the axis by a hair leaves no such case.
    const Vec2 nudge = Vec2(0.6180, 0.7862) * 1e-6 * drawable.extent.radius / geometry.scale;
    std::vector<CutCorner> corners;
    corners.reserve(mesh.vertices.size());
    for (const MeshVertex& vertex : mesh.vertices) {
        const Vec3 local = drawable.tilt * (Vec3(vertex.position) * drawable.shape.size());
        const Vec3 point =
            seen.matrix() * Frame::exp(geometry.curvature, horizontal(local) / geometry.scale).position();
        const Vec2 across = (long_way ? -1.0 : 1.0) * (Vec2(point) + nudge);
        corners.push_back({vertex, across, glm::normalize(across), std::atan2(across.x, across.y)});
    }
    Cutter cutter(wedges, long_way, out);
    Polygon face;
    for (std::size_t i = 0; i < mesh.indices.size(); i += 3) {
        face.size = 0;
        for (std::size_t k = i; k < i + 3; ++k) face.add(corners[mesh.indices[k]]);
        // A box's cell is cut whole where it can be, which makes half as many pieces.
        if (drawable.shape.type() == ShapeType::box && i % 6 == 0) {
            face.add(corners[mesh.indices[i + 5]]);
            if (is_convex(face)) {
                i += 3;
            } else {
                --face.size;
            }
        }
        cutter.cut(face);
    }
}

} // namespace antipode

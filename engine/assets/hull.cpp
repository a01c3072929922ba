#include "assets/hull.hpp"

#include "assets/prepared_mesh.hpp"

#include <LinearMath/btConvexHullComputer.h>
#include <glm/geometric.hpp>
#include <glm/matrix.hpp>

#include <algorithm>
#include <numeric>

namespace antipode {
namespace {

/// Axes that follow a cloud of points, the longest first.
struct CloudAxes {
    Mat3 axes{1};       ///< Right-handed.
    int dimensions = 0; ///< How many of them the cloud extends along.
};

CloudAxes axes_of_cloud(std::span<const Vec3> points) {
    constexpr double flat = 1e-6; // in lengths of the cloud; models are stored as floats
    CloudAxes cloud;
    Metres length = 0;
    for (int& found = cloud.dimensions; found < 3; ++found) {
        Vec3 farthest(0);
        for (const Vec3& point : points) {
            Vec3 rest = point - points.front();
            for (int axis = 0; axis < found; ++axis) {
                rest -= glm::dot(rest, cloud.axes[axis]) * cloud.axes[axis];
            }
            if (glm::dot(rest, rest) > glm::dot(farthest, farthest)) farthest = rest;
        }
        length = std::max(length, glm::length(farthest));
        if (glm::length(farthest) <= flat * length) break;
        cloud.axes[found] = glm::normalize(farthest);
    }
    Mat3& axes = cloud.axes;
    if (cloud.dimensions < 2) {
        const Vec3 aslant = std::abs(axes[0].z) < 0.7 ? Vec3(0, 0, 1) : Vec3(0, 1, 0);
        axes[1] = glm::normalize(glm::cross(aslant, axes[0]));
    }
    axes[2] = glm::cross(axes[0], axes[1]);
    return cloud;
}

/// Bullet rounds points to a grid of about 10,000 steps each way. Stretching the cloud to fill a cube makes
/// that as fine across a thin one as along it.
std::vector<Vec3> stretched_to_cube(std::span<const Vec3> points, const CloudAxes& cloud) {
    std::vector<Vec3> stretched;
    Vec3 low(0);
    Vec3 high(0);
    for (const Vec3& point : points) {
        stretched.push_back((point - points.front()) * cloud.axes);
        low = glm::min(low, stretched.back());
        high = glm::max(high, stretched.back());
    }
    Vec3 stretch(0);
    for (int axis = 0; axis < cloud.dimensions; ++axis) stretch[axis] = 1 / (high - low)[axis];
    for (Vec3& point : stretched) point *= stretch;
    return stretched;
}

/// The numbers of some points, in order round a face.
using CornerLoop = std::vector<std::size_t>;

/// Twice the area, along the normal.
Vec3 area_within(const CornerLoop& loop, std::span<const Vec3> points) {
    Vec3 area(0);
    for (std::size_t i = 2; i < loop.size(); ++i) {
        area += glm::cross(points[loop[i - 1]] - points[loop[0]], points[loop[i]] - points[loop[0]]);
    }
    return area;
}

/// Bullet's rounding makes corners of some points that lie along an edge.
CornerLoop without_straight_corners(const CornerLoop& loop, std::span<const Vec3> points) {
    constexpr double straight = 1e-6; // the sine of the turn
    CornerLoop corners;
    for (std::size_t i = 0; i < loop.size(); ++i) {
        const Vec3 in = points[loop[i]] - points[loop[(i + loop.size() - 1) % loop.size()]];
        const Vec3 out = points[loop[(i + 1) % loop.size()]] - points[loop[i]];
        if (glm::length(glm::cross(in, out)) > straight * glm::length(in) * glm::length(out)) {
            corners.push_back(loop[i]);
        }
    }
    return corners;
}

/// Bullet's hull. Its rounding breaks a flat side into facets, which this joins again.
class Facets {
public:
    /// The points must outlive it.
    explicit Facets(std::span<const Vec3> points) : points_(points) {
        bullet_.compute(&points.front().x, sizeof(Vec3), static_cast<int>(points.size()), 0, 0);
        facet_of_edge_.resize(static_cast<std::size_t>(bullet_.edges.size()));
        for (int number = 0; number < bullet_.faces.size(); ++number) {
            Facet& facet = facets_.emplace_back();
            const Edge* const first = &bullet_.edges[bullet_.faces[number]];
            for (const Edge* edge = first; facet.edges.empty() || edge != first;
                 edge = edge->getNextEdgeOfFace()) {
                facet.edges.push_back(edge);
                facet.corners.push_back(start_of(edge));
                facet_of_edge_[number_of(edge)] = facets_.size() - 1;
            }
            facet.area = area_within(facet.corners, points);
        }
    }

    /// Of a flat cloud: one of its two sides.
    const CornerLoop& outline() const { return facets_.front().corners; }

    std::vector<CornerLoop> joined() {
        std::vector<std::size_t> largest_first(facets_.size());
        std::iota(largest_first.begin(), largest_first.end(), std::size_t{0});
        std::ranges::stable_sort(largest_first, std::greater(),
                                 [&](std::size_t facet) { return glm::length(facets_[facet].area); });
        for (const std::size_t seed : largest_first) {
            if (facets_[seed].side == no_side) spread_side_from(seed);
        }
        std::vector<CornerLoop> loops = borders();
        // A point on only two sides lies along an edge.
        std::vector<int> sides_at(points_.size());
        for (const CornerLoop& loop : loops) {
            for (const std::size_t corner : loop) ++sides_at[corner];
        }
        for (CornerLoop& loop : loops) {
            std::erase_if(loop, [&](std::size_t corner) { return sides_at[corner] < 3; });
        }
        return loops;
    }

private:
    using Edge = btConvexHullComputer::Edge;
    static constexpr std::size_t no_side = SIZE_MAX;

    struct Facet {
        std::vector<const Edge*> edges;
        CornerLoop corners;
        Vec3 area{0};
        std::size_t side = no_side; ///< The number of the largest facet in its plane.
    };

    std::size_t number_of(const Edge* edge) const {
        return static_cast<std::size_t>(edge - &bullet_.edges[0]);
    }
    std::size_t start_of(const Edge* edge) const {
        return static_cast<std::size_t>(bullet_.original_vertex_index[edge->getSourceVertex()]);
    }
    Facet& facet_of(const Edge* edge) { return facets_[facet_of_edge_[number_of(edge)]]; }
    bool is_border(const Edge* edge) { return facet_of(edge).side != facet_of(edge->getReverseEdge()).side; }

    void spread_side_from(std::size_t seed) {
        constexpr double rounding = 3e-4;
        const Vec3 area = facets_[seed].area;
        const Vec3 within = points_[facets_[seed].corners.front()];
        const auto is_in_plane = [&](std::size_t corner) {
            return std::abs(glm::dot(points_[corner] - within, area)) <= rounding * glm::length(area);
        };
        facets_[seed].side = seed;
        for (std::vector<const Facet*> open{&facets_[seed]}; !open.empty();) {
            const Facet* const facet = open.back();
            open.pop_back();
            for (const Edge* const edge : facet->edges) {
                Facet& next = facet_of(edge->getReverseEdge());
                if (next.side != no_side || !std::ranges::all_of(next.corners, is_in_plane)) continue;
                next.side = seed;
                open.push_back(&next);
            }
        }
    }

    std::vector<CornerLoop> borders() {
        std::vector<CornerLoop> loops;
        std::vector<bool> walked(facet_of_edge_.size());
        for (int first = 0; first < bullet_.edges.size(); ++first) {
            const Edge* edge = &bullet_.edges[first];
            if (walked[number_of(edge)] || !is_border(edge)) continue;
            CornerLoop& loop = loops.emplace_back();
            while (!walked[number_of(edge)]) {
                walked[number_of(edge)] = true;
                loop.push_back(start_of(edge));
                edge = edge->getNextEdgeOfFace();
                while (!is_border(edge)) edge = edge->getReverseEdge()->getNextEdgeOfFace();
            }
        }
        return loops;
    }

    std::span<const Vec3> points_;
    btConvexHullComputer bullet_;
    std::vector<Facet> facets_;
    std::vector<std::size_t> facet_of_edge_;
};

Hull hull_round(std::span<const Vec3> points, const CloudAxes& cloud) {
    if (cloud.dimensions == 0) return {{points.front()}, {}};
    if (cloud.dimensions == 1) {
        const auto [first, last] = std::ranges::minmax(
            points, {}, [&](const Vec3& point) { return glm::dot(point, cloud.axes[0]); });
        return {{first, last}, {}};
    }
    const std::vector<Vec3> stretched = stretched_to_cube(points, cloud);
    Facets facets(stretched);
    std::vector<CornerLoop> loops;
    if (cloud.dimensions == 3) {
        loops = facets.joined();
    } else {
        loops.assign(2, without_straight_corners(facets.outline(), stretched));
        std::ranges::reverse(loops.back());
    }
    Hull hull;
    std::vector<bool> listed(points.size());
    for (const CornerLoop& loop : loops) {
        const Vec3 area = area_within(loop, points);
        if (glm::length(area) == 0) continue;
        Hull::Face& face = hull.faces.emplace_back(Hull::Face{{}, glm::normalize(area)});
        for (const std::size_t corner : loop) {
            face.corners.push_back(points[corner]);
            if (!listed[corner]) hull.points.push_back(points[corner]);
            listed[corner] = true;
        }
    }
    return hull;
}

std::vector<Hull::Face> thickened(std::vector<Vec3> points, CloudAxes cloud, Metres thickness) {
    for (; cloud.dimensions < 3; ++cloud.dimensions) {
        const Vec3 out = thickness / 2 * cloud.axes[cloud.dimensions];
        for (std::size_t i = 0, count = points.size(); i < count; ++i) {
            points.push_back(points[i] + out);
            points[i] -= out;
        }
    }
    return hull_round(points, cloud).faces;
}

const PreparedMesh::Convexity& convexity_of(const PreparedMesh& mesh) {
    PreparedMesh::Convexity& kept = mesh.convexity;
    std::call_once(kept.hull_made, [&] {
        const CloudAxes cloud = axes_of_cloud(mesh.points);
        kept.hull = hull_round(mesh.points, cloud);
        if (cloud.dimensions == 3) return;
        kept.thickened = thickened(kept.hull.points, cloud, 1e-4 * glm::length(mesh.size));
    });
    return kept;
}

} // namespace

const Hull& hull_of(const PreparedMesh& mesh) {
    return convexity_of(mesh).hull;
}

std::span<const Hull::Face> solid_faces_of(const PreparedMesh& mesh) {
    const PreparedMesh::Convexity& kept = convexity_of(mesh);
    return kept.thickened.empty() ? kept.hull.faces : kept.thickened;
}

} // namespace antipode

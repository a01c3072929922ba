#include "physics/triangle_contact.hpp"

#include "assets/prepared_mesh.hpp"

#include <glm/geometric.hpp>

#include <algorithm>

namespace antipode {
namespace {

struct NearestPair {
    Vec3 on_axis;
    Vec3 on_triangle;

    double square() const { return glm::dot(on_axis - on_triangle, on_axis - on_triangle); }
};

/// The share of a run that ends nearest to a point, which is given from its start.
double nearest_share(const Vec3& point, const Vec3& run) {
    const double square = glm::dot(run, run);
    return square > 0 ? std::clamp(glm::dot(point, run) / square, 0.0, 1.0) : 0;
}

NearestPair nearest_to_edge(const Vec3& start, const Vec3& run, const Vec3& corner, const Vec3& edge) {
    const Vec3 across = glm::cross(run, edge);
    const double square = glm::dot(across, across);
    const double first =
        square > 0 ? std::clamp(glm::dot(glm::cross(corner - start, edge), across) / square, 0.0, 1.0) : 0;
    const Vec3 on_edge = corner + edge * nearest_share(start + first * run - corner, edge);
    return {start + run * nearest_share(on_edge - start, run), on_edge};
}

} // namespace

std::optional<Separation> triangle_separation(const Convex& round, const Convex& mesh) {
    const std::array<Vec3, 3> corners = mesh.mesh->triangle(mesh.triangle, mesh.scale);
    const Vec3 run = 2 * (round.half.y - round.half.x) * round.axes[1] * mesh.axes;
    const Vec3 start = (round.centre - mesh.centre) * mesh.axes - run / 2.0;
    const Vec3 area = glm::cross(corners[1] - corners[0], corners[2] - corners[0]);
    const auto is_over_face = [&](const Vec3& point) {
        return std::ranges::all_of(std::array<std::size_t, 3>{0, 1, 2}, [&](std::size_t i) {
            return glm::dot(glm::cross(corners[(i + 1) % 3] - corners[i], point - corners[i]), area) > 0;
        });
    };
    const double first = glm::dot(start - corners[0], area);
    const double last = glm::dot(start + run - corners[0], area);
    const bool crosses_plane = first * last < 0;
    if (crosses_plane && is_over_face(start + run * (first / (first - last)))) return std::nullopt;

    // The nearest point is under an end of the axis, or else on an edge.
    std::optional<NearestPair> nearest;
    const auto consider = [&](const NearestPair& pair) {
        if (!nearest || pair.square() < nearest->square()) nearest = pair;
    };
    for (const auto& [end, over] : {std::pair(start, first), {start + run, last}}) {
        if (is_over_face(end)) consider({end, end - area * (over / glm::dot(area, area))});
    }
    for (std::size_t i = 0; i < 3; ++i) {
        consider(nearest_to_edge(start, run, corners[i], corners[(i + 1) % 3] - corners[i]));
    }
    const Metres distance = std::sqrt(nearest->square());
    if (distance < 1e-6) return std::nullopt;
    return Separation{distance - round.half.x,
                      mesh.axes * ((nearest->on_axis - nearest->on_triangle) / distance),
                      mesh.centre + mesh.axes * nearest->on_triangle};
}

} // namespace antipode

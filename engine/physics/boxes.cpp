#include "physics/boxes.hpp"

#include "core/processor.hpp"

#include <glm/common.hpp>
#include <glm/geometric.hpp>
#include <glm/matrix.hpp>

#include <algorithm>

namespace antipode {
namespace {

/// The middle of the edge along one axis that lies farthest in a direction.
Vec3 middle_of_edge(const Convex& box, int axis, const Vec3& direction) {
    Vec3 corner = glm::sign(direction * box.axes) * box.half;
    corner[axis] = 0;
    return box.centre + box.axes * corner;
}

/// The point of b's edge that is nearest to a's.
Vec3 crossing_of(const Convex& a, int along_a, const Convex& b, int along_b, const Vec3& normal) {
    const Vec3 on_b = middle_of_edge(b, along_b, normal);
    const Vec3 apart = middle_of_edge(a, along_a, -normal) - on_b;
    const double cosine = glm::dot(a.axes[along_a], b.axes[along_b]);
    const Metres along = glm::dot(apart, b.axes[along_b] - cosine * a.axes[along_a]) / (1 - cosine * cosine);
    return on_b + std::clamp(along, -b.half[along_b], b.half[along_b]) * b.axes[along_b];
}

} // namespace

Separation box_separation(const Convex& a, const Convex& b, Metres enough) {
    // All is in b's axes.
    const Mat3 axes = glm::transpose(b.axes) * a.axes;
    const Vec3 centre = (a.centre - b.centre) * b.axes;
    const auto gap_along = [&](const Vec3& way) ANTIPODE_ALWAYS_INLINE {
        return std::abs(glm::dot(centre, way)) - glm::dot(glm::abs(way), b.half) -
               glm::dot(glm::abs(way * axes), a.half);
    };
    // A later candidate must be clearly better, so that neither rounding nor a slight tilt chooses.
    const Metres size = std::min({a.half.x, a.half.y, a.half.z, b.half.x, b.half.y, b.half.z, 0.5});
    Vec3 best(0, 1, 0);
    Metres widest = gap_along(best);
    for (const Vec3& way : {Vec3(1, 0, 0), Vec3(0, 0, 1), axes[1], axes[0], axes[2]}) {
        if (const Metres gap = gap_along(way); gap > widest + 1e-7 * size) {
            widest = gap;
            best = way;
        }
    }
    if (widest > enough) return {widest, b.axes * (glm::dot(centre, best) < 0 ? -best : best), b.centre};
    int edges = -1;
    Metres to_beat = widest + 4e-4 * size;
    // Where two faces lie flat on each other, every edge's normal is all but that of some face.
    const Vec3 squareness = glm::abs(best * axes);
    const bool lie_flat = std::max({squareness.x, squareness.y, squareness.z}) *
                              std::max({std::abs(best.x), std::abs(best.y), std::abs(best.z)}) >
                          1 - 1e-6;
    for (int pair = 0; pair < 9 && !lie_flat; ++pair) {
        const Vec3 across = glm::cross(axes[pair / 3], Mat3(1)[pair % 3]);
        const double square = glm::dot(across, across);
        if (square < 1e-6) continue;
        const double sine = std::sqrt(square);
        if (gap_along(across) <= to_beat * sine) continue;
        best = across / sine;
        widest = gap_along(best);
        to_beat = widest + 1e-7 * size;
        edges = pair;
    }
    const Vec3 normal = b.axes * (glm::dot(centre, best) < 0 ? -best : best);
    if (edges >= 0) return {widest, normal, crossing_of(a, edges / 3, b, edges % 3, normal)};
    const Vec3 on_a = a.centre + a.axes * glm::clamp((b.centre - a.centre) * a.axes, -a.half, a.half);
    return {widest, normal, b.centre + b.axes * glm::clamp((on_a - b.centre) * b.axes, -b.half, b.half)};
}

} // namespace antipode

#include "physics/foresight.hpp"

#include "entities/attitude.hpp"
#include "physics/manifold.hpp"

#include <glm/geometric.hpp>

#include <algorithm>

namespace antipode {
namespace {

bool has_edges(const Convex& convex) {
    return convex.form != Form::half_space && convex.form != Form::terrain;
}

/// Presses on along `way` from a meeting, until `a` is either `depth` deep in `b` or slides past it.
Meeting probed(const Meeting& meeting, const Convex& a, const Convex& b, const Vec3& way, Metres farthest,
               Metres depth) {
    constexpr int most_advances = 5;
    Meeting probe = meeting;
    Metres gone = 0;
    for (int advance = 0; advance < most_advances; ++advance) {
        const double closing = -glm::dot(probe.at.normal, way);
        if (closing < 1e-3 || probe.at.gap < -0.9 * depth || gone == farthest) break;
        gone = std::min(gone + (probe.at.gap + depth) / closing, farthest);
        probe.lead = gone * way;
        probe.at = parting(a.moved(probe.lead), b);
    }
    const bool grazes = probe.at.gap > -0.9 * depth && glm::dot(probe.at.normal, way) > -1e-3;
    return grazes || glm::dot(probe.at.normal, meeting.at.normal) < 0.95 ? probe : meeting;
}

} // namespace

Convex Course::at(double fraction) const {
    if (fraction == 0) return start;
    Convex moved = start.moved(fraction * stride);
    if (turn == Vec3(0)) return moved;
    const Mat3 rotation = rotation_by(fraction * turn);
    moved.centre = pivot + fraction * stride + rotation * (start.centre - pivot);
    moved.axes = rotation * start.axes;
    return moved;
}

Metres Course::radius() const {
    return (start.form == Form::ball ? 0 : glm::length(start.half)) + glm::distance(start.centre, pivot);
}

Metres Course::swirl(const Vec3& direction) const {
    return turn == Vec3(0) ? 0 : glm::length(glm::cross(turn, direction)) * radius();
}

Metres Course::swing() const {
    return turn == Vec3(0) ? 0 : glm::length(turn) * radius();
}

std::optional<Meeting> foresee(const Course& a, const Course& b, const Leeway& leeway) {
    constexpr int most_advances = 16;
    const Vec3 stride = a.stride - b.stride;
    const Metres out_of_reach = leeway.margin + glm::length(stride) + a.swing() + b.swing();
    Meeting meeting{.at = parting(a.start, b.start, out_of_reach)};
    if (meeting.at.gap > out_of_reach) return std::nullopt;
    meeting.first_gap = meeting.at.gap;
    for (int advance = 0; advance < most_advances && meeting.at.gap > 1e-3 * leeway.skin; ++advance) {
        // The plane between them is reached no later than either is, so no advance can pass through.
        const auto& [gap, normal, point] = meeting.at;
        const double left = 1 - meeting.fraction;
        const Metres closing = -glm::dot(normal, stride);
        const Metres at_most = closing + a.swirl(normal) + b.swirl(normal);
        if (gap > leeway.margin + std::max(at_most, 0.0) * left) return std::nullopt;
        if (gap > (gap < leeway.margin ? closing : at_most) * left) break;
        meeting.fraction += gap / at_most;
        meeting.at = parting(a.at(meeting.fraction), b.at(meeting.fraction));
    }
    if (!has_edges(b.start) || meeting.at.gap < -0.9 * leeway.skin) return meeting;

    const Metres length = glm::length(stride);
    if (-glm::dot(meeting.at.normal, stride) <= std::max(1e-3 * length, 0.01 * leeway.skin)) return meeting;
    return probed(meeting, a.at(meeting.fraction), b.at(meeting.fraction), stride / length,
                  std::max(meeting.at.gap, 0.0) + std::max(length, 20 * leeway.skin), leeway.skin);
}

} // namespace antipode

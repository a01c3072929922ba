#include "entities/spatial_index.hpp"

#include "surfaces/domain.hpp"

#include <glm/common.hpp>
#include <glm/geometric.hpp>

#include <algorithm>
#include <cmath>

namespace antipode {
namespace {

/// The least and greatest dot products of `plane` with the points of a box.
Range extremes(const Vec3& plane, const Box& box) {
    const double middle = glm::dot(plane, box.centre);
    const double spread = glm::dot(glm::abs(plane), box.half);
    return {middle - spread, middle + spread};
}

/// Its dot product with a model point is sin_k of how far that point lies ahead of `along` on the geodesic.
Vec3 plane_across(const Frame& start, double along) {
    const Curvature k = start.curvature();
    return Vec3(0, cos_k(k, along), -sin_k(k, along)) * start.inverse().matrix();
}

} // namespace

Box SpatialIndex::box_round(const Vec3& centre, Metres radius) const {
    const auto [k, scale] = surface_.geometry();
    const double reach = radius / scale;
    if (k != Curvature::hyperbolic) return {centre, Vec3(reach, reach, k == Curvature::flat ? 0 : reach)};
    const double capped = std::min(reach, 20.0);
    return {centre * std::cosh(capped), std::sinh(capped) * glm::sqrt(centre * centre + Vec3(1, 1, 0))};
}

void SpatialIndex::put(std::uint32_t item, const Vec3& centre, Metres radius) {
    largest_ = std::max(largest_, radius);
    tree_.put(item, box_round(centre, radius));
}

void SpatialIndex::find_near(const Vec3& point, Metres reach, const Visit& visit) const {
    domain_of(surface_).for_copies_near(
        point, (reach + largest_) / surface_.geometry().scale, [&](const Isometry& copy) {
            tree_.find(box_round(copy.frame.inverse().matrix() * point, reach),
                       [&](std::uint32_t item) { visit(item, copy); });
        });
}

void SpatialIndex::find_along(const Frame& start, Metres& length, Metres half_width,
                              const Visit& visit) const {
    const Curvature k = surface_.geometry().curvature;
    const Metres scale = surface_.geometry().scale;
    domain_of(surface_).for_copies_near(
        start.position(), (length + half_width + largest_) / scale, [&](const Isometry& copy) {
            const double width = half_width / scale;
            if (width > 0.5 && k != Curvature::flat) { // too fat for planes to bound
                tree_.find(box_round(copy.frame.inverse().matrix() * start.position(), length + half_width),
                           [&](std::uint32_t item) { visit(item, copy); });
                return;
            }
            const Frame local = copy.frame.inverse() * start;
            const Vec3 sideways = Vec3(1, 0, 0) * local.inverse().matrix();
            const Vec3 behind = plane_across(local, 0);
            const double slack = sin_k(k, width);
            Metres searched = -1;
            Vec3 ahead(0);
            const auto may_hold = [&](const Box& box) {
                const Range aside = extremes(sideways, box);
                if (aside.min > slack || aside.max < -slack || extremes(behind, box).max < -slack) {
                    return false;
                }
                if (searched != length) ahead = plane_across(local, (searched = length) / scale);
                return extremes(ahead, box).min <= slack;
            };
            tree_.find(may_hold, behind, [&](std::uint32_t item) { visit(item, copy); });
        });
}

} // namespace antipode

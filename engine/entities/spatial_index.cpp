#include "entities/spatial_index.hpp"

#include "surfaces/domain.hpp"

#include <glm/common.hpp>
#include <glm/geometric.hpp>

#include <algorithm>
#include <cmath>

namespace antipode {
namespace {

/// The least and greatest dot products of `plane` with the points of a box.
[[gnu::always_inline]] inline Range extremes(const Vec3& plane, const Box& box) {
    const double middle = plane.x * box.centre.x + plane.y * box.centre.y + plane.z * box.centre.z;
    const double spread =
        std::abs(plane.x) * box.half.x + std::abs(plane.y) * box.half.y + std::abs(plane.z) * box.half.z;
    return {middle - spread, middle + spread};
}

/// Its dot product with a model point is sin_k of how far that point lies ahead of `along` on the geodesic.
Vec3 plane_across(const Frame& start, double along) {
    const Curvature k = start.curvature();
    return Vec3(0, cos_k(k, along), -sin_k(k, along)) * start.inverse().matrix();
}

} // namespace

std::uint64_t morton_key(const Surface& surface, const Vec3& point) {
    constexpr unsigned bits = 21;
    constexpr double cells = 1U << bits; // along each axis, over eight laps
    const Vec3 laps = point * (surface.geometry().scale / surface.lap());
    const glm::u64vec3 cell(glm::clamp((laps / 8.0 + 0.5) * cells, 0.0, cells - 1));
    std::uint64_t key = 0;
    for (unsigned bit = bits; bit-- > 0;) {
        key = key << 3U | (cell.x >> bit & 1U) << 2U | (cell.y >> bit & 1U) << 1U | (cell.z >> bit & 1U);
    }
    return key;
}

Box SpatialIndex::box_round(const Column& column) const {
    const auto [k, scale] = surface_.geometry();
    const Vec3& centre = column.centre;
    const double reach = column.radius / scale;
    const Range heights{column.heights.min / scale, column.heights.max / scale};
    if (k != Curvature::hyperbolic) {
        return {centre, Vec3(reach, reach, k == Curvature::flat ? 0 : reach), heights};
    }
    const double capped = std::min(reach, 20.0);
    return {centre * std::cosh(capped), std::sinh(capped) * glm::sqrt(centre * centre + Vec3(1, 1, 0)),
            heights};
}

void SpatialIndex::put(std::uint32_t item, const Column& column, Kind kind) {
    largest_ = std::max(largest_, column.radius);
    trees_[kind == Kind::other ? 1 : 0].remove(item);
    trees_[kind == Kind::other ? 0 : 1].put(item, box_round(column));
}

void SpatialIndex::remove(std::uint32_t item) {
    for (BoxTree& tree : trees_) tree.remove(item);
}

void SpatialIndex::find_near(const Vec3& point, Metres reach, const Visit& visit) const {
    domain_of(surface_).for_copies_near(
        point, (reach + largest_) / surface_.geometry().scale, [&](const Isometry& copy) {
            const Box box = box_round({copy.frame.inverse().matrix() * point, reach});
            for (const BoxTree& tree : trees_) tree.find(box, [&](std::uint32_t item) { visit(item, copy); });
        });
}

void SpatialIndex::find_while(const Column& column, Kind kind,
                              const std::function<bool(std::uint32_t, const Isometry&)>& visit) const {
    const BoxTree& tree = trees_[kind == Kind::other ? 0 : 1];
    bool goes_on = true;
    domain_of(surface_).for_copies_near(
        column.centre, (column.radius + largest_) / surface_.geometry().scale, [&](const Isometry& copy) {
            const Range heights =
                copy.flipped ? Range{-column.heights.max, -column.heights.min} : column.heights;
            const Box box =
                box_round({copy.frame.inverse().matrix() * column.centre, column.radius, heights});
            goes_on = goes_on && tree.find_while(box, [&](std::uint32_t item) { return visit(item, copy); });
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
                const Box box =
                    box_round({copy.frame.inverse().matrix() * start.position(), length + half_width});
                for (const BoxTree& tree : trees_) {
                    tree.find(box, [&](std::uint32_t item) { visit(item, copy); });
                }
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
            for (const BoxTree& tree : trees_) {
                tree.find(may_hold, behind, [&](std::uint32_t item) { visit(item, copy); });
            }
        });
}

} // namespace antipode

#include "assets/bulk.hpp"

#include "assets/prepared_mesh.hpp"
#include "assets/primitive.hpp"

#include <glm/geometric.hpp>
#include <glm/matrix.hpp>

#include <algorithm>
#include <limits>

namespace antipode {
namespace {

/// `spread` is the mean of r rᵀ, with r from the centroid.
Mat3 inertia_from_spread(const Mat3& spread) {
    return Mat3(spread[0][0] + spread[1][1] + spread[2][2]) - spread;
}

/// A sliver of a face may lean into the solid, so each plane is moved out to touch it before it counts.
Metres room_round(const Vec3& centre, std::span<const Hull::Face> faces) {
    std::vector<std::pair<Metres, const Hull::Face*>> planes;
    for (const Hull::Face& face : faces) {
        planes.emplace_back(glm::dot(face.corners.front() - centre, face.normal), &face);
    }
    std::ranges::sort(planes);
    constexpr double near_enough = 1e-3;
    Metres room = std::numeric_limits<double>::infinity();
    for (const auto& [distance, plane] : planes) {
        if (distance >= (1 - near_enough) * room) return std::min(room, distance);
        Metres reach = distance;
        for (const Hull::Face& face : faces) {
            for (const Vec3& corner : face.corners) {
                reach = std::max(reach, glm::dot(corner - centre, plane->normal));
            }
        }
        room = std::min(room, reach);
    }
    return room;
}

Bulk bulk_of_stretched(const Primitive& primitive, const Vec3& half) {
    const Bulk& unit = primitive.unit_bulk;
    const Mat3 unit_spread =
        Mat3((unit.inertia[0][0] + unit.inertia[1][1] + unit.inertia[2][2]) / 2) - unit.inertia;
    const Vec3 shrink = 1.0 / half;
    double nearness = 0; // of the nearest face: its distance to the power of -2
    for (const auto& [corners, normal] : primitive.faces) {
        const double distance = glm::dot(corners.front() - unit.centroid, normal);
        nearness = std::max(nearness, glm::dot(normal * shrink, normal * shrink) / (distance * distance));
    }
    return {unit.volume * half.x * half.y * half.z, unit.centroid * half,
            inertia_from_spread(glm::matrixCompMult(unit_spread, glm::outerProduct(half, half))),
            1 / std::sqrt(nearness)};
}

Bulk bulk_of_spun(const Primitive::Bands& bands, Metres half_height) {
    // Gauss's rule of three points, from -1 to 1, which is exact for these polynomials.
    constexpr double outer = 0.7745966692414834;
    constexpr std::array<std::array<double, 2>, 3> rule{{{-outer, 5.0 / 9}, {0, 8.0 / 9}, {outer, 5.0 / 9}}};
    double volume = 0;
    double sum_y = 0;
    double sum_yy = 0;
    double sum_xx = 0;
    for (const Primitive::Band& band : bands) {
        const Metres half = (band.to - band.from) / 2;
        if (half <= 0) continue;
        for (const auto& [node, weight] : rule) {
            const Metres rise = band.from + half * (1 + node);
            const Metres y = band.origin + rise;
            const double slice = pi * band.squared_radius(rise) * weight * half;
            volume += slice;
            sum_y += slice * y;
            sum_yy += slice * y * y;
            sum_xx += slice * band.squared_radius(rise) / 4;
        }
    }
    const Metres height = sum_y / volume;
    double squared_room = (half_height - std::abs(height)) * (half_height - std::abs(height));
    for (const Primitive::Band& band : bands) {
        if (band.to <= band.from) continue;
        const Metres centre = height - band.origin;
        // The distance to a part of a sphere has no least value between its ends.
        const Metres foot =
            band.flare > -1 ? std::clamp(centre / (1 + band.flare), band.from, band.to) : band.to;
        for (const Metres rise : {band.from, foot}) {
            squared_room =
                std::min(squared_room, band.squared_radius(rise) + (rise - centre) * (rise - centre));
        }
    }
    Mat3 inertia(sum_xx / volume + sum_yy / volume - height * height);
    inertia[1][1] = 2 * sum_xx / volume;
    return {volume, {0, height, 0}, inertia, std::sqrt(squared_room)};
}

} // namespace

Bulk bulk_within(std::span<const Hull::Face> faces) {
    const Vec3 apex = faces.front().corners.front(); // of a tetrahedron on each triangle
    double volume = 0;
    Vec3 moment(0);
    Mat3 spread(0);
    for (const auto& [corners, normal] : faces) {
        for (std::size_t i = 2; i < corners.size(); ++i) {
            const Mat3 edges(corners[0] - apex, corners[i - 1] - apex, corners[i] - apex);
            const Vec3 sum = edges[0] + edges[1] + edges[2];
            const double part = glm::determinant(edges) / 6;
            volume += part;
            moment += part / 4 * sum;
            spread += part / 20 * (edges * glm::transpose(edges) + glm::outerProduct(sum, sum));
        }
    }
    const Vec3 mean = moment / volume;
    return {volume, apex + mean, inertia_from_spread(spread / volume - glm::outerProduct(mean, mean)),
            room_round(apex + mean, faces)};
}

Bulk bulk_of(const Shape& shape) {
    if (const Primitive* const primitive = Primitive::of(shape)) {
        const Vec3 half = shape.size() / 2.0;
        return primitive->bands != nullptr ? bulk_of_spun(primitive->bands(half), half.y)
                                           : bulk_of_stretched(*primitive, half);
    }
    const PreparedMesh& mesh = *prepared_mesh(shape);
    PreparedMesh::Convexity& kept = mesh.convexity;
    std::call_once(kept.bulk_made, [&] { kept.bulk = bulk_within(solid_faces_of(mesh)); });
    const double scale = shape.scale();
    return {scale * scale * scale * kept.bulk.volume, scale * kept.bulk.centroid,
            scale * scale * kept.bulk.inertia, scale * kept.bulk.inner_radius};
}

} // namespace antipode

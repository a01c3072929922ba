#include "arcade/map_sheet.hpp"

#include "core/checks.hpp"

#include <glm/common.hpp>
#include <glm/geometric.hpp>
#include <glm/matrix.hpp>

#include <algorithm>

namespace antipode::experimental {
namespace {

constexpr std::size_t kinds = static_cast<std::size_t>(MapKind::stereographic) + 1;
constexpr std::size_t patch_points = (SphereMesh::rows + 1) * (SphereMesh::columns + 1);

/// In the octant where all coordinates are positive.
Vec3 patch_point(std::size_t row, std::size_t column) {
    const Radians up = pi / 2 * std::clamp(static_cast<double>(row) / SphereMesh::rows, 1e-4, 1 - 1e-4);
    const Vec3 on_meridian(0, std::sin(up), std::cos(up));
    const Vec3 round_the_side(std::sin(2 * up), std::max(-std::cos(2 * up), 0.0),
                              std::max(std::cos(2 * up), 0.0));
    // These weights spread the columns evenly round both ends.
    const Radians across = pi / 2 * static_cast<double>(column) / SphereMesh::columns;
    return glm::max(glm::normalize(2 * std::cos(across) * on_meridian + std::sin(across) * round_the_side),
                    1e-10);
}

void add_patch(SphereMesh& mesh, std::size_t octant) {
    const auto side = [&](std::size_t bit) { return (octant & bit) != 0 ? -1.0 : 1.0; };
    const auto index = [](std::size_t patch, std::size_t row, std::size_t column) {
        return patch * patch_points + row * (SphereMesh::columns + 1) + column;
    };
    for (std::size_t row = 0; row <= SphereMesh::rows; ++row) {
        for (std::size_t column = 0; column <= SphereMesh::columns; ++column) {
            mesh.points.push_back(Vec3(side(1), side(2), side(4)) * patch_point(row, column));
        }
    }
    const auto cell_at = [&](std::size_t row, std::size_t column, std::size_t size) {
        std::array corners{index(octant, row, column), index(octant, row, column + size),
                           index(octant, row + size, column + size), index(octant, row + size, column)};
        if (side(1) * side(2) * side(4) < 0) std::swap(corners[1], corners[3]);
        return SphereMesh::Cell{corners, glm::normalize(mesh.points[corners[0]] + mesh.points[corners[2]])};
    };
    for (std::size_t row = 0; row < SphereMesh::rows; ++row) {
        for (std::size_t column = 0; column < SphereMesh::columns; ++column) {
            mesh.cells.push_back(cell_at(row, column, 1));
            if (row % 2 + column % 2 == 0) mesh.blocks.push_back(cell_at(row, column, 2));
        }
        mesh.hems.push_back(
            {{index(octant, row, 0), index(octant, row + 1, 0)}, index(octant ^ 1U, row, 0), false});
        constexpr std::size_t last = SphereMesh::columns;
        if (row >= SphereMesh::rows / 2) {
            mesh.hems.push_back({{index(octant, row + 1, last), index(octant, row, last)},
                                 index(octant ^ 4U, row + 1, last),
                                 true});
        }
    }
    for (const std::size_t row : {std::size_t{0}, SphereMesh::rows}) {
        for (std::size_t column = 0; column < SphereMesh::columns; ++column) {
            mesh.hems.push_back({{index(octant, row, column), index(octant, row, column + 1)}, {}, false});
        }
    }
}

/// `length` as far as `start`, and then smoothly no more than `band` further.
double squeezed(double length, double start, double band) {
    return length < start ? length : start + band * std::tanh((length - start) / band);
}

Vec2 on_bounded_map(MapKind kind, const Vec3& point) {
    const Vec2 at = project({kind}, degrees(std::atan2(point.y, std::hypot(point.x, point.z))),
                            degrees(std::atan2(point.x, point.z)))
                        .at;
    if (kind == MapKind::mercator) return {at.x, std::copysign(squeezed(std::abs(at.y), 2.0, 0.9), at.y)};
    if (kind != MapKind::stereographic || at == Vec2(0)) return at;
    return glm::normalize(at) * squeezed(glm::length(at), 3.0, 2.0);
}

struct ProjectedMesh {
    std::vector<Vec2> points;
    Rectangle bounds{{0, 0}, {0, 0}};
};

const ProjectedMesh& projected_mesh(MapKind kind) {
    static const auto meshes = [] {
        std::array<ProjectedMesh, kinds> all;
        for (std::size_t i = 0; i < kinds; ++i) {
            auto& [points, bounds] = all.at(i);
            for (const Vec3& point : sphere_mesh().points) {
                points.push_back(on_bounded_map(static_cast<MapKind>(i), point));
                bounds = {glm::min(bounds.low, points.back()), glm::max(bounds.high, points.back())};
            }
        }
        return all;
    }();
    require_in("kind", static_cast<double>(kind), {0, kinds - 1});
    return meshes.at(static_cast<std::size_t>(kind));
}

} // namespace

const SphereMesh& sphere_mesh() {
    static const SphereMesh mesh = [] {
        SphereMesh made;
        for (std::size_t octant = 0; octant < 8; ++octant) add_patch(made, octant);
        for (const auto& [corners, centre] : made.cells) {
            for (const std::size_t corner : corners) {
                made.cell_radius =
                    std::max(made.cell_radius, 1.01 * glm::distance(centre, made.points[corner]));
            }
        }
        return made;
    }();
    return mesh;
}

MapSheet::MapSheet(const MapView& view, const Rectangle& area)
    : mesh_points_(sphere_mesh().points.size(), Vec2(0)) {
    require_in("morph", view.morph, {0, 1});
    const double morph = view.from == view.to ? 0 : view.morph;
    for (const auto& [kind, share] : {std::pair{view.from, 1 - morph}, {view.to, morph}}) {
        if (share == 0) continue;
        const auto& [points, bounds] = projected_mesh(kind);
        const Vec2 room = area.size() / bounds.size();
        const double zoom = std::min(room.x, room.y);
        const Vec2 origin = area.centre() - zoom * bounds.centre();
        parts_.push_back({kind, share, zoom, origin});
        for (std::size_t i = 0; i < points.size(); ++i) {
            mesh_points_[i] += share * (origin + zoom * points[i]);
        }
    }
}

Vec2 MapSheet::at(const Vec3& point) const {
    Vec2 sum(0);
    for (const Part& part : parts_) {
        sum += part.share * (part.origin + part.zoom * on_bounded_map(part.kind, point));
    }
    return sum;
}

std::optional<Vec3> MapSheet::point_at(const Vec2& position) const {
    const SphereMesh& mesh = sphere_mesh();
    std::optional<Vec3> top;
    for (const SphereMesh::Cell& cell : mesh.cells) {
        if (visibility(cell.centre) <= 0 || (top && top->z > cell.centre.z)) continue;
        for (const std::size_t half : {1U, 2U}) {
            const std::size_t a = cell.corners[0];
            const std::size_t b = cell.corners.at(half);
            const std::size_t c = cell.corners.at(half + 1);
            const glm::dmat2 sides(mesh_points_[b] - mesh_points_[a], mesh_points_[c] - mesh_points_[a]);
            const Vec2 along = glm::inverse(sides) * (position - mesh_points_[a]);
            const Vec3 weights(1 - along.x - along.y, along);
            if (glm::all(glm::greaterThanEqual(weights, Vec3(-0.01)))) { // the octants do not quite meet
                top = glm::normalize(Mat3(mesh.points[a], mesh.points[b], mesh.points[c]) * weights);
            }
        }
    }
    return top;
}

std::array<Vec2, 2> MapSheet::axes_at(const Frame& frame) const {
    // Measured well inside the octant, so that no step crosses a cut.
    constexpr double step = 1e-5;
    Vec3 point = frame.position();
    for (int axis = 0; axis < 3; ++axis) {
        point[axis] = std::copysign(std::max(std::abs(point[axis]), 10 * step), point[axis]);
    }
    const Vec2 here = at(point);
    return {(at(point + step * frame.right()) - here) / step,
            (at(point + step * frame.forward()) - here) / step};
}

double MapSheet::share_of(std::initializer_list<MapKind> kinds_meant) const {
    double share = 0;
    for (const Part& part : parts_) {
        share += part.share * static_cast<double>(std::ranges::count(kinds_meant, part.kind));
    }
    return std::min(share, 1.0);
}

double MapSheet::visibility(const Vec3& point) const {
    if (point.z < 0) return 1 - share_of({MapKind::orthographic, MapKind::perspective});
    return point.z < 1 / (1 + MapProjection().height) ? 1 - share_of({MapKind::perspective}) : 1;
}

double MapSheet::light(const Vec3& point) const {
    const double roundness = share_of({MapKind::hemispheres, MapKind::hemispheres_below, MapKind::flat,
                                       MapKind::orthographic, MapKind::perspective});
    return std::lerp(1, 0.55 + 0.75 * std::abs(point.z), roundness);
}

double MapSheet::zoom() const {
    double sum = 0;
    for (const Part& part : parts_) sum += part.share * part.zoom;
    return sum;
}

} // namespace antipode::experimental

#include "view/extrinsic_list.hpp"

#include "surfaces/domain.hpp"
#include "view/march_scene.hpp"
#include "view/still_shapes.hpp"

#include <glm/common.hpp>
#include <glm/geometric.hpp>
#include <glm/matrix.hpp>

#include <algorithm>
#include <cmath>

namespace antipode {
namespace {

/// `is_cut` if a seam cuts it open.
Facing embedded_facing(const Drawable& drawable, const Place& centre, double sheet, bool is_cut) {
    if (is_cut && shows_its_inside(drawable)) return Facing::both;
    return (centre.frame.is_mirrored() != centre.flipped) != (sheet < 0) ? Facing::mirrored : Facing::plain;
}

/// A vector of space, in the axes of a place.
Vec3 local_way(const Layout& layout, const Place& place, double sheet, const Vec3& way) {
    const auto point = [&](const Vec3& step) {
        const Place moved = layout.surface().geometry().exp(place, step);
        return layout.point(moved.frame.position(), sheet * moved.height);
    };
    const Mat3 steps(layout.surface().lap() / 1000);
    Vec3 local(0);
    for (int axis = 0; axis < 3; ++axis) {
        const Vec3 along = point(steps[axis]) - point(Vec3(0));
        local[axis] = glm::dot(way, along) / std::max(glm::length(along), 1e-30);
    }
    return local;
}

/// Adds the sheet whose rows and columns of points are `at(column, row)`.
template <class At>
void add_grid(Mesh& mesh, int columns, int rows, const glm::vec3& normal, const At& at) {
    const auto first = static_cast<std::uint32_t>(mesh.vertices.size());
    const auto stride = static_cast<std::uint32_t>(columns + 1);
    for (int row = 0; row <= rows; ++row) {
        for (int column = 0; column <= columns; ++column) {
            mesh.vertices.push_back({at(column, row), normal});
            if (row == 0 || column == 0) continue;
            const std::uint32_t corner =
                first + static_cast<std::uint32_t>(row) * stride + static_cast<std::uint32_t>(column);
            mesh.indices.insert(mesh.indices.end(), {corner, corner - stride, corner - stride - 1, corner,
                                                     corner - stride - 1, corner - 1});
        }
    }
}

/// Lifts a level ground to the terrain or its water. Where both faces are lived on, each gets a copy.
void raise(Mesh& mesh, const Layout& layout, const Terrain& terrain, const Frame& base) {
    const bool is_doubled = layout.has_two_sheets() || terrain.has_two_faces();
    for (MeshVertex& vertex : mesh.vertices) {
        if (vertex.position.y < 0) continue; // under the top of a cut face
        const Vec3 point = (base * Frame::exp(base.curvature(), horizontal(vertex.position))).position();
        vertex.position.y = static_cast<float>(
            std::max({terrain.height(point), terrain.water(), is_doubled ? 1e-3 : Terrain::no_water}));
    }
    if (!is_doubled) return;
    const Mesh upper = mesh;
    for (const MeshVertex& vertex : upper.vertices) mesh.vertices.emplace_back(vertex).position.y *= -1;
    for (const std::uint32_t index : upper.indices) {
        mesh.indices.push_back(index + static_cast<std::uint32_t>(upper.vertices.size()));
    }
}

/// By how much `raise` fills in a hollow, which would otherwise show through the other sheet.
Metres filling_under(const Layout& layout, const std::optional<Terrain>& terrain, const Place& place) {
    if (!layout.has_two_sheets() || !terrain) return 0;
    return -std::min(std::max(terrain->height(place.frame.position()), terrain->water()), 0.0);
}

} // namespace

bool behind_globe(const Vec3& camera, const Vec3& centre, Metres radius, Metres globe_radius) {
    const Vec3 sight = centre - camera;
    const double nearest = -glm::dot(camera, sight) / glm::dot(sight, sight);
    return nearest > 0 && nearest < 1 && glm::length(camera) > globe_radius &&
           glm::length(camera + nearest * sight) + radius < globe_radius;
}

Frame extrinsic_base(const Layout& layout, const Snapshot& snapshot) {
    // Hills would swim on a mesh that followed the viewer, so it does that only where floats need it to.
    const bool stays = snapshot.terrain && layout.surface().geometry().scale < 5000;
    if (!layout.is_globe() || stays) return layout.surface().geometry().origin().frame;
    const Frame& frame = snapshot.viewpoint.subject.frame;
    return frame.is_mirrored() ? frame.mirrored() : frame;
}

void list_embedded(const Snapshot& snapshot, const Layout& layout, const Orbit& orbit, Size size,
                   bool ground_is_opaque, Selection selection, MeshCache& meshes, DrawList& out) {
    const Surface& surface = snapshot.surface;
    const Projection projection = orbit.projection(size);
    const Place base_from_domain{extrinsic_base(layout, snapshot).inverse()};
    out.clear();
    out.has_rigs = selects_rigs(snapshot, selection);
    const auto add = [&](Drawable drawable, const Place& centre, double sheet, bool is_cut) {
        const double widening = 1 + std::abs(centre.height) / layout.bend_radius();
        const Metres radius = std::hypot(drawable.extent.radius * widening * (layout.is_sampled() ? 3 : 1),
                                         drawable.extent.half_height);
        const Bounds bounds{layout.point(centre.frame.position(), sheet * centre.height), Mat3(radius)};
        if (!is_cut && !projection.may_show(bounds)) return;
        if (layout.is_globe() && ground_is_opaque &&
            behind_globe(orbit.position(), bounds.centre, radius,
                         surface.geometry().scale +
                             (snapshot.terrain ? snapshot.terrain->heights().min : 0))) {
            return;
        }

        const Metres pixel = 1 / projection.pixels_per_metre({bounds.centre, Mat3(0)});
        if (drawable.id == 0 && pixel > 0) {
            const Metres width = std::clamp(1.6 * pixel, drawable.shape.size().x, 1e8);
            drawable.shape = box({width, width, drawable.shape.size().z});
        }
        const Metres tolerance = 0.8 * std::abs(pixel) / widening;
        Instance instance = instance_of(drawable, base_from_domain * centre);
        instance.color.w = static_cast<float>(sheet);
        const MeshKey mesh = mesh_key(drawable, tolerance, std::sqrt(8 * tolerance * layout.bend_radius()));
        const ListedImage listed{mesh, embedded_facing(drawable, centre, sheet, is_cut), instance,
                                 glm::distance(orbit.position(), bounds.centre)};
        if (out.sorts(drawable, mesh, meshes, 2 * radius / pixel)) {
            out.add_sorted(drawable, listed, meshes,
                           local_way(layout, centre, sheet, orbit.position() - bounds.centre));
        } else {
            out.add(drawable, listed, meshes);
        }
    };
    for_each_drawable(snapshot, selection, [&](const Drawable& drawable) {
        const std::vector<Place> copies = copies_in_domain(surface, drawable);
        const Metres lift = filling_under(layout, snapshot.terrain, drawable.centre);
        for (Place centre : copies) {
            centre.height += lift;
            add(drawable, centre, 1, copies.size() > 1);
            if (layout.has_two_sheets()) add(drawable, centre, -1, copies.size() > 1);
        }
    });
    out.sort();
}

Mesh ground_mesh(const Layout& layout, const std::optional<Terrain>& terrain, const Frame& base, bool fine) {
    const int detail = terrain ? 2 : 1;
    const SurfaceDef& definition = layout.surface().definition();
    const Domain& domain = domain_of(layout.surface());
    const Vec2 low = domain.low_corner();
    const Vec2 high = domain.high_corner();
    Mesh mesh;
    if (layout.is_globe()) {
        // Rings about the viewer, closing in to half a metre so that even Earth is smooth underfoot.
        const int even_rings = detail * (fine ? 48 : 28);
        const int spokes = 2 * even_rings;
        std::vector<double> rings{0};
        double angle = 0.5 / definition.geometry.scale;
        while (angle < 0.7 * pi / even_rings) {
            rings.push_back(angle);
            angle *= 1.6;
        }
        for (int ring = 1; ring <= even_rings; ++ring) rings.push_back(pi * ring / even_rings);
        add_grid(mesh, spokes, static_cast<int>(rings.size()) - 1, {0, 1, 0}, [&](int spoke, int ring) {
            const Radians round = 2 * pi * (spoke % spokes) / spokes;
            return rings[static_cast<std::size_t>(ring)] * Vec3(std::sin(round), 0, std::cos(round));
        });
    } else if (Constraint(layout.surface()).is_line()) {
        // The cut face of the soil, just in front of whatever is buried in it.
        const int columns = 128 * detail * detail;
        constexpr int rows = 4;
        const Metres deepest = std::max(definition.embedding.lowest_height, -layout.surface().lap());
        add_grid(mesh, columns, rows, {0, 0, -1}, [&](int column, int row) {
            return Vec3(std::lerp(low.x, high.x, 1.0 * column / columns), deepest * (1 - 1.0 * row / rows),
                        0);
        });
    } else {
        // A strip between walls hardly bends across its width.
        const glm::ivec2 cells =
            layout.is_sampled() ? glm::ivec2(48, domain.walls().empty() ? 36 : 10) * (fine || terrain ? 2 : 1)
                                : glm::ivec2(24 * detail * detail);
        add_grid(mesh, cells.x, cells.y, {0, 1, 0}, [&](int column, int row) {
            return with_height(glm::mix(low, high, Vec2(column, row) / Vec2(cells)), 0);
        });
    }
    if (terrain) raise(mesh, layout, *terrain, base);
    return mesh;
}

std::optional<Place> embedded_ground_along(const Layout& layout, const std::optional<Terrain>& terrain,
                                           const Place& viewer, const Vec3& start, const Vec3& way) {
    const Surface& surface = layout.surface();
    const Frame base = layout.is_globe() ? viewer.frame : surface.geometry().origin().frame;
    const Mesh mesh = ground_mesh(layout, terrain, base, true);
    const auto place_at = [&](const Vec3& position) {
        return Place{base * Frame::exp(base.curvature(), horizontal(position)), position.y};
    };
    std::vector<Vec3> points(mesh.vertices.size());
    std::ranges::transform(mesh.vertices, points.begin(), [&](const MeshVertex& vertex) {
        return layout.point(place_at(vertex.position).frame.position(), vertex.position.y);
    });

    std::optional<Place> nearest;
    Metres least = std::numeric_limits<double>::infinity();
    for (std::size_t i = 0; i < mesh.indices.size(); i += 3) {
        const auto corner = [&](std::size_t k) { return Vec3(mesh.vertices[mesh.indices[i + k]].position); };
        const Vec3& first = points[mesh.indices[i]];
        const Vec3 found = glm::inverse(Mat3(points[mesh.indices[i + 1]] - first,
                                             points[mesh.indices[i + 2]] - first, -way)) *
                           (start - first);
        const bool is_nearer =
            found.x >= 0 && found.y >= 0 && found.x + found.y <= 1 && found.z > 0 && found.z < least;
        if (!is_nearer) continue;
        const Place place =
            place_at(corner(0) + found.x * (corner(1) - corner(0)) + found.y * (corner(2) - corner(0)));
        if (domain_of(surface).sine_outside(place.frame.position()) > 1e-9 || !surface.has_ground_at(place)) {
            continue;
        }
        least = found.z;
        const bool is_underside =
            domain_of(surface).flips_height() && glm::dot(layout.embed({place.frame}).up, way) > 0;
        nearest = {is_underside != place.frame.is_mirrored() ? place.frame.mirrored() : place.frame,
                   place.height, is_underside};
    }
    return nearest;
}

void add_camera_outline(Snapshot& snapshot, double aspect, Metres distance) {
    const Viewpoint& viewpoint = snapshot.viewpoint;
    const Surface& surface = snapshot.surface;
    const auto line = [&](const Place& origin, const Vec3& from, const Vec3& to) {
        const Place start = surface.geometry().exp(origin, from);
        const Vec3 step =
            from == Vec3(0) ? to : surface.geometry().log(start, surface.geometry().exp(origin, to));
        add_stroke(snapshot, {start, step, rgb(0xffe066), 0.04}, false);
    };
    Place foot = viewpoint.eye;
    foot.height = snapshot.terrain ? foot.height : std::copysign(0.15, foot.height);
    if (viewpoint.side_span > 0) {
        const Metres half_width = std::min({aspect * viewpoint.side_span / 2, distance, surface.lap() / 2});
        for (const double side : {-half_width, half_width}) {
            line(foot, {0, 0, -1}, {side, 0, -1});
            line(foot, {side, 0, -1}, {side, std::min(viewpoint.side_span / 2, 0.05 * surface.lap()), -1});
        }
        return;
    }

    const double half_height = std::tan(radians(std::min(viewpoint.fov, 120.0)) / 2);
    const Mat3 pitched = rotation_of({.pitch = viewpoint.pitch}) * std::min(2.5, surface.lap() / 40);
    Vec2 corner(1, 1);
    for (int side = 0; side < 4; ++side) {
        const Vec2 half(aspect * half_height, half_height);
        const Vec3 from = pitched * Vec3(corner * half, 1);
        corner = {corner.y, -corner.x};
        line(viewpoint.eye, Vec3(0), from);
        line(viewpoint.eye, from, pitched * Vec3(corner * half, 1));
    }

    if (snapshot.terrain) return; // level lines would run through its hills
    const Radians half_fov = std::atan(aspect * half_height);
    const Metres farthest = std::min(distance, surface.lap() / (domain_of(surface).sides().empty() ? 2 : 4));
    const auto rim = [&](double share) {
        Vec3 step = farthest * Vec3(std::sin(share * half_fov), 0, std::cos(share * half_fov));
        for (int shortening = 0; shortening < 40 && !surface.has_ground_at(surface.go(foot, step));
             ++shortening) {
            step *= 0.93;
        }
        return step;
    };
    line(foot, Vec3(0), rim(-1));
    line(foot, Vec3(0), rim(1));
    constexpr int arc_pieces = 6; // each side of forward
    for (int piece = -arc_pieces; piece < arc_pieces; ++piece) {
        line(foot, rim(1.0 * piece / arc_pieces), rim((piece + 1.0) / arc_pieces));
    }
}

} // namespace antipode

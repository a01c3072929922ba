#include "physics/manifold.hpp"

#include "assets/hull.hpp"
#include "assets/prepared_mesh.hpp"
#include "core/few.hpp"
#include "physics/boxes.hpp"
#include "physics/terrain_contact.hpp"

#include <glm/common.hpp>
#include <glm/geometric.hpp>

#include <algorithm>
#include <cmath>
#include <numeric>

namespace antipode {
namespace {

constexpr std::size_t most_corners = 8;

/// A convex polygon in order, a segment, or a point. Clipping can double its corners.
using Feature = Few<Vec3, 2 * most_corners>;

int axis_nearest_to(const Vec3& way) {
    const Vec3 facing = glm::abs(way);
    if (facing.x >= std::max(facing.y, facing.z)) return 0;
    return facing.y >= facing.z ? 1 : 2;
}

Feature box_face(const Convex& box, const Vec3& way) {
    const int axis = axis_nearest_to(way);
    const auto to_side = [&](int i) { return box.axes[i % 3] * box.half[i % 3]; };
    const Vec3 middle = box.centre + std::copysign(1.0, way[axis]) * to_side(axis);
    const Vec3 u = to_side(axis + 1);
    const Vec3 v = to_side(axis + 2);
    return {middle - u - v, middle + u - v, middle + u + v, middle - u + v};
}

Feature polyhedron_face(const Convex& convex, const Vec3& way) {
    const auto facing = [&](const Primitive::Face& face) { return glm::dot(convex.normal_of(face), way); };
    Feature corners;
    for (const Vec3& corner : std::ranges::max_element(convex.primitive->faces, {}, facing)->corners) {
        corners.push_back(convex.half * corner);
    }
    return corners;
}

/// Of a cylinder or a cone.
Feature spun_feature(const Convex& convex, const Vec3& way) {
    const Vec3& half = convex.half;
    const bool is_cone = convex.form == Form::cone;
    const Vec2 outward = glm::length(horizontal(way)) > 1e-3 ? glm::normalize(horizontal(way)) : Vec2(1, 0);
    if ((is_cone ? -way.y : std::abs(way.y)) < 0.7) {
        return {with_height(half.x * outward, -half.y),
                with_height(is_cone ? Vec2(0) : half.x * outward, half.y)};
    }
    Feature cap;
    const Vec2 sideways(-outward.y, outward.x);
    for (std::size_t i = 0; i < most_corners; ++i) {
        const Radians angle = 2 * pi * static_cast<double>(i) / most_corners;
        cap.push_back(with_height(half.x * (std::cos(angle) * outward + std::sin(angle) * sideways),
                                  std::copysign(half.y, way.y)));
    }
    return cap;
}

/// The outline of the hull's points that lie close to its farthest along `way`. One face alone would rock,
/// where a model's base is not quite flat.
Feature hull_face(const Convex& convex, const Vec3& way) {
    const Hull& hull = hull_of(*convex.mesh);
    const auto facing = [&](const Hull::Face& face) { return glm::dot(face.normal, way); };
    const auto along = [](const Vec3& direction) {
        return [direction](const Vec3& point) { return glm::dot(point, direction); };
    };
    const Vec3 deepest = std::ranges::max(hull.points, {}, along(way));
    std::vector<Vec3> close{deepest};
    for (const Hull::Face& face : hull.faces) {
        if (facing(face) > 0.999) close.insert(close.end(), face.corners.begin(), face.corners.end());
    }
    const Metres lowest = glm::dot(deepest, way) - 0.01 * glm::length(convex.half) / convex.scale;
    std::ranges::copy_if(hull.points, std::back_inserter(close),
                         [&](const Vec3& point) { return glm::dot(point, way) > lowest; });
    const auto [u, v] = axes_across(way);
    Feature outline;
    for (std::size_t i = 0; i < most_corners; ++i) {
        const Radians angle = 2 * pi * (static_cast<double>(i) + 0.2) / most_corners;
        const Vec3 corner =
            convex.scale * std::ranges::max(close, {}, along(std::cos(angle) * u + std::sin(angle) * v));
        if (std::ranges::count(outline, corner) == 0) outline.push_back(corner);
    }
    return outline;
}

/// The flat part of a solid that most nearly faces a direction.
Feature feature_toward(const Convex& convex, const Vec3& direction) {
    const Vec3 way = direction * convex.axes;
    if (convex.form == Form::box) return box_face(convex, way);
    Feature feature;
    if (convex.form == Form::polyhedron) {
        feature = polyhedron_face(convex, way);
    } else if (convex.form == Form::capsule && !convex.is_character() &&
               convex.half.y > 1.001 * convex.half.x) {
        const Vec3 end(0, convex.half.y - convex.half.x, 0);
        feature = {convex.half.x * way - end, convex.half.x * way + end};
    } else if (convex.form == Form::cylinder || convex.form == Form::cone) {
        feature = spun_feature(convex, way);
    } else if (convex.form == Form::mesh && convex.triangle == Convex::whole_hull) {
        feature = hull_face(convex, way);
    } else if (convex.form == Form::mesh) {
        for (const Vec3& corner : convex.mesh->triangle(convex.triangle, convex.scale)) {
            feature.push_back(corner);
        }
    } else {
        return {convex.support(direction)};
    }
    for (Vec3& point : feature) point = convex.centre + convex.axes * point;
    return feature;
}

/// The feature's own normal, as near to `normal` as it can be.
Vec3 normal_of(const Feature& feature, const Vec3& normal) {
    const Vec3 edge = feature[1] - feature[0];
    const Vec3 own =
        glm::cross(edge, feature.size() > 2 ? feature[2] - feature[0] : glm::cross(normal, edge));
    const double length = glm::length(own);
    return length > 1e-14 ? own / std::copysign(length, glm::dot(own, normal)) : Vec3(0);
}

/// Keeps what lies on the `inward` side of a plane. `slack` keeps a slight twist from cutting the corners of
/// equal boxes in a stack.
void clip(Feature& feature, const Vec3& on_plane, const Vec3& inward, Metres slack) {
    Few<double, 2 * most_corners> inside;
    for (const Vec3& corner : feature) inside.push_back(glm::dot(corner - on_plane, inward) + slack);
    if (std::ranges::all_of(inside, [](Metres depth) { return depth >= 0; })) return;
    Feature kept;
    for (std::size_t i = 0; i < feature.size(); ++i) {
        const std::size_t next = i + 1 < feature.size() ? i + 1 : 0;
        if (inside[i] >= 0) kept.push_back(feature[i]);
        const bool is_return_trip = feature.size() == 2 && i == 1;
        if ((inside[i] >= 0) != (inside[next] >= 0) && !is_return_trip) {
            kept.push_back(glm::mix(feature[i], feature[next], inside[i] / (inside[i] - inside[next])));
        }
    }
    feature.clear();
    for (const Vec3& corner : kept) feature.push_back(corner);
}

/// Keeps the part of `feature` that lies over `base`.
void keep_over(Feature& feature, const Feature& base, const Vec3& normal) {
    const Vec3 middle = std::accumulate(base.begin(), base.end(), Vec3(0)) / static_cast<double>(base.size());
    for (std::size_t i = 0; i < base.size(); ++i) {
        const Vec3 edge = base[i + 1 < base.size() ? i + 1 : 0] - base[i];
        const Vec3 across = glm::normalize(base.size() == 2 ? edge : glm::cross(normal, edge));
        const Metres depth = glm::dot(across, middle - base[i]);
        clip(feature, base[i], depth < 0 ? -across : across, std::min(2e-3 * std::abs(depth), 1e-3));
    }
}

void add_points_between(Feature of_a, Feature of_b, const Vec3& normal, std::vector<Separation>& out) {
    if (of_a.size() < 2 || of_b.size() < 2) return;
    const auto direction = [](const Feature& segment) { return glm::normalize(segment[1] - segment[0]); };
    if (of_a.size() == 2 && of_b.size() == 2 &&
        std::abs(glm::dot(direction(of_a), direction(of_b))) < 0.999) {
        return;
    }

    // The other is measured from the face that lies more squarely to the normal.
    const Vec3 square_a = normal_of(of_a, normal);
    const Vec3 square_b = normal_of(of_b, normal);
    const bool from_a = of_a.size() > 2 && (of_b.size() == 2 || glm::dot(square_a - square_b, normal) > 1e-6);
    const Feature& base = from_a ? of_a : of_b;
    Feature& other = from_a ? of_b : of_a;
    const Vec3& square = from_a ? square_a : square_b;
    if (glm::dot(square, normal) < 0.999) return;
    keep_over(other, base, square);
    for (const Vec3& point : other) {
        const Metres gap = glm::dot(from_a ? base[0] - point : point - base[0], square);
        out.push_back({gap, square, from_a ? point : point - gap * square});
    }
}

/// Points spread over the part of a solid that faces the ground, since a hill may meet any of them.
void add_points_on_terrain(const Convex& solid, const Convex& ground, std::vector<Separation>& out) {
    const Feature feature = feature_toward(solid, -point_separation(solid.centre, ground).normal);
    Vec3 middle(0);
    for (std::size_t i = 0; i < feature.size() && feature.size() > 1; ++i) {
        out.push_back(point_separation(feature[i], ground));
        if (i > 0 || feature.size() > 2) {
            out.push_back(point_separation((feature[i] + feature[(i + 1) % feature.size()]) / 2.0, ground));
        }
        middle += feature[i] / static_cast<double>(feature.size());
    }
    if (feature.size() > 2) out.push_back(point_separation(middle, ground));
}

} // namespace

Separation parting(const Convex& a, const Convex& b, Metres enough) {
    return a.form == Form::box && b.form == Form::box ? box_separation(a, b, enough) : separation(a, b);
}

void add_contact_points(const Convex& a, const Convex& b, const Separation& nearest, Metres margin,
                        std::vector<Separation>& out) {
    const auto earlier = std::ssize(out);
    const Vec3& normal = nearest.normal;
    if (b.form == Form::terrain) {
        add_points_on_terrain(a, b, out);
    } else if (b.form == Form::half_space) {
        for (const Vec3& point : feature_toward(a, -normal)) {
            const Metres gap = glm::dot(point - b.centre, normal);
            out.push_back({gap, normal, point - gap * normal});
        }
    } else {
        add_points_between(feature_toward(a, -normal), feature_toward(b, normal), normal, out);
    }
    const auto is_beyond = [](Metres gap) {
        return [gap](const Separation& point) { return point.gap > gap; };
    };
    out.erase(std::remove_if(out.begin() + earlier, out.end(), is_beyond(margin)), out.end());
    const bool are_boxes = a.form == Form::box && b.form == Form::box;
    const Metres tolerance = are_boxes ? margin : std::min(0.002, 0.01 * glm::length(a.half));
    if (std::all_of(out.begin() + earlier, out.end(), is_beyond(nearest.gap + tolerance))) {
        out.push_back(nearest);
    }
}

} // namespace antipode

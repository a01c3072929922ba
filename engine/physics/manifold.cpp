#include "physics/manifold.hpp"

#include "assets/prepared_mesh.hpp"
#include "physics/terrain_contact.hpp"

#include <glm/common.hpp>
#include <glm/geometric.hpp>

#include <algorithm>
#include <cmath>

namespace antipode {
namespace {

/// A convex polygon in order, a segment, or a point.
using Feature = std::vector<Vec3>;

Feature box_face(const Vec3& half, const Vec3& way) {
    const int axis = std::ranges::max({0, 1, 2}, {}, [&](int i) { return std::abs(way[i]); });
    const Mat3 edges({half.x, 0, 0}, {0, half.y, 0}, {0, 0, half.z});
    const Vec3 middle = std::copysign(1.0, way[axis]) * edges[axis];
    const Vec3& u = edges[(axis + 1) % 3];
    const Vec3& v = edges[(axis + 2) % 3];
    return {middle - u - v, middle + u - v, middle + u + v, middle - u + v};
}

Feature polyhedron_face(const Convex& convex, const Vec3& way) {
    const auto facing = [&](const Primitive::Face& face) { return glm::dot(convex.normal_of(face), way); };
    Feature corners = std::ranges::max_element(convex.primitive->faces, {}, facing)->corners;
    for (Vec3& corner : corners) corner *= convex.half;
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
    constexpr int sides = 8;
    Feature cap(sides);
    for (std::size_t i = 0; i < cap.size(); ++i) {
        const Radians angle = 2 * pi * static_cast<double>(i) / sides;
        cap[i] =
            with_height(half.x * (std::cos(angle) * outward + std::sin(angle) * Vec2(-outward.y, outward.x)),
                        std::copysign(half.y, way.y));
    }
    return cap;
}

/// The outline of the hull's points that lie close to its farthest along `way`.
Feature hull_face(const Convex& convex, const Vec3& way) {
    const Metres farthest = glm::dot((convex.support(convex.axes * way) - convex.centre) * convex.axes, way);
    const Vec3 u = glm::normalize(glm::cross(way, std::abs(way.x) < 0.6 ? Vec3(1, 0, 0) : Vec3(0, 0, 1)));
    const Vec3 v = glm::cross(way, u);
    Feature close;
    for (const Vec3& unscaled : convex.mesh->points) {
        const Vec3 point = convex.scale * unscaled;
        if (glm::dot(point, way) > farthest - 0.03 * glm::length(convex.half)) close.push_back(point);
    }
    constexpr int directions = 12;
    Feature face;
    for (int i = 0; i < directions; ++i) {
        const Vec3 outward =
            std::cos(2 * pi * (i + 0.2) / directions) * u + std::sin(2 * pi * (i + 0.2) / directions) * v;
        const Vec3 corner =
            std::ranges::max(close, {}, [&](const Vec3& point) { return glm::dot(point, outward); });
        if (std::ranges::count(face, corner) == 0) face.push_back(corner);
    }
    return face;
}

/// The flat part of a solid that most nearly faces a direction.
Feature feature_toward(const Convex& convex, const Vec3& direction) {
    const Vec3 way = direction * convex.axes;
    Feature feature;
    if (convex.form == Form::box) {
        feature = box_face(convex.half, way);
    } else if (convex.form == Form::polyhedron) {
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
        std::ranges::copy(convex.mesh->triangle(convex.triangle, convex.scale), std::back_inserter(feature));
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

Feature clipped(const Feature& feature, const Vec3& on_plane, const Vec3& inward) {
    Feature kept;
    for (std::size_t i = 0; i < feature.size(); ++i) {
        const Vec3& a = feature[i];
        const Vec3& b = feature[(i + 1) % feature.size()];
        // The slack keeps rounding from cutting the edges of equal boxes in a stack.
        const double inside_a = glm::dot(a - on_plane, inward) + 1e-4;
        const double inside_b = glm::dot(b - on_plane, inward) + 1e-4;
        if (inside_a >= 0) kept.push_back(a);
        const bool is_return_trip = feature.size() == 2 && i == 1;
        if ((inside_a >= 0) != (inside_b >= 0) && !is_return_trip) {
            kept.push_back(glm::mix(a, b, inside_a / (inside_a - inside_b)));
        }
    }
    return kept;
}

/// The part of `feature` that lies over `base`.
Feature part_over(Feature feature, const Feature& base, const Vec3& normal) {
    Vec3 middle(0);
    for (const Vec3& corner : base) middle += corner / static_cast<double>(base.size());
    for (std::size_t i = 0; i < base.size(); ++i) {
        const Vec3 edge = base[(i + 1) % base.size()] - base[i];
        const Vec3 across = glm::normalize(base.size() == 2 ? edge : glm::cross(normal, edge));
        feature = clipped(feature, base[i], glm::dot(across, middle - base[i]) < 0 ? -across : across);
    }
    return feature;
}

std::vector<Separation> points_between(const Feature& of_a, const Feature& of_b, const Vec3& normal) {
    if (of_a.size() < 2 || of_b.size() < 2) return {};
    const auto direction = [](const Feature& segment) { return glm::normalize(segment[1] - segment[0]); };
    if (of_a.size() == 2 && of_b.size() == 2 &&
        std::abs(glm::dot(direction(of_a), direction(of_b))) < 0.999) {
        return {};
    }

    // The other is measured from the face that lies more squarely to the normal.
    const auto fitness = [&](const Feature& feature) {
        return feature.size() > 2 ? glm::dot(normal_of(feature, normal), normal) : 0;
    };
    const bool from_a = fitness(of_a) > fitness(of_b) + 1e-6;
    const Feature& base = from_a ? of_a : of_b;
    const Vec3 square = normal_of(base, normal);
    if (glm::dot(square, normal) < 0.999) return {};
    std::vector<Separation> points;
    for (const Vec3& point : part_over(from_a ? of_b : of_a, base, square)) {
        const Metres gap = glm::dot(from_a ? base[0] - point : point - base[0], square);
        points.push_back({gap, square, from_a ? point : point - gap * square});
    }
    return points;
}

/// Points spread over the part of a solid that faces the ground, since a hill may meet any of them.
std::vector<Separation> points_on_terrain(const Convex& solid, const Convex& ground, Metres margin) {
    const Separation under = point_separation(solid.centre, ground);
    if (under.gap > margin + 2 * glm::length(solid.half)) return {};
    const Feature feature = feature_toward(solid, -under.normal);
    std::vector<Separation> points;
    Vec3 middle(0);
    for (std::size_t i = 0; i < feature.size() && feature.size() > 1; ++i) {
        points.push_back(point_separation(feature[i], ground));
        if (i > 0 || feature.size() > 2) {
            points.push_back(
                point_separation((feature[i] + feature[(i + 1) % feature.size()]) / 2.0, ground));
        }
        middle += feature[i] / static_cast<double>(feature.size());
    }
    if (feature.size() > 2) points.push_back(point_separation(middle, ground));
    const Separation nearest = separation(solid, ground);
    if (std::ranges::none_of(points,
                             [&](const Separation& point) { return point.gap < nearest.gap + 0.002; })) {
        points.push_back(nearest);
    }
    std::erase_if(points, [&](const Separation& point) { return point.gap > margin; });
    return points;
}

} // namespace

std::vector<Separation> contact_points(const Convex& a, const Convex& b, Metres margin) {
    if (b.form == Form::terrain) return points_on_terrain(a, b, margin);
    const Separation nearest = separation(a, b);
    if (nearest.gap > margin) return {};
    const Vec3& normal = nearest.normal;
    std::vector<Separation> points;
    if (b.form == Form::half_space) {
        for (const Vec3& point : feature_toward(a, -normal)) {
            const Metres gap = glm::dot(point - b.centre, normal);
            points.push_back({gap, normal, point - gap * normal});
        }
    } else {
        points = points_between(feature_toward(a, -normal), feature_toward(b, normal), normal);
    }
    std::erase_if(points, [&](const Separation& point) { return point.gap > margin; });
    if (std::ranges::none_of(points,
                             [&](const Separation& point) { return point.gap < nearest.gap + 0.002; })) {
        points.push_back(nearest);
    }
    return points;
}

} // namespace antipode

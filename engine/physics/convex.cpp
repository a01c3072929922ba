#include "physics/convex.hpp"

#include "assets/hull.hpp"
#include "assets/prepared_mesh.hpp"
#include "core/bullet.hpp"
#include "physics/terrain_contact.hpp"
#include "physics/triangle_contact.hpp"

#include <BulletCollision/CollisionShapes/btConvexInternalShape.h>
#include <BulletCollision/NarrowPhaseCollision/btGjkEpaPenetrationDepthSolver.h>
#include <BulletCollision/NarrowPhaseCollision/btGjkPairDetector.h>
#include <BulletCollision/NarrowPhaseCollision/btPointCollector.h>
#include <glm/common.hpp>
#include <glm/geometric.hpp>

#include <algorithm>
#include <cmath>

namespace antipode {
namespace {

template <class Vec>
Vec unit_or(const Vec& vector, const Vec& otherwise) {
    const double length = glm::length(vector);
    return length > 1e-14 ? vector / length : otherwise;
}

bool is_round(const Convex& convex) {
    return convex.form == Form::ball || convex.form == Form::capsule;
}

/// A signed distance, and the direction in which it grows.
template <class Vec>
struct Slope {
    double distance;
    Vec direction;
};

template <class Vec>
Slope<Vec> from_box(const Vec& point, const Vec& half) {
    Vec signs(1);
    int shallowest = 0;
    const Vec beyond = glm::abs(point) - half;
    for (int axis = 0; axis < Vec::length(); ++axis) {
        signs[axis] = point[axis] < 0 ? -1 : 1;
        if (beyond[axis] > beyond[shallowest]) shallowest = axis;
    }
    if (beyond[shallowest] > 0) {
        const Vec outside = glm::max(beyond, 0.0);
        const double distance = glm::length(outside);
        return {distance, signs * outside / distance};
    }
    Vec direction(0);
    direction[shallowest] = signs[shallowest];
    return {beyond[shallowest], direction};
}

/// `point` is (radius, y).
Slope<Vec2> from_cone(const Vec2& point, const Vec2& half) {
    const Vec2 rim(half.x, -half.y);
    const Vec2 slant = glm::normalize(Vec2(2 * half.y, half.x));
    const double above_slant = glm::dot(point - rim, slant);
    const double below_base = rim.y - point.y;
    if (std::max(above_slant, below_base) <= 0) {
        return above_slant > below_base ? Slope<Vec2>{above_slant, slant} : Slope<Vec2>{below_base, {0, -1}};
    }
    if (below_base > 0 && point.x < rim.x) return {below_base, {0, -1}};
    const Vec2 edge = Vec2(0, half.y) - rim;
    const Vec2 away =
        point - rim - edge * std::clamp(glm::dot(point - rim, edge) / glm::dot(edge, edge), 0.0, 1.0);
    return {glm::length(away), unit_or(away, slant)};
}

/// The point of a convex polygon that is nearest to one in its plane.
Vec3 nearest_on_face(const Convex& solid, const Primitive::Face& face, const Vec3& normal,
                     const Vec3& point) {
    std::optional<Vec3> nearest;
    for (std::size_t i = 0; i < face.corners.size(); ++i) {
        const Vec3 from = solid.half * face.corners[i];
        const Vec3 edge = solid.half * face.corners[(i + 1) % face.corners.size()] - from;
        if (glm::dot(glm::cross(edge, point - from), normal) >= 0) continue;
        const Vec3 on_edge =
            from + edge * std::clamp(glm::dot(point - from, edge) / glm::dot(edge, edge), 0.0, 1.0);
        if (!nearest || glm::distance(on_edge, point) < glm::distance(*nearest, point)) nearest = on_edge;
    }
    return nearest.value_or(point);
}

Slope<Vec3> from_polyhedron(const Convex& solid, const Vec3& point) {
    Slope<Vec3> shallowest{-std::numeric_limits<double>::infinity(), Vec3(0)};
    std::optional<Slope<Vec3>> outside;
    for (const Primitive::Face& face : solid.primitive->faces) {
        const Vec3 normal = solid.normal_of(face);
        const Metres over = glm::dot(point - solid.half * face.corners.front(), normal);
        if (over > shallowest.distance) shallowest = {over, normal};
        if (over <= 0) continue;
        const Vec3 foot = point - over * normal;
        const Vec3 nearest = nearest_on_face(solid, face, normal, foot);
        if (nearest == foot) return {over, normal};
        const Metres distance = glm::distance(point, nearest);
        if (!outside || distance < outside->distance) outside = {distance, unit_or(point - nearest, normal)};
    }
    return outside.value_or(shallowest);
}

/// For a point in the solid's own axes. Not for meshes.
Slope<Vec3> from_solid(const Convex& solid, const Vec3& point) {
    const Vec3& half = solid.half;
    if (solid.form == Form::box) return from_box(point, half);
    if (solid.form == Form::polyhedron) return from_polyhedron(solid, point);
    if (is_round(solid)) {
        const Vec3 away = point - Vec3(0, std::clamp(point.y, half.x - half.y, half.y - half.x), 0);
        return {glm::length(away) - half.x, unit_or(away, Vec3(1, 0, 0))};
    }
    const Vec2 spun(glm::length(horizontal(point)), point.y);
    const Slope<Vec2> slope =
        solid.form == Form::cone ? from_cone(spun, Vec2(half)) : from_box(spun, Vec2(half));
    return {slope.distance,
            with_height(unit_or(horizontal(point), Vec2(1, 0)) * slope.direction.x, slope.direction.y)};
}

/// A ball or capsule against any solid but a mesh, in closed form where they stand parallel.
Separation round_separation(const Convex& round, const Convex& solid) {
    const Vec3 middle = (round.centre - solid.centre) * solid.axes;
    const Vec3 axis = round.axes[1] * solid.axes;
    const Metres reach = round.half.y - round.half.x;
    Range along{-reach, reach};
    const bool has_like_ends = solid.form != Form::cone && solid.form != Form::polyhedron;
    if (solid.form == Form::ball || (std::abs(axis.y) > 1 - 1e-14 && has_like_ends)) {
        along.min = std::clamp(-glm::dot(middle, axis), -reach, reach);
    } else if (glm::dot(from_solid(solid, middle - reach * axis).direction, axis) <= 0) {
        // The distance is convex along the axis, so its slope changes sign once.
        while (along.max - along.min > 1e-8 * reach) {
            const double half_way = (along.min + along.max) / 2;
            (glm::dot(from_solid(solid, middle + half_way * axis).direction, axis) > 0 ? along.max
                                                                                       : along.min) =
                half_way;
        }
    }
    const Vec3 nearest = middle + along.min * axis;
    const auto [distance, direction] = from_solid(solid, nearest);
    return {distance - round.half.x, solid.axes * direction,
            solid.centre + solid.axes * (nearest - distance * direction)};
}

/// A Convex as Bullet's GJK wants it: a smaller core, and a margin round that.
class Core final : public btConvexInternalShape {
public:
    Core(const Convex& convex, const Vec3& origin) : core_(convex.moved(-origin)) {
        m_shapeType = CUSTOM_CONVEX_SHAPE_TYPE;
        const Vec3& half = convex.half;
        // Resting overlaps stay within the margin, where GJK is exact. Edges are rounded by under a
        // millimetre.
        const bool shrinks = convex.form == Form::box || convex.form == Form::cylinder;
        m_collisionMargin = shrinks ? std::min({0.002, half.x, half.y, half.z}) : 1e-5;
        if (is_round(convex)) m_collisionMargin = std::max(half.x, 1e-5);
        if (shrinks || is_round(convex)) core_.half = glm::max(half - m_collisionMargin, 0.0);
    }

    btVector3 localGetSupportingVertexWithoutMargin(const btVector3& direction) const override {
        return to_bullet(core_.support(from_bullet(direction)));
    }
    void batchedUnitVectorGetSupportingVertexWithoutMargin(const btVector3* directions, btVector3* out,
                                                           int count) const override {
        for (int i = 0; i < count; ++i) out[i] = localGetSupportingVertexWithoutMargin(directions[i]);
    }
    void calculateLocalInertia(btScalar /*mass*/, btVector3& inertia) const override { inertia.setZero(); }
    const char* getName() const override { return "Core"; }

private:
    Convex core_;
};

Separation general_separation(const Convex& a, const Convex& b) {
    const Core first(a, a.centre);
    const Core second(b, a.centre);
    btVoronoiSimplexSolver simplex;
    simplex.setEqualVertexThreshold(1e-14);
    btGjkEpaPenetrationDepthSolver depths;
    btGjkPairDetector::ClosestPointInput input;
    input.m_transformA.setIdentity();
    input.m_transformB.setIdentity();
    btPointCollector found;
    btGjkPairDetector(&first, &second, &simplex, &depths).getClosestPoints(input, found, nullptr);
    if (found.m_hasResult) {
        return {found.m_distance, from_bullet(found.m_normalOnBInWorld),
                from_bullet(found.m_pointInWorld) + a.centre};
    }
    return {0, unit_or(a.centre - b.centre, Vec3(0, 1, 0)), a.centre}; // they touch exactly
}

} // namespace

Vec3 Convex::support(const Vec3& direction) const {
    const Vec3 way = unit_or(direction * axes, Vec3(0, 1, 0));
    const Vec3 signs(way.x < 0 ? -1 : 1, way.y < 0 ? -1 : 1, way.z < 0 ? -1 : 1);
    const auto rim = [&](double side) {
        return with_height(half.x * unit_or(horizontal(way), Vec2(1, 0)), side * half.y);
    };
    const auto farthest = [&](const auto& points) {
        return std::ranges::max(points, {}, [&](const Vec3& point) { return glm::dot(point, way); });
    };
    Vec3 point = signs * half;
    if (form == Form::cylinder) point = rim(signs.y);
    if (form == Form::cone) point = farthest(std::array{rim(-1), Vec3(0, half.y, 0)});
    if (form == Form::polyhedron) {
        point = half * primitive->faces.front().corners.front();
        for (const Primitive::Face& face : primitive->faces) {
            for (const Vec3& corner : face.corners) point = farthest(std::array{point, half * corner});
        }
    }
    if (form == Form::mesh) {
        point = triangle == whole_hull ? scale * farthest(hull_of(*mesh).points)
                                       : farthest(mesh->triangle(triangle, scale));
    }
    if (is_round(*this)) point = half.x * way + Vec3(0, signs.y * (half.y - half.x), 0);
    return centre + axes * point;
}

Vec3 Convex::normal_of(const Primitive::Face& face) const {
    return glm::normalize(face.normal / half);
}

Convex convex_of(const std::optional<Shape>& shape, const Mat3& tilt) {
    if (!shape) return {};
    const Primitive* const primitive = Primitive::of(*shape);
    return {.form = primitive != nullptr ? primitive->form : Form::mesh,
            .half = shape->size() / 2.0,
            .centre = {0, shape->middle(), 0},
            .axes = tilt,
            .mesh = prepared_mesh(*shape).get(),
            .scale = shape->scale(),
            .primitive = primitive};
}

Convex capsule_in(const std::optional<Shape>& shape) {
    if (!shape) return {};
    const Vec3 half = shape->size() / 2.0;
    const Metres radius = std::min({half.x, half.y, half.z});
    return {Form::capsule, {radius, half.y, radius}, {0, shape->middle(), 0}};
}

Separation separation(const Convex& a, const Convex& b) {
    if (b.form == Form::terrain) return terrain_separation(a, b);
    if (b.form == Form::half_space) {
        const Vec3& normal = b.axes[1];
        const Vec3 lowest = a.support(-normal);
        const Metres gap = glm::dot(lowest - b.centre, normal);
        return {gap, normal, lowest - gap * normal};
    }
    if (is_round(a) && b.form != Form::mesh) return round_separation(a, b);
    if (is_round(a) && a.half.y > 0 && b.triangle != Convex::whole_hull) {
        if (const std::optional<Separation> apart = triangle_separation(a, b)) return *apart;
    }
    if (is_round(b) && a.form != Form::mesh) {
        const Separation reversed = round_separation(b, a);
        return {reversed.gap, -reversed.normal, reversed.point + reversed.gap * reversed.normal};
    }
    return general_separation(a, b);
}

std::optional<Impact> first_impact(const Convex& a, const Vec3& step, const Convex& b) {
    // The plane between them is reached no later than the solid is, so no advance can pass through.
    constexpr Metres touching = 1e-7;
    constexpr int most_advances = 48;
    double fraction = 0;
    for (int advance = 0;; ++advance) {
        const Separation apart = separation(a.moved(fraction * step), b);
        const Metres closing = -glm::dot(apart.normal, step);
        if (advance > 0 && apart.gap < touching) return Impact{fraction, apart};
        if (closing <= 1e-12 * glm::length(step)) return std::nullopt;
        if (apart.gap < touching || advance == most_advances) return Impact{fraction, apart};
        // Stopping just short keeps the normal well defined for a ray.
        fraction += (apart.gap - 0.01 * touching) / closing;
        if (fraction > 1) return std::nullopt;
    }
}

} // namespace antipode

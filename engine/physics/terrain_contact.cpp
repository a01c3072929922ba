#include "physics/terrain_contact.hpp"

#include "entities/terrain.hpp"

#include <glm/geometric.hpp>

namespace antipode {

Separation point_separation(const Vec3& point, const Convex& ground) {
    const auto& [terrain, asker, face, lowest] = ground.lie;
    const Geometry& geometry = terrain->relief()->map().surface().geometry();
    const Frame there = asker->frame * Frame::exp(geometry.curvature, horizontal(point) / geometry.scale);
    const Metres height = terrain->height(there.position());
    const Metres level = asker->up() * (face * std::max(height, lowest) - asker->height);
    const Vec2 slope = height > lowest
                           ? asker->up() * face * terrain->slope(there, std::min(terrain->cell() / 4, 0.5))
                           : Vec2(0);
    const Vec3 normal = ground.axes[1].y * glm::normalize(with_height(-slope, 1));
    const Metres gap = (point.y - level) * normal.y;
    return {gap, normal, point - gap * normal};
}

Separation terrain_separation(const Convex& solid, const Convex& ground) {
    Separation nearest = point_separation(solid.support(-ground.axes[1]), ground);
    if (solid.is_character() || solid.half == Vec3(0)) return nearest;
    // The deepest point is the farthest against the normal that lies under it.
    Vec3 normal = point_separation(solid.centre, ground).normal;
    for (int pass = 0; pass < 2; ++pass) {
        const Separation next = point_separation(solid.support(-normal), ground);
        if (next.gap <= nearest.gap) nearest = next;
        normal = next.normal;
    }
    return nearest;
}

} // namespace antipode

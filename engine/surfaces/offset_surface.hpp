#pragma once

#include <antipode/units.hpp>

#include <glm/geometric.hpp>

namespace antipode {

/// Gives an embedding of the bare ground its heights, along the normal. `step` is small against the surface.
template <class Ground>
Vec3 above_ground(const Ground& ground, const Vec2& at, Metres height, Metres step) {
    const Vec3 along_x = ground(at + Vec2(step, 0)) - ground(at - Vec2(step, 0));
    const Vec3 along_y = ground(at + Vec2(0, step)) - ground(at - Vec2(0, step));
    return ground(at) + height * glm::normalize(glm::cross(along_x, along_y));
}

} // namespace antipode

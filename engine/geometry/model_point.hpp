#pragma once

#include <antipode/geometry/frame.hpp>

namespace antipode {

/// The shortest step from the origin to a point of the unit model.
inline Vec2 step_to_point(Curvature k, const Vec3& point) {
    return Frame(k, Mat3({}, {}, point)).log();
}

/// With the axes that the origin's would have after that step.
inline Frame frame_at_point(Curvature k, const Vec3& point) {
    return Frame::exp(k, step_to_point(k, point));
}

} // namespace antipode

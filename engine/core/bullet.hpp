#pragma once

#include <antipode/units.hpp>

#include <LinearMath/btMatrix3x3.h>

/// Bullet gets left-handed local axes as they are. It then works in the mirror world, whose laws are the
/// same.
namespace antipode {

inline btVector3 to_bullet(const Vec3& v) {
    return {v.x, v.y, v.z};
}
inline Vec3 from_bullet(const btVector3& v) {
    return {v.x(), v.y(), v.z()};
}

inline btMatrix3x3 to_bullet(const Mat3& m) {
    return btMatrix3x3(to_bullet(m[0]), to_bullet(m[1]), to_bullet(m[2])).transpose();
}
inline Mat3 from_bullet(const btMatrix3x3& m) {
    return {from_bullet(m.getColumn(0)), from_bullet(m.getColumn(1)), from_bullet(m.getColumn(2))};
}

} // namespace antipode

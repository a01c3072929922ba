#pragma once

#include <antipode/assets/shape.hpp>

namespace antipode {

/// A rotation in local axes: turn right by `yaw`, then pitch, then roll.
struct Attitude {
    Degrees yaw = 0;
    Degrees pitch = 0;
    Degrees roll = 0;

    bool operator==(const Attitude&) const = default;
};

Mat3 rotation_of(const Attitude& attitude);

/// Of the two attitudes that give a rotation, the one that yaws less. So pitch runs on past 90 degrees.
Attitude attitude_of(const Mat3& rotation);

/// About the direction of `turn`, by as many radians as it is long; and back, by at most half a turn.
Mat3 rotation_by(const Vec3& turn);
Vec3 turn_of(const Mat3& rotation);

/// The upright cylinder round a tilted shape, which shares the shape's centre.
struct Extent {
    Metres radius = 0;
    Metres half_height = 0;
};

Extent extent_of(const Shape& shape, const Mat3& tilt);

/// One that holds it at any tilt.
Extent tumbling_extent(const Shape& shape);

} // namespace antipode

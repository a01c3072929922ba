#pragma once

#include <antipode/assets/shape.hpp>

namespace antipode {

/// The part of a solid that lies under a plane, in its shape's own axes, from the centre of the box round it.
struct Immersion {
    double volume = 0; ///< In cubic metres.
    Vec3 centre{0};    ///< That part's centroid. With no volume it is finite, but means nothing.
    double waterline_area =
        0; ///< Of the plane's cut through the solid: how fast the volume grows with the level.
};

/// The part where dot(point, up) < level. `up` is a unit vector. A mesh counts as its hull.
Immersion immersion_of(const Shape& shape, const Vec3& up, Metres level);

} // namespace antipode

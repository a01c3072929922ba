#pragma once

#include <antipode/color.hpp>
#include <antipode/units.hpp>

namespace antipode {

/// Red, green and blue from 0 to 1, still in sRGB.
inline Vec3 unit_channels(Color color) {
    return Vec3(color.r, color.g, color.b) / 255.0;
}

} // namespace antipode

#pragma once

#include <antipode/color.hpp>
#include <antipode/units.hpp>

namespace antipode {

/// Red, green and blue from 0 to 1, still in sRGB.
inline Vec3 unit_channels(Color color) {
    return Vec3(color.r, color.g, color.b) / 255.0;
}

/// The same in linear units, with the shaders' gamma of 2.
inline Vec3 as_light(Color color) {
    return unit_channels(color) * unit_channels(color);
}

} // namespace antipode

#pragma once

#include <antipode/color.hpp>
#include <antipode/units.hpp>

#include <glm/common.hpp>
#include <glm/ext/vector_uint3_sized.hpp>

namespace antipode {

/// Red, green and blue from 0 to 1, still in sRGB.
inline Vec3 unit_channels(Color color) {
    return Vec3(color.r, color.g, color.b) / 255.0;
}

/// The nearest colour to those.
inline Color color_from_channels(const Vec3& channels) {
    const glm::u8vec3 bytes(glm::clamp(channels, 0.0, 1.0) * 255.0 + 0.5);
    return {bytes.r, bytes.g, bytes.b};
}

/// Its channels in linear units, with the shaders' gamma of 2.
inline Vec3 as_light(Color color) {
    return unit_channels(color) * unit_channels(color);
}

} // namespace antipode

#pragma once

#include <cstdint>

namespace antipode {

/// Eight-bit sRGB.
struct Color {
    std::uint8_t r = 255;
    std::uint8_t g = 255;
    std::uint8_t b = 255;

    bool operator==(const Color&) const = default;
};

/// `rgb(0x8899aa)` is a scene file's "#8899aa".
constexpr Color rgb(std::uint32_t hex) {
    return {static_cast<std::uint8_t>(hex >> 16U), static_cast<std::uint8_t>(hex >> 8U),
            static_cast<std::uint8_t>(hex)};
}

} // namespace antipode

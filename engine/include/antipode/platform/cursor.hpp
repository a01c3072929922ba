#pragma once

#include <cstdint>

namespace antipode {

enum class CursorMode : std::uint8_t {
    normal,
    hidden,   ///< Over the game, which may draw one of its own.
    captured, ///< Hidden, and moving without limit. Its motion turns the camera.
};

} // namespace antipode

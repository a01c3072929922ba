#pragma once

#include "view/projection.hpp"

#include <antipode/game/camera.hpp>

/// Between a projection's points and its pixels, which count from the top left.
namespace antipode {

/// Empty behind the eye.
std::optional<Vec2> pixel_at(const Projection& projection, const Vec3& point);

struct PixelLine {
    Vec3 start; ///< On the near plane.
    Vec3 direction;
};

PixelLine line_through(const Projection& projection, const Vec2& pixel);

} // namespace antipode

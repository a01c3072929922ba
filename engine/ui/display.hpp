#pragma once

#include "render/painter.hpp"
#include "ui/quality_governor.hpp"
#include "world/viewpoint.hpp"

#include <antipode/platform/cursor.hpp>

namespace antipode {

/// How a window shows its world.
struct Display {
    RenderOptions render{};                    ///< Its size is what the panel leaves, in pixels.
    std::optional<QualityGovernor> governor{}; ///< While the quality is automatic.
    CursorMode cursor = CursorMode::normal;    ///< While the game is played. A menu shows the cursor.
    double divider = 0.56;                     ///< The intrinsic view's share of the width.
    bool has_second_canvas = false;            ///< In the last frame, in the place of the extrinsic view.
    Orbit orbit{};
    Instant instant{};

    Viewports viewports() const { return {render, divider}; }
};

/// The id at a pixel of either view, as the id pass gives it.
std::uint32_t id_under(const World& world, Display& display, Painter& painter, const Vec2& pixel);

} // namespace antipode

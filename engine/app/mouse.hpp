#pragma once

#include "app/session.hpp"
#include "platform/window.hpp"
#include "render/painter.hpp"

namespace antipode {

/// What the mouse does over the two views: look, orbit, pan, zoom, select, and drag the divider.
class Mouse {
public:
    void update(Session& session, const Window& window, Painter& painter);
    static bool is_over_a_view(const Session& session, const Window& window);

private:
    enum class Area : std::uint8_t { none, intrinsic, divider, extrinsic };

    static Area area_under_cursor(const Session& session, double pixels_per_point);
    void drag(Session& session, const Vec2& motion, double pixels_per_point) const;

    Area dragged_ = Area::none; ///< Where the drag in progress began.
    double travelled_ = 0;      ///< Points since then. A click stays within a few.
};

} // namespace antipode

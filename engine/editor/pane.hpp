#pragma once

#include "ui/display.hpp"

namespace antipode {

/// Whichever of the two views a pixel is in. Pixels count from the window's top left.
class Pane {
public:
    Pane(const World& world, const Display& display, const Painter& painter, const Vec2& pixel);

    std::optional<Vec2> pixel_of(const Place& place) const;
    std::optional<Place> ground_at(const Vec2& pixel) const;

private:
    const World& world_;
    Viewpoint viewpoint_;
    const Layout* layout_ = nullptr; ///< Null in the intrinsic view.
    Vec2 corner_{0};
    std::optional<Projection> projection_; ///< Empty if the view is not shown.
};

/// The ground a little way in front of the camera.
Place place_in_view(const World& world);

} // namespace antipode

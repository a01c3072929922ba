#pragma once

#include "ui/display.hpp"

#include <antipode/game/camera.hpp>

namespace antipode {

/// One of the two views. Pixels count from the window's top left.
class Pane {
public:
    /// Whichever a pixel is in. `layout` is the extrinsic view's, if that has been drawn.
    Pane(const World& world, const Display& display, const Layout* layout, const Vec2& pixel);
    static std::vector<Pane> all_shown(const World& world, const Display& display, const Layout* layout);

    bool is_outside() const { return layout_ != nullptr; }
    const Rect& area() const { return area_; }
    /// How far a sight line is followed.
    Metres reach() const;

    /// The copy of a place that it shows, or the nearest if it shows several or none.
    Place image_of(const Place& place) const;
    /// Of that very copy, which may lie past a seam. So places near an image have pixels near its own.
    std::optional<Vec2> pixel_of(const Place& copy) const;
    /// False if it is beyond the view distance, or the surface faces away there.
    bool shows(const Place& copy) const;
    /// For a metre along each of the axes of a place; empty if it is behind the eye.
    std::optional<std::array<Vec2, 3>> pixels_along(const Place& copy) const;

    /// Empty from outside, and side-on.
    std::optional<SightLine> sight_line(const Vec2& pixel) const;
    /// On the ground; or side-on, in the plane of play.
    std::optional<Place> place_at(const Vec2& pixel) const;

private:
    Vec3 point_of(const Place& copy) const;

    const World& world_;
    Viewpoint viewpoint_;
    const Layout* layout_ = nullptr; ///< Null in the intrinsic view.
    Rect area_;
    Vec3 orbit_eye_{0};
    std::optional<Projection> projection_; ///< Empty if the view is not shown.
};

/// The ground a little way in front of the camera.
Place place_in_view(const World& world);

} // namespace antipode

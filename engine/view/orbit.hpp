#pragma once

#include "view/layout.hpp"
#include "view/projection.hpp"

#include <optional>

namespace antipode {

/// The extrinsic view's camera. Drags are in heights of the view, right and down.
class Orbit {
public:
    /// While true, the world turns to keep the subject's side toward the camera, and zooming closes on it.
    bool following = true;

    /// Call before each frame.
    void update(const Layout& layout, const Place& subject);

    void turn(const Vec2& drag);
    void pan(const Vec2& drag);
    void zoom(double factor);

    Vec3 position() const { return target_ + distance() * axes_[2]; }

    /// Columns: right, up, and toward the camera.
    const Mat3& axes() const { return axes_; }

    Projection projection(Size size) const;

private:
    Metres distance() const;

    Mat3 axes_{1};
    std::optional<Vec3> followed_up_;
    Vec3 target_{0};
    Metres whole_view_ = 1; ///< The distance from which the whole surface shows.
    double zoom_ = 1;       ///< The distance as a share of that.
};

} // namespace antipode

#pragma once

#include "view/snapshot.hpp"

#include <glm/mat4x4.hpp>

#include <array>

namespace antipode {

/// A box about `centre` whose edges are twice the columns of `half_axes`.
struct Bounds {
    Vec3 centre;
    Mat3 half_axes;
};

/// Takes points to the screen. Depth is reversed: 1 is nearest, and 0 farthest.
class Projection {
public:
    Projection(const glm::dmat4& clip_from_point, Size size, Radians half_azimuth = pi);

    const glm::dmat4& matrix() const { return matrix_; }
    Size size() const { return size_; }

    /// How far to either side of forward the view reaches, along the ground.
    Radians half_azimuth() const { return half_azimuth_; }

    bool may_show(const Bounds& bounds) const;

    /// The most pixels that a metre covers anywhere in the box.
    /// `nearest` is a distance from the eye within which nothing of it is known to lie.
    double pixels_per_metre(const Bounds& bounds, Metres nearest = 0) const;

private:
    glm::dmat4 matrix_;
    Size size_;
    Radians half_azimuth_;
    std::array<glm::dvec4, 4> planes_{};
    glm::dvec4 depth_row_{};
    double least_depth_ = 0; ///< Of what shows a metre from the eye: that in a corner.
    double focal_length_;    ///< In pixels.
};

/// For points with x right, y up and z forward.
glm::dmat4 perspective(Degrees vertical_fov, double aspect, Metres near);

/// The intrinsic view. Its points are the world pulled back through exp at the eye, in the eye's local axes.
Projection intrinsic_projection(const Viewpoint& viewpoint, Size size);

} // namespace antipode

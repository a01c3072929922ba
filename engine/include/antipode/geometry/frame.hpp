#pragma once

#include <antipode/units.hpp>

#include <cstdint>

namespace antipode {

/// The sign K of a surface's curvature.
enum class Curvature : std::int8_t { hyperbolic = -1, flat = 0, spherical = 1 };

constexpr double sign(Curvature curvature) {
    return static_cast<double>(curvature);
}

double cos_k(Curvature k, double length);     ///< cos, 1 or cosh.
double sin_k(Curvature k, double length);     ///< sin, the length itself, or sinh.
double tan_k(Curvature k, double length);     ///< tan, the length itself, or tanh.
double arctan_k(Curvature k, double tangent); ///< Its inverse.

/// The length whose sin_k and cos_k are given. On the sphere it lies in [-pi, pi].
double arc_k(Curvature k, double sine, double cosine);

/// A point and a pair of axes on the unit model of a surface; equally, the isometry that takes the origin
/// there. The matrix has columns (right, forward, position) and lies in O(3), E(2) or O(2,1).
///
/// Products read from right to left: `camera_from_world * world_from_entity`. Both must have one curvature.
class Frame {
public:
    /// The origin.
    explicit Frame(Curvature curvature = Curvature::flat) : curvature_(curvature) {}
    Frame(Curvature curvature, const Mat3& matrix) : matrix_(matrix), curvature_(curvature) {}

    /// Where going straight along `step` from the origin leads, without turning. In model units.
    static Frame exp(Curvature curvature, const Vec2& step);

    /// The shortest step from the origin to this position. At the antipode it points forward.
    Vec2 log() const;

    /// The distance from the origin, in model units.
    double length() const;

    /// The clockwise turn that is left after the step: this is `exp(log()).turned(twist())`, perhaps
    /// mirrored.
    Radians twist() const;

    /// A vector in this frame's axes, parallel transported along `log()` back into the origin's.
    Vec2 carried_to_origin(const Vec2& local) const;

    Frame inverse() const;
    Frame operator*(const Frame& other) const { return {curvature_, matrix_ * other.matrix_}; }

    Frame turned(Radians clockwise) const; ///< On the spot, toward its own right.
    Frame mirrored() const;                ///< With right and left exchanged.
    Frame normalised() const;              ///< With rounding drift removed.

    bool is_mirrored() const;
    Curvature curvature() const { return curvature_; }
    const Mat3& matrix() const { return matrix_; }
    const Vec3& right() const { return matrix_[0]; }
    const Vec3& forward() const { return matrix_[1]; }
    const Vec3& position() const { return matrix_[2]; }

private:
    Mat3 matrix_{1.0};
    Curvature curvature_;
};

} // namespace antipode

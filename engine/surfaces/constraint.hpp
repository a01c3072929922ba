#pragma once

#include <antipode/surfaces/surface.hpp>

namespace antipode {

/// Where on a surface things may be, and how they may move: freely, or on a side-on surface only along the
/// line y = 0 and up and down.
class Constraint {
public:
    explicit Constraint(const Surface& surface) : is_line_(surface.definition().side_on) {}

    bool is_line() const { return is_line_; }

    /// The nearest place that it allows.
    Place allowed(const Place& place) const {
        return is_line_ ? Place{Frame::exp(Curvature::flat, {0, -place.frame.position().y})} * place : place;
    }

    /// Drops what it forbids of a velocity and an angular velocity, which are in the axes of `place`.
    void restrain(const Place& place, Vec3& velocity, Vec3& angular_velocity) const;

private:
    bool is_line_;
};

} // namespace antipode

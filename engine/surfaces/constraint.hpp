#pragma once

#include <antipode/surfaces/surface.hpp>

#include <optional>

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

    /// The direction, in the axes of `place`, along which nothing may move and about which alone things may
    /// turn. Empty if they are free.
    std::optional<Vec3> depth(const Place& place) const {
        if (!is_line_) return std::nullopt;
        return Vec3(place.frame.right().y, 0, place.frame.forward().y);
    }

private:
    bool is_line_;
};

} // namespace antipode

#pragma once

#include <antipode/geometry/frame.hpp>

namespace antipode {

/// Where something is in surface x height, which way it faces, and which way up it is.
/// Like frames, places multiply: `a.inverse() * b` is b as a sees it.
struct Place {
    Frame frame{};
    Metres height = 0;
    bool flipped = false; ///< Its own up points toward -height.

    /// The sign of height along its own up.
    double up() const { return flipped ? -1 : 1; }

    Place operator*(const Place& other) const {
        return {frame * other.frame, height + up() * other.height, flipped != other.flipped};
    }
    Place inverse() const { return {frame.inverse(), -up() * height, flipped}; }
    Place turned(Degrees clockwise) const { return {frame.turned(radians(clockwise)), height, flipped}; }
};

/// A motion of the whole space, named by the place to which it takes the origin.
using Isometry = Place;

/// A place on the sphere or the projective plane.
struct LatLon {
    Degrees lat = 0; ///< North is positive; from -90 to 90.
    Degrees lon = 0; ///< East is positive; any value wraps.
    Metres height = 0;
    Degrees heading = 0;   ///< Clockwise from north. At a pole, the limit along the given meridian.
    bool mirrored = false; ///< Its own x is reversed.
    bool flipped = false;  ///< Its own y is reversed.
};

/// A place on any surface: go straight from the origin along (x, y), without turning.
struct XY {
    Metres x = 0;
    Metres y = 0;
    Metres height = 0;
    Degrees heading = 0;   ///< Clockwise from the +y that was carried along.
    bool mirrored = false; ///< Its own x is reversed.
    bool flipped = false;  ///< Its own y is reversed.
};

} // namespace antipode

#pragma once

#include "entities/record.hpp"

namespace antipode {

/// A wheel to draw, in its vehicle's upright axes.
struct DrawnWheel {
    Shape shape;
    Vec3 hub;
    Mat3 axes;
};

/// A vehicle's wheels, `blend` of the way through the last step.
std::vector<DrawnWheel> drawn_wheels(const Record& vehicle, double blend);

} // namespace antipode

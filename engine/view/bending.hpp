#pragma once

#include "view/images.hpp"

namespace antipode {

/// The nearest image is smooth at the eye. It is lensed only toward the antipode.
bool is_lensed(const ImageOf& image, const Geometry& geometry);

/// How long an edge may be before the straight line between its ends strays from its true image by more than
/// `tolerance`, or `sideways_slack` times that across a lensed image. It holds for any shape. In metres.
Metres longest_straight_run(const ImageOf& image, const Geometry& geometry, Metres tolerance,
                            double sideways_slack);

/// Whether it is an upright box whose image bends gently, with no texture to show an edge sliding along
/// itself.
bool is_measurable_box(const ImageOf& image, const Geometry& geometry);

/// The longest run for such a box, found by measuring its outline. It is often several times what holds for
/// any shape. `tolerance` is in pixels.
Metres longest_run_round_box(const ImageOf& image, const Geometry& geometry, const Projection& projection,
                             double tolerance);

} // namespace antipode

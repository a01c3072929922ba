#pragma once

#include "view/draw_list.hpp"
#include "view/projection.hpp"

#include <functional>

namespace antipode {

/// One way in which the eye sees a drawable.
struct ImageOf {
    const Drawable& drawable;
    Place seen;  ///< Its centre in the eye's axes. With flat optics, the frame is a flat one, in metres.
    double laps; ///< Added to its distance on a sphere: a multiple of 2 pi, negative for the long way round.
    double opacity;
    Bounds bounds;
    Metres distance; ///< To its centre, along the surface.
};

/// Whether the optics draw rigid copies, whose geometry is then flat.
bool draws_rigid_copies(const Snapshot& snapshot);

/// One of `count` equal runs of the drawables.
struct Share {
    std::size_t index = 0;
    std::size_t count = 1;
};

/// Visits each image within `distance` that the projection may show, nearer copies of the domain first.
/// The images of one drawable in one copy come one after another.
void for_each_image(const Snapshot& snapshot, const Projection& projection, Metres distance,
                    Selection selection, const std::function<void(const ImageOf&)>& visit, Share share = {});

} // namespace antipode

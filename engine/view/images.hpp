#pragma once

#include "view/draw_list.hpp"
#include "view/projection.hpp"
#include "view/still_shapes.hpp"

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

using VisitImage = std::function<void(const ImageOf&)>;

/// Whether the optics draw rigid copies, whose geometry is then flat.
bool draws_rigid_copies(const Snapshot& snapshot);

/// A search for the images within `distance` that the projection may show, in shares that threads can take.
class ImageSearch {
public:
    /// The width or height below which images in a box are of no use. None of them is within `nearest`.
    using LeastSize = std::function<Metres(const Bounds& bounds, Metres nearest)>;

    /// It skips most of the still shapes that are too small for `least_size`, if that is given.
    ImageSearch(const Snapshot& snapshot, const Projection& projection, Metres distance, Selection selection,
                LeastSize least_size = {});

    std::size_t shares() const { return shares_; }

    /// Nearer copies of the domain come first. The images of one drawable in one copy come one after another.
    void visit_share(std::size_t share, const VisitImage& visit) const;

private:
    class Finder;

    const Snapshot& snapshot_;
    const Projection& projection_;
    Metres distance_;
    Selection selection_;
    LeastSize least_size_;
    std::vector<const ShapeCell*> cells_;
    std::size_t shares_;
};

/// Visits all shares of such a search.
void for_each_image(const Snapshot& snapshot, const Projection& projection, Metres distance,
                    Selection selection, const VisitImage& visit);

} // namespace antipode

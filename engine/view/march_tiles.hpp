#pragma once

#include "view/images.hpp"

namespace antipode {

/// Rectangles of clip space, in a mesh's x and y, outside which no sight line meets a marched shape.
/// `ray_from_clip` takes (x, y, 1) to the sight line in the eye's axes.
Mesh tiles_to_march(const Snapshot& snapshot, const Projection& projection, const Mat3& ray_from_clip,
                    Metres distance);

/// The same for the whole view.
Mesh all_tiles();

} // namespace antipode

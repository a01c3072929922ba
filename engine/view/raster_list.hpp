#pragma once

#include "view/images.hpp"

namespace antipode {

/// How closely meshes must follow the true images, in pixels.
struct Fidelity {
    double tolerance;
    double thinnest; ///< Images narrower or lower than this are dropped.
    bool strokes;
};

/// Lists the images for the raster renderer, each with its level of detail, and slices those that need it.
void list_images(const Snapshot& snapshot, const Projection& projection, Metres distance, const Fidelity& fidelity,
                 MeshCache& meshes, DrawList& out);

} // namespace antipode

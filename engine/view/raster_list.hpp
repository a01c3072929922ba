#pragma once

#include "view/images.hpp"

namespace antipode {

/// How closely meshes must follow the true images, in pixels.
struct Fidelity {
    double tolerance = 0;
    double thinnest = 0; ///< Images narrower or lower than this are dropped.

    /// A lensed image is long and low, so its outline may err this many times more sideways, unnoticed.
    double sideways_slack = 1;

    Metres fog_distance =
        std::numeric_limits<double>::infinity(); ///< Errors count for less as fog hides them.
    /// A plain shape that is narrower or lower than this is drawn as a card: one quad that faces the eye.
    double largest_card = 0;
    bool divides_for_light = false; ///< Near shapes get vertices close enough to show lamplight and fog.
    bool is_from_the_eye = true;    ///< False keeps the faces that the eye cannot see.
};

/// Lists the images for the raster renderer, each with its level of detail, and slices those that need it.
/// The list does not depend on the number of threads.
void list_images(const Snapshot& snapshot, const Projection& projection, Metres distance, Selection selection,
                 const Fidelity& fidelity, MeshCache& meshes, DrawList& out);

} // namespace antipode

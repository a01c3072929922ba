#pragma once

#include "render/programs.hpp"
#include "render/scene_block.hpp"

namespace antipode {

/// Fills in the sky as the eye sees it, if there is one. The key light becomes the sun.
void describe_sky(const Snapshot& snapshot, SceneBlock& block);

/// The same for the extrinsic view. A globe is drawn in the axes of `base`, and has the true sun. Any other
/// layout keeps its key light, in the colours of the viewer's hour.
void describe_sky_from_outside(const Snapshot& snapshot, const std::optional<Frame>& base, SceneBlock& block);

/// Whether it is dark enough at the eye, in a block that `describe_sky` has filled in.
inline bool shows_stars(const SceneBlock& block) {
    return block.sky_zenith.w > 0;
}

/// Adds the macros for the sky and the lamps.
Defines with_lights(const Defines& defines, const Snapshot& snapshot, const RenderOptions& options);

} // namespace antipode

#pragma once

#include "render/toolkit.hpp"

namespace antipode {

/// The height of the topmost thing over each point near the eye, on the eye's side of the ground.
class ShadowMap {
public:
    ShadowMap();

    /// Draws and binds the map, and tells `block` how to read it. Leaves another framebuffer bound.
    void draw(Toolkit& toolkit, const Snapshot& snapshot, Metres view_distance, const Defines& shape_defines,
              SceneBlock& block);

private:
    static constexpr int side = 1536; ///< Texels.

    gl::Texture depths_;
    gl::Framebuffer framebuffer_;

    // The map keeps the key light's axes and moves by whole texels, so that shadows' edges hold still.
    std::optional<Place> last_eye_;
    Vec2 travelled_{0};
};

} // namespace antipode

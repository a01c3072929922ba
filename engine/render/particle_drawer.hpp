#pragma once

#include "render/toolkit.hpp"
#include "view/particle_sprites.hpp"

namespace antipode {

/// Draws all of a view's particles in one call, over what is there.
class ParticleDrawer {
public:
    /// `list` fills the sprites. It is not called in the id pass, or for a world with no particles.
    void draw(Toolkit& toolkit, const Snapshot& snapshot, const RenderOptions& options,
              const Defines& defines, const std::function<void(ParticleSprites&)>& list);

private:
    ParticleSprites sprites_;
    gl::VertexArray array_;
    gl::Buffer vertices_;
    gl::Buffer indices_;
};

} // namespace antipode

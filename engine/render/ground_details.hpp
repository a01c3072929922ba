#pragma once

#include "render/gl.hpp"
#include "render/scene_block.hpp"

namespace antipode {

/// The textures that ground_layers.glsl and terraces.glsl read.
class GroundDetails {
public:
    /// Uploads what has changed, and binds what the ground needs.
    void bind(const Snapshot& snapshot);

private:
    void bind_layers(const std::vector<GroundLayerDef>& layers);

    gl::Texture layer_textures_;
    std::vector<std::optional<Image>> layer_images_;
    gl::Texture terrace_texels_;
    std::shared_ptr<const Terraces> terraces_;
};

/// Fills in the ground's layers, as measured from `base`.
void describe_layers(const Snapshot& snapshot, const Frame& base, SceneBlock& block);

} // namespace antipode

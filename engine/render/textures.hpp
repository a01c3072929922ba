#pragma once

#include "render/gl.hpp"
#include "view/snapshot.hpp"

namespace antipode {

/// The images of the world being drawn. Those of shapes are layers of one array, so that a texture never
/// splits a batch and the ray marcher can reach them all.
class Textures {
public:
    /// Uploads what has changed, and binds both textures.
    void bind(const Snapshot& snapshot);

private:
    gl::Texture shapes_;
    gl::Texture ground_;
    std::vector<Image> shape_images_;
    std::optional<Image> ground_image_;
    std::string ground_type_; ///< Of the surface that it was blended for.
    gl::Texture relief_;
    std::shared_ptr<const Relief> relief_source_;
};

} // namespace antipode

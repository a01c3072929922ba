#pragma once

#include "render/gl.hpp"
#include "render/ground_details.hpp"
#include "view/atlas.hpp"
#include "view/snapshot.hpp"

#include <antipode/render/offscreen.hpp>

namespace antipode {

/// The images and materials of the world being drawn.
class Textures {
public:
    /// Uploads what has changed, and binds it all.
    void bind(const Snapshot& snapshot, FrameReport& report);

private:
    void bind_materials(const Snapshot& snapshot, FrameReport& report);

    std::optional<Atlas> atlas_;
    gl::Texture atlas_texture_;
    std::vector<glm::vec4> material_table_;
    gl::Texture material_texels_;
    gl::Texture ground_;
    std::optional<Image> ground_image_;
    std::string ground_type_; ///< Of the surface that it was blended for.
    gl::Texture paint_;
    std::optional<Image> paint_image_;
    gl::Texture relief_;
    std::shared_ptr<const Relief> relief_source_;
    GroundDetails ground_details_;
};

} // namespace antipode

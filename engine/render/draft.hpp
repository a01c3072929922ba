#pragma once

#include "render/scratch_picture.hpp"
#include "render/target.hpp"
#include "render/toolkit.hpp"

namespace antipode {

/// A small picture of something that is costly but smooth: the sky, or the light on level ground. At low
/// quality a shader works that out here, as DRAFTS, and then for each pixel only reads it, as DRAFTED.
class Draft {
public:
    explicit Draft(gl::Unit unit) : unit_(unit) {}

    /// Draws it for `area` and binds it. The framebuffer and viewport are as before. Do so before the picture
    /// itself is begun, or a tiled or software renderer must finish that twice.
    void draw(Toolkit& toolkit, const char* fragment_file, const Defines& defines, const Rect& area);

private:
    gl::Unit unit_;
    ScratchPicture picture_;
};

} // namespace antipode

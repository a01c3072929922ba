#pragma once

#include "render/target.hpp"
#include "render/toolkit.hpp"

#include <antipode/render/canvas.hpp>

#include <array>
#include <list>

namespace antipode {

/// Draws a game's 2D canvas.
class CanvasView {
public:
    /// Draws its shapes into `area` of the bound framebuffer. The background must be there already.
    void draw(Toolkit& toolkit, const experimental::Canvas& canvas, const Rect& area);

private:
    using Corner = std::array<glm::vec4, 4>; ///< The attributes of canvas.vert.

    struct Uploaded {
        Image image;
        gl::Texture texture;
        bool is_used = true;
    };

    void set_uniforms(const Programs& programs, const std::map<std::string, experimental::Uniform>& uniforms);

    /// A few stay, so that a sprite that comes and goes is not uploaded each time.
    void forget_idle_images();

    gl::VertexArray array_;
    gl::Buffer vertices_;
    std::vector<Corner> corners_;
    std::list<Uploaded> images_; ///< The newest first.
};

} // namespace antipode

#pragma once

#include "render/gl.hpp"

namespace antipode {

/// A colour texture that one pass draws into, and a later one reads.
class ScratchPicture {
public:
    /// Binds it to `unit` and as the framebuffer. What it held is lost if its size changes.
    void prepare(gl::Unit unit, Size size) {
        gl::bind(unit, GL_TEXTURE_2D, texture_);
        draw_into();
        if (std::exchange(size_, size) == size) return;
        glTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA8, size.width, size.height, 0, GL_RGBA, GL_UNSIGNED_BYTE,
                     nullptr);
        gl::set_filter(GL_TEXTURE_2D, GL_LINEAR, GL_LINEAR);
        glFramebufferTexture2D(GL_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, GL_TEXTURE_2D, texture_, 0);
    }

    void draw_into() const { glBindFramebuffer(GL_FRAMEBUFFER, framebuffer_); }
    GLuint texture() const { return texture_; }
    Size size() const { return size_; }

private:
    gl::Texture texture_;
    gl::Framebuffer framebuffer_;
    Size size_;
};

} // namespace antipode

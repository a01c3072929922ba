#include "render/target.hpp"

#include <antipode/error.hpp>

#include <fmt/format.h>

#include <algorithm>

namespace antipode {
namespace {

void attach(GLuint renderbuffer, GLenum attachment, GLenum format, Size size, int samples) {
    glBindRenderbuffer(GL_RENDERBUFFER, renderbuffer);
    glRenderbufferStorageMultisample(GL_RENDERBUFFER, samples, format, size.width, size.height);
    glFramebufferRenderbuffer(GL_FRAMEBUFFER, attachment, GL_RENDERBUFFER, renderbuffer);
}

void blit(GLuint from, Size from_size, GLuint to, Size to_size) {
    glDisable(GL_SCISSOR_TEST);
    glBindFramebuffer(GL_READ_FRAMEBUFFER, from);
    glBindFramebuffer(GL_DRAW_FRAMEBUFFER, to);
    glBlitFramebuffer(0, 0, from_size.width, from_size.height, 0, 0, to_size.width, to_size.height,
                      GL_COLOR_BUFFER_BIT, from_size == to_size ? GL_NEAREST : GL_LINEAR);
}

} // namespace

void Target::begin(Size size, bool smooth) {
    if (size != size_ || smooth != smooth_) {
        size_ = {};
        glBindFramebuffer(GL_FRAMEBUFFER, finished_);
        gl::bind(gl::Unit::scratch, GL_TEXTURE_2D, color_);
        is_top_down_ = gl::allocate_picture(size, smooth);
        glFramebufferTexture2D(GL_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, GL_TEXTURE_2D, color_, 0);
        glFramebufferRenderbuffer(GL_FRAMEBUFFER, GL_DEPTH_ATTACHMENT, GL_RENDERBUFFER, 0);
        if (smooth) {
            glBindFramebuffer(GL_FRAMEBUFFER, sampled_);
            attach(color_samples_, GL_COLOR_ATTACHMENT0, GL_RGBA8, size, smooth_samples);
        }
        attach(depth_, GL_DEPTH_ATTACHMENT, GL_DEPTH_COMPONENT32F, size, smooth ? smooth_samples : 0);
        if (glCheckFramebufferStatus(GL_FRAMEBUFFER) != GL_FRAMEBUFFER_COMPLETE) {
            throw SystemError(
                fmt::format("the graphics device cannot draw at {}x{}", size.width, size.height));
        }
        size_ = size;
        smooth_ = smooth;
    }
    glBindFramebuffer(GL_FRAMEBUFFER, smooth ? GLuint{sampled_} : GLuint{finished_});
}

void Target::finish() const {
    if (smooth_) blit(sampled_, size_, finished_, size_);
}

void Target::copy_to_window() const {
    blit(finished_, size_, 0, size_);
}

void Target::stretch_over(const Target& other) const {
    blit(finished_, size_, other.finished_, other.size_);
}

Image Target::read(const Rect& area) const {
    const std::ptrdiff_t row_bytes = std::ptrdiff_t{4} * area.size.width;
    std::vector<std::uint8_t> rgba(static_cast<std::size_t>(row_bytes * area.size.height));
    glBindFramebuffer(GL_READ_FRAMEBUFFER, finished_);
    glReadPixels(area.x, area.y, area.size.width, area.size.height, GL_RGBA, GL_UNSIGNED_BYTE, rgba.data());
    for (int row = 0; row < area.size.height / 2; ++row) {
        std::swap_ranges(rgba.begin() + row * row_bytes, rgba.begin() + (row + 1) * row_bytes,
                         rgba.end() - (row + 1) * row_bytes);
    }
    for (std::size_t alpha = 3; alpha < rgba.size(); alpha += 4) rgba[alpha] = 255;
    return {area.size, std::move(rgba)};
}

} // namespace antipode

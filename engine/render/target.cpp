#include "render/target.hpp"

#include "render/toolkit.hpp"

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

void blit(GLuint from, Size from_size, GLuint to, const Rect& area) {
    glDisable(GL_SCISSOR_TEST);
    glBindFramebuffer(GL_READ_FRAMEBUFFER, from);
    glBindFramebuffer(GL_DRAW_FRAMEBUFFER, to);
    glBlitFramebuffer(0, 0, from_size.width, from_size.height, area.x, area.y, area.x + area.size.width,
                      area.y + area.size.height, GL_COLOR_BUFFER_BIT,
                      from_size == area.size ? GL_NEAREST : GL_LINEAR);
}

} // namespace

void Target::begin(Size size, Smoothing smoothing) {
    const bool is_smoothed = smoothing != Smoothing::none;
    if (size != size_ || smoothing != smoothing_) {
        size_ = {};
        const auto allocate = [&](GLuint framebuffer, GLuint texture) {
            glBindFramebuffer(GL_FRAMEBUFFER, framebuffer);
            gl::bind(gl::Unit::scratch, GL_TEXTURE_2D, texture);
            is_top_down_ = gl::allocate_picture(size, is_smoothed);
            glFramebufferTexture2D(GL_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, GL_TEXTURE_2D, texture, 0);
            glFramebufferRenderbuffer(GL_FRAMEBUFFER, GL_DEPTH_ATTACHMENT, GL_RENDERBUFFER, 0);
        };
        allocate(finished_, color_);
        const int samples = smoothing == Smoothing::samples ? smooth_samples : 0;
        if (smoothing == Smoothing::filter) allocate(rough_, unfiltered_);
        if (smoothing == Smoothing::samples) {
            glBindFramebuffer(GL_FRAMEBUFFER, rough_);
            attach(color_samples_, GL_COLOR_ATTACHMENT0, GL_RGBA8, size, samples);
        }
        attach(depth_, GL_DEPTH_ATTACHMENT, GL_DEPTH_COMPONENT32F, size, samples);
        if (glCheckFramebufferStatus(GL_FRAMEBUFFER) != GL_FRAMEBUFFER_COMPLETE) {
            throw SystemError(
                fmt::format("the graphics device cannot draw at {}x{}", size.width, size.height));
        }
        size_ = size;
        smoothing_ = smoothing;
    }
    glBindFramebuffer(GL_FRAMEBUFFER, is_smoothed ? GLuint{rough_} : GLuint{finished_});
}

void Target::finish(Toolkit& toolkit) const {
    if (smoothing_ != Smoothing::none) blit(rough_, size_, finished_, {0, 0, size_});
    draw_over();
    if (smoothing_ != Smoothing::filter) return;
    gl::bind(gl::Unit::scratch, GL_TEXTURE_2D, unfiltered_);
    gl::set_filter(GL_TEXTURE_2D, GL_LINEAR, GL_LINEAR);
    glViewport(0, 0, size_.width, size_.height);
    toolkit.programs.use("glow.vert", "edges.frag", {});
    toolkit.cover_screen();
}

void Target::copy_to_window() const {
    blit(finished_, size_, 0, {0, 0, size_});
}

void Target::stretch_over(const Target& other, const Rect& area) const {
    blit(finished_, size_, other.finished_, area);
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

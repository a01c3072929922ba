#include "render/gl.hpp"

#include <antipode/error.hpp>

#include <fmt/format.h>

namespace antipode::gl {

void reset_state() {
    use_reversed_depth();
    glDepthFunc(GL_GEQUAL);
    glDepthMask(GL_TRUE);
    glEnable(GL_DEPTH_TEST);
    glDisable(GL_BLEND);
    glDisable(GL_DITHER);
    glDisable(GL_SCISSOR_TEST);
    glBlendFuncSeparate(GL_SRC_ALPHA, GL_ONE_MINUS_SRC_ALPHA, GL_ZERO, GL_ONE);
}

void check_errors() {
    const GLenum error = take_error();
    if (error == GL_OUT_OF_MEMORY) throw SystemError("the graphics device is out of memory");
    if (error != GL_NO_ERROR) throw SystemError(fmt::format("OpenGL reported error {:#06x}", error));
}

void bind(Unit unit, GLenum target, GLuint texture) {
    glActiveTexture(GL_TEXTURE0 + static_cast<GLenum>(unit));
    glBindTexture(target, texture);
}

void set_filter(GLenum target, GLint minify, GLint magnify) {
    glTexParameteri(target, GL_TEXTURE_MIN_FILTER, minify);
    glTexParameteri(target, GL_TEXTURE_MAG_FILTER, magnify);
    glTexParameteri(target, GL_TEXTURE_WRAP_S, GL_CLAMP_TO_EDGE);
    glTexParameteri(target, GL_TEXTURE_WRAP_T, GL_CLAMP_TO_EDGE);
}

void set_enabled(GLenum capability, bool enabled) {
    (enabled ? glEnable : glDisable)(capability);
}

void upload(const Image& image) {
    glTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA8, image.size().width, image.size().height, 0, GL_RGBA,
                 GL_UNSIGNED_BYTE, image.rgba().data());
    glGenerateMipmap(GL_TEXTURE_2D);
    set_filter(GL_TEXTURE_2D, GL_LINEAR_MIPMAP_LINEAR, GL_LINEAR);
}

void upload_texels(std::vector<glm::vec4> texels) {
    constexpr std::size_t row = 4096;
    const std::size_t rows = (texels.size() + 1) / row + 1;
    texels.resize(rows * row);
    glTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA32F, row, static_cast<GLsizei>(rows), 0, GL_RGBA, GL_FLOAT,
                 texels.data());
    set_filter(GL_TEXTURE_2D, GL_NEAREST, GL_NEAREST);
}

} // namespace antipode::gl

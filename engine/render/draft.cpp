#include "render/draft.hpp"

namespace antipode {

void Draft::draw(Toolkit& toolkit, const char* fragment_file, const Defines& defines, const Rect& area) {
    constexpr Size shrinking{8, 4}; // the horizon needs rows more than columns
    GLint framebuffer = 0;
    glGetIntegerv(GL_DRAW_FRAMEBUFFER_BINDING, &framebuffer);
    glBindFramebuffer(GL_FRAMEBUFFER, framebuffer_);
    gl::bind(unit_, GL_TEXTURE_2D, texture_);
    if (const Size size{area.size.width / shrinking.width + 1, area.size.height / shrinking.height + 1};
        size != size_) {
        size_ = size;
        glTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA8, size.width, size.height, 0, GL_RGBA, GL_UNSIGNED_BYTE,
                     nullptr);
        gl::set_filter(GL_TEXTURE_2D, GL_LINEAR, GL_LINEAR);
        glFramebufferTexture2D(GL_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, GL_TEXTURE_2D, texture_, 0);
    }
    glViewport(0, 0, size_.width, size_.height);
    toolkit.programs.use("screen.vert", fragment_file, defines.with("DRAFTS", 1));
    toolkit.cover_screen();
    glBindFramebuffer(GL_FRAMEBUFFER, static_cast<GLuint>(framebuffer));
    glViewport(area.x, area.y, area.size.width, area.size.height);
}

} // namespace antipode

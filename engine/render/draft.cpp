#include "render/draft.hpp"

namespace antipode {

void Draft::draw(Toolkit& toolkit, const char* fragment_file, const Defines& defines, const Rect& area) {
    constexpr Size shrinking{8, 4}; // the horizon needs rows more than columns
    GLint framebuffer = 0;
    glGetIntegerv(GL_DRAW_FRAMEBUFFER_BINDING, &framebuffer);
    const Size size{area.size.width / shrinking.width + 1, area.size.height / shrinking.height + 1};
    picture_.prepare(unit_, size);
    glViewport(0, 0, size.width, size.height);
    toolkit.programs.use("screen.vert", fragment_file, defines.with("DRAFTS", 1));
    toolkit.cover_screen();
    glBindFramebuffer(GL_FRAMEBUFFER, static_cast<GLuint>(framebuffer));
    glViewport(area.x, area.y, area.size.width, area.size.height);
}

} // namespace antipode

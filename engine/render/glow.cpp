#include "render/glow.hpp"

#include <algorithm>

namespace antipode {

bool Glow::shows(const Snapshot& snapshot, const RenderOptions& options) {
    return is_smooth(options) && snapshot.sky && snapshot.sky->glow > 0 &&
           (snapshot.features & feature::glow) != 0;
}

void Glow::resize(Size size) {
    size_ = size;
    int shrinking = 2;
    for (Step& step : steps_) {
        shrinking *= 2;
        step.size = {std::max(size.width / shrinking, 1), std::max(size.height / shrinking, 1)};
        gl::bind(gl::Unit::scratch, GL_TEXTURE_2D, step.texture);
        glTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA8, step.size.width, step.size.height, 0, GL_RGBA,
                     GL_UNSIGNED_BYTE, nullptr);
        glBindFramebuffer(GL_FRAMEBUFFER, step.framebuffer);
        glFramebufferTexture2D(GL_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, GL_TEXTURE_2D, step.texture, 0);
    }
}

void Glow::add_to(Toolkit& toolkit, const Target& picture, double strength) {
    if (picture.size() != size_) resize(picture.size());
    const auto pass = [&](const Defines& defines, GLuint source, Size size, double share) {
        gl::bind(gl::Unit::scratch, GL_TEXTURE_2D, source);
        gl::set_filter(GL_TEXTURE_2D, GL_LINEAR, GL_LINEAR);
        glViewport(0, 0, size.width, size.height);
        toolkit.programs.use("glow.vert", "glow.frag", defines);
        glUniform1f(toolkit.programs.uniform("strength"), static_cast<float>(share));
        toolkit.cover_screen();
    };
    glDisable(GL_DEPTH_TEST);
    for (std::size_t i = 0; i < steps_.size(); ++i) {
        glBindFramebuffer(GL_FRAMEBUFFER, steps_[i].framebuffer);
        pass(Defines().with_if(i == 0, "FIRST"), i == 0 ? picture.texture() : GLuint{steps_[i - 1].texture},
             steps_[i].size, 1);
    }
    glEnable(GL_BLEND);
    for (std::size_t i = steps_.size() - 1; i > 0; --i) {
        glBindFramebuffer(GL_FRAMEBUFFER, steps_[i - 1].framebuffer);
        pass(Defines().with("WIDENS", 1), steps_[i].texture, steps_[i - 1].size, 0.65);
    }
    picture.draw_over();
    glBlendFuncSeparate(GL_ONE, GL_ONE_MINUS_SRC_COLOR, GL_ONE, GL_ZERO);
    pass(Defines().with("LAST", 1), steps_[0].texture, size_, strength);
    gl::reset_state();
}

} // namespace antipode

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
    for (ScratchPicture& step : steps_) {
        shrinking *= 2;
        step.prepare(gl::Unit::scratch,
                     {std::max(size.width / shrinking, 1), std::max(size.height / shrinking, 1)});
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
        steps_[i].draw_into();
        pass(Defines().with_if(i == 0, "FIRST"), i == 0 ? picture.texture() : steps_[i - 1].texture(),
             steps_[i].size(), 1);
    }
    glEnable(GL_BLEND);
    for (std::size_t i = steps_.size() - 1; i > 0; --i) {
        steps_[i - 1].draw_into();
        pass(Defines().with("WIDENS", 1), steps_[i].texture(), steps_[i - 1].size(), 0.65);
    }
    picture.draw_over();
    glBlendFuncSeparate(GL_ONE, GL_ONE_MINUS_SRC_COLOR, GL_ONE, GL_ZERO);
    pass(Defines().with("LAST", 1), steps_[0].texture(), size_, strength);
    gl::reset_state();
}

} // namespace antipode

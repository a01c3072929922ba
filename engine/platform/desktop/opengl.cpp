#include "render/target.hpp"

#include <glm/gtc/type_ptr.hpp>

#include <string_view>

namespace antipode::gl {

const char* const shader_version = "#version 330 core";
const char* const shader_precision = "";

void use_reversed_depth() {
    if (GLAD_GL_ARB_clip_control != 0) glClipControl(GL_LOWER_LEFT, GL_ZERO_TO_ONE);
    glClearDepth(depth_floor());
}

float depth_floor() {
    return GLAD_GL_ARB_clip_control != 0 ? 0.0F : 0.5F;
}

GLenum take_error() {
    return glGetError();
}

bool is_lost() {
    return false;
}

// Where it can be, it is laid out as a window is: blue first, and from the top. Showing it is then a plain
// copy, which a software renderer does several times as fast. Merging samples needs their own format,
// and the passes that read a smoothed picture count its rows from the bottom.
bool allocate_picture(Size size, bool is_smoothed) {
    glTexImage2D(GL_TEXTURE_2D, 0, is_smoothed ? GL_RGBA8 : GL_RGBA, size.width, size.height, 0, GL_BGRA,
                 GL_UNSIGNED_BYTE, nullptr);
    if (GLAD_GL_MESA_framebuffer_flip_y == 0) return false;
    glFramebufferParameteriMESA(GL_FRAMEBUFFER, GL_FRAMEBUFFER_FLIP_Y_MESA, is_smoothed ? 0 : 1);
    return !is_smoothed;
}

bool is_software() {
    const std::string_view name = reinterpret_cast<const char*>(glGetString(GL_RENDERER));
    return name.starts_with("llvmpipe") || name.starts_with("softpipe");
}

GLint filtered_float_format() {
    return GL_R32F;
}

GLuint sample_groups() {
    return Target::smooth_samples;
}

glm::vec2 use_sample_group(GLuint group) {
    glEnable(GL_SAMPLE_MASK);
    glSampleMaski(0, 1U << group);
    glm::vec2 position(0);
    glGetMultisamplefv(GL_SAMPLE_POSITION, group, glm::value_ptr(position));
    return position;
}

void use_all_samples() {
    glDisable(GL_SAMPLE_MASK);
}

} // namespace antipode::gl

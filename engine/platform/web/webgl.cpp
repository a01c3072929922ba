#include "platform/web/webgl.hpp"

#include "render/gl.hpp"

#include <antipode/error.hpp>

#include <webgl/webgl1_ext.h>

namespace antipode {
namespace {

bool has_extension(const char* name) {
    return emscripten_webgl_enable_extension(emscripten_webgl_get_current_context(), name);
}

bool has_clip_control() {
    return has_extension("EXT_clip_control");
}

} // namespace

EMSCRIPTEN_WEBGL_CONTEXT_HANDLE open_webgl(const std::string& canvas) {
    EmscriptenWebGLContextAttributes wanted{};
    emscripten_webgl_init_context_attributes(&wanted);
    wanted.majorVersion = 2;
    wanted.alpha = wanted.depth = wanted.antialias = false; // pictures are drawn elsewhere, and copied here
    wanted.powerPreference = EM_WEBGL_POWER_PREFERENCE_HIGH_PERFORMANCE;
    const EMSCRIPTEN_WEBGL_CONTEXT_HANDLE context = emscripten_webgl_create_context(canvas.c_str(), &wanted);
    if (context == 0) throw SystemError("This needs WebGL 2, which this browser lacks or has turned off.");
    emscripten_webgl_make_context_current(context);
    return context;
}

namespace gl {

const char* const shader_version = "#version 300 es";
const char* const shader_precision =
    "precision highp float;\nprecision highp int;\nprecision highp sampler2D;\n";

void use_reversed_depth() {
    if (has_clip_control()) glClipControlEXT(GL_LOWER_LEFT_EXT, GL_ZERO_TO_ONE_EXT);
    glClearDepthf(depth_floor());
}

float depth_floor() {
    return has_clip_control() ? 0.0F : 0.5F;
}

GLenum take_error() {
    return GL_NO_ERROR;
}

bool is_lost() {
    return emscripten_is_webgl_context_lost(emscripten_webgl_get_current_context());
}

bool allocate_picture(Size size, bool /*is_smoothed*/) {
    glTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA8, size.width, size.height, 0, GL_RGBA, GL_UNSIGNED_BYTE, nullptr);
    return false;
}

// A browser need not say.
bool is_software() {
    return false;
}

GLint filtered_float_format() {
    return has_extension("OES_texture_float_linear") && has_extension("EXT_color_buffer_float") ? GL_R32F
                                                                                                : GL_R16F;
}

// WebGL2 has no mask of samples, but it can cover half of them, and then the other half.
GLuint sample_groups() {
    return 2;
}

glm::vec2 use_sample_group(GLuint group) {
    glEnable(GL_SAMPLE_COVERAGE);
    glSampleCoverage(0.5F, group == 0 ? GL_FALSE : GL_TRUE);
    return group == 0 ? glm::vec2(0.625F, 0.25F) : glm::vec2(0.375F, 0.75F); // in the standard pattern
}

void use_all_samples() {
    glDisable(GL_SAMPLE_COVERAGE);
}

} // namespace gl
} // namespace antipode

#pragma once

#include <antipode/assets/image.hpp>

#include <glm/vec4.hpp>

#ifdef __EMSCRIPTEN__
#include <GLES3/gl3.h>
#else
#include <glad/gl.h>
#endif

#include <utility>

namespace antipode::gl {

// OpenGL 3.3 and WebGL2 do these differently, so platform/desktop and platform/web each define them.

/// The lines that a shader starts with.
extern const char* const shader_version;
extern const char* const shader_precision;

/// Has depth run from `depth_floor` at infinity to 1, and be cleared to the first.
void use_reversed_depth();
float depth_floor();

/// As glGetError. A browser would wait for the device to answer, so there errors are left to its console.
GLenum take_error();

/// Whether a browser has taken the context away. Every call then fails, until it gives the context back.
bool is_lost();

/// Makes the bound 2D texture a picture for the bound framebuffer, which may go on to the window. Returns
/// true if its first row is its top.
bool allocate_picture(Size size, bool is_smoothed);

/// Whether the processor does the drawing.
bool is_software();

/// The most precise format of one channel that can be filtered, and have mipmaps.
GLint filtered_float_format();

/// A smooth picture's samples can be drawn to in this many separate groups.
GLuint sample_groups();
/// Draws only to that group, and returns where in the pixel it lies, from 0 to 1.
glm::vec2 use_sample_group(GLuint group);
void use_all_samples();

// The rest is the same in both.

/// Sets the state that all passes share: depth is reversed, for precision at any distance.
void reset_state();

/// Throws SystemError if any call since the last check failed.
void check_errors();

/// Owns one OpenGL object. Its context must be current when it is made and destroyed.
template <auto& Generate, auto& Delete>
class Object {
public:
    Object() { Generate(1, &name_); }
    Object(Object&& other) noexcept : name_(std::exchange(other.name_, 0)) {}
    Object& operator=(Object&& other) noexcept {
        std::swap(name_, other.name_);
        return *this;
    }
    Object(const Object&) = delete;
    Object& operator=(const Object&) = delete;
    ~Object() { Delete(1, &name_); }

    operator GLuint() const { return name_; }

private:
    GLuint name_ = 0;
};

using Buffer = Object<glGenBuffers, glDeleteBuffers>;
using Framebuffer = Object<glGenFramebuffers, glDeleteFramebuffers>;
using Renderbuffer = Object<glGenRenderbuffers, glDeleteRenderbuffers>;
using Texture = Object<glGenTextures, glDeleteTextures>;
using VertexArray = Object<glGenVertexArrays, glDeleteVertexArrays>;

/// Each sampler in the shaders keeps to one texture unit.
enum class Unit : std::uint8_t {
    scratch,
    atlas,
    material_texels,
    joint_texels,
    lamp_texels,
    sky_draft,
    ground_draft,
    ground_texture,
    ground_paint,
    layer_textures,
    terrace_texels,
    shadow_map,
    scene_texels,
    mesh_texels,
    embedding,
    relief
};

void bind(Unit unit, GLenum target, GLuint texture);
void set_filter(GLenum target, GLint minify, GLint magnify);
void set_enabled(GLenum capability, bool enabled);

/// Fills the bound 2D texture, with mipmaps.
void upload(const Image& image);

/// Fills the bound 2D texture with a table that the shaders read by `table_texel`.
void upload_texels(std::vector<glm::vec4> texels);

} // namespace antipode::gl

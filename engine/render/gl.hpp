#pragma once

#include <antipode/assets/image.hpp>

#include <glad/gl.h>
#include <glm/vec4.hpp>

#include <utility>

namespace antipode::gl {

/// Loads OpenGL's functions for the current context. Throws SystemError if it is older than 3.3.
void load(GLADloadfunc find_function);

/// Sets the state that all passes share: depth is reversed, for precision at any distance.
void reset_state();

/// The depth of infinity.
float depth_floor();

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

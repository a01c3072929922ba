#include "render/textures.hpp"

#include <stb_image_resize.h>

#include <algorithm>
#include <bit>

namespace antipode {
namespace {

void upload_layers(const std::vector<Image>& images) {
    unsigned widest = 64;
    for (const Image& image : images) {
        widest = std::max(widest, static_cast<unsigned>(std::max(image.size().width, image.size().height)));
    }
    const unsigned side = std::min(std::bit_ceil(widest), images.size() > 16 ? 512U : 1024U);
    const auto length = static_cast<GLsizei>(side);
    glTexImage3D(GL_TEXTURE_2D_ARRAY, 0, GL_RGBA8, length, length, static_cast<GLsizei>(images.size()), 0,
                 GL_RGBA, GL_UNSIGNED_BYTE, nullptr);
    std::vector<std::uint8_t> square(std::size_t{4} * side * side);
    GLint layer = 0;
    for (const Image& image : images) {
        stbir_resize_uint8(image.rgba().data(), image.size().width, image.size().height, 0, square.data(),
                           length, length, 0, 4);
        glTexSubImage3D(GL_TEXTURE_2D_ARRAY, 0, 0, 0, layer++, length, length, 1, GL_RGBA, GL_UNSIGNED_BYTE,
                        square.data());
    }
    glGenerateMipmap(GL_TEXTURE_2D_ARRAY);
    gl::set_filter(GL_TEXTURE_2D_ARRAY, GL_LINEAR_MIPMAP_LINEAR, GL_LINEAR);
}

} // namespace

void Textures::bind(const Snapshot& snapshot) {
    gl::bind(gl::Unit::shape_textures, GL_TEXTURE_2D_ARRAY, shapes_);
    if (!snapshot.textures.empty() && snapshot.textures != shape_images_) {
        upload_layers(snapshot.textures);
        shape_images_ = snapshot.textures;
    }
    gl::bind(gl::Unit::ground_texture, GL_TEXTURE_2D, ground_);
    if (snapshot.ground && snapshot.ground->texture && snapshot.ground->texture != ground_image_) {
        gl::upload(*snapshot.ground->texture);
        glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_S, GL_REPEAT);
        ground_image_ = snapshot.ground->texture;
    }
}

} // namespace antipode

#include "render/textures.hpp"

#include <glm/vec4.hpp>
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

/// With its edges blended across the surface's gluings.
Image seamless(const Image& image, const Surface& surface) {
    if (domain_of(surface).sides().empty()) return image;
    const GroundMap map(surface);
    const Vec2 size(image.size().width, image.size().height);
    const auto pixel_at = [&](const Vec3& point) {
        const glm::ivec2 at(glm::clamp(map.map_point(point) * size, Vec2(0), size - 1.0));
        const Color color = image.pixel(at.x, at.y);
        return Vec3(color.r, color.g, color.b);
    };
    std::vector<std::uint8_t> rgba;
    for (int y = 0; y < image.size().height; ++y) {
        for (int x = 0; x < image.size().width; ++x) {
            const glm::u8vec3 color(
                map.blended(map.model_point((Vec2(x, y) + 0.5) / size), surface.lap() / 100, pixel_at) + 0.5);
            rgba.insert(rgba.end(), {color.r, color.g, color.b, 255});
        }
    }
    return {image.size(), std::move(rgba)};
}

} // namespace

void Textures::bind(const Snapshot& snapshot) {
    gl::bind(gl::Unit::shape_textures, GL_TEXTURE_2D_ARRAY, shapes_);
    if (!snapshot.textures.empty() && snapshot.textures != shape_images_) {
        upload_layers(snapshot.textures);
        shape_images_ = snapshot.textures;
    }
    gl::bind(gl::Unit::ground_texture, GL_TEXTURE_2D, ground_);
    const std::string& type = snapshot.surface.type().name;
    if (snapshot.ground && snapshot.ground->texture &&
        (snapshot.ground->texture != ground_image_ || type != ground_type_)) {
        gl::upload(seamless(*snapshot.ground->texture, snapshot.surface));
        if (domain_of(snapshot.surface).sides().empty()) {
            glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_S, GL_REPEAT);
        }
        ground_image_ = snapshot.ground->texture;
        ground_type_ = type;
    }
    gl::bind(gl::Unit::relief, GL_TEXTURE_2D, relief_);
    if (snapshot.terrain && snapshot.terrain->relief() != relief_source_) {
        relief_source_ = snapshot.terrain->relief();
        glTexImage2D(GL_TEXTURE_2D, 0, GL_R32F, relief_source_->size().width, relief_source_->size().height,
                     0, GL_RED, GL_FLOAT, relief_source_->nodes().data());
        glGenerateMipmap(GL_TEXTURE_2D);
        gl::set_filter(GL_TEXTURE_2D, GL_LINEAR_MIPMAP_LINEAR, GL_LINEAR);
    }
}

} // namespace antipode

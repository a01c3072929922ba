#include "render/textures.hpp"

#include "view/material_table.hpp"

#include <antipode/limits.hpp>

#include <fmt/format.h>

#include <algorithm>

namespace antipode {
namespace {

void fill_cell(const AtlasItem& item, const AtlasCell& cell) {
    const std::vector<MipLevel> levels = mip_chain(item.image, item.reading, item.cutoff);
    for (auto each = levels.begin() + cell.halvings; each < levels.end(); ++each) {
        const MipLevel level = bordered(*each);
        const glm::ivec2 corner = cell.corner_of(static_cast<int>(each - levels.begin()) - cell.halvings);
        glTexSubImage2D(GL_TEXTURE_2D, 0, corner.x, corner.y, level.size.x, level.size.y, GL_RGBA,
                        GL_UNSIGNED_BYTE, level.pixels.data());
    }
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

void Textures::bind_materials(const Snapshot& snapshot, FrameReport& report) {
    if (!atlas_) {
        GLint most_side = 0;
        glGetIntegerv(GL_MAX_TEXTURE_SIZE, &most_side);
        atlas_.emplace(std::min(most_side, 2 * limits::image_side), limits::texture_bytes);
    }
    gl::bind(gl::Unit::atlas, GL_TEXTURE_2D, atlas_texture_);
    const Atlas::Change change = atlas_->hold(items_of(snapshot.materials, snapshot.features));
    if (change.is_new_texture) {
        glTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA8, atlas_->size().x, atlas_->size().y, 0, GL_RGBA,
                     GL_UNSIGNED_BYTE, nullptr);
        gl::set_filter(GL_TEXTURE_2D, GL_LINEAR, GL_LINEAR);
    }
    for (const AtlasItem& item : change.to_fill) fill_cell(item, atlas_->cell_of(item));
    if (atlas_->shrunk() > 0) {
        report.notes.push_back(fmt::format("Textures drawn smaller than they are, to fit in {} MiB: {}.",
                                           limits::texture_bytes >> 20U, atlas_->shrunk()));
    }

    gl::bind(gl::Unit::material_texels, GL_TEXTURE_2D, material_texels_);
    std::vector<glm::vec4> table = material_table(snapshot.materials, snapshot.features, *atlas_);
    if (table != material_table_) gl::upload_texels(material_table_ = std::move(table));
}

void Textures::bind(const Snapshot& snapshot, FrameReport& report) {
    if (snapshot.features != 0) bind_materials(snapshot, report);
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
    ground_details_.bind(snapshot);
    gl::bind(gl::Unit::ground_paint, GL_TEXTURE_2D, paint_);
    const Image* const paint = snapshot.terrain ? snapshot.terrain->paint() : nullptr;
    if (paint != nullptr && *paint != paint_image_) gl::upload(paint_image_.emplace(*paint));
    gl::bind(gl::Unit::relief, GL_TEXTURE_2D, relief_);
    if (snapshot.terrain && snapshot.terrain->relief() != relief_source_) {
        relief_source_ = snapshot.terrain->relief();
        glTexImage2D(GL_TEXTURE_2D, 0, gl::filtered_float_format(), relief_source_->size().width,
                     relief_source_->size().height, 0, GL_RED, GL_FLOAT, relief_source_->nodes().data());
        glGenerateMipmap(GL_TEXTURE_2D);
        gl::set_filter(GL_TEXTURE_2D, GL_LINEAR_MIPMAP_LINEAR, GL_LINEAR);
    }
}

} // namespace antipode

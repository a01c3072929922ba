#include "render/ground_details.hpp"

#include "assets/channels.hpp"
#include "view/layer_images.hpp"

#include <glm/common.hpp>

namespace antipode {
namespace {

/// Every layer repeats after this, so a chart's origin can be given as a float however large the world is.
constexpr Metres layer_period = 4096;
constexpr double tiles_in_a_blotch = 5; // as in ground_layers.glsl

/// Two texels for each node, and then four for each copy, as terraces.glsl describes.
std::vector<glm::vec4> terrace_table(const Terraces& terraces) {
    std::vector<glm::vec4> table;
    table.reserve(2 * terraces.nodes().size() + 4 * terraces.copies().size());
    const auto first_copy = static_cast<int>(2 * terraces.nodes().size());
    for (const Terraces::Node& node : terraces.nodes()) {
        table.emplace_back(node.low - 2e-7, 2 * node.end); // floats must not shrink a box on a large sphere
        table.emplace_back(node.high + 2e-7, node.copy < 0 ? -1 : first_copy + 4 * node.copy);
    }
    for (const Terraces::Copy& copy : terraces.copies()) {
        const Terraces::Site& site = terraces.sites()[copy.site];
        for (int column = 0; column < 3; ++column) table.emplace_back(copy.from_domain[column], 0);
        table.back().w = static_cast<float>(site.height);
        table.emplace_back(site.half, site.radius, site.margin);
    }
    return table;
}

/// Where a model point lies in one of the charts of ground_layers.glsl, in model units.
Vec2 in_layer_chart(Curvature k, const Vec3& point, int chart) {
    if (k != Curvature::spherical) return {point.x, point.y};
    const int axis = chart % 3;
    const double side = chart < 3 ? 1 : -1;
    return 2.0 * Vec2(side * point[(axis + 1) % 3], point[(axis + 2) % 3]) /
           std::max(1 + side * point[axis], 0.5);
}

} // namespace

void GroundDetails::bind_layers(const std::vector<GroundLayerDef>& layers) {
    gl::bind(gl::Unit::layer_textures, GL_TEXTURE_2D_ARRAY, layer_textures_);
    if (std::ranges::equal(layers, layer_images_, {}, &GroundLayerDef::texture)) return;
    layer_images_.clear();
    const int side = layer_side(layers);
    for (int level = 0; side >> level > 0; ++level) {
        glTexImage3D(GL_TEXTURE_2D_ARRAY, level, GL_RGBA8, side >> level, side >> level,
                     static_cast<GLsizei>(layers.size()), 0, GL_RGBA, GL_UNSIGNED_BYTE, nullptr);
    }
    for (const GroundLayerDef& layer : layers) {
        GLint number = 0;
        for (const MipLevel& level : layer_levels(layer.texture, side)) {
            glTexSubImage3D(GL_TEXTURE_2D_ARRAY, number++, 0, 0, static_cast<GLint>(layer_images_.size()),
                            level.size.x, level.size.y, 1, GL_RGBA, GL_UNSIGNED_BYTE, level.pixels.data());
        }
        layer_images_.push_back(layer.texture);
    }
    glTexParameteri(GL_TEXTURE_2D_ARRAY, GL_TEXTURE_MIN_FILTER, GL_LINEAR_MIPMAP_LINEAR);
}

void GroundDetails::bind(const Snapshot& snapshot) {
    if (snapshot.ground && !snapshot.ground->layers.empty()) bind_layers(snapshot.ground->layers);
    if (!snapshot.terrain || !snapshot.terrain->terraces()) return;
    gl::bind(gl::Unit::terrace_texels, GL_TEXTURE_2D, terrace_texels_);
    if (snapshot.terrain->terraces() == terraces_) return;
    terraces_ = snapshot.terrain->terraces();
    gl::upload_texels(terrace_table(*terraces_));
}

void describe_layers(const Snapshot& snapshot, const Frame& base, SceneBlock& block) {
    if (!snapshot.ground || snapshot.ground->layers.empty()) return;
    const auto [k, scale] = snapshot.surface.geometry();
    for (std::size_t chart = 0; chart < block.layer_origins.size(); ++chart) {
        const Vec2 origin = scale * in_layer_chart(k, base.position(), static_cast<int>(chart));
        block.layer_origins[chart] =
            glm::vec4(origin - layer_period * glm::round(origin / layer_period), 0, 0);
    }
    std::size_t i = 0;
    for (const GroundLayerDef& layer : snapshot.ground->layers) {
        const double tiles = tiles_in_a_blotch * std::round(layer_period / (tiles_in_a_blotch * layer.size));
        block.layer_tints.at(i) = glm::vec4(unit_channels(layer.color), tiles / layer_period);
        block.layer_ranges.at(i) =
            glm::vec4(layer.heights.min, layer.slopes.min, layer.heights.max, layer.slopes.max);
        block.layer_blends.at(i++) =
            glm::vec4(1.0 / glm::max(Vec2(layer.height_blend, layer.slope_blend), 1e-3), 0, 0);
    }
}

} // namespace antipode

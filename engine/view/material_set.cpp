#include "view/material_set.hpp"

#include "assets/materials.hpp"

#include <algorithm>

namespace antipode {
namespace {

bool is_moved(const std::optional<TextureMap>& map) {
    return map && (map->scale != Vec2(1) || map->offset != Vec2(0) || map->rotation != 0 || map->uv_set != 0);
}

Features features_of(const MaterialDef& material) {
    const auto only = [](bool is_needed, Features bit) { return is_needed ? bit : 0; };
    const bool emits = material.emissive != rgb(0) && material.emissive_strength > 0;
    const bool has_detail = material.normal_map || material.occlusion_map || material.metallic_roughness_map;
    const bool has_moved_map = is_moved(material.color_map) || is_moved(material.emissive_map) ||
                               is_moved(material.normal_map) || is_moved(material.occlusion_map) ||
                               is_moved(material.metallic_roughness_map);
    return static_cast<Features>(
        only(material.color_map.has_value(), feature::color_maps) | only(has_moved_map, feature::moved_maps) |
        only(material.alpha_mode != AlphaMode::opaque, feature::cutouts) |
        only(emits || material.unlit, feature::glow) |
        only(emits && material.emissive_map, feature::emissive_maps) |
        only(material.roughness < 1 || has_detail, feature::gloss) | only(has_detail, feature::detail_maps));
}

/// Gives it an entity's texture, whose clear parts show what lies behind.
void cover(MaterialDef& material, const Image& texture, ShapeType type) {
    const TextureWrap wrap = type == ShapeType::mesh ? tiled_wrap : TextureWrap::clamp;
    material.color_map = {.image = texture, .wrap_u = wrap, .wrap_v = wrap};
    if (!texture.is_opaque() && material.alpha_mode == AlphaMode::opaque) {
        material.alpha_mode = AlphaMode::blend;
    }
}

/// Of the members in which a scene's materials mostly differ.
std::size_t hash_of(const MaterialDef& material) {
    const std::optional<TextureMap>& map = material.color_map;
    const Color glow = material.emissive;
    const double mixed = material.roughness + 3.1 * material.metallic + 7.7 * material.emissive_strength +
                         glow.r + 256.0 * glow.g + 65536.0 * glow.b +
                         (map ? glm::dot(map->offset + 0.37 * map->scale, Vec2(1.3, 5.9)) : 0);
    return std::hash<double>()(mixed) ^ std::hash<const void*>()(map ? map->image.rgba().data() : nullptr);
}

} // namespace

Finish MaterialSet::add(const Shape& shape, const std::optional<Image>& texture,
                        const std::optional<MaterialDef>& material) {
    const PreparedMesh* const mesh = prepared_mesh(shape).get();
    const bool is_model = mesh != nullptr && !mesh->materials.empty();
    if (is_model && !material) return add_model(*mesh, mesh->textures.empty() ? texture : std::nullopt);
    if (!material && !texture) return {};

    MaterialDef own = material.value_or(MaterialDef());
    if (own.alpha_mode == AlphaMode::mask) own.alpha_cutoff /= std::max(own.opacity, 1e-6);
    if (texture && !own.color_map) cover(own, *texture, shape.type());
    own.color = {};
    own.opacity = 1;
    Finish finish = add_one(own);
    finish.replaces = is_model;
    finish.has_sheer = own.alpha_mode == AlphaMode::blend;
    finish.has_solid = !finish.has_sheer;
    finish.has_backs = own.two_sided;
    return finish;
}

Finish MaterialSet::add_model(const PreparedMesh& model, const std::optional<Image>& texture) {
    const auto [entry, is_new] = of_models_.try_emplace({&model, texture ? texture->rgba().data() : nullptr});
    Finish& finish = entry->second;
    if (!is_new) return finish;
    finish = {.first = static_cast<int>(list_.size()), .has_solid = false};
    for (MaterialDef material : model.materials) {
        if (texture) cover(material, *texture, ShapeType::mesh);
        finish.features |= features_of(material);
        finish.has_solid = finish.has_solid || has_solid_parts(material);
        finish.has_sheer = finish.has_sheer || material.alpha_mode == AlphaMode::blend;
        list_.push_back(std::move(material));
    }
    if (texture && !texture->is_opaque()) finish.has_solid = false;
    features_ |= finish.features;
    return finish;
}

Finish MaterialSet::add_one(const MaterialDef& material) {
    const Features features = features_of(material);
    features_ |= features;
    const std::size_t hash = hash_of(material);
    for (auto [alike, end] = by_hash_.equal_range(hash); alike != end; ++alike) {
        if (list_[static_cast<std::size_t>(alike->second)] == material) {
            return {.first = alike->second, .features = features};
        }
    }
    const int index = by_hash_.emplace(hash, static_cast<int>(list_.size()))->second;
    list_.push_back(material);
    return {.first = index, .features = features};
}

} // namespace antipode

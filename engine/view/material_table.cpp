#include "view/material_table.hpp"

#include "assets/channels.hpp"

#include <algorithm>
#include <array>
#include <cmath>

namespace antipode {
namespace {

struct MapSlot {
    std::optional<TextureMap> MaterialDef::* map;
    Features feature;
    Reading reading;
};

constexpr std::array<MapSlot, 5> map_slots{{
    {&MaterialDef::color_map, feature::color_maps, Reading::opaque},
    {&MaterialDef::emissive_map, feature::emissive_maps, Reading::opaque},
    {&MaterialDef::metallic_roughness_map, feature::detail_maps, Reading::numbers},
    {&MaterialDef::normal_map, feature::detail_maps, Reading::numbers},
    {&MaterialDef::occlusion_map, feature::detail_maps, Reading::numbers},
}};

std::optional<AtlasItem> item_in(const MaterialDef& material, const MapSlot& slot, Features drawn) {
    const std::optional<TextureMap>& map = material.*slot.map;
    if (!map || (slot.feature & drawn) == 0) return std::nullopt;
    if (slot.map != &MaterialDef::color_map || material.alpha_mode == AlphaMode::opaque ||
        map->image.is_opaque()) {
        return AtlasItem{map->image, slot.reading};
    }
    if (material.alpha_mode == AlphaMode::blend) return AtlasItem{map->image, Reading::blended};
    const double cutoff = std::min(material.alpha_cutoff / std::max(material.opacity, 1e-6), 1.0);
    // In few steps, since each needs its own copy, and a game may sweep it to dissolve something.
    const double step = std::clamp(8 * std::round(32 * cutoff), cutoff > 0 ? 1.0 : 0.0, 255.0);
    return AtlasItem{map->image, Reading::masked, static_cast<std::uint8_t>(step)};
}

void add_map(const TextureMap& map, const AtlasCell& cell, std::vector<glm::vec4>& table) {
    constexpr int past_corner = 1 << 15;
    const glm::ivec2 flags(static_cast<int>(map.wrap_u) + (map.pixelated ? 4 : 0),
                           static_cast<int>(map.wrap_v));
    const Vec2 turn(std::cos(radians(map.rotation)), std::sin(radians(map.rotation)));
    table.emplace_back(cell.corner + past_corner * flags, cell.size);
    table.emplace_back(Vec2(turn.x, -turn.y) * map.scale.x, Vec2(turn.y, turn.x) * map.scale.y);
    table.emplace_back(map.offset, map.uv_set, 0);
}

} // namespace

std::vector<AtlasItem> items_of(const MaterialSet& materials, Features drawn) {
    std::vector<AtlasItem> items;
    for (const MaterialDef& material : materials.list()) {
        for (const MapSlot& slot : map_slots) {
            if (std::optional<AtlasItem> item = item_in(material, slot, drawn)) {
                items.push_back(std::move(*item));
            }
        }
    }
    return items;
}

std::vector<glm::vec4> material_table(const MaterialSet& materials, Features drawn, const Atlas& atlas) {
    std::vector<glm::vec4> table;
    for (const MaterialDef& material : materials.list()) {
        table.emplace_back(material.alpha_cutoff, static_cast<int>(material.alpha_mode), 0, 0);
        table.emplace_back(as_light(material.emissive) * material.emissive_strength, material.unlit ? 1 : 0);
        table.emplace_back(material.metallic, material.roughness, material.normal_scale,
                           material.occlusion_strength);
        for (const MapSlot& slot : map_slots) {
            if (const std::optional<AtlasItem> item = item_in(material, slot, drawn)) {
                add_map(*(material.*slot.map), atlas.cell_of(*item), table);
            } else {
                table.insert(table.end(), 3, glm::vec4(0));
            }
        }
    }
    return table;
}

} // namespace antipode

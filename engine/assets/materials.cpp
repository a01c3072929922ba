#include "assets/materials.hpp"

#include <algorithm>

namespace antipode {

void apply_materials(PreparedMesh& mesh) {
    const bool takes_entitys = std::ranges::none_of(mesh.materials, [](auto& m) { return !!m.color_map; });
    for (MeshVertex& vertex : mesh.unit.vertices) {
        const MaterialDef& m = mesh.materials[vertex.material];
        vertex.color = glm::vec4(vertex.color) * glm::vec4(m.color.r, m.color.g, m.color.b, 255 * m.opacity) / 255.0F + 0.5F;
        vertex.layer = takes_entitys ? 0 : MeshVertex::no_layer;
        if (m.color_map) {
            const auto at = std::ranges::find(mesh.textures, m.color_map->image) - mesh.textures.begin();
            if (at == std::ssize(mesh.textures)) mesh.textures.push_back(m.color_map->image);
            vertex.layer = static_cast<std::uint8_t>(at);
        }
        if (m.alpha_mode == AlphaMode::opaque) continue;
        vertex.cutoff = m.alpha_mode == AlphaMode::blend ? 255 : static_cast<std::uint8_t>(254 * m.alpha_cutoff);
        mesh.has_cutouts = true;
    }
}

} // namespace antipode

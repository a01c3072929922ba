#include "assets/materials.hpp"

#include "assets/channels.hpp"

#include <algorithm>

namespace antipode {

void apply_materials(PreparedMesh& mesh) {
    std::vector<std::uint8_t> least_alphas(mesh.materials.size(), 255);
    for (MeshVertex& vertex : mesh.unit.vertices) {
        const MaterialDef& material = mesh.materials[vertex.material];
        vertex.color =
            glm::vec4(vertex.color) * glm::vec4(unit_channels(material.color), material.opacity) + 0.5F;
        if (material.alpha_mode == AlphaMode::opaque) vertex.color.a = 255;
        least_alphas[vertex.material] = std::min(least_alphas[vertex.material], vertex.color.a);
    }
    for (std::size_t i = 0; i < mesh.materials.size(); ++i) {
        MaterialDef& material = mesh.materials[i];
        const std::optional<TextureMap>& map = material.color_map;
        const bool cuts_all = material.alpha_mode == AlphaMode::mask && material.alpha_cutoff > 1;
        if (least_alphas[i] == 255 && (!map || map->image.is_opaque()) && !cuts_all) {
            material.alpha_mode = AlphaMode::opaque;
        }
        if (map && std::ranges::count(mesh.textures, map->image) == 0) mesh.textures.push_back(map->image);
    }
}

} // namespace antipode

// person.glb holds every hair style and all the gear, each piece in a material of its own. The script in
// assets/person writes it.
#include "assets/person_model.hpp"

#include "assets/model.hpp"
#include "core/embedded.hpp"

#include <map>

namespace antipode {
namespace {

const ModelData& whole_figure() {
    static const ModelData figure = read_gltf(embedded_file("person.glb"));
    return figure;
}

/// By the name of each material that is worn.
std::map<std::string_view, Color> outfit_of(const PersonDef& def) {
    std::map<std::string_view, Color> outfit{{"skin", def.skin},  {"face", {}}, {"brows", def.hair},
                                             {"shirt", {}},       {"trim", {}}, {"trousers", def.trousers},
                                             {"shoes", def.shoes}};
    if (def.cap) outfit["cap"] = *def.cap;
    if (def.backpack) outfit["backpack"] = *def.backpack;

    using enum HairStyle;
    const HairStyle style = def.hair_style;
    for (const auto& [piece, is_worn] : {std::pair{"hair", style != bald},
                                         {"quiff", style == tousled && !def.cap},
                                         {"curls", style == curly && !def.cap},
                                         {"fringe", style == bob || style == ponytail},
                                         {"bob", style == bob},
                                         {"ponytail", style == ponytail}}) {
        if (is_worn) outfit[piece] = def.hair;
    }
    return outfit;
}

/// Adds the vertices and triangles that have one material of the whole figure, and gives them a new copy of
/// it.
void add_piece(ModelData& dressed, std::size_t material, Color color) {
    const ModelData& whole = whole_figure();
    std::vector<std::uint32_t> new_indices(whole.mesh.vertices.size());
    for (std::size_t i = 0; i < whole.mesh.vertices.size(); ++i) {
        if (whole.mesh.vertices[i].material != material) continue;
        new_indices[i] = static_cast<std::uint32_t>(dressed.mesh.vertices.size());
        MeshVertex& vertex = dressed.mesh.vertices.emplace_back(whole.mesh.vertices[i]);
        vertex.material = static_cast<std::uint16_t>(dressed.materials.size());
        vertex.takes_color = whole.material_names[material] == "shirt";
        dressed.rig.bindings.push_back(whole.rig.bindings[i]);
    }
    for (const std::uint32_t index : whole.mesh.indices) {
        if (whole.mesh.vertices[index].material == material) {
            dressed.mesh.indices.push_back(new_indices[index]);
        }
    }
    dressed.materials.emplace_back(whole.materials[material]).color = color;
    dressed.material_names.push_back(whole.material_names[material]);
}

} // namespace

Shape person_model(const PersonDef& def) {
    const ModelData& whole = whole_figure();
    ModelData dressed;
    dressed.clips = whole.clips;
    dressed.rig = whole.rig;
    dressed.rig.bindings.clear();
    const std::map<std::string_view, Color> outfit = outfit_of(def);
    for (std::size_t material = 0; material < whole.materials.size(); ++material) {
        if (const auto worn = outfit.find(whole.material_names[material]); worn != outfit.end()) {
            add_piece(dressed, material, worn->second);
        }
    }
    return model_shape(std::move(dressed));
}

std::span<const Clip> person_clips() {
    return whole_figure().clips;
}

} // namespace antipode

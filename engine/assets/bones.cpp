#include "assets/bones.hpp"

#include "assets/person.hpp"
#include "assets/prepared_mesh.hpp"

#include <algorithm>
#include <set>

namespace antipode {
namespace {

template <class Named>
std::optional<std::size_t> number_by_name(const std::vector<Named>& list, std::string_view name) {
    const auto found = std::ranges::find(list, name, &Named::name);
    if (found == list.end()) return std::nullopt;
    return static_cast<std::size_t>(found - list.begin());
}

} // namespace

const PreparedMesh* model_of(const std::optional<Shape>& shape) {
    return shape ? prepared_mesh(drawn_shape(*shape)).get() : nullptr;
}

std::span<const Clip> clips_of(const PreparedMesh* model) {
    return model != nullptr ? model->clips : std::span<const Clip>();
}

std::vector<std::string> bones_of(const PreparedMesh* model) {
    if (model == nullptr) return {};
    std::vector<std::string> names;
    std::set<std::string_view> seen{""};
    for (const Rig::Node& node : model->rig.nodes) {
        if (seen.insert(node.name).second) names.push_back(node.name);
    }
    return names;
}

std::optional<std::size_t> find_clip(const PreparedMesh* model, std::string_view name) {
    return model != nullptr ? number_by_name(model->clips, name) : std::nullopt;
}

std::optional<std::size_t> find_bone(const PreparedMesh* model, std::string_view name) {
    return model != nullptr && !name.empty() ? number_by_name(model->rig.nodes, name) : std::nullopt;
}

std::vector<std::string> Shape::bones() const {
    return bones_of(model_of(*this));
}

} // namespace antipode

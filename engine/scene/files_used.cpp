#include <antipode/scene/scene.hpp>

#include "world/state.hpp"

#include <algorithm>
#include <set>

namespace antipode {

bool uses_file(const World& world, const std::filesystem::path& file) {
    std::error_code missing;
    if (!std::filesystem::exists(file, missing)) return false;
    const WorldState& state = state_of(world);
    std::set<std::string> used(state.source.files.begin(), state.source.files.end());
    const auto add = [&](const auto& asset) {
        if (asset) used.insert(asset->file());
    };
    if (state.ground) {
        add(state.ground->texture);
        add(state.ground->heightmap);
    }
    for (const EntityId id : state.store.order()) {
        const EntityDef& def = state.store[id].def;
        add(def.shape);
        add(def.texture);
        if (def.voice) used.insert(def.voice->sound.file());
    }
    return std::ranges::any_of(
        used, [&](const std::string& other) { return std::filesystem::equivalent(other, file, missing); });
}

} // namespace antipode

#include <antipode/scene/scene.hpp>

#include "entities/ground_properties.hpp"
#include "scene/prefabs.hpp"
#include "world/state.hpp"

#include <algorithm>
#include <set>

namespace antipode {
namespace {

template <class Value>
void add_files(const Value& value, std::set<std::filesystem::path>& files) {
    if constexpr (Optional<Value>) {
        if (value) add_files(*value, files);
    } else if constexpr (List<Value>) {
        for (const auto& item : value) add_files(item, files);
    } else if constexpr (Tabled<Value>) {
        for_each_property<Value>([&](const auto& row) { add_files(value.*row.member, files); });
    } else if constexpr (requires { value.file(); }) {
        files.insert(value.file());
    }
}

} // namespace

bool uses_file(const World& world, const std::filesystem::path& file) {
    std::error_code missing;
    if (!std::filesystem::exists(file, missing)) return false;
    const WorldState& state = state_of(world);
    std::set<std::filesystem::path> used(state.source.files.begin(), state.source.files.end());
    add_files(state.ground, used);
    add_files(state.music, used);
    add_files(state.game, used);
    for (const std::string& name : script_names_of(world)) used.insert(state.game.folder / name);
    for (const EntityId id : state.store.order()) add_files(Store::describe(state.store[id]), used);
    return std::ranges::any_of(
        used, [&](const auto& other) { return std::filesystem::equivalent(other, file, missing); });
}

} // namespace antipode

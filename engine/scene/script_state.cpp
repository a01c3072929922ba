#include "scene/script_state.hpp"

#include "core/files.hpp"
#include "entities/store.hpp"

namespace antipode {
namespace {

bool holds_a_scene(const std::filesystem::path& folder) {
    std::error_code unreadable;
    return std::ranges::any_of(
        std::filesystem::directory_iterator(folder, unreadable), [&](const auto& entry) {
            return entry.is_regular_file(unreadable) && lower_case_extension(entry).starts_with(".json") &&
                   entry.file_size(unreadable) <= limits::file_bytes &&
                   read_file(entry).find("\"surface\"") != std::string::npos;
        });
}

} // namespace

void add_script_state(Object& holder, const Store& store, const ScriptMemory& memory) {
    if (memory.json.empty()) return;
    std::vector<std::int64_t> numbers;
    numbers.reserve(memory.entities.size());
    for (const EntityId id : memory.entities) {
        numbers.push_back(store.contains(id) ? static_cast<std::int64_t>(store.number_of(id)) : -1);
    }
    holder.add_json(
        "script_state",
        Object().add_json("values", memory.json).add_unless("entities", numbers, {}).on_one_line());
}

ScriptMemory read_script_state(const Field& field, const std::function<EntityId(const Field&)>& numbered) {
    if (!field) return {};
    field.allow_keys({"values", "entities"});
    field["values"].members();
    ScriptMemory memory{field["values"].json(), {}};
    const Field entities = field["entities"];
    for (std::size_t i = 0; entities && i < entities.list_size(); ++i) {
        memory.entities.push_back(numbered(entities.item(i)));
    }
    return memory;
}

std::filesystem::path read_game_folder(const Field& field, const std::filesystem::path& own_folder) {
    if (!field) return resolved_path(own_folder, ".");
    std::filesystem::path folder = resolved_path(own_folder, field.text());
    std::error_code missing;
    if (!std::filesystem::is_directory(folder, missing)) {
        field.reject("the folder of its game, which is not there");
    }
    // Only such a folder could hold both a stranger's scripts and the user's own files.
    if (lies_in(resolved_path(own_folder, "."), folder) && !holds_a_scene(folder)) {
        field.reject("a folder that holds one of the game's scenes");
    }
    return folder;
}

} // namespace antipode

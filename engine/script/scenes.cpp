// The scenes and saves that scripts open and write.
#include "core/files.hpp"
#include "scene/load.hpp"
#include "script/session.hpp"

#include <fmt/format.h>

namespace antipode::scripting {
namespace {

/// It is a part of the same game, whatever it says.
World read_as_part_of_game(const Session& session, std::string_view text,
                           const std::filesystem::path& folder) {
    Assets assets(folder);
    session.files.guard(assets);
    World world = parse_scene_with(text, session.catalogue(), assets);
    const GameDef& present = session.world().game_def();
    GameDef def = world.game_def();
    def.folder = session.files.folder();
    if (def.title.empty()) def.title = present.title;
    if (!def.icon) def.icon = present.icon;
    world.set_game_def(def);
    return world;
}

} // namespace

void open_scene(Session& session, const std::string& name, const Json& values) {
    const std::filesystem::path file = session.files.locate(name);
    const auto& edited = session.host().edited_scenes;
    const std::string text = edited.contains(file) ? edited.at(file) : read_file(file);
    World world =
        prefix_errors(name + ": ", [&] { return read_as_part_of_game(session, text, file.parent_path()); });
    const GameData given(json_text(values));
    for (const auto& member : values.items()) world.set_value(member.key(), given.value(member.key()));
    WorldState& state = state_of(world);
    if (state.script_memory.json.empty()) {
        state.script_memory.json = session.first_memory({name, given.text()});
    }
    session.next_world = std::move(world);
}

void reopen_scene(Session& session) {
    const auto& [scene, values] = session.origin;
    if (scene.empty()) refuse("the world", "that it came from no file", "a scene that can be opened again");
    open_scene(session, scene, values.empty() ? Json::object() : parse_json(values, limits::nesting));
}

bool open_save(Session& session, int slot) {
    GameStorage& storage = *session.host().storage;
    if (!storage.has_save(slot)) return false;
    try {
        World saved = read_as_part_of_game(session, storage.read_save(slot), session.files.folder());
        state_of(saved).script_runner = std::make_shared<Session>(saved); // now, as that too may find damage
        session.next_world = std::move(saved);
        return true;
    } catch (const Error& error) {
        session.game().hud.message =
            fmt::format("The save does not open, and is left as it is: {}", error.what());
        return false;
    }
}

void write_wanted_saves(Session& session) {
    if (session.wanted_saves.empty()) return;
    const std::set<int> slots = std::exchange(session.wanted_saves, {});
    std::string text;
    try {
        text = save_text_for_game(session.world());
    } catch (const InputError& error) {
        session.fail(ScriptError(fmt::format("game:save: {}", error.what()), {}));
        return;
    }
    try {
        for (const int slot : slots) session.host().storage->write_save(slot, text);
    } catch (const Error& error) {
        session.game().hud.message = fmt::format("The game is not saved: {}", error.what());
    }
}

} // namespace antipode::scripting

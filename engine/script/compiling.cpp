// Finds every script that a world might run, and compiles it.
#include "scene/prefabs.hpp"
#include "script/session.hpp"

namespace antipode::scripting {
namespace {

/// The names that stand in quotes after a `require`. Some may be in comments.
std::vector<std::string> required_by(std::string_view text) {
    constexpr std::string_view call = "require";
    std::vector<std::string> names;
    for (std::size_t at = text.find(call); at != std::string_view::npos; at = text.find(call, at)) {
        at = std::min(text.find_first_not_of(" (", at + call.size()), text.size());
        if (at == text.size() || (text[at] != '"' && text[at] != '\'')) continue;
        const std::size_t end = text.find_first_of("\"'\n", ++at);
        names.push_back(GameFiles::module_script(std::string(text.substr(at, end - at))));
    }
    return names;
}

} // namespace

void compile_all(lua_State* lua) {
    Session& session = Session::of(lua);
    const WorldState& world = state_of(session.world());
    std::vector<std::string> names;
    std::set<std::string> seen;
    const auto add = [&](const std::string& name) {
        if (seen.insert(name).second) names.push_back(name);
    };
    if (world.game.script) add(world.game.script->name);
    for (const EntityId id : world.store.scripted()) {
        for (const ScriptDef& script : world.store[id].get<Scripted>().scripts) add(script.name);
    }
    for (const auto& [name, prefab] : prefabs_of(session.world())) {
        for (const Prefab::Member& member : prefab.members) {
            for (const ScriptDef& script : member.blueprint.def.scripts) add(script.name);
        }
    }
    for (std::size_t i = 0; i < names.size(); ++i) { // NOLINT(modernize-loop-convert): it grows
        const GameFiles::Script script = session.files.script(names[i]);
        push_script(lua, script);
        lua_pop(lua, 1);
        for (const std::string& module : required_by(script.text)) {
            std::error_code missing;
            if (std::filesystem::exists(session.files.folder() / module, missing)) add(module);
        }
    }
}

} // namespace antipode::scripting

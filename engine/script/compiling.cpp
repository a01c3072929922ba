// Finds every script that a world might run, and compiles it.
#include "scene/prefabs.hpp"
#include "script/lua_tokens.hpp"
#include "script/session.hpp"

#include <fmt/format.h>

namespace antipode::scripting {
namespace {

/// The strings that are all of the argument of a `require`.
std::vector<LuaToken> required_by(std::string_view text) {
    const std::vector<LuaToken> tokens = lua_tokens(text);
    const auto is = [&](std::size_t at, LuaToken::Kind kind) {
        return at < tokens.size() && tokens[at].kind == kind;
    };
    using enum LuaToken::Kind;
    std::vector<LuaToken> names;
    for (std::size_t at = 0; at < tokens.size(); ++at) {
        if (!is(at, word) || tokens[at].text != "require") continue;
        if (at > 0 && (tokens[at - 1].text == "." || tokens[at - 1].text == ":")) continue;
        if (is(at + 1, string)) names.push_back(tokens[at + 1]);
        if (is(at + 1, open) && is(at + 2, string) && is(at + 3, close)) names.push_back(tokens[at + 2]);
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
        for (const LuaToken& module : required_by(script.text)) {
            const std::string name = GameFiles::module_script(module.text);
            if (seen.contains(name)) continue;
            prefix_errors(fmt::format("{}:{}: require: ", script.title, module.line),
                          [&] { session.files.script(name); });
            add(name);
        }
    }
}

} // namespace antipode::scripting

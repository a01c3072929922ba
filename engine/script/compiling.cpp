// Finds every script that a world might run, and compiles it.
#include "scene/prefabs.hpp"
#include "script/mentions.hpp"
#include "script/session.hpp"

#include <deque>

namespace antipode::scripting {

void compile_all(lua_State* lua) {
    Session& session = Session::of(lua);
    std::deque<GameFiles::Script> waiting;
    std::set<std::string> seen;
    const auto add = [&](const std::string& name) {
        if (seen.insert(name).second) waiting.push_back(session.files.script(name));
    };
    for (const std::string& name : script_names_of(session.world())) add(name);
    for (; !waiting.empty(); waiting.pop_front()) {
        const GameFiles::Script& script = waiting.front();
        push_script(lua, script);
        lua_pop(lua, 1);
        for (const Mention& mention : script_mentions(script.text, script.title)) {
            if (mention.kind != Mention::Kind::module || mention.text.find('*') != std::string::npos) {
                continue;
            }
            prefix_errors(mention.where + ": require: ",
                          [&] { add(GameFiles::module_script(mention.text)); });
        }
    }
}

} // namespace antipode::scripting

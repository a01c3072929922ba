// What lua/runtime.lua needs from the engine, and an account of what that gives to scripts.
#include "script/memory.hpp"
#include "script/objects.hpp"
#include "script/updating.hpp"

namespace antipode::scripting {
namespace {

using Owner = const std::optional<Entity>&; ///< Nil is the scene.

/// False if no entity's scripts have changed, and nor has the scene's. Otherwise the living ones that have.
std::optional<std::vector<Entity>> take_changes(Session& session) {
    const World& world = session.world();
    Store& store = state_of(world).store;
    const std::optional<std::vector<std::uint32_t>> slots = store.script_changes().take();
    if (slots && slots->empty() && session.known_script == world.game_def().script) return std::nullopt;
    session.known_script = world.game_def().script;
    std::vector<EntityId> ids = slots ? std::vector<EntityId>() : store.scripted();
    for (const std::uint32_t slot : slots.value_or(std::vector<std::uint32_t>())) {
        ids.push_back(store.in_slot(slot).id);
    }
    std::erase_if(ids, [&](EntityId id) { return !store.contains(id); });
    std::ranges::sort(ids, is_older);
    ids.erase(std::ranges::unique(ids).begin(), ids.end());
    std::vector<Entity> changed(ids.size());
    std::ranges::transform(ids, changed.begin(), [&](EntityId id) { return world.entity(id); });
    return changed;
}

/// Each as its name and then the text of its parameters.
std::vector<std::vector<std::string>> scripts_of(Owner owner, Session& session) {
    std::vector<ScriptDef> scripts = owner ? owner->get(&EntityDef::scripts) : std::vector<ScriptDef>();
    if (!owner && session.world().game_def().script) scripts.push_back(*session.world().game_def().script);
    std::vector<std::vector<std::string>> listed(scripts.size());
    std::ranges::transform(scripts, listed.begin(),
                           [](const ScriptDef& def) { return std::vector{def.name, def.parameters}; });
    return listed;
}

/// Gives each nil upvalue of a function the value that its namesake had in the function that it replaces.
void carry_locals(const Slot& older, const Slot& newer) {
    lua_State* const lua = older.lua;
    if (lua_iscfunction(lua, older.index) != 0 || lua_iscfunction(lua, newer.index) != 0) return;
    const int top = lua_gettop(lua);
    for (int to = 1; const char* const name = lua_getupvalue(lua, newer.index, to); ++to) {
        const bool is_unset = lua_isnil(lua, -1);
        for (int from = 1;
             const char* const other = is_unset ? lua_getupvalue(lua, older.index, from) : nullptr; ++from) {
            if (std::string_view(name) == other) lua_setupvalue(lua, newer.index, to);
            lua_settop(lua, top);
        }
        lua_settop(lua, top);
    }
}

/// Whether a function uses a `local` of that name, from outside itself, which holds a table.
bool has_local_table(const Slot& code, const std::string& wanted) {
    bool has_it = false;
    for (int number = 1; const char* const name = lua_getupvalue(code.lua, code.index, number); ++number) {
        has_it = has_it || (name == wanted && lua_istable(code.lua, -1));
        lua_pop(code.lua, 1);
    }
    return has_it;
}

/// Wraps a Lua function in a C one, since a tail call to that leaves the caller's line for errors to name.
Pushed<Json> as_c_function(const Slot& code) {
    const lua_CFunction call_wrapped = [](lua_State* lua) {
        lua_pushvalue(lua, lua_upvalueindex(1));
        lua_insert(lua, 1);
        lua_call(lua, lua_gettop(lua) - 1, 1);
        return 1;
    };
    lua_pushvalue(code.lua, code.index);
    lua_pushcclosure(code.lua, call_wrapped, 1);
    return {};
}

// clang-format off
void bind_natives(Class& native) {
    native.add("take_changes", "", "", take_changes);
    native.add("scripts_of", "owner", "", scripts_of);
    native.add("carry_locals", "older newer", "", carry_locals);
    native.add("has_local_table", "code name", "", has_local_table);
    native.add("as_c_function", "code", "", as_c_function);
    native.add("run_updates", "globals entities reached duration", "", run_updates);
    native.add("scripted", "", "", [](Session& session) { return state_of(session.world()).store.scripted(); });
    native.add("memory_of", "owner", "", [](Owner owner, const Slot& any) {
        const WorldState& world = state_of(any.session().world());
        const ScriptMemory& memory = owner ? world.store[owner->id()].get<ScriptMemory>() : world.script_memory;
        memory.json.empty() ? lua_pushnil(any.lua) : push_memory(any.lua, memory);
        return Pushed<Json>();
    });
    native.add("decode", "json", "", [](const std::string& json, const Slot& any) {
        push_data(any.lua, json);
        return Pushed<Json>();
    });
    native.add("compile", "name", "", [](const std::string& name, const Slot& any) {
        push_script(any.lua, any.session().files.script(name));
        return Pushed<Json>();
    });
    native.add("compile_line", "line", "", [](const std::string& line, const Slot& any) {
        push_script(any.lua, {"console", line});
        return Pushed<Json>();
    });
    native.add("module_script", "module", "", &GameFiles::module_script);
    native.add("resume", "thread", "", [](const Slot& thread) {
        return Sandbox::of(thread.lua).resume(thread.lua, lua_tothread(thread.lua, thread.index), 0);
    });
    native.add("print", "text", "", [](const Slot& text) {
        const Sandbox::Watched writing(text.lua, Activity::unwatched); // a full pipe holds it up
        print_for_scripts(text.session().game(), luaL_checkstring(text.lua, text.index));
    });
    native.add("suggestion", "word candidates", "",
               [](const std::string& word, const std::vector<std::string>& candidates) { return suggestion(word, candidates); });
    native.add("wants_pause_page", "", "", [](Session& session) { return !session.game().menu.pause_page && !session.game().update; });
}

void describe_functions(Class& globals) {
    globals.declare("wait", "seconds:number?", "", "Pauses this callback or sequence, and lets the game go on. By default, for one step.");
    globals.declare("wait_until", "condition:fun():any", "", "Waits until that is true. It is asked after each step.");
    globals.declare("sequence", "steps:function ...:any", "", "Starts a function that may wait, and returns as soon as that does. "
                    "It is how `update` can start one.");
    globals.declare("print", "...:any", "", "Writes a line to the console, and to standard error.");
    globals.declare("require", "module:string", "any", "Runs a file in the game's folder once, and gives what that returned. "
                    "`require(\"enemies.slime\")` is enemies/slime.lua.");
}

void describe_callbacks(Class& callbacks) {
    callbacks.declare("start", "", "", "Once, in a new game or when its entity is spawned. Not when a save is resumed.");
    callbacks.declare("update", "dt:number", "", "Before each step, which lasts `dt` seconds. It may not wait.");
    callbacks.declare("on_resume", "", "", "In place of `start`, when a save is resumed.");
    callbacks.declare("on_open", "", "", "Once, when a window first shows the game. It is the place to open a title menu.");
    callbacks.declare("on_enter", "visitor:Entity", "", "A body has entered this trigger.");
    callbacks.declare("on_leave", "visitor:Entity", "", "A body has left it, perhaps by being destroyed.");
    callbacks.declare("on_contact", "other:Entity? contact:Contact", "", "It has begun to touch another, or the ground, which is nil.");
    callbacks.declare("on_part", "other:Entity?", "", "It no longer touches that, which may have been destroyed.");
    callbacks.declare("on_arrive", "", "", "It has got to where `walk_to`, `patrol` or `drive_to` sent it.");
    callbacks.declare("on_crush", "by:Entity", "", "It has been squeezed against what cannot give way.");
    callbacks.declare("on_break", "other:Entity? joint:string", "", "The joint of that name, which held it, has broken.");
    callbacks.declare("on_clip_end", "clip:string", "", "A clip of its model has ended, or finished a lap.");
}
// clang-format on

} // namespace

void bind_runtime(Api& api) {
    bind_natives(api.natives);
    describe_functions(api.globals);
    describe_callbacks(api.callbacks);
}

} // namespace antipode::scripting

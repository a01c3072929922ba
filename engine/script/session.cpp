#include "script/session.hpp"

#include "core/embedded.hpp"
#include "core/files.hpp"
#include "scene/spelling.hpp"
#include "script/memory.hpp"
#include "script/objects.hpp"

#include <fmt/format.h>

#include <chrono>

namespace antipode::scripting {
namespace {

struct Runtime;

void load_runtime(lua_State* lua) {
    Sandbox::load(lua, embedded_file("runtime.lua"), "=runtime");
    install_api(lua);
    lua_call(lua, 1, 1);
    lua_rawsetp(lua, LUA_REGISTRYINDEX, &registry_key<Runtime>);
}

} // namespace

void call_runtime(lua_State* lua, const char* name, int arguments, int results) {
    luaL_checkstack(lua, 2 + results, nullptr);
    lua_rawgetp(lua, LUA_REGISTRYINDEX, &registry_key<Runtime>);
    lua_getfield(lua, -1, name);
    lua_remove(lua, -2);
    lua_insert(lua, -1 - arguments);
    lua_call(lua, arguments, results);
}

void push_script(lua_State* lua, const GameFiles::Script& script) {
    const std::string name = "@" + script.title;
    Sandbox::check_source(lua, script.text, name);
    Sandbox::load(lua, "local _ENV = ...; " + std::string(Sandbox::without_bom(script.text)), name);
}

Session::Session(World& world) : files(world.game_def().folder), world_(&world) {
    const WorldState& state = state_of(world);
    if (!state.source.file.empty()) origin.scene = files.name_of(state.source.file);
    if (state.script_memory.json.empty()) return;
    const Json json = parse_json(state.script_memory.json, limits::nesting);
    const Field memory(&json, "script_state.values");
    origin = {memory["scene"].text(), memory["given"].text()};
    for (const int half : {0, 1}) { // a JSON number may not hold all 64 bits
        if (memory["random"].list_size() != 2) memory["random"].reject("two whole numbers");
        const auto bits = memory["random"].item(static_cast<std::size_t>(half)).whole_number({0, UINT32_MAX});
        sandbox_.random_state = sandbox_.random_state << 32U | static_cast<std::uint64_t>(bits);
    }
    is_new_game = !memory.has("scripts");
    if (!is_new_game) saved_random_ = sandbox_.random_state;
}

void Session::enter(World& world, Game& game) {
    world_ = &world;
    const std::shared_ptr<ScriptHost>& host = script_host(game);
    if (host_.lock() == host) return;
    host_ = host;
    for (const std::filesystem::path& file : state_of(world).source.files) {
        host->scene_files.insert(resolved_path(file, "."));
    }
    files.also_allowed = host->scene_files;
    sandbox_.fresh_seed = [this] {
        const auto now = std::chrono::system_clock::now().time_since_epoch().count();
        return this->host().is_in_window ? static_cast<std::uint64_t>(now) : 0;
    };
}

bool Session::enter_from_menu(World* world) {
    const std::shared_ptr<ScriptHost> host = host_.lock();
    if (!host || host->game == nullptr) return false;
    if (world != nullptr && state_of(*world).script_runner.get() != this) return false;
    if (world != nullptr) world_ = world;
    renew_time();
    return true;
}

const Catalogue& Session::catalogue() const {
    static const Catalogue usual;
    const std::optional<Catalogue>& own = game().scripts.catalogue;
    return own ? *own : usual;
}

void Session::run_aside(const std::function<void(lua_State*)>& work) {
    sandbox_.run([&](lua_State* lua) {
        if (!std::exchange(has_runtime_, true)) load_runtime(lua);
        for (const int reference : std::exchange(released_, {})) {
            luaL_unref(lua, LUA_REGISTRYINDEX, reference);
        }
        work(lua);
    });
}

void Session::run(const std::function<void(lua_State*)>& work) {
    if (fault) return;
    try {
        run_aside(work);
    } catch (const ScriptError& error) {
        fail(error);
    } catch (const InputError& error) {
        fail(ScriptError(error.what(), {}));
    }
}

void Session::run(const char* name) {
    run([name](lua_State* lua) { call_runtime(lua, name, 0); });
}

void Session::fail(const ScriptError& error) {
    fault = error;
    renew_time();
    try {
        run_aside([&](lua_State* lua) {
            call_runtime(lua, "take_culprit", 0, 1);
            const auto* const id = unboxed<EntityId>(lua, -1);
            const Entity culprit = id != nullptr ? world().entity(*id) : Entity();
            if (!culprit) return;
            const std::string name = culprit.name().empty()
                                         ? fmt::format("entities[{}]", state_of(world()).store.number_of(*id))
                                         : in_quotes(culprit.name());
            fault = ScriptError(fmt::format("{} (on {})", error.reason(), name), error.stack());
        });
    } catch (const ScriptError&) {
        return; // with its memory full, the first error is all that can be told
    }
}

void Session::settle() {
    run("settle");
    if (!fault && saved_random_) sandbox_.random_state = *std::exchange(saved_random_, std::nullopt);
}

ui::MenuPage Session::make_page(lua_State* lua) {
    lua_Debug where{};
    lua_pushvalue(lua, -1);
    lua_getinfo(lua, ">S", &where);
    const ScriptError::Call maker{where.source + 1, where.linedefined};
    is_making_page_ = true;
    lua_call(lua, 0, 1);
    ui::MenuPage page = prefix_errors(fmt::format("{}:{}: ", maker.file, maker.line), [&] {
        return read({lua, lua_gettop(lua), "page"}, Tag<ui::MenuPage>());
    });
    is_making_page_ = false;
    return page;
}

void Session::skip_fault() {
    fault.reset();
    if (std::exchange(is_making_page_, false)) game().menu.close();
    renew_time();
    run("skip");
}

std::string Session::memory_with(const Origin& from, const std::string& scripts) const {
    const std::uint64_t random = saved_random_.value_or(sandbox_.random_state);
    Object memory;
    memory.add("scene", from.scene)
        .add("given", from.values)
        .add("random", std::vector{random >> 32U, random & UINT32_MAX});
    if (!scripts.empty()) memory.add_json("scripts", scripts);
    return memory.on_one_line();
}

std::string Session::first_memory(const Origin& from) const {
    return memory_with(from, "");
}

void Session::write_memories(const World& world) {
    world_ = const_cast<World*>(&world); // no script runs, and only the memories change
    WorldState& state = state_of(world);
    renew_time();
    run_aside([&](lua_State* lua) {
        const auto memory = [&](EntityId id) {
            push(lua, id);
            call_runtime(lua, "memory_of", 1, 1);
            ScriptMemory made = memory_of({lua, lua_gettop(lua)});
            lua_pop(lua, 1);
            return made;
        };
        call_runtime(lua, "take_stock", 0);
        ScriptMemory own = memory({});
        state.script_memory = {memory_with(origin, own.json), std::move(own.entities)};
        for (const EntityId id : state.store.scripted()) {
            state.store.part<ScriptMemory>(state.store[id]) = memory(id);
        }
    });
}

std::uint64_t Session::next_seed() {
    return sandbox_.random_state++;
}

} // namespace antipode::scripting

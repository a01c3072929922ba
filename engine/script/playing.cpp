// Runs a world's scripts for a game's step, and for a window.
#include "scene/prefabs.hpp"
#include "script/objects.hpp"

#include <fmt/format.h>

namespace antipode {
namespace {

using scripting::call_runtime;
using scripting::Session;

std::shared_ptr<Session> session_in(const World& world) {
    return std::static_pointer_cast<Session>(state_of(world).script_runner);
}

/// Null if the world has no scripts. The caller's copy keeps it alive if the world is replaced.
std::shared_ptr<Session> enter_session(World& world, Game& game, bool even_with_none = false) {
    if (!is_scripted(world) && !even_with_none) return nullptr;
    if (!state_of(world).script_runner) state_of(world).script_runner = std::make_shared<Session>(world);
    std::shared_ptr<Session> session = session_in(world);
    ScriptHost& host = *script_host(game);
    if (host.session.lock() != session) {
        if (!game.update) clear_stage(game); // a game in C++ sees to that itself
        host.session = session;
        if (!host.first_controls) {
            host.first_controls = {game.steers, game.pace, game.camera, game.controller, game.hud.minimap};
        }
    }
    session->enter(world, game);
    return session;
}

void throw_any_fault(const Session& session) {
    if (session.fault) throw ScriptError(*session.fault);
}

/// Returns the session that is then in force.
std::shared_ptr<Session> take_next_world(const std::shared_ptr<Session>& session, World& world, Game& game) {
    if (!session->next_world) return session;
    world = *std::exchange(session->next_world, std::nullopt);
    clear_stage(game);
    std::shared_ptr<Session> next = enter_session(world, game, true);
    next->settle();
    return next;
}

} // namespace

bool is_scripted(const World& world) {
    const WorldState& state = state_of(world);
    return state.script_runner || has_scripts(state) || !state.script_memory.json.empty();
}

bool start_scripts(World& world, Game& game) {
    const std::shared_ptr<Session> session = enter_session(world, game);
    if (!session) return false;
    session->renew_time();
    session->settle();
    throw_any_fault(*session);
    return session->is_mid_step;
}

void update_scripts(World& world, Game& game, Seconds duration) {
    const std::shared_ptr<Session> session = enter_session(world, game);
    if (!session) return;
    throw_any_fault(*session); // from a menu
    session->is_mid_step = true;
    session->run([&](lua_State* lua) {
        scripting::push(lua, duration);
        call_runtime(lua, "update", 1);
    });
    throw_any_fault(*session);
    session->is_mid_step = session->is_new_game = false;
    note_travellers(*session);
}

void finish_scripts(World& world, Game& game, std::optional<Seconds> stepped) {
    std::shared_ptr<Session> session = enter_session(world, game);
    if (!session) return;
    if (stepped) {
        session->run([&](lua_State* lua) {
            scripting::post_events(lua);
            scripting::push(lua, *stepped);
            call_runtime(lua, "pass_time", 1);
        });
    }
    session->settle();
    if (!session->fault) write_wanted_saves(*session);
    if (!session->fault) session = take_next_world(session, world, game);
    if (std::string notice = session->host().storage->take_notice(); !notice.empty()) {
        game.hud.message = std::move(notice);
    }
    throw_any_fault(*session);
}

void open_scripts(World& world, Game& game) {
    const std::shared_ptr<Session> session = enter_session(world, game);
    if (!session) return;
    session->renew_time();
    session->settle();
    if (!game.update && !game.input.has("ride")) bind_riding(world, game.input);
    session->run("open");
}

std::vector<std::string> reload_scripts(World& world, Game& game) {
    if (!state_of(world).script_runner) return {};
    const std::shared_ptr<Session> session = enter_session(world, game);
    std::vector<std::string> changed = session->files.take_changed();
    if (changed.empty()) return changed;
    const bool failed_to_start = session->fault && session->is_new_game && !session->origin.scene.empty();
    session->fault.reset();
    session->renew_time();
    session->run([&](lua_State* lua) {
        if (failed_to_start) { // nothing has been played, and a start that was cut short leaves a half-made
                               // world
            const Sandbox::Watched loading(lua, Activity::unwatched);
            reopen_scene(*session);
            return;
        }
        scripting::push(lua, changed);
        call_runtime(lua, "reload", 1);
    });
    if (failed_to_start) take_next_world(session, world, game)->run("open");
    return changed;
}

const ScriptError* script_fault(const World& world) {
    const std::shared_ptr<Session> session = session_in(world);
    return session && session->fault ? &*session->fault : nullptr;
}

void retry_script_fault(World& world) {
    if (script_fault(world) != nullptr) session_in(world)->fault.reset();
}

void skip_script_fault(World& world, Game& game) {
    if (script_fault(world) != nullptr) enter_session(world, game)->skip_fault();
}

void restart_scene(World& world, Game& game) {
    const std::shared_ptr<Session> session = enter_session(world, game, true);
    reopen_scene(*session);
    take_next_world(session, world, game);
}

std::string evaluate_script(World& world, Game& game, const std::string& line) {
    const std::shared_ptr<Session> session = enter_session(world, game, true);
    session->renew_time();
    session->settle();
    std::string answer;
    session->run_aside([&](lua_State* lua) {
        scripting::push(lua, line);
        call_runtime(lua, "evaluate", 1, 1);
        answer = luaL_checkstring(lua, -1);
    });
    return answer;
}

void check_scripts(const World& world) {
    if (!is_scripted(world) && prefabs_of(world).empty()) return;
    World copy = world.clone();
    Game game;
    const std::shared_ptr<Session> session = enter_session(copy, game, true);
    session->run([&](lua_State* lua) { scripting::compile_all(lua); });
    session->run("load_only");
    throw_any_fault(*session);
}

} // namespace antipode

#pragma once

#include "game/scripting.hpp"
#include "script/game_files.hpp"
#include "script/sandbox.hpp"
#include "world/state.hpp"

namespace antipode::scripting {

/// The scripts of one world, which owns this. Whichever Game plays the world lends it the rest.
///
/// lua/runtime.lua knows which scripts there are, and calls them. This is its tie to the engine.
class Session : public ScriptRunner, public std::enable_shared_from_this<Session> {
public:
    /// The scene that the world was first made from.
    struct Origin {
        std::string scene;  ///< From the game's folder. Empty if there is none.
        std::string values; ///< JSON: what `game:change_scene` gave it.
    };

    /// Throws InputError if the world's ScriptMemory is damaged.
    explicit Session(World& world);

    static Session& of(lua_State* lua) { return *static_cast<Session*>(Sandbox::of(lua).owner()); }

    /// Before any script runs. Either may have been moved since the last time.
    void enter(World& world, Game& game);
    /// The same with what it has. False if the game is gone, or the world is another.
    bool enter_from_menu(World* world);

    World& world() const { return *world_; }
    Surface& surface() { return surface_.emplace(world_->surface()); }
    ScriptHost& host() const { return *host_.lock(); }
    Game& game() const { return *host().game; }
    const Catalogue& catalogue() const;

    /// Does nothing while there is a fault, and any failure becomes one.
    void run(const std::function<void(lua_State*)>& work);
    /// Calls a function of the runtime that takes nothing.
    void run(const char* name);
    /// The same whatever the fault, and it throws its failure.
    void run_aside(const std::function<void(lua_State*)>& work);
    void fail(const ScriptError& error);
    void renew_time() { sandbox_.renew_time(); }

    /// Loads and starts those that are new, and delivers the events that are waiting.
    void settle();
    /// Calls the function on top of the stack.
    ui::MenuPage make_page(lua_State* lua);
    void skip_fault();

    void write_memories(const World& world) override;
    /// A ScriptMemory for a world that is to start afresh.
    std::string first_memory(const Origin& from) const;

    std::uint64_t next_seed();
    EntityId unused_id() { return {0, UINT64_MAX - unused_ids_++}; }
    /// Of a value in Lua's registry.
    void release(int reference) { released_.push_back(reference); }

    GameFiles files;
    Origin origin;
    std::optional<ScriptError> fault;
    bool is_mid_step = false; ///< Its updates have begun, and the world has not yet moved.
    bool is_new_game = true;  ///< It is no save, and has taken no step.
    std::set<int> wanted_saves;
    std::optional<World> next_world;
    std::vector<EntityId> travellers;      ///< Those that were on their way somewhere before the step.
    std::optional<ScriptDef> known_script; ///< The world's own, as the runtime last saw it.
    std::map<std::string, CharacterController> controllers;

private:
    std::string memory_with(const Origin& from, const std::string& scripts) const;

    World* world_;
    std::weak_ptr<ScriptHost> host_;
    std::optional<Surface> surface_;
    std::vector<int> released_;
    std::uint64_t unused_ids_ = 0;
    std::optional<std::uint64_t> saved_random_; ///< Until its scripts have been loaded again.
    bool has_runtime_ = false;
    bool is_making_page_ = false;
    Sandbox sandbox_{this};
};

/// Calls a function of lua/runtime.lua with the arguments that are on top of the stack.
void call_runtime(lua_State* lua, const char* name, int arguments, int results = 0);
/// Pushes a function that runs the script with its argument as the globals.
void push_script(lua_State* lua, const GameFiles::Script& script);

/// Every script that the world or its prefabs name, and the files that they require by name. See
/// compiling.cpp.
void compile_all(lua_State* lua);

// events.cpp

void note_travellers(Session& session);
/// Queues what happened in the last step, and the timers that have rung.
void post_events(lua_State* lua);

// scenes.cpp. The first three set Session::next_world.

void open_scene(Session& session, const std::string& name, const Json& values);
void reopen_scene(Session& session);
/// False if there is none, or it is damaged, which the HUD then says.
bool open_save(Session& session, int slot);
void write_wanted_saves(Session& session);

} // namespace antipode::scripting

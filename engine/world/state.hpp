#pragma once

#include "entities/plumes.hpp"
#include "navigation/navigator.hpp"
#include "world/chase.hpp"
#include "world/properties.hpp"

#include <antipode/world/world.hpp>

namespace antipode {

struct PrefabSet;

/// What a world's scene file held that is no part of the world, and that a save must still hold.
struct SceneSource {
    std::string schema{}; ///< These two are JSON, or empty.
    std::string prefabs{};
    std::filesystem::path folder{};                ///< Where the paths in `prefabs` start.
    std::shared_ptr<const PrefabSet> prefab_set{}; ///< The same, ready to spawn.
    std::vector<std::pair<std::string, Shape>> meshes{};
    std::vector<std::filesystem::path> files{}; ///< Its images, sounds, models and their parts.
    std::filesystem::path file{};               ///< Absolute. Empty if it came from none.
};

/// Whatever runs a world's scripts, and so holds their state.
class ScriptRunner {
public:
    /// Brings each ScriptMemory up to date. Throws InputError for state that a save cannot hold.
    virtual void write_memories(const World& world) = 0;

    ScriptRunner() = default;
    ScriptRunner(const ScriptRunner&) = delete;
    ScriptRunner& operator=(const ScriptRunner&) = delete;
    virtual ~ScriptRunner() = default;
};

struct WorldState {
    Store store;
    Navigator navigator{store.surface()};
    View view{};
    Camera camera{};
    std::optional<Ground> ground = Ground{};
    std::optional<SkyDef> sky{};
    std::optional<MusicDef> music{};
    EntityId player{};
    std::optional<Place>
        last_eye{}; ///< Where the camera was when the player was destroyed, until it is moved.
    Metres boom_limit = std::numeric_limits<double>::infinity(); ///< While the camera eases back out.
    Chase chase{};
    double gravity = WorldSettings().gravity;
    Seconds time = 0;
    Seconds stepped = 0; ///< Since it was made or loaded. Timers count by this, as `time` can be set.
    std::vector<Contact> contacts{};
    std::vector<EndedContact> ended_contacts{};
    std::vector<Crush> crushes{};
    std::vector<TriggerEvent> trigger_events{};
    std::vector<BrokenJoint> broken_joints{};
    std::vector<EndedClip> ended_clips{};
    std::uint64_t joints_made = 0;
    std::unordered_map<std::string, std::uint64_t> joint_names{}; ///< Some may be of joints that are gone.
    std::vector<Line> lines{};
    Plumes plumes{};
    GameData data{};
    Timers timers{};
    GameDef game{};
    ScriptMemory script_memory{};
    std::shared_ptr<ScriptRunner> script_runner{};
    SceneSource source{};
    std::vector<std::string> shortfalls{}; ///< What its scene file asked for, and did not get.
};

/// What a handle refers to. It keeps the world alive.
struct LivingEntity {
    std::shared_ptr<WorldState> world;
    Store& store;
    Record& record;
    const char* call; ///< For messages.

    Place resolve(const Location& location) const { return store.resolve(location, call); }
};

WorldState& state_of(const World& world);
inline bool has_scripts(const WorldState& world) {
    return world.game.script || !world.store.scripted().empty();
}
/// Before a save or a copy.
inline void write_script_memories(const World& world) {
    if (const auto runner = state_of(world).script_runner) runner->write_memories(world);
}
/// By its place in World::entities; false if there are not so many.
Entity entity_numbered(const World& world, std::size_t number);

std::vector<Line> lines_along(const World& world, const Path& path, Color color, Metres width);

/// Brings the navigator up to date, for a step or between two.
inline Stepping stepping_in(WorldState& world, Seconds duration) {
    return {world.store, world.navigator.look_at(world.store, world.ground.has_value()), world.gravity,
            duration};
}

/// Lets them notice what has changed in the scenery. A save keeps no unnoticed changes.
inline void tell_walkers(WorldState& world) {
    if (!world.navigator.is_idle()) stepping_in(world, 0);
}

} // namespace antipode

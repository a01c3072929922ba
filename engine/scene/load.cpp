#include "scene/load.hpp"

#include "core/files.hpp"
#include "scene/plume_state.hpp"
#include "scene/populator.hpp"
#include "scene/script_state.hpp"
#include "world/state.hpp"

#include <antipode/limits.hpp>

#include <fmt/format.h>

namespace antipode {
namespace {

/// The `data` of the scene, of an entity, or of a prefab's member.
bool is_games_own(std::span<const std::string> path) {
    if (path.empty()) return false;
    const std::size_t level = (path[0] == "entities" ? 2U : 0U) + (path[0] == "prefabs" ? 3U : 0U);
    return level < path.size() && path[level] == "data";
}

bool is_listed_entity(std::span<const std::string> path) {
    return path.size() == 2 && path[0] == "entities";
}

/// A large scene's entities would take several times the memory of its world, so they wait packed.
Json parse_to_load(std::string_view text) {
    return parse_json(text, limits::nesting, {.is_own = is_games_own, .is_packed = is_listed_entity});
}

} // namespace

Json parse_scene_json(std::string_view text) {
    return parse_json(text, limits::nesting, {.is_own = is_games_own});
}

void read_settings(Reader& reader, const Field& scene) {
    World& world = reader.world;
    WorldSettings settings;
    reader.read_properties(scene, settings);
    world.set_gravity(settings.gravity);
    world.set_time(settings.time);
    world.set_data(settings.data);
    GameDef game{.folder = read_game_folder(scene["game_folder"], reader.assets.absolute_folder())};
    reader.read_properties(scene, game);
    world.set_game_def(game);
    world.set_view(reader.read_whole(scene["view"], World(world.surface()).view()));
    world.set_camera(reader.read_whole<Camera>(scene["camera"]));
    world.set_sky(scene.has("sky") ? std::optional(reader.read_whole<SkyDef>(scene["sky"])) : std::nullopt);
    world.set_music(scene.has("music") ? std::optional(reader.read_short_or_whole<MusicDef>(scene["music"]))
                                       : std::nullopt);
    state_of(world).timers = reader.read_timers(scene["timers"]);
}

std::optional<Ground> read_ground(Reader& reader, const Field& ground) {
    return ground.is_null() ? std::nullopt : std::optional(reader.read_whole<Ground>(ground));
}

World read_scene(const Json& json, const Catalogue& catalogue, Assets& assets, Population* made) {
    const Field scene(&json, "");
    // First, since a later version may well have keys that this one lacks.
    if (const Field version = scene["version"]; version && version.number() != scene_version) {
        const bool later = version.number() > scene_version;
        version.reject(
            fmt::format("{}{}", scene_version, later ? ", as later files need a newer Antipode" : ""));
    }
    scene.allow_keys(keys_of<GameDef>(keys_of<WorldSettings>(
        {"$schema", "version", "surface", "view", "camera", "ground", "sky", "music", "player", "meshes",
         "prefabs", "entities", "joints", "timers", "plumes", "game_folder", "script_state"})));
    assets.share_done = 0;
    World world(read_surface(scene["surface"], catalogue));
    Reader reader{world, assets};
    read_settings(reader, scene);

    Population population{.ground = read_ground(reader, scene["ground"])};
    assets.progress("Shaping the ground", assets.share_done = 0.1);
    Store& store = state_of(world).store;
    store.change_terrain(assets.terrain); // so that its relief is used again, if it will do
    world.set_ground(population.ground);
    assets.terrain = store.terrain();

    populate(reader, scene, population);
    read_plumes(scene["plumes"], reader);
    SceneSource& source = state_of(world).source;
    if (scene["$schema"]) source.schema = scene["$schema"].json();
    if (scene["prefabs"]) source.prefabs = scene["prefabs"].json();
    source.folder = assets.absolute_folder();
    source.files = assets.files();
    if (made != nullptr) *made = std::move(population);
    return world;
}

World parse_scene(std::string_view text, const std::filesystem::path& folder, const Catalogue& catalogue) {
    Assets assets(folder);
    return parse_scene_with(text, catalogue, assets);
}

World parse_scene_with(std::string_view text, const Catalogue& catalogue, Assets& assets) {
    return read_scene(parse_to_load(text), catalogue, assets);
}

World load_scene(const std::filesystem::path& file, const Catalogue& catalogue) {
    std::string text = read_file(file);
    return prefix_errors(file.string() + ": ", [&] {
        const Json json = parse_to_load(std::exchange(text, {})); // the text's memory is free for the world
        Assets assets(file.parent_path());
        World world = read_scene(json, catalogue, assets);
        state_of(world).source.file = std::filesystem::absolute(file);
        return world;
    });
}

} // namespace antipode

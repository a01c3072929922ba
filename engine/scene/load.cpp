#include "scene/load.hpp"

#include "core/files.hpp"
#include "scene/population.hpp"
#include "scene/words.hpp"
#include "world/state.hpp"

#include <antipode/limits.hpp>

#include <fmt/format.h>

namespace antipode {
namespace {

void read_view(const Field& field, World& world) {
    field.allow_keys({"distance", "optics", "player_repeats", "seams"});
    View view = world.view();
    field["distance"].read(view.distance);
    if (field["optics"]) view.optics = static_cast<Optics>(field["optics"].choice(words::optics));
    if (field["player_repeats"]) view.player_repeats = field["player_repeats"].boolean();
    field["seams"].read(view.seams);
    world.set_view(view);
}

void read_camera(const Field& field, World& world) {
    field.allow_keys({"at", "pitch", "fov", "boom", "light"});
    Camera camera;
    if (field["at"]) camera.at = read_place_in(field["at"], world);
    field["pitch"].read(camera.pitch);
    field["fov"].read(camera.fov);
    field["boom"].read(camera.boom);
    field["light"].read(camera.light);
    world.set_camera(camera);
}

Noise read_noise(const Field& field) {
    field.allow_keys({"seed", "wavelength", "octaves"});
    Noise noise;
    if (field["seed"]) noise.seed = static_cast<std::uint32_t>(field["seed"].whole_number({0, UINT32_MAX}));
    if (field["octaves"]) noise.octaves = static_cast<int>(field["octaves"].whole_number({1, 8}));
    field["wavelength"].read(noise.wavelength);
    return noise;
}

std::optional<Ground> read_ground(const Field& field, Assets& assets) {
    if (field.is_null()) return std::nullopt;
    field.allow_keys({"color", "texture", "opacity", "heightmap", "noise", "height_range", "water", "colors",
                      "cliff_color", "cliff_slope"});
    Ground ground;
    if (field["color"]) ground.color = field["color"].color();
    if (field["texture"]) ground.texture = assets.image(field["texture"]);
    if (field["heightmap"]) ground.heightmap = assets.image(field["heightmap"]);
    if (field["noise"]) ground.noise = read_noise(field["noise"]);
    if (field["cliff_color"]) ground.cliff_color = field["cliff_color"].color();
    field["opacity"].read(ground.opacity);
    field["height_range"].read(ground.height_range);
    field["cliff_slope"].read(ground.cliff_slope);
    if (const Field water = field["water"]) {
        water.allow_keys({"level", "color"});
        water["level"].read(ground.water.emplace().level);
        if (water["color"]) ground.water->color = water["color"].color();
    }
    for (std::size_t i = 0; field["colors"] && i < field["colors"].list_size(); ++i) {
        const Field stop = field["colors"].item(i);
        stop.allow_keys({"height", "color"});
        ground.colors.push_back({stop["height"].number(), stop["color"].color()});
    }
    return ground;
}

/// The `data` of the scene, of an entity, or of a prefab's member.
bool is_games_own(std::span<const std::string> path) {
    if (path.empty()) return false;
    const std::size_t level = (path[0] == "entities" ? 2U : 0U) + (path[0] == "prefabs" ? 3U : 0U);
    return level < path.size() && path[level] == "data";
}

} // namespace

Json parse_scene_json(std::string_view text) {
    return parse_json(text, limits::nesting, is_games_own);
}

World read_scene(const Json& json, const Catalogue& catalogue, Assets& assets) {
    const Field scene(&json, "");
    // First, since a later version may well have keys that this one lacks.
    if (const Field version = scene["version"]; version && version.number() != scene_version) {
        const bool later = version.number() > scene_version;
        version.reject(
            fmt::format("{}{}", scene_version, later ? ", as later files need a newer Antipode" : ""));
    }
    scene.allow_keys({"$schema", "version", "surface", "gravity", "time", "view", "camera", "ground",
                      "player", "meshes", "prefabs", "entities", "data"});
    assets.share_done = 0;
    World world(read_surface(scene["surface"], catalogue));
    if (scene["gravity"]) world.set_gravity(scene["gravity"].number());
    if (scene["time"]) world.set_time(scene["time"].number());
    if (scene["data"]) world.set_data(scene["data"].json());
    read_view(scene["view"], world);
    read_camera(scene["camera"], world);

    const std::optional<Ground> ground = read_ground(scene["ground"], assets);
    assets.progress("Shaping the ground", assets.share_done = 0.1);
    Store& store = state_of(world).store;
    store.change_terrain(assets.terrain); // so that its relief is used again, if it will do
    world.set_ground(ground);
    assets.terrain = store.terrain();

    populate(world, scene, assets);
    SceneSource& source = state_of(world).source;
    if (scene["$schema"]) source.schema = scene["$schema"].json();
    if (scene["prefabs"]) source.prefabs = scene["prefabs"].json();
    source.folder = assets.absolute_folder();
    source.files = assets.files();
    return world;
}

World parse_scene(std::string_view text, const std::filesystem::path& folder, const Catalogue& catalogue) {
    Assets assets(folder);
    return read_scene(parse_scene_json(text), catalogue, assets);
}

World load_scene(const std::filesystem::path& file, const Catalogue& catalogue) {
    const std::string text = read_file(file);
    return prefix_errors(file.string() + ": ",
                         [&] { return parse_scene(text, file.parent_path(), catalogue); });
}

} // namespace antipode

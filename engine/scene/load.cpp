#include <antipode/scene/scene.hpp>

#include "core/checks.hpp"
#include "core/files.hpp"
#include "scene/values.hpp"
#include "scene/words.hpp"
#include "world/state.hpp"

#include <antipode/limits.hpp>

#include <fmt/format.h>

#include <algorithm>
#include <map>

namespace antipode {
namespace {

namespace fs = std::filesystem;

class Reader {
public:
    Reader(World& world, fs::path folder) : world_(world), folder_(std::move(folder)) {}

    void read(const Field& scene) {
        if (scene["gravity"]) world_.set_gravity(scene["gravity"].number());
        if (scene["time"]) world_.set_time(scene["time"].number());
        read_view(scene["view"]);
        read_camera(scene["camera"]);
        read_ground(scene["ground"]);
        if (scene["data"]) world_.set_data(scene["data"].json());
        meshes_ = read_meshes(scene["meshes"]);
        if (scene["entities"]) read_entities(scene["entities"]);
        if (scene["player"]) world_.set_player(named(scene["player"]));
    }

private:
    void read_view(const Field& field) {
        field.allow_keys({"distance", "optics", "player_repeats", "seams"});
        View view = world_.view();
        field["distance"].read(view.distance);
        if (field["optics"]) view.optics = static_cast<Optics>(field["optics"].choice(words::optics));
        if (field["player_repeats"]) view.player_repeats = field["player_repeats"].boolean();
        field["seams"].read(view.seams);
        world_.set_view(view);
    }

    void read_camera(const Field& field) {
        field.allow_keys({"at", "pitch", "fov", "boom", "light"});
        Camera camera;
        if (field["at"]) camera.at = read_place(field["at"], world_.surface());
        field["pitch"].read(camera.pitch);
        field["fov"].read(camera.fov);
        field["boom"].read(camera.boom);
        field["light"].read(camera.light);
        world_.set_camera(camera);
    }

    void read_ground(const Field& field) {
        if (field.is_null()) {
            world_.set_ground(std::nullopt);
            return;
        }
        field.allow_keys({"color", "texture", "opacity"});
        Ground ground;
        if (field["color"]) ground.color = field["color"].color();
        if (field["texture"]) ground.texture = image(field["texture"]);
        field["opacity"].read(ground.opacity);
        world_.set_ground(ground);
    }

    void read_entities(const Field& list) {
        const std::size_t count = list.list_size();
        if (count > limits::entities) list.reject(fmt::format("at most {} entities", limits::entities));
        std::vector<Entity> entities;
        for (std::size_t i = 0; i < count; ++i) {
            const Field field = list.item(i);
            entities.push_back(inside(field, [this, def = read_entity(field)] { return world_.spawn(def); }));
        }
        // A parent may come later in the list than its child.
        for (std::size_t i = 0; i < count; ++i) {
            const Field field = list.item(i);
            if (field["parent"]) {
                inside(field, [&, offset = read_offset(field)] { entities[i].move_to(offset); });
            }
        }
        // These need everything to be in its place.
        for (std::size_t i = 0; i < count; ++i) {
            const Field field = list.item(i);
            if (field["walk_to"]) read_walk(field["walk_to"], entities[i]);
            if (field["contacts"]) {
                read_contacts(field["contacts"], entities, state_of(world_).store[entities[i].id()].contacts);
            }
        }
    }

    Offset read_offset(const Field& field) const {
        Offset offset{named(field["parent"]).id()};
        field["offset"].read(offset.local);
        field["turn"].read(offset.turn);
        return offset;
    }

    void read_walk(const Field& field, Entity& character) const {
        field.allow_keys({"at", "parent", "offset", "speed"});
        check_one_location(field);
        if (!field["at"] && !field["parent"]) field.reject("a goal, as at or parent");
        if (character.body() != Body::character) {
            field.reject("it only on an entity whose body is \"character\"");
        }
        const Location goal =
            field["at"] ? Location(read_place(field["at"], world_.surface())) : read_offset(field);
        const double speed = field["speed"] ? field["speed"].number() : walking_pace;
        inside(field, [&] { character.walk_to(goal, speed); });
    }

    static void check_one_location(const Field& field) {
        if (field["parent"] && field["at"]) field["at"].reject("either at or parent, but not both");
        for (const char* key : {"offset", "turn"}) {
            if (field[key] && !field["parent"]) field[key].reject("it only beside a parent");
        }
    }

    static void read_contacts(const Field& field, const std::vector<Entity>& entities, ContactState& state) {
        field.allow_keys({"touching", "floor", "rested"});
        // The next step puts right whatever an edit of the file has made untrue.
        const auto listed = [&](const Field& number) {
            const std::int64_t index = number.whole_number({-1, limits::entities});
            return index >= 0 && index < std::ssize(entities) ? entities[static_cast<std::size_t>(index)].id()
                                                              : EntityId{};
        };
        for (std::size_t i = 0; field["touching"] && i < field["touching"].list_size(); ++i) {
            state.touching.push_back(listed(field["touching"].item(i)));
        }
        state.on_ground = static_cast<bool>(field["floor"]);
        if (state.on_ground) state.floor = listed(field["floor"]);
        field["rested"].read(state.rested);
    }

    EntityDef read_entity(const Field& field) {
        // clang-format off
        static const std::vector<std::string> keys{
            "name", "at", "parent", "offset", "turn", "shape", "color", "texture", "opacity", "pitch", "roll",
            "body", "velocity", "angular_velocity", "mass", "friction", "restitution", "gravity_scale", "layer",
            "collides_with", "trigger", "solid", "visible", "repeats", "walk_to", "contacts", "data"};
        // clang-format on
        field.allow_keys(keys);
        check_one_location(field);
        EntityDef def;
        if (field["name"]) def.name = field["name"].text();
        if (field["at"]) def.at = read_place(field["at"], world_.surface());
        if (field["shape"]) def.shape = read_shape(field["shape"], meshes_);
        if (field["color"]) def.color = field["color"].color();
        if (field["texture"]) def.texture = image(field["texture"]);
        if (field["body"]) def.body = static_cast<Body>(field["body"].choice(words::bodies));
        if (field["data"]) def.data = field["data"].json();
        if (field["layer"]) def.layer = read_layer(field["layer"]);
        if (field["collides_with"]) def.collides_with = read_layers(field["collides_with"]);
        field["opacity"].read(def.opacity);
        field["trigger"].read(def.trigger);
        field["pitch"].read(def.pitch);
        field["roll"].read(def.roll);
        field["velocity"].read(def.velocity);
        field["angular_velocity"].read(def.angular_velocity);
        field["mass"].read(def.mass);
        field["friction"].read(def.friction);
        field["restitution"].read(def.restitution);
        field["gravity_scale"].read(def.gravity_scale);
        field["solid"].read(def.solid);
        field["visible"].read(def.visible);
        field["repeats"].read(def.repeats);
        return def;
    }

    Entity named(const Field& field) const {
        Entity entity = world_.find(field.text());
        if (entity) return entity;
        std::vector<std::string> names;
        for (const Entity& other : world_.entities()) {
            if (!other.name().empty()) names.push_back(other.name());
        }
        const std::string nearest = nearest_word(field.text(), names);
        field.reject("the name of an entity" + (nearest.empty() ? "" : ", such as " + in_quotes(nearest)));
    }

    Image image(const Field& field) {
        std::string name = field.text();
        std::ranges::replace(name, '\\', '/'); // as Windows tools write it
        std::error_code reported_by_load;
        const fs::path key = fs::canonical(folder_ / name, reported_by_load);
        if (!images_.contains(key)) {
            images_.emplace(key,
                            prefix_errors(field.path() + ": ", [&] { return Image::load(folder_ / name); }));
        }
        return images_.at(key);
    }

    World& world_;
    fs::path folder_;
    std::map<fs::path, Image> images_;
    Meshes meshes_;
};

} // namespace

World parse_scene(std::string_view text, const fs::path& folder, const Catalogue& catalogue) {
    const Json json = parse_json(text, limits::nesting);
    const Field scene(&json, "");
    // First, since a later version may well have keys that this one lacks.
    if (const Field version = scene["version"]; version && version.number() != scene_version) {
        const bool later = version.number() > scene_version;
        version.reject(
            fmt::format("{}{}", scene_version, later ? ", as later files need a newer Antipode" : ""));
    }
    scene.allow_keys({"version", "surface", "gravity", "time", "view", "camera", "ground", "player", "meshes",
                      "entities", "data"});
    World world(read_surface(scene["surface"], catalogue));
    Reader(world, folder).read(scene);
    return world;
}

World load_scene(const fs::path& file, const Catalogue& catalogue) {
    const std::string text = read_file(file);
    return prefix_errors(file.string() + ": ",
                         [&] { return parse_scene(text, file.parent_path(), catalogue); });
}

} // namespace antipode

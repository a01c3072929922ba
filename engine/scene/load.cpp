#include <antipode/scene/scene.hpp>

#include "core/checks.hpp"
#include "core/files.hpp"
#include "scene/field.hpp"
#include "scene/words.hpp"

#include <antipode/limits.hpp>

#include <fmt/format.h>

#include <algorithm>
#include <map>

namespace antipode {
namespace {

namespace fs = std::filesystem;

/// Runs `work`, whose errors name a member of `field`.
template <class Work>
decltype(auto) inside(const Field& field, const Work& work) {
    return prefix_errors(field.path() + ".", work);
}

Surface read_surface(const Field& field, const Catalogue& catalogue) {
    if (!field) field.reject(R"(a surface, such as {"type": "sphere", "radius": 100})");
    std::vector<std::string> names;
    std::vector<std::string> any_keys{"type"};
    for (const SurfaceType& type : catalogue.types()) names.push_back(type.name);
    if (!field["type"]) {
        for (const SurfaceType& type : catalogue.types()) {
            for (const SurfaceField& member : type.fields) {
                if (std::ranges::count(any_keys, member.name) == 0) any_keys.push_back(member.name);
            }
        }
        field.allow_keys(any_keys);
    }
    const SurfaceType& type = catalogue.types()[field["type"].choice(names)];

    std::vector<std::string> keys{"type"};
    for (const SurfaceField& member : type.fields) keys.push_back(member.name);
    field.allow_keys(keys);
    SurfaceValues values;
    for (const SurfaceField& member : type.fields) {
        const Field value = field[member.name];
        if (member.choices.empty()) {
            values[member.name] = value.number();
        } else if (value) {
            values[member.name] = member.choices[value.choice(member.choices)];
        }
    }
    return inside(field, [&] { return Surface(type, values); });
}

template <class Coordinates>
Place read_stance(const Field& field, const Surface& surface, Coordinates at) {
    field["height"].read(at.height);
    field["heading"].read(at.heading);
    field["mirrored"].read(at.mirrored);
    field["flipped"].read(at.flipped);
    return inside(field, [&] { return surface.place(at); });
}

Place read_place(const Field& field, const Surface& surface) {
    field.allow_keys({"lat", "lon", "x", "y", "height", "heading", "mirrored", "flipped"});
    const auto or_zero = [&](const char* key) { return field[key] ? field[key].number() : 0; };
    if (!field["lat"] && !field["lon"]) return read_stance(field, surface, XY{or_zero("x"), or_zero("y")});
    if (field["x"] || field["y"]) field.reject("lat and lon, or x and y, but not both");
    if (!surface.has_poles())
        field.reject(fmt::format("x and y, as {} has no latitudes", in_quotes(surface.type().name)));
    return read_stance(field, surface, LatLon{or_zero("lat"), or_zero("lon")});
}

Shape read_shape(const Field& field) {
    if (!field["type"]) field.allow_keys({"type", "size", "radius", "height"});
    const auto type = static_cast<ShapeType>(field["type"].choice(words::shapes));
    if (type == ShapeType::box) {
        field.allow_keys({"type", "size"});
        return inside(field, [size = field["size"].vector()] { return box(size); });
    }
    if (type == ShapeType::ball) {
        field.allow_keys({"type", "radius"});
        return inside(field, [radius = field["radius"].number()] { return ball(radius); });
    }
    field.allow_keys({"type", "radius", "height"});
    const Metres radius = field["radius"].number();
    const Metres height = field["height"].number();
    return inside(field,
                  [&] { return type == ShapeType::cone ? cone(radius, height) : cylinder(radius, height); });
}

class Reader {
public:
    Reader(World& world, fs::path folder) : world_(world), folder_(std::move(folder)) {}

    void read(const Field& scene) {
        if (scene["gravity"]) world_.set_gravity(scene["gravity"].number());
        if (scene["time"]) world_.set_time(scene["time"].number());
        read_view(scene["view"]);
        read_camera(scene["camera"]);
        read_ground(scene["ground"]);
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
            if (!field["parent"]) continue;
            Offset offset{named(field["parent"]).id()};
            field["offset"].read(offset.local);
            field["turn"].read(offset.turn);
            inside(field, [&] { entities[i].move_to(offset); });
        }
    }

    EntityDef read_entity(const Field& field) {
        static const std::vector<std::string> keys{"name",
                                                   "at",
                                                   "parent",
                                                   "offset",
                                                   "turn",
                                                   "shape",
                                                   "color",
                                                   "texture",
                                                   "pitch",
                                                   "roll",
                                                   "body",
                                                   "velocity",
                                                   "angular_velocity",
                                                   "mass",
                                                   "friction",
                                                   "restitution",
                                                   "gravity_scale",
                                                   "solid",
                                                   "visible",
                                                   "repeats",
                                                   "data"};
        field.allow_keys(keys);
        if (field["parent"] && field["at"]) field["at"].reject("either at or parent, but not both");
        for (const char* key : {"offset", "turn"}) {
            if (field[key] && !field["parent"]) field[key].reject("it only beside a parent");
        }
        EntityDef def;
        if (field["name"]) def.name = field["name"].text();
        if (field["at"]) def.at = read_place(field["at"], world_.surface());
        if (field["shape"]) def.shape = read_shape(field["shape"]);
        if (field["color"]) def.color = field["color"].color();
        if (field["texture"]) def.texture = image(field["texture"]);
        if (field["body"]) def.body = static_cast<Body>(field["body"].choice(words::bodies));
        if (field["data"]) def.data = field["data"].json();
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
    scene.allow_keys(
        {"version", "surface", "gravity", "time", "view", "camera", "ground", "player", "entities"});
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

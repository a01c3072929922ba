#include <antipode/scene/scene.hpp>

#include "core/files.hpp"
#include "core/json.hpp"
#include "scene/words.hpp"
#include "world/state.hpp"

#include <fmt/format.h>

#include <cmath>
#include <map>
#include <set>

namespace antipode {
namespace {

namespace fs = std::filesystem;

std::string spelt(double number) {
    return fmt::format("{}", number + 0.0);
} // adding 0 drops the sign of -0
std::string spelt(bool truth) {
    return truth ? "true" : "false";
}
std::string spelt(const std::string& text) {
    return Json(text).dump();
}
std::string spelt(const Vec3& v) {
    return fmt::format("[{}, {}, {}]", spelt(v.x), spelt(v.y), spelt(v.z));
}
std::string spelt(Color color) {
    return fmt::format("\"#{:02x}{:02x}{:02x}\"", color.r, color.g, color.b);
}

std::string spelt(std::int64_t number) {
    return std::to_string(number);
}
std::string spelt(std::uint32_t number) {
    return std::to_string(number);
}
std::string spelt(const Vec2& v) {
    return fmt::format("[{}, {}]", spelt(v.x), spelt(v.y));
}

std::string spelt(const ColorStop& stop) {
    return fmt::format(R"({{"height": {}, "color": {}}})", spelt(stop.height), spelt(stop.color));
}
template <class Item>
std::string spelt(const std::vector<Item>& items) {
    std::string list = "[";
    for (const Item& item : items) list.append(list.size() > 1 ? ", " : "").append(spelt(item));
    return list + "]";
}

std::string spelt(const Layers& layers) {
    std::vector<std::int64_t> numbers;
    for (int layer = 0; layer < Layers::count; ++layer) {
        if (layers.has(layer)) numbers.push_back(layer);
    }
    return spelt(numbers);
}

/// A JSON object whose members stay in the order they were added.
class Object {
public:
    Object& add_json(const std::string& key, const std::string& json) {
        members_.push_back(spelt(key) + ": " + json);
        return *this;
    }

    template <class Value>
    Object& add(const std::string& key, const Value& value) {
        return add_json(key, spelt(value));
    }

    template <class Value>
    Object& add_unless(const std::string& key, const Value& value, const Value& usual) {
        return value == usual ? *this : add(key, value);
    }

    template <class Value>
    Object& add_any(const std::string& key, const std::optional<Value>& value) {
        return value ? add(key, *value) : *this;
    }

    /// Adds a game's own JSON text, if there is any.
    Object& add_data(const std::string& data) {
        return data.empty() ? *this : add_json("data", parse_json(data, SIZE_MAX).dump());
    }

    bool empty() const { return members_.empty(); }

    std::string on_one_line() const { return fmt::format("{{{}}}", fmt::join(members_, ", ")); }
    std::string line_by_line() const { return fmt::format("{{\n  {}\n}}\n", fmt::join(members_, ",\n  ")); }

private:
    std::vector<std::string> members_;
};

/// Keeps 14 digits of a coordinate that runs up to `whole`. That drops the noise which a trip through a frame
/// leaves, so 42 is written as 42, and saving a save changes nothing.
double tidy(double coordinate, double whole = 360) {
    const double parts = std::pow(10, 14 - std::ceil(std::log10(whole)));
    return std::round(coordinate * parts) / parts;
}

template <class Coordinates>
std::string with_stance(Object object, const Coordinates& at) {
    return object.add("height", at.height)
        .add("heading", std::fmod(tidy(at.heading), 360))
        .add_unless("mirrored", at.mirrored, false)
        .add_unless("flipped", at.flipped, false)
        .on_one_line();
}

std::string spelt_place(const Surface& surface, const Place& place) {
    if (surface.has_poles()) {
        const LatLon at = surface.lat_lon(place);
        return with_stance(Object().add("lat", tidy(at.lat)).add("lon", tidy(at.lon)), at);
    }
    const XY at = surface.xy(place);
    return with_stance(
        Object().add("x", tidy(at.x, 10 * surface.lap())).add("y", tidy(at.y, 10 * surface.lap())), at);
}

std::string spelt_mesh(const MeshDef& mesh) {
    return Object()
        .add("positions", mesh.positions)
        .add("indices", mesh.indices)
        .add_unless("normals", mesh.normals, {})
        .add_unless("uvs", mesh.uvs, {})
        .add_unless("colors", mesh.colors, {})
        .on_one_line();
}

std::string spelt_animation(const Animation& animation) {
    return Object()
        .add("clip", animation.clip)
        .add_unless("speed", animation.speed, 1.0)
        .add_unless("loop", animation.loop, true)
        .add_unless("start", animation.start, 0.0)
        .on_one_line();
}

std::string spelt_primitive(const Shape& shape) {
    Object object;
    object.add("type", words::shapes[static_cast<std::size_t>(shape.type())]);
    if (shape.type() == ShapeType::box) return object.add("size", shape.size()).on_one_line();
    object.add("radius", shape.size().x / 2);
    if (shape.type() != ShapeType::ball) object.add("height", shape.size().y);
    return object.on_one_line();
}

std::string spelt_surface(const Surface& surface) {
    Object object;
    object.add("type", surface.type().name);
    for (const SurfaceField& field : surface.type().fields) {
        std::visit([&](const auto& value) { object.add(field.name, value); },
                   surface.values().at(field.name));
    }
    return object.on_one_line();
}

class Writer {
public:
    Writer(const WorldState& world, fs::path file)
        : world_(world), store_(world.store), file_(std::move(file)) {
        for (const EntityId id : store_.order()) {
            const Route* route = world.navigator.route_of(id);
            if (const auto* offset = route != nullptr ? std::get_if<Offset>(&route->goal) : nullptr) {
                followed_.insert(offset->parent);
            }
        }
    }

    std::string scene() {
        Object scene;
        scene.add("version", double{scene_version}).add_json("surface", spelt_surface(store_.surface()));
        scene.add("gravity", world_.gravity).add_unless("time", world_.time, 0.0);
        scene.add_json("view", view()).add_json("camera", camera()).add_json("ground", ground());
        if (store_.contains(world_.player)) scene.add("player", name(store_[world_.player]));
        scene.add_data(world_.data);
        std::vector<std::string> lines;
        for (const EntityId id : store_.order()) lines.push_back("\n    " + entity(store_[id]));
        if (!meshes_.empty()) scene.add_json("meshes", meshes_.on_one_line());
        return scene.add_json("entities", fmt::format("[{}\n  ]", fmt::join(lines, ","))).line_by_line();
    }

private:
    std::string view() const {
        return Object()
            .add("distance", world_.view.distance)
            .add("optics", words::optics[static_cast<std::size_t>(world_.view.optics)])
            .add_any("player_repeats", world_.view.player_repeats)
            .add_unless("seams", world_.view.seams, false)
            .on_one_line();
    }

    std::string camera() const {
        const Camera& camera = world_.camera;
        Object object;
        if (camera.at) object.add_json("at", spelt_place(store_.surface(), *camera.at));
        object.add("pitch", camera.pitch).add("fov", camera.fov);
        return object.add_unless("boom", camera.boom, Camera().boom)
            .add_unless("light", camera.light, Camera().light)
            .on_one_line();
    }

    std::string ground() {
        if (!world_.ground) return "null";
        Object object;
        object.add("color", world_.ground->color).add_unless("opacity", world_.ground->opacity, 1.0);
        const Ground& ground = *world_.ground;
        const Ground usual;
        if (ground.texture) object.add("texture", path_of(*ground.texture));
        if (ground.heightmap) object.add("heightmap", path_of(*ground.heightmap));
        if (const std::optional<Noise>& noise = ground.noise) {
            object.add_json("noise", Object()
                                         .add("seed", noise->seed)
                                         .add("wavelength", noise->wavelength)
                                         .add<std::int64_t>("octaves", noise->octaves)
                                         .on_one_line());
        }
        if (ground.heightmap || ground.noise) {
            object.add("height_range", Vec2(ground.height_range.min, ground.height_range.max));
        }
        if (ground.water) {
            object.add_json(
                "water",
                Object().add("level", ground.water->level).add("color", ground.water->color).on_one_line());
        }
        object.add_unless("colors", ground.colors, {})
            .add_any("cliff_color", ground.cliff_color)
            .add_unless("cliff_slope", ground.cliff_slope, usual.cliff_slope);
        return object.on_one_line();
    }

    /// A file refers to parents, goals and the player by name, so those without one are given one.
    std::string name(const Record& record) const {
        const bool is_referred_to =
            !record.children.empty() || record.id == world_.player || followed_.contains(record.id);
        if (!record.def.name.empty() || !is_referred_to) return record.def.name;
        std::string made_up =
            record.id == world_.player ? "player" : fmt::format("origin {}", record.id.index);
        while (store_.contains(store_.find(made_up))) made_up += "'";
        return made_up;
    }

    std::string entity(const Record& record) {
        const EntityDef& def = record.def;
        const EntityDef usual;
        Object object;
        object.add_unless("name", name(record), usual.name);
        if (const Offset* offset = record.attachment()) {
            object.add("parent", name(store_[offset->parent]))
                .add("offset", offset->local)
                .add_unless("turn", offset->turn, 0.0)
                .add_unless("grounded", def.grounded, false);
        } else {
            // What moves is written with its true height.
            const bool grounded = def.grounded && record.body == Body::fixed;
            Place place = record.place;
            if (grounded) {
                place.height =
                    std::round(1e9 * (place.height - ground_height(store_.terrain(), place))) / 1e9;
            }
            object.add_json("at", spelt_place(store_.surface(), place))
                .add_unless("grounded", grounded, false);
        }
        if (def.shape) object.add_json("shape", shape(*def.shape));
        object.add_any("color", def.color);
        if (def.texture) object.add("texture", path_of(*def.texture));
        if (def.animation) object.add_json("animation", spelt_animation(*def.animation));
        if (def.voice) {
            object.add_json("voice", Object()
                                         .add("file", path_of(def.voice->sound))
                                         .add("gain", def.voice->gain)
                                         .add("reach", def.voice->reach)
                                         .on_one_line());
        }
        if (def.body) object.add("body", words::bodies[static_cast<std::size_t>(*def.body)]);
        object.add_unless("opacity", def.opacity, usual.opacity)
            .add_unless("pitch", def.pitch, usual.pitch)
            .add_unless("roll", def.roll, usual.roll)
            .add_unless("velocity", def.velocity, usual.velocity)
            .add_unless("angular_velocity", def.angular_velocity, usual.angular_velocity)
            .add_unless("mass", def.mass, usual.mass)
            .add_unless("friction", def.friction, usual.friction)
            .add_unless("restitution", def.restitution, usual.restitution)
            .add_unless("gravity_scale", def.gravity_scale, usual.gravity_scale)
            .add_unless<std::int64_t>("layer", def.layer, usual.layer)
            .add_unless("collides_with", def.collides_with, usual.collides_with)
            .add_unless("trigger", def.trigger, usual.trigger)
            .add_unless("solid", def.solid, usual.solid)
            .add_unless("visible", def.visible, usual.visible)
            .add_unless("repeats", def.repeats, usual.repeats);
        if (const Route* route = world_.navigator.route_of(record.id);
            route != nullptr && record.body == Body::character) {
            object.add_json("walk_to", walk(*route));
        }
        if (const Object state = contacts(record.contacts); !state.empty()) {
            object.add_json("contacts", state.on_one_line());
        }
        if (store_.contains(record.generator)) object.add("generator", number(record.generator));
        return object.add_data(def.data).on_one_line();
    }

    std::string shape(const Shape& shape) {
        if (shape.mesh() == nullptr) return spelt_primitive(shape);
        if (!shape.file().empty()) {
            const std::string file = path_of(shape.mesh(), shape.file(), "", {});
            return Object()
                .add("type", std::string("model"))
                .add("file", file)
                .add("scale", shape.scale())
                .on_one_line();
        }
        const auto [entry, is_new] =
            mesh_names_.try_emplace(shape.mesh(), fmt::format("mesh {}", mesh_names_.size() + 1));
        if (is_new) meshes_.add_json(entry->second, spelt_mesh(*shape.mesh()));
        return Object()
            .add("type", std::string("mesh"))
            .add("mesh", entry->second)
            .add_unless("scale", shape.scale(), 1.0)
            .on_one_line();
    }

    std::string walk(const Route& route) const {
        Object object;
        const auto* offset = std::get_if<Offset>(&route.goal);
        if (offset != nullptr && store_.contains(offset->parent)) {
            object.add("parent", name(store_[offset->parent])).add_unless("offset", offset->local, Vec3(0));
        } else {
            object.add_json("at",
                            spelt_place(store_.surface(), offset != nullptr ? route.planned_goal
                                                                            : std::get<Place>(route.goal)));
        }
        return object.add("speed", route.speed).on_one_line();
    }

    std::int64_t number(EntityId id) const {
        return store_.contains(id) ? static_cast<std::int64_t>(store_.number_of(id)) : -1;
    }

    Object contacts(const ContactState& state) const {
        std::vector<std::int64_t> touching;
        for (const EntityId id : state.touching) {
            if (id == EntityId{} || store_.contains(id)) touching.push_back(number(id));
        }
        Object object;
        object.add_unless("touching", touching, {}).add_unless("rested", state.rested, 0.0);
        return state.on_ground ? object.add("floor", number(state.floor)) : object;
    }

    std::string path_of(const Image& image) {
        return path_of(image.rgba().data(), image.file(), "png", [&] { return image.encode_png(); });
    }
    std::string path_of(const Sound& sound) {
        return path_of(sound.samples().data(), sound.file(), "wav", [&] { return sound.encode_wav(); });
    }

    /// An asset with no `source` is written beside the save.
    std::string path_of(const void* asset, const fs::path& source, const char* extension,
                        const std::function<std::string()>& encode) {
        std::string& path = paths_[asset];
        if (!path.empty()) return path;
        const fs::path folder = fs::absolute(file_).parent_path();
        if (!source.empty()) {
            check_utf8(file_.string() + ": the way from it to a file",
                       fs::proximate(source, folder).string());
            return path = (fs::proximate(source.parent_path(), folder) / source.filename())
                              .lexically_normal()
                              .generic_string();
        }
        // Named by its content, so that it never replaces one which an older save uses.
        check_utf8("the name of the save", file_.stem().string());
        const std::string bytes = encode();
        path =
            fmt::format("{}-{:016x}.{}", file_.stem().string(), std::hash<std::string>()(bytes), extension);
        write_file_atomically(folder / path, bytes);
        return path;
    }

    const WorldState& world_;
    const Store& store_;
    fs::path file_;
    std::map<const void*, std::string> paths_;
    std::set<EntityId> followed_;
    std::map<const MeshDef*, std::string> mesh_names_;
    Object meshes_;
};

} // namespace

void save_scene(const World& world, const fs::path& file) {
    write_file_atomically(file, Writer(state_of(world), file).scene());
}

} // namespace antipode

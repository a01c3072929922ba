#include <antipode/scene/scene.hpp>

#include "core/checks.hpp"
#include "core/safe_write.hpp"
#include "scene/asset_paths.hpp"
#include "scene/spelling.hpp"
#include "scene/words.hpp"
#include "world/state.hpp"

#include <antipode/limits.hpp>

#include <fmt/format.h>
#include <glm/common.hpp>

#include <cmath>
#include <map>
#include <set>

namespace antipode {
namespace {

namespace fs = std::filesystem;

/// A step may leave a rate past the limit, until the next one brings it back.
Vec3 within_limit(const Vec3& rate) {
    return glm::clamp(rate, limits::rate.min, limits::rate.max);
}

class Writer {
public:
    Writer(const WorldState& world, AssetPaths& paths) : world_(world), store_(world.store), paths_(paths) {
        for (const auto& [name, shape] : world.source.meshes) add_mesh(name, *shape.mesh());
        for (const EntityId id : store_.order()) {
            const Route* route = world.navigator.route_of(id);
            if (const auto* offset = route != nullptr ? std::get_if<Offset>(&route->goal) : nullptr) {
                followed_.insert(offset->parent);
            }
        }
    }

    /// Throws InputError for a value that could not be read back. It stops early if it grows too long for
    /// that.
    std::string scene() {
        const SceneSource& source = world_.source;
        require_in("time", world_.time, {0, limits::coordinate.max});
        Object scene;
        if (!source.schema.empty()) scene.add_json("$schema", source.schema);
        scene.add("version", double{scene_version}).add_json("surface", spelt_surface(store_.surface()));
        scene.add("gravity", world_.gravity).add_unless("time", world_.time, 0.0);
        scene.add_json("view", view()).add_json("camera", camera()).add_json("ground", ground());
        if (store_.contains(world_.player)) scene.add("player", name(store_[world_.player]));
        scene.add_data(world_.data);
        std::string entities = "[";
        for (std::size_t i = 0; i < store_.order().size() && entities.size() <= limits::file_bytes; ++i) {
            entities += i == 0 ? "\n    " : ",\n    ";
            entities += prefix_errors(fmt::format("entities[{}]: ", i),
                                      [&] { return entity(store_[store_.order()[i]]); });
        }
        if (entities.size() > limits::file_bytes) return entities;
        if (!meshes_.empty()) scene.add_json("meshes", meshes_.on_one_line());
        if (!source.prefabs.empty()) {
            scene.add_json("prefabs", paths_.in_prefabs(source.prefabs, source.folder));
        }
        return scene.add_json("entities", std::move(entities) + "\n  ]").line_by_line();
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
        if (ground.texture) object.add("texture", paths_.of(*ground.texture));
        if (ground.heightmap) object.add("heightmap", paths_.of(*ground.heightmap));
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
        if (def.texture) object.add("texture", paths_.of(*def.texture));
        if (def.animation) object.add_json("animation", spelt_animation(*def.animation));
        if (def.voice) {
            object.add_json("voice", Object()
                                         .add("file", paths_.of(def.voice->sound))
                                         .add("gain", def.voice->gain)
                                         .add("reach", def.voice->reach)
                                         .on_one_line());
        }
        if (def.body) object.add("body", words::bodies[static_cast<std::size_t>(*def.body)]);
        object.add_unless("opacity", def.opacity, usual.opacity)
            .add_unless("pitch", def.pitch, usual.pitch)
            .add_unless("roll", def.roll, usual.roll)
            .add_unless("velocity", within_limit(def.velocity), usual.velocity)
            .add_unless("angular_velocity", within_limit(def.angular_velocity), usual.angular_velocity)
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

    /// Unless the name is taken.
    void add_mesh(const std::string& name, const MeshDef& mesh) {
        if (!taken_names_.insert(name).second) return;
        mesh_names_.emplace(&mesh, name);
        meshes_.add_json(name, spelt_mesh(mesh));
    }

    std::string shape(const Shape& shape) {
        if (shape.mesh() == nullptr) return spelt_primitive(shape);
        if (!shape.file().empty()) {
            const std::string file = paths_.of_file(shape.file());
            return Object()
                .add("type", std::string("model"))
                .add("file", file)
                .add("scale", shape.scale())
                .on_one_line();
        }
        for (std::size_t number = mesh_names_.size() + 1; !mesh_names_.contains(shape.mesh()); ++number) {
            add_mesh(fmt::format("mesh {}", number), *shape.mesh());
        }
        return Object()
            .add("type", std::string("mesh"))
            .add("mesh", mesh_names_.at(shape.mesh()))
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

    const WorldState& world_;
    const Store& store_;
    AssetPaths& paths_;
    std::set<EntityId> followed_;
    std::map<const MeshDef*, std::string> mesh_names_;
    std::set<std::string> taken_names_; ///< Of meshes.
    Object meshes_;
};

} // namespace

void save_scene(const World& world, const fs::path& file) {
    check_writable(file);
    if (uses_file(world, file)) refuse(file.string(), "a file that the scene uses", "another name");
    AssetPaths paths(file);
    const std::string text = prefix_errors(file.string() + ": cannot be written: ",
                                           [&] { return Writer(state_of(world), paths).scene(); });
    check_size_to_write(file, text.size());
    paths.write_new_files();
    write_file_atomically(file, text);
}

} // namespace antipode

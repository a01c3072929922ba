#include <antipode/scene/scene.hpp>

#include "core/checks.hpp"
#include "core/safe_write.hpp"
#include "physics/joint_fitting.hpp"
#include "scene/load.hpp"
#include "scene/physics_state.hpp"
#include "scene/playing_state.hpp"
#include "scene/plume_state.hpp"
#include "scene/properties.hpp"
#include "scene/script_state.hpp"
#include "scene/speller.hpp"
#include "scene/vehicle_state.hpp"
#include "scene/walk_state.hpp"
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

class Writer {
public:
    Writer(const WorldState& world, AssetPaths& paths)
        : world_(world), store_(world.store), paths_(paths), speller_(store_.surface(), paths) {
        for (const auto& [name, shape] : world.source.meshes) speller_.add_mesh(name, *shape.mesh());
        for (const auto& [one, other] : store_.partings()) {
            parted_.insert(store_.contains(one) ? std::pair(one, other) : std::pair(other, one));
        }
        for (const EntityId id : store_.order()) {
            const Route* route = world.navigator.route_of(id);
            if (const auto* offset = route != nullptr ? std::get_if<Offset>(&route->order.goal) : nullptr) {
                referred_to_.insert(offset->parent);
            }
        }
        for (const auto& [number, joint] : store_.joints()) {
            if (is_whole(store_, joint)) referred_to_.insert({joint.a.entity, joint.b.entity});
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
        speller_.add_properties(scene, WorldSettings{world_.gravity, world_.time, world_.data.text()});
        speller_.add_properties(scene, world_.game);
        if (has_scripts(world_) || !world_.script_memory.json.empty()) {
            scene.add_unless<std::string>("game_folder", paths_.of_folder(world_.game.folder), ".");
        }
        add_script_state(scene, store_, world_.script_memory);
        scene.add_json("view", speller_.spell_whole(world_.view));
        scene.add_json("camera", speller_.spell_whole(world_.camera));
        if (world_.sky) scene.add_json("sky", speller_.spell_whole(*world_.sky));
        if (world_.music) scene.add_json("music", speller_.spell_whole(*world_.music));
        scene.add_json("ground", world_.ground ? speller_.spell_whole(*world_.ground) : "null");
        if (store_.contains(world_.player)) scene.add("player", name(store_[world_.player]));
        add_timers(scene, world_.timers);
        std::string entities = "[";
        for (std::size_t i = 0; i < store_.order().size() && entities.size() <= limits::file_bytes; ++i) {
            entities += i == 0 ? "\n    " : ",\n    ";
            entities += prefix_errors(fmt::format("entities[{}]: ", i),
                                      [&] { return entity(store_[store_.order()[i]]); });
        }
        if (entities.size() > limits::file_bytes) return entities;
        if (!speller_.meshes().empty()) scene.add_json("meshes", speller_.meshes().on_one_line());
        if (!source.prefabs.empty()) {
            scene.add_json("prefabs", paths_.in_prefabs(source.prefabs, source.folder));
        }
        scene.add_json("entities", std::move(entities) + "\n  ]");
        std::string joints;
        for (const auto& [number, record] : store_.joints()) {
            if (is_whole(store_, record)) joints += (joints.empty() ? "[\n    " : ",\n    ") + joint(record);
        }
        if (!joints.empty()) scene.add_json("joints", joints + "\n  ]");
        add_plumes(scene, speller_, world_);
        return scene.line_by_line();
    }

private:
    /// A file refers to parents, goals, the player and what is joined by name, so those without one are given
    /// one.
    std::string name(const Record& record) const {
        const bool is_referred_to =
            record.has_children() || record.id == world_.player || referred_to_.contains(record.id);
        if (!record.name().empty() || !is_referred_to) return record.name();
        std::string made_up =
            record.id == world_.player ? "player" : fmt::format("origin {}", record.id.index);
        while (store_.contains(store_.find(made_up))) made_up += "'";
        return made_up;
    }

    std::string entity(const Record& record) {
        EntityDef def = Store::describe(record);
        def.velocity = within_rate(def.velocity);
        def.angular_velocity = within_rate(def.angular_velocity);
        def.name.clear(); // it is written first, for those who read the file
        Object object;
        object.add_unless("name", name(record), def.name);
        if (const Offset* offset = record.attachment()) {
            object.add("parent", name(store_[offset->parent]))
                .add("offset", offset->local)
                .add_unless("turn", offset->turn, 0.0)
                .add_unless("mirrored", record.get<Family>().reflection.mirrored, false)
                .add_unless("flipped", record.get<Family>().reflection.flipped, false);
        } else {
            def.grounded =
                def.grounded && record.body == Body::fixed; // what moves is written with its true height
            Place place = record.place;
            if (def.grounded) {
                place.height =
                    std::round(1e9 * (place.height - ground_height(store_.terrain(), place))) / 1e9;
            }
            object.add_json("at", spelt_place(store_.surface(), place));
        }
        speller_.add_properties(object, def);
        if (const Route* route = world_.navigator.route_of(record.id);
            route != nullptr && record.body == Body::character) {
            object.add_json(route->is_over() ? "walked_to" : "walk_to", walk(*route));
        }
        add_timers(object, record.get<Timers>());
        add_playing_state(object, speller_, record);
        if (!def.scripts.empty()) add_script_state(object, store_, record.get<ScriptMemory>());
        Object state = contacts(record);
        add_body_state(state, store_, record, !world_.navigator.is_idle());
        add_vehicle_state(state, record);
        if (!state.empty()) object.add_json("contacts", state.on_one_line());
        if (const EntityId generator = record.get<Generated>().generator; store_.contains(generator)) {
            object.add("generator", number(generator));
        }
        return object.on_one_line();
    }

    std::string joint(const JointRecord& record) {
        Object object;
        object.add("a", name(store_[record.a.entity]));
        if (record.b.entity != EntityId{}) object.add("b", name(store_[record.b.entity]));
        speller_.add_properties(object, describe_joint(store_, record));
        return object.add_json("state", spelt_joint_state(record)).on_one_line();
    }

    void add_timers(Object& holder, const Timers& timers) {
        Object object;
        for (const auto& [name, countdown] : timers.by_name) {
            const Seconds wait = std::clamp(countdown.due - world_.stepped, timer_waits.min, timer_waits.max);
            object.add_json(name, speller_.spell_whole(SavedTimer{wait, countdown.period}));
        }
        if (!object.empty()) holder.add_json("timers", object.on_one_line());
    }

    std::string walk(const Route& route) {
        const Order& order = route.order;
        Object object;
        const auto* offset = std::get_if<Offset>(&order.goal);
        if (order.errand == Errand::patrol) {
            std::string stops;
            for (const Place& stop : order.stops) {
                stops += (stops.empty() ? "[" : ", ") + spelt_place(store_.surface(), stop);
            }
            object.add_json("patrol", stops + "]").add_unless("pause", order.pause, 0.0);
        } else if (offset != nullptr && store_.contains(offset->parent)) {
            object.add("parent", name(store_[offset->parent])).add_unless("offset", offset->local, Vec3(0));
        } else {
            object.add_json("at",
                            spelt_place(store_.surface(), offset != nullptr ? route.planned_goal
                                                                            : std::get<Place>(order.goal)));
        }
        if (order.errand == Errand::follow) object.add("follow", order.distance);
        if (order.errand == Errand::flee) object.add("flee", order.distance);
        add_walk_state(object.add("speed", order.speed), speller_, store_, route);
        return object.on_one_line();
    }

    std::int64_t number(EntityId id) const {
        return store_.contains(id) ? static_cast<std::int64_t>(store_.number_of(id)) : -1;
    }

    /// The number of what is or was touched.
    std::int64_t partner(EntityId id) const {
        return id == EntityId{} || store_.contains(id) ? number(id) : destroyed_number;
    }

    Object contacts(const Record& record) const {
        const ContactState& state = record.contacts();
        std::vector<std::int64_t> touching(state.touching.size());
        std::ranges::transform(state.touching, touching.begin(), [&](EntityId id) { return partner(id); });
        std::vector<std::int64_t> parted;
        for (auto [at, end] = parted_.equal_range(record.id); at != end; ++at) {
            parted.push_back(partner(at->second));
        }
        Object object;
        object.add_unless("touching", touching, {}).add_unless("parted", parted, {});
        object.add_unless("rested", state.rested, 0.0);
        object.add_unless("steered", state.is_steered, false);
        object.add_unless("knock", state.knock, Vec3(0))
            .add_unless("carry", within_rate(state.carry), Vec3(0));
        if (store_.contains(state.crusher)) object.add("crusher", number(state.crusher));
        return state.on_ground ? object.add("floor", number(state.floor)) : object;
    }

    const WorldState& world_;
    const Store& store_;
    AssetPaths& paths_;
    Speller speller_;
    std::set<EntityId> referred_to_;
    std::multimap<EntityId, EntityId> parted_; ///< Ends of contacts still to be reported, by a living party.
};

std::string text_of_save(const World& world, AssetPaths& paths) {
    tell_walkers(state_of(world));
    write_script_memories(world);
    return Writer(state_of(world), paths).scene();
}

} // namespace

void save_scene(const World& world, const fs::path& file) {
    check_writable(file);
    if (uses_file(world, file)) refuse(file.string(), "a file that the scene uses", "another name");
    AssetPaths paths(file);
    const std::string text =
        prefix_errors(file.string() + ": cannot be written: ", [&] { return text_of_save(world, paths); });
    check_size_to_write(file, text.size());
    paths.write_new_files();
    write_file_atomically(file, text);
}

std::string save_text_for_game(const World& world) {
    AssetPaths paths(world.game_def().folder / "save.json");
    std::string text = text_of_save(world, paths);
    if (paths.has_new_files()) {
        refuse("the save", "an image or a sound that has no file", "one in the game's folder");
    }
    check_size_to_write("the save", text.size());
    return text;
}

} // namespace antipode

#include "scene/population.hpp"

#include "core/property_checks.hpp"
#include "entities/fading.hpp"
#include "scene/physics_state.hpp"
#include "scene/playing_state.hpp"
#include "scene/properties.hpp"
#include "scene/script_state.hpp"
#include "scene/vehicle_state.hpp"
#include "scene/walk_state.hpp"
#include "world/levelling.hpp"
#include "world/state.hpp"

#include <antipode/limits.hpp>
#include <antipode/world/scatter.hpp>

#include <fmt/format.h>

#include <random>

namespace antipode {
namespace {

struct Generator {
    std::size_t number;
    Blueprint blueprint;
    std::optional<Strewing> scatter{};
};

void check_one_location(const Field& field) {
    if (field.has("parent") && field.has("at")) field["at"].reject("either at or parent, but not both");
    for (const char* key : {"offset", "turn", "mirrored", "flipped", "bone"}) {
        if (field.has(key) && !field.has("parent")) field[key].reject("it only beside a parent");
    }
}

class Populator {
public:
    Populator(Reader& reader, const Field& scene)
        : reader_(reader), world_(reader.world), store_(state_of(world_).store), list_(scene["entities"]),
          assets_(reader.assets), library_(scene["prefabs"], reader) {}

    void spawn_all(const Field& joints) {
        const std::size_t count = list_ ? list_.list_size() : 0;
        if (count > limits::entities) list_.reject(fmt::format("at most {} entities", limits::entities));
        total_ = static_cast<double>(count);
        std::vector<std::size_t> linked;
        for (std::size_t i = 0; i < count; ++i) {
            const Field field = list_.item(i);
            spawn_listed(field);
            const auto is_there = [&](const char* key) { return field.has(key); };
            if (std::ranges::any_of(std::array{"parent", "walk_to", "walked_to", "contacts", "generator",
                                               "playing", "script_state"},
                                    is_there)) {
                linked.push_back(i);
            }
        }
        // A parent may come later in the list than its child.
        for (const std::size_t i : linked) {
            const Field field = list_.item(i);
            if (field["parent"]) attach(field, listed_[i]);
            read_playing_state(field["playing"], reader_, store_[listed_[i].id()]);
        }
        for (const Generator& generator : generators_) {
            inside(list_.item(generator.number), [&] {
                spawn_members(world_, listed_[generator.number],
                              generator.scatter ? Blueprint() : generator.blueprint, 1,
                              listed_[generator.number].id());
            });
        }
        level_ground();
        // These need everything else to be in its place.
        for (const Generator& generator : generators_) {
            if (generator.scatter) inside(list_.item(generator.number)["scatter"], [&] { strew(generator); });
        }
        level_ground();
        const std::size_t joint_count = joints ? joints.list_size() : 0;
        if (joint_count > limits::joints) joints.reject(fmt::format("at most {} joints", limits::joints));
        for (std::size_t i = 0; i < joint_count; ++i) join(joints.item(i));
        for (const std::size_t i : linked) read_links(list_.item(i), listed_[i]);
        for (const std::size_t i : linked) { // a path needs all else to be as it was
            const Field field = list_.item(i);
            if (field.has("walk_to") && field.has("walked_to")) {
                field["walked_to"].reject("it only without walk_to");
            }
            if (const Field walk = field[field.has("walk_to") ? "walk_to" : "walked_to"]) {
                read_walk(walk, listed_[i]);
            }
        }
    }

    ScriptMemory script_memory(const Field& field) const {
        return read_script_state(field, [&](const Field& number) { return numbered(number); });
    }

    Entity named(const Field& field) const {
        Entity entity = world_.find(field.text());
        if (entity) return entity;
        std::vector<std::string> names;
        for (const Entity& other : world_.entities()) {
            if (!other.name().empty()) names.push_back(other.name());
        }
        field.reject("the name of an entity" + suggestion(field.text(), names));
    }

private:
    /// `waiting` entities have a place but are not yet spawned, and count half.
    void update_share(double waiting) {
        const double done = static_cast<double>(store_.size()) + waiting / 2;
        assets_.share_done = std::max(assets_.share_done, 0.2 + 0.8 * done / total_);
    }

    void report_progress() {
        update_share(0);
        if (++reports_ % 512 == 0) assets_.progress("Placing entities", assets_.share_done);
    }

    void spawn_listed(const Field& field) {
        static const std::vector<std::string> keys = Library::keys_with(
            {"at", "parent", "offset", "turn", "mirrored", "flipped", "scatter", "level_ground", "walk_to",
             "walked_to", "contacts", "generator", "playing", "script_state"});
        const Blueprint blueprint = library_.read(field, keys);
        check_one_location(field);
        EntityDef def = inside(field, [&] { return scaled_def(blueprint); });
        if (blueprint.prefab != nullptr || field.has("scatter")) add_generator(field, blueprint);
        if (field.has("scatter")) def = {.name = def.name, .grounded = true};
        def.bone.clear(); // until it has its parent
        if (field["at"]) {
            Place place = reader_.read_place(field["at"]);
            if (def.grounded) place.height += ground_height(store_.terrain(), place);
            def.at = place;
        }
        listed_.push_back(inside(field, [&] { return world_.spawn(def); }));
        if (field.has("contacts")) {
            restore_exact_place(field["contacts"]["frame"], store_, store_[listed_.back().id()]);
        }
        if (!field.has("scatter")) start_timers(world_, listed_.back(), blueprint);
        if (field.has("level_ground") && !field.has("scatter")) {
            to_level_.emplace_back(listed_.size() - 1, listed_.back());
        }
        report_progress();
    }

    /// Under the buildings that have been spawned since it was last called.
    void level_ground() {
        std::vector<TerraceDef> terraces;
        terraces.reserve(to_level_.size());
        for (const auto& [number, building] : std::exchange(to_level_, {})) {
            const Field field = list_.item(number);
            const auto form = reader_.read_whole<TerraceUnder>(field["level_ground"]);
            inside(field["level_ground"], [&] { check_properties(form); });
            terraces.push_back(
                inside(field, [&, &entity = building] { return terrace_under(world_, entity, form); }));
        }
        add_terraces(world_, terraces);
    }

    void add_generator(const Field& field, const Blueprint& blueprint) {
        Generator& generator = generators_.emplace_back(Generator{listed_.size(), blueprint});
        if (const Field scatter = field["scatter"]) {
            if (field["walk_to"]) field["walk_to"].reject("it only on an entity with no scatter");
            generator.scatter = reader_.read_whole<Strewing>(scatter);
            inside(scatter, [&] { check_properties(*generator.scatter); });
        }
        total_ +=
            generator.scatter ? generator.scatter->count * blueprint.entities() : blueprint.entities() - 1;
        if (total_ > limits::entities) {
            refuse(field.path(), fmt::format("that it brings the world to {:.0f} entities", total_),
                   fmt::format("at most {}", limits::entities));
        }
    }

    void strew(const Generator& generator) {
        const Entity& origin = listed_[generator.number];
        Strewing rules = *generator.scatter;
        rules.around = origin;
        const std::vector<Place> places = scatter(world_, rules, [&](double share) {
            update_share(share * rules.count * generator.blueprint.entities());
            assets_.progress("Scattering", assets_.share_done);
        });
        if (std::ssize(places) < rules.count) {
            state_of(world_).shortfalls.push_back(
                fmt::format("entities[{}] found room to scatter only {} of {}", generator.number,
                            places.size(), rules.count));
        }
        const bool levels = list_.item(generator.number).has("level_ground");
        std::mt19937 dice(~rules.seed);
        const auto roll = [&](Range range) {
            return std::lerp(range.min, range.max, static_cast<double>(dice()) / 4294967296.0);
        };
        for (Place place : places) {
            const double scale = roll(rules.scale);
            place.height += place.up() * roll(rules.lift);
            EntityDef def = scaled_def(generator.blueprint, scale);
            def.name.clear();
            def.at = place;
            def.grounded = true;
            if (def.animation) def.animation->start -= roll({0, 60}); // so that a herd is not in step
            const Entity copy = world_.spawn(def);
            if (def.blend) skip_into_loops(store_.part<Playback>(store_[copy.id()]).base, roll({0, 1}));
            store_.part<Generated>(store_[copy.id()]).generator = origin.id();
            start_timers(world_, copy, generator.blueprint);
            spawn_members(world_, copy, generator.blueprint, scale, origin.id());
            if (levels) to_level_.emplace_back(generator.number, copy);
            report_progress();
        }
    }

    void attach(const Field& field, Entity& child) {
        Reflection reflection;
        field["mirrored"].read(reflection.mirrored);
        field["flipped"].read(reflection.flipped);
        inside(field, [&, offset = read_offset(field)] { child.move_to(offset); });
        if (field["bone"]) {
            inside(field, [&, bone = field["bone"].text()] { child.set(&EntityDef::bone, bone); });
        }
        if (reflection.mirrored || reflection.flipped) store_.reflect(store_[child.id()], reflection);
    }

    void join(const Field& field) {
        static const std::vector<std::string> keys = keys_of<JointDef>({"a", "b", "state"});
        field.allow_keys(keys);
        JointDef def;
        reader_.read_properties(field, def);
        const Entity a = named(field["a"]);
        const Entity b = field["b"] ? named(field["b"]) : Entity();
        inside(field, [&] { b ? world_.join(a, b, def) : world_.join(a, def); });
        read_joint_state(field["state"], store_, store_.joints().rbegin()->second);
    }

    Offset read_offset(const Field& field) const {
        Offset offset{named(field["parent"]).id()};
        field["offset"].read(offset.local);
        field["turn"].read(offset.turn);
        return offset;
    }

    /// Null if there is none. The next step puts right whatever an edit of the file has made untrue.
    EntityId numbered(const Field& number) const {
        const std::int64_t index = number.whole_number({-1, limits::entities});
        return index >= 0 && index < std::ssize(listed_) ? listed_[static_cast<std::size_t>(index)].id()
                                                         : EntityId{};
    }

    void read_links(const Field& field, Entity& entity) const {
        Record& record = store_[entity.id()];
        if (field["contacts"]) {
            read_contacts(field["contacts"], record);
            read_vehicle_state(field["contacts"], store_, record);
            read_body_state(field["contacts"], store_, record,
                            [&](const Field& number) { return numbered(number); });
        }
        if (field["generator"]) store_.part<Generated>(record).generator = numbered(field["generator"]);
        if (field["script_state"]) store_.part<ScriptMemory>(record) = script_memory(field["script_state"]);
    }

    void read_walk(const Field& field, const Entity& character) const {
        check_one_location(field);
        Route route{character.id(), read_order(field, reader_, [&] { return read_offset(field); })};
        if (character.body() != Body::character || store_[character.id()].is_seated()) {
            field.reject("it only on an entity whose body is \"character\", and that is not seated");
        }
        WorldState& world = state_of(world_);
        const Order order = route.order;
        const Stepping stepping = stepping_in(world, 0);
        if (read_walk_state(field, reader_, route, [&](const Field& number) { return numbered(number); })) {
            world.navigator.restore(stepping, std::move(route));
        } else {
            world.navigator.send(stepping, character.id(), order, false);
        }
    }

    /// Oldest first. Each that has been destroyed gets an id that no entity will have.
    std::vector<EntityId> read_partners(const Field& list) const {
        std::vector<EntityId> partners;
        for (std::size_t i = 0; list && i < list.list_size(); ++i) {
            const bool is_gone =
                list.item(i).whole_number({destroyed_number, limits::entities}) == destroyed_number;
            partners.push_back(is_gone ? EntityId{0, UINT64_MAX - i} : numbered(list.item(i)));
        }
        std::ranges::sort(partners, is_older);
        partners.erase(std::ranges::unique(partners).begin(), partners.end());
        return partners;
    }

    void read_contacts(const Field& field, Record& record) const {
        field.allow_keys({"touching", "parted", "floor", "rested", "steered", "knock", "carry", "crusher",
                          "frame", "lasting", "crushers", "force", "torque", "supported", "driven", "wheels",
                          "steering", "rolling"});
        auto& state = store_.part<ContactState>(record);
        state.touching = read_partners(field["touching"]);
        if (!record.collides() && !record.has(Role::trigger)) state.touching.clear();
        for (const EntityId other : read_partners(field["parted"])) {
            store_.partings().emplace_back(record.id, other);
        }
        state.on_ground = static_cast<bool>(field["floor"]);
        if (state.on_ground) state.floor = numbered(field["floor"]);
        field["rested"].read(state.rested);
        field["steered"].read(state.is_steered);
        field["knock"].read(state.knock);
        field["carry"].read(state.carry);
        inside(field, [&] {
            require_in("knock", state.knock, limits::rate);
            require_in("carry", state.carry, limits::rate);
        });
        if (field["crusher"]) state.crusher = numbered(field["crusher"]);
    }

    Reader& reader_;
    World& world_;
    Store& store_;
    Field list_;
    Assets& assets_;
    Library library_;
    std::vector<Entity> listed_;
    std::vector<Generator> generators_;
    std::vector<std::pair<std::size_t, Entity>> to_level_; ///< Each with the number of its entry in the list.
    double total_ = 0;
    std::size_t reports_ = 0;
};

} // namespace

void populate(Reader& reader, const Field& scene) {
    World& world = reader.world;
    const auto& meshes = state_of(world).source.meshes = read_meshes(scene["meshes"]);
    reader.meshes = {meshes.begin(), meshes.end()};
    Populator populator(reader, scene);
    populator.spawn_all(scene["joints"]);
    state_of(world).script_memory = populator.script_memory(scene["script_state"]);
    if (scene["player"]) world.set_player(populator.named(scene["player"]));
}

} // namespace antipode

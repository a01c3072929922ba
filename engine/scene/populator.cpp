#include "scene/populator.hpp"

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

#include <numeric>
#include <random>

namespace antipode {
namespace {

void check_one_location(const Field& field) {
    if (field.has("parent") && field.has("at")) field["at"].reject("either at or parent, but not both");
    for (const char* key : {"offset", "turn", "mirrored", "flipped", "bone"}) {
        if (field.has(key) && !field.has("parent")) field[key].reject("it only beside a parent");
    }
}

} // namespace

void populate(Reader& reader, const Field& scene, Population& population) {
    World& world = reader.world;
    const auto& meshes = state_of(world).source.meshes = read_meshes(scene["meshes"]);
    reader.meshes = {meshes.begin(), meshes.end()};
    Populator populator(reader, scene, population, Library(scene["prefabs"], reader));

    const Field list = scene["entities"];
    const std::size_t count = list ? list.list_size() : 0;
    if (count > limits::entities) list.reject(fmt::format("at most {} entities", limits::entities));
    population.listed.resize(count);
    std::vector<std::size_t> numbers(count);
    std::iota(numbers.begin(), numbers.end(), std::size_t{0});
    populator.spawn(numbers);
    for (const std::size_t number : populator.buildings()) populator.fit_terrace(number);
    if (!population.terraces.empty()) lay_ground(world, population);
    const std::size_t buildings = population.terraces.size();
    for (const std::size_t number : populator.scatters()) populator.strew(number);
    if (population.terraces.size() > buildings) lay_ground(world, population);

    const Field joints = scene["joints"];
    const std::size_t joint_count = joints ? joints.list_size() : 0;
    if (joint_count > limits::joints) joints.reject(fmt::format("at most {} joints", limits::joints));
    for (std::size_t i = 0; i < joint_count; ++i) populator.join(joints.item(i));
    populator.link();
    state_of(world).script_memory = populator.script_memory(scene["script_state"]);
    if (scene["player"]) world.set_player(populator.named(scene["player"]));
}

Populator::Populator(Reader& reader, const Field& scene, Population& population, Library library)
    : reader_(reader), world_(reader.world), store_(state_of(world_).store), list_(scene["entities"]),
      assets_(reader.assets), population_(population), library_(std::move(library)),
      total_(static_cast<double>(store_.size())) {}

void Populator::spawn(std::span<const std::size_t> numbers) {
    total_ += static_cast<double>(numbers.size());
    for (const std::size_t number : numbers) spawn_listed(number);
    // A parent may come later in the list than its child.
    for (const std::size_t number : linked_) {
        const Field field = list_.item(number);
        if (field["parent"]) attach(field, listed(number));
        read_playing_state(field["playing"], reader_, store_[population_.listed[number]]);
    }
    for (const auto& placing : std::exchange(with_prefabs_, {})) {
        const Entity root = listed(placing.first);
        inside(list_.item(placing.first), [&] { spawn_members(world_, root, placing.second, 1, root.id()); });
    }
}

void Populator::link() {
    for (const std::size_t number : linked_) read_links(list_.item(number), listed(number));
    for (const std::size_t number : linked_) { // a path needs all else to be as it was
        const Field field = list_.item(number);
        if (field.has("walk_to") && field.has("walked_to")) {
            field["walked_to"].reject("it only without walk_to");
        }
        if (const Field walk = field[field.has("walk_to") ? "walk_to" : "walked_to"]) {
            read_walk(walk, listed(number));
        }
    }
}

ScriptMemory Populator::script_memory(const Field& field) const {
    return read_script_state(field, [&](const Field& number) { return numbered(number); });
}

Entity Populator::named(const Field& field) const {
    Entity entity = world_.find(field.text());
    if (entity) return entity;
    std::vector<std::string> names;
    for (const Entity& other : world_.entities()) {
        if (!other.name().empty()) names.push_back(other.name());
    }
    field.reject("the name of an entity" + suggestion(field.text(), names));
}

/// `waiting` entities have a place but are not yet spawned, and count half.
void Populator::update_share(double waiting) {
    const double done = static_cast<double>(store_.size()) + waiting / 2;
    assets_.share_done = std::max(assets_.share_done, 0.2 + 0.8 * done / total_);
}

void Populator::report_progress() {
    update_share(0);
    if (++reports_ % 512 == 0) assets_.progress("Placing entities", assets_.share_done);
}

Blueprint Populator::read_blueprint(const Field& field) {
    static const std::vector<std::string> keys = Library::keys_with(
        {"at", "parent", "offset", "turn", "mirrored", "flipped", "scatter", "level_ground", "walk_to",
         "walked_to", "contacts", "generator", "playing", "script_state"});
    return library_.read(field, keys);
}

Strewing Populator::read_scatter(const Field& field) const {
    if (field["walk_to"]) field["walk_to"].reject("it only on an entity with no scatter");
    const auto rules = reader_.read_whole<Strewing>(field["scatter"]);
    inside(field["scatter"], [&] { check_properties(rules); });
    return rules;
}

void Populator::spawn_listed(std::size_t number) {
    const Field field = list_.item(number);
    const bool is_scatter = field.has("scatter");
    const Blueprint blueprint = read_blueprint(field);
    check_one_location(field);
    EntityDef def = inside(field, [&] { return scaled_def(blueprint); });
    if (blueprint.prefab != nullptr || is_scatter) count_generated(field, blueprint);
    if (is_scatter) def = {.name = def.name, .grounded = true};
    def.bone.clear(); // until it has its parent
    if (field["at"]) {
        Place place = reader_.read_place(field["at"]);
        if (def.grounded) place.height += ground_height(store_.terrain(), place);
        def.at = place;
    }
    const Entity entity = inside(field, [&] { return world_.spawn(def); });
    population_.listed[number] = entity.id();
    if (field.has("contacts")) restore_exact_place(field["contacts"]["frame"], store_, store_[entity.id()]);
    if (is_scatter) {
        scatters_.push_back(number);
    } else {
        start_timers(world_, entity, blueprint);
        if (blueprint.prefab != nullptr) with_prefabs_.emplace_back(number, blueprint);
        if (field.has("level_ground")) buildings_.push_back(number);
    }
    if (std::ranges::any_of(
            std::array{"parent", "walk_to", "walked_to", "contacts", "generator", "playing", "script_state"},
            [&](const char* key) { return field.has(key); })) {
        linked_.push_back(number);
    }
    report_progress();
}

void Populator::count_generated(const Field& field, const Blueprint& blueprint) {
    total_ +=
        field.has("scatter") ? read_scatter(field).count * blueprint.entities() : blueprint.entities() - 1;
    if (total_ > limits::entities) {
        refuse(field.path(), fmt::format("that it brings the world to {:.0f} entities", total_),
               fmt::format("at most {}", limits::entities));
    }
}

TerraceDef Populator::terrace_for(const Field& field, const Entity& building) const {
    const auto form = reader_.read_whole<TerraceUnder>(field["level_ground"]);
    inside(field["level_ground"], [&] { check_properties(form); });
    return inside(field, [&] { return terrace_under(world_, building, form); });
}

void Populator::fit_terrace(std::size_t number) {
    const TerraceDef terrace = terrace_for(list_.item(number), listed(number));
    population_.terraces[population_.listed[number]] = {terrace};
}

void Populator::strew(std::size_t number) {
    const Field field = list_.item(number);
    const Blueprint blueprint = read_blueprint(field);
    const Entity origin = listed(number);
    Strewing rules = read_scatter(field);
    rules.around = origin;
    std::vector<Population::Copy>& copies = population_.scattered[origin.id()];
    inside(field["scatter"], [&] {
        const std::vector<Place> places = scatter(world_, rules, [&](double share) {
            update_share(share * rules.count * blueprint.entities());
            assets_.progress("Scattering", assets_.share_done);
        });
        if (std::ssize(places) < rules.count) {
            state_of(world_).shortfalls.push_back(fmt::format(
                "entities[{}] found room to scatter only {} of {}", number, places.size(), rules.count));
        }
        std::mt19937 dice(~rules.seed);
        const auto roll = [&](Range range) {
            return std::lerp(range.min, range.max, static_cast<double>(dice()) / 4294967296.0);
        };
        for (Place place : places) {
            const double scale = roll(rules.scale);
            place.height += place.up() * roll(rules.lift);
            EntityDef def = scaled_def(blueprint, scale);
            def.name.clear();
            def.at = place;
            def.grounded = true;
            if (def.animation) def.animation->start -= roll({0, 60}); // so that a herd is not in step
            const Entity copy = world_.spawn(def);
            copies.push_back({copy.id(), scale});
            if (def.blend) skip_into_loops(store_.part<Playback>(store_[copy.id()]).base, roll({0, 1}));
            store_.part<Generated>(store_[copy.id()]).generator = origin.id();
            start_timers(world_, copy, blueprint);
            spawn_members(world_, copy, blueprint, scale, origin.id());
            report_progress();
        }
    });
    if (!field.has("level_ground")) return;
    for (const Population::Copy& copy : copies) {
        const TerraceDef terrace = terrace_for(field, world_.entity(copy.id));
        population_.terraces[origin.id()].push_back(terrace);
    }
}

void Populator::attach(const Field& field, Entity child) {
    Reflection reflection;
    field["mirrored"].read(reflection.mirrored);
    field["flipped"].read(reflection.flipped);
    inside(field, [&, offset = read_offset(field)] { child.move_to(offset); });
    if (field["bone"]) {
        inside(field, [&, bone = field["bone"].text()] { child.set(&EntityDef::bone, bone); });
    }
    if (reflection.mirrored || reflection.flipped) store_.reflect(store_[child.id()], reflection);
}

void Populator::join(const Field& field) {
    static const std::vector<std::string> keys = keys_of<JointDef>({"a", "b", "state"});
    field.allow_keys(keys);
    JointDef def;
    reader_.read_properties(field, def);
    const Entity a = named(field["a"]);
    const Entity b = field["b"] ? named(field["b"]) : Entity();
    inside(field, [&] { b ? world_.join(a, b, def) : world_.join(a, def); });
    read_joint_state(field["state"], store_, store_.joints().rbegin()->second);
}

Offset Populator::read_offset(const Field& field) const {
    Offset offset{named(field["parent"]).id()};
    field["offset"].read(offset.local);
    field["turn"].read(offset.turn);
    return offset;
}

/// Null if there is none. The next step puts right whatever an edit of the file has made untrue.
EntityId Populator::numbered(const Field& number) const {
    const std::int64_t index = number.whole_number({-1, limits::entities});
    return index >= 0 && index < std::ssize(population_.listed)
               ? population_.listed[static_cast<std::size_t>(index)]
               : EntityId{};
}

void Populator::read_links(const Field& field, const Entity& entity) const {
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

void Populator::read_walk(const Field& field, const Entity& character) const {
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
std::vector<EntityId> Populator::read_partners(const Field& list) const {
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

void Populator::read_contacts(const Field& field, Record& record) const {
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

} // namespace antipode

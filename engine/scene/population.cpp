#include "scene/population.hpp"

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
    std::optional<Scatter> scatter{};
    Range scale{1, 1};
    Range lift{};
};

void check_one_location(const Field& field) {
    if (field["parent"] && field["at"]) field["at"].reject("either at or parent, but not both");
    for (const char* key : {"offset", "turn"}) {
        if (field[key] && !field["parent"]) field[key].reject("it only beside a parent");
    }
}

void read_scatter(const Field& field, Generator& generator) {
    field.allow_keys(
        {"count", "seed", "radius", "heights", "steepest", "in_water", "clearance", "scale", "lift"});
    Scatter& rules = generator.scatter.emplace();
    rules.count = static_cast<int>(field["count"].whole_number({0, limits::entities}));
    if (field["seed"]) rules.seed = static_cast<std::uint32_t>(field["seed"].whole_number({0, UINT32_MAX}));
    field["radius"].read(rules.radius);
    field["heights"].read(rules.heights);
    field["steepest"].read(rules.steepest);
    field["in_water"].read(rules.in_water);
    field["clearance"].read(rules.clearance);
    field["scale"].read(generator.scale);
    field["lift"].read(generator.lift);
    inside(field,
           [&] { require_in("scale", {generator.scale.min, generator.scale.max, 1}, limits::shape_size); });
}

class Populator {
public:
    Populator(World& world, const Field& scene, Meshes meshes, Assets& assets)
        : world_(world), store_(state_of(world).store), list_(scene["entities"]), assets_(assets),
          library_(scene["prefabs"], std::move(meshes), assets) {}

    void spawn_all() {
        const std::size_t count = list_ ? list_.list_size() : 0;
        if (count > limits::entities) list_.reject(fmt::format("at most {} entities", limits::entities));
        total_ = static_cast<double>(count);
        std::vector<std::size_t> linked;
        for (std::size_t i = 0; i < count; ++i) {
            const Field field = list_.item(i);
            spawn_listed(field);
            if (field["parent"] || field["walk_to"] || field["contacts"] || field["generator"]) {
                linked.push_back(i);
            }
        }
        // A parent may come later in the list than its child.
        for (const std::size_t i : linked) {
            const Field field = list_.item(i);
            if (field["parent"]) {
                inside(field, [&, offset = read_offset(field)] { listed_[i].move_to(offset); });
            }
        }
        for (const Generator& generator : generators_) {
            inside(list_.item(generator.number), [&] {
                spawn_members(world_, listed_[generator.number],
                              generator.scatter ? Blueprint() : generator.blueprint, 1,
                              listed_[generator.number].id());
            });
        }
        // These need everything else to be in its place.
        for (const Generator& generator : generators_) {
            if (generator.scatter) inside(list_.item(generator.number)["scatter"], [&] { strew(generator); });
        }
        for (const std::size_t i : linked) read_links(list_.item(i), listed_[i]);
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

private:
    /// `waiting` entities have a place but are not yet spawned, and count half.
    void update_share(double waiting) {
        const double done = static_cast<double>(store_.order().size()) + waiting / 2;
        assets_.share_done = std::max(assets_.share_done, 0.2 + 0.8 * done / total_);
    }

    void report_progress() {
        update_share(0);
        if (++reports_ % 512 == 0) assets_.progress("Placing entities", assets_.share_done);
    }

    void spawn_listed(const Field& field) {
        static const std::vector<std::string> keys = Library::keys_with(
            {"name", "at", "parent", "offset", "turn", "scatter", "walk_to", "contacts", "generator"});
        const Blueprint blueprint = library_.read(field, keys);
        check_one_location(field);
        EntityDef def = inside(field, [&] { return scaled_def(blueprint); });
        if (blueprint.prefab != nullptr || field["scatter"]) add_generator(field, blueprint);
        if (field["scatter"]) def = {.name = def.name, .grounded = true};
        if (field["at"]) {
            Place place = read_place_in(field["at"], world_);
            if (def.grounded) place.height += ground_height(store_.terrain(), place);
            def.at = place;
        }
        listed_.push_back(inside(field, [&] { return world_.spawn(def); }));
        report_progress();
    }

    void add_generator(const Field& field, const Blueprint& blueprint) {
        Generator& generator = generators_.emplace_back(Generator{listed_.size(), blueprint});
        if (field["scatter"] && field["walk_to"]) {
            field["walk_to"].reject("it only on an entity with no scatter");
        }
        if (field["scatter"]) read_scatter(field["scatter"], generator);
        total_ +=
            generator.scatter ? generator.scatter->count * blueprint.entities() : blueprint.entities() - 1;
        if (total_ > limits::entities) {
            refuse(field.path(), fmt::format("that it brings the world to {:.0f} entities", total_),
                   fmt::format("at most {}", limits::entities));
        }
    }

    void strew(const Generator& generator) {
        const Entity& origin = listed_[generator.number];
        Scatter rules = *generator.scatter;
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
        std::mt19937 dice(~rules.seed);
        const auto roll = [&](Range range) {
            return std::lerp(range.min, range.max, static_cast<double>(dice()) / 4294967296.0);
        };
        for (Place place : places) {
            const double scale = roll(generator.scale);
            place.height += place.up() * roll(generator.lift);
            EntityDef def = scaled_def(generator.blueprint, scale);
            def.name.clear();
            def.at = place;
            def.grounded = true;
            if (def.animation) def.animation->start -= roll({0, 60}); // so that a herd is not in step
            const Entity copy = world_.spawn(def);
            store_[copy.id()].generator = origin.id();
            spawn_members(world_, copy, generator.blueprint, scale, origin.id());
            report_progress();
        }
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
        if (field["walk_to"]) read_walk(field["walk_to"], entity);
        if (field["contacts"]) read_contacts(field["contacts"], store_[entity.id()].contacts);
        if (field["generator"]) store_[entity.id()].generator = numbered(field["generator"]);
    }

    void read_walk(const Field& field, Entity& character) const {
        field.allow_keys({"at", "parent", "offset", "speed"});
        check_one_location(field);
        if (!field["at"] && !field["parent"]) field.reject("a goal, as at or parent");
        if (character.body() != Body::character) {
            field.reject("it only on an entity whose body is \"character\"");
        }
        const Location goal = field["at"] ? Location(read_place_in(field["at"], world_)) : read_offset(field);
        const double speed = field["speed"] ? field["speed"].number() : walking_pace;
        inside(field, [&] { character.walk_to(goal, speed); });
    }

    void read_contacts(const Field& field, ContactState& state) const {
        field.allow_keys({"touching", "floor", "rested"});
        for (std::size_t i = 0; field["touching"] && i < field["touching"].list_size(); ++i) {
            state.touching.push_back(numbered(field["touching"].item(i)));
        }
        state.on_ground = static_cast<bool>(field["floor"]);
        if (state.on_ground) state.floor = numbered(field["floor"]);
        field["rested"].read(state.rested);
    }

    World& world_;
    Store& store_;
    Field list_;
    Assets& assets_;
    Library library_;
    std::vector<Entity> listed_;
    std::vector<Generator> generators_;
    double total_ = 0;
    std::size_t reports_ = 0;
};

} // namespace

Place read_place_in(const Field& at, World& world) {
    const Surface& surface = world.surface();
    const Place place = read_place(at, surface);
    if (surface.definition().side_on && at["y"] && at["y"].number() != 0) {
        state_of(world).shortfalls.push_back(fmt::format("{} is ignored, as {} has only x and height",
                                                         at["y"].path(), in_quotes(surface.type().name)));
    }
    return place;
}

void populate(World& world, const Field& scene, Assets& assets) {
    const auto& meshes = state_of(world).source.meshes = read_meshes(scene["meshes"]);
    Populator populator(world, scene, {meshes.begin(), meshes.end()}, assets);
    populator.spawn_all();
    if (scene["player"]) world.set_player(populator.named(scene["player"]));
}

} // namespace antipode

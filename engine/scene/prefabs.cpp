#include "scene/prefabs.hpp"

#include "entities/validation.hpp"
#include "entities/vehicle.hpp"
#include "world/state.hpp"

#include <antipode/limits.hpp>

#include <fmt/format.h>

#include <algorithm>
#include <set>

namespace antipode {
namespace {

template <class ByName>
std::string a_listed_prefab(const std::string& found, const ByName& listed) {
    std::vector<std::string> names;
    names.reserve(listed.size());
    for (const auto& entry : listed) names.push_back(entry.first);
    return "a name that is listed under prefabs" + suggestion(found, names);
}

} // namespace

double Blueprint::entities() const {
    return 1 + (prefab != nullptr ? prefab->entities : 0);
}

const std::map<std::string, Prefab>& prefabs_of(const World& world) {
    static const PrefabSet none;
    const std::shared_ptr<const PrefabSet>& set = state_of(world).source.prefab_set;
    return (set ? *set : none).by_name;
}

const Prefab& prefab_of(const World& world, const std::string& name) {
    const std::map<std::string, Prefab>& prefabs = prefabs_of(world);
    if (!prefabs.contains(name)) refuse("prefab", in_quotes(name), a_listed_prefab(name, prefabs));
    return prefabs.at(name);
}

std::vector<std::string> script_names_of(const World& world) {
    const WorldState& state = state_of(world);
    std::vector<std::string> names;
    std::set<std::string> seen;
    const auto add = [&](const ScriptDef& script) {
        if (seen.insert(script.name).second) names.push_back(script.name);
    };
    if (state.game.script) add(*state.game.script);
    for (const EntityId id : state.store.scripted()) {
        std::ranges::for_each(state.store[id].get<Scripted>().scripts, add);
    }
    for (const auto& [name, prefab] : prefabs_of(world)) {
        for (const Prefab::Member& member : prefab.members) {
            std::ranges::for_each(member.blueprint.def.scripts, add);
        }
    }
    return names;
}

Library::Library(const Field& prefabs, Reader& reader) : reader_(reader) {
    state_of(reader.world).source.prefab_set = prefabs_;
    if (!prefabs) return;
    for (auto& member : prefabs.members()) listed_.insert(std::move(member));
    for (const auto& [name, members] : listed_) prefab(name);
}

std::vector<std::string> Library::keys_with(std::vector<std::string> more) {
    more.insert(more.end(), {"prefab", "scale", "timers"});
    return keys_of<EntityDef>(std::move(more));
}

// NOLINTBEGIN(misc-no-recursion): limits::nesting bounds the depth

Blueprint Library::read(const Field& field, const std::vector<std::string>& keys) {
    field.allow_keys(keys);
    Blueprint blueprint{};
    reader_.read_properties(field, blueprint.def);
    if (field.has("prefab")) blueprint.prefab = prefab_named(field["prefab"]);
    if (field.has("timers")) blueprint.timers = reader_.read_timers(field["timers"]);
    if (!field.has("scale")) return blueprint;
    field["scale"].read(blueprint.scale);
    inside(field, [&] { require_in("scale", blueprint.scale, limits::shape_size); });
    return blueprint;
}

const Prefab* Library::prefab_named(const Field& name) {
    if (listed_.empty()) {
        const std::map<std::string, Prefab>& known = prefabs_of(reader_.world);
        if (!known.contains(name.text())) name.reject(a_listed_prefab(name.text(), known));
        return &known.at(name.text());
    }
    if (!listed_.contains(name.text())) name.reject(a_listed_prefab(name.text(), listed_));
    if (std::ranges::count(being_read_, name.text()) > 0) name.reject("a prefab that does not hold this one");
    if (being_read_.size() >= limits::nesting || prefab(name.text()).depth >= limits::nesting) {
        name.reject(fmt::format("prefabs nested at most {} deep", limits::nesting));
    }
    return &prefab(name.text());
}

const Prefab& Library::prefab(const std::string& name) {
    if (const auto known = prefabs_->by_name.find(name); known != prefabs_->by_name.end()) {
        return known->second;
    }
    static const std::vector<std::string> keys = keys_with({"parent", "offset", "turn"});
    being_read_.push_back(name);
    Prefab made;
    std::map<std::string, int> names;
    const Field& list = listed_.at(name);
    for (std::size_t i = 0; i < list.list_size(); ++i) {
        const Field field = list.item(i);
        Prefab::Member& member = made.members.emplace_back(Prefab::Member{read(field, keys)});
        const Blueprint& blueprint = member.blueprint;
        inside(field, [&] { check_def(scaled_def(blueprint)); });
        field["offset"].read(member.offset);
        field["turn"].read(member.turn);
        if (field["parent"]) {
            if (!names.contains(field["parent"].text())) {
                field["parent"].reject("the name of an earlier member of this prefab");
            }
            member.parent = names.at(field["parent"].text());
        }
        if (!blueprint.def.name.empty() && !names.emplace(blueprint.def.name, static_cast<int>(i)).second) {
            field["name"].reject("a name that no other member has");
        }
        made.entities += blueprint.entities();
        if (blueprint.prefab != nullptr) made.depth = std::max(made.depth, 1 + blueprint.prefab->depth);
    }
    being_read_.pop_back();
    return prefabs_->by_name[name] = std::move(made);
}

void spawn_members(World& world, const Entity& root, const Blueprint& blueprint, double scale,
                   EntityId generator) {
    if (blueprint.prefab == nullptr) return;
    scale *= blueprint.scale;
    std::vector<Entity> spawned;
    for (const Prefab::Member& member : blueprint.prefab->members) {
        Blueprint own = member.blueprint;
        if (!own.def.color) own.def.color = blueprint.def.color;
        EntityDef def = scaled_def(own, scale);
        def.name = def.name.empty() || root.name().empty() ? "" : root.name() + "/" + def.name;
        def.at = (member.parent < 0 ? root : spawned[static_cast<std::size_t>(member.parent)])
                     .offset(scale * member.offset, member.turn);
        spawned.push_back(world.spawn(def));
        Store& store = state_of(world).store;
        store.part<Generated>(store[spawned.back().id()]).generator = generator;
        start_timers(world, spawned.back(), own);
        spawn_members(world, spawned.back(), own, scale, generator);
    }
}

// NOLINTEND(misc-no-recursion)

void start_timers(World& world, const Entity& entity, const Blueprint& blueprint) {
    Store& store = state_of(world).store;
    for (const auto& [name, countdown] : blueprint.timers.by_name) {
        store.part<Timers>(store[entity.id()])
            .start(name, state_of(world).stepped, countdown.due, countdown.period);
    }
}

EntityDef scaled_def(const Blueprint& blueprint, double scale) {
    EntityDef def = blueprint.def;
    scale *= blueprint.scale;
    for (std::optional<Shape>* shape : {&def.shape, &def.collider}) {
        if (*shape && scale != 1) *shape = (*shape)->scaled(scale);
    }
    if (def.vehicle) def.vehicle = scaled_vehicle(*def.vehicle, scale);
    return def;
}

} // namespace antipode

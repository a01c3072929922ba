#include "scene/prefabs.hpp"
#include "script/objects.hpp"

namespace antipode::scripting {
namespace {

constexpr About at_key{"at", "Where it is. An entity, or an offset from one, becomes its parent."};
constexpr About copied_name_key{"copied_name", "Entity:def sets it, so that a twin can do without the name."};
constexpr About parent_key{"parent", "In place of `at`: the entity that carries it, or its name."};
constexpr About timers_key{"timers",
                           "Its countdowns, by name. Each has a `wait`, and may have a `then_every`."};
constexpr std::array editing_keys{at_key, copied_name_key, parent_key, placing::offset, placing::turn};
constexpr std::array spawning_keys{at_key,        copied_name_key, parent_key,     placing::offset,
                                   placing::turn, placing::prefab, placing::scale, timers_key};

template <class Value>
std::optional<Value> read_member(const Slot& table, const About& about) {
    Slot slot = table.member(about.key);
    slot.range = about.range;
    std::optional<Value> value = read(slot, Tag<std::optional<Value>>());
    lua_pop(table.lua, 1);
    return value;
}

Entity read_parent(const Slot& slot) {
    if (slot.type() != LUA_TSTRING) return read(slot, Tag<Entity>());
    Entity named = slot.session().world().find(read(slot, Tag<std::string>()));
    if (!named) slot.reject("the name of an entity");
    return named;
}

void read_definition(const Slot& slot, EntityDef& def, std::span<const About> other_keys) {
    read_members(slot, members_of<EntityDef>(), &def, {.other_keys = other_keys});
    def.copied_name = read_member<std::string>(slot, copied_name_key).value_or(def.copied_name);
    if (!slot.has(parent_key.key)) {
        for (const About& about : {placing::offset, placing::turn}) {
            if (slot.has(about.key)) slot.member(about.key).reject("it only beside a parent");
        }
        def.at = read_member<Location>(slot, at_key).value_or(def.at);
        return;
    }
    if (slot.has(at_key.key)) slot.member(at_key.key).reject("either at or parent, but not both");
    def.at = Offset{read_parent(slot.member(parent_key.key)).id(),
                    read_member<Vec3>(slot, placing::offset).value_or(Vec3(0)),
                    read_member<double>(slot, placing::turn).value_or(0)};
}

} // namespace

const Member& property_named(const Slot& key) {
    const std::string word = read(key, Tag<std::string>());
    if (std::ranges::count(spawning_keys, word, &About::key) > 0) {
        const bool can_edit = std::ranges::count(editing_keys, word, &About::key) > 0;
        key.reject(std::string("a key for `get` and `set`, and this one is only for spawning") +
                   (can_edit ? " and `edit`" : ""));
    }
    return member_named(key, members_of<EntityDef>());
}

void Definition::apply_to(EntityDef& def) const {
    read_definition(slot, def, editing_keys);
}

Entity Definition::spawn(const std::optional<Location>& at) const {
    World& world = slot.session().world();
    Blueprint blueprint{};
    read_definition(slot, blueprint.def, spawning_keys);
    blueprint.scale = read_member<double>(slot, placing::scale).value_or(1);
    if (const auto name = read_member<std::string>(slot, placing::prefab)) {
        blueprint.prefab = &prefab_of(world, *name);
    }
    if (const auto timers = read_member<Json>(slot, timers_key)) {
        blueprint.timers =
            Reader{world, slot.session().files.assets}.read_timers(Field(&*timers, timers_key.key));
    }
    Entity root = at ? world.spawn_at(*at, scaled_def(blueprint)) : world.spawn(scaled_def(blueprint));
    try {
        start_timers(world, root, blueprint);
        spawn_members(world, root, blueprint, 1, root.id());
    } catch (const InputError&) {
        root.destroy();
        throw;
    }
    return root;
}

std::string type_name(Glossary& glossary, Tag<Definition> /*type*/) {
    const bool is_new = !glossary.records.contains("EntityDef");
    std::string name = type_name(glossary, Tag<EntityDef>());
    if (is_new) {
        std::vector<Glossary::Entry>& fields = glossary.records[name];
        fields.insert(fields.begin(), {{at_key, "Location"},
                                       {parent_key, "Entity|string"},
                                       {placing::offset, "Vector"},
                                       {placing::turn, "number"},
                                       {placing::prefab, "string"},
                                       {placing::scale, "number"},
                                       {timers_key, "table"}});
        for (Glossary::Entry& field : fields) {
            const auto is_among = [&](const auto& keys) {
                return std::ranges::count(keys, field.name, &About::key) > 0;
            };
            if (is_among(spawning_keys)) {
                field.help += is_among(editing_keys) ? " Not for `get` or `set`." : " Only for spawning.";
            }
        }
    }
    return name;
}

Pushed<Definition> push_definition(lua_State* lua, const EntityDef& def) {
    push(lua, def);
    push(lua, def.at);
    lua_setfield(lua, -2, at_key.key);
    push(lua, def.copied_name);
    lua_setfield(lua, -2, copied_name_key.key);
    return {};
}

} // namespace antipode::scripting

#include "scene/prefabs.hpp"
#include "script/objects.hpp"

namespace antipode::scripting {
namespace {

constexpr About at_key{"at", "Where it is. An entity, or an offset from one, becomes its parent."};
constexpr About copied_name_key{"copied_name", "Entity:def sets it, so that a twin can do without the name."};
constexpr std::array editing_keys{at_key, copied_name_key};
constexpr std::array spawning_keys{at_key, copied_name_key, placing::prefab, placing::scale};

template <class Value>
std::optional<Value> read_member(const Slot& table, const About& about) {
    Slot slot = table.member(about.key);
    slot.range = about.range;
    std::optional<Value> value = read(slot, Tag<std::optional<Value>>());
    lua_pop(table.lua, 1);
    return value;
}

void read_definition(const Slot& slot, EntityDef& def, std::span<const About> other_keys) {
    read_members(slot, members_of<EntityDef>(), &def, {.other_keys = other_keys});
    def.at = read_member<Location>(slot, at_key).value_or(def.at);
    def.copied_name = read_member<std::string>(slot, copied_name_key).value_or(def.copied_name);
}

} // namespace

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
    Entity root = at ? world.spawn_at(*at, scaled_def(blueprint)) : world.spawn(scaled_def(blueprint));
    try {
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
        fields.insert(fields.begin(),
                      {{at_key, "Location"}, {placing::prefab, "string"}, {placing::scale, "number"}});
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

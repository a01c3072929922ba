#include "scene/prefabs.hpp"

#include "entities/validation.hpp"
#include "scene/words.hpp"
#include "world/state.hpp"

#include <antipode/limits.hpp>

#include <fmt/format.h>

#include <algorithm>

namespace antipode {
namespace {

Animation read_animation(const Field& field) {
    if (field.is_text()) return {field.text()};
    field.allow_keys({"clip", "speed", "loop", "start"});
    Animation animation{field["clip"].text()};
    field["speed"].read(animation.speed);
    field["loop"].read(animation.loop);
    field["start"].read(animation.start);
    return animation;
}

Voice read_voice(const Field& field, Assets& assets) {
    field.allow_keys({"file", "gain", "reach"});
    Voice voice{assets.sound(field["file"])};
    field["gain"].read(voice.gain);
    field["reach"].read(voice.reach);
    return voice;
}

EntityDef read_def(const Field& field, const Meshes& meshes, Assets& assets) {
    EntityDef def;
    if (field["name"]) def.name = field["name"].text();
    if (field["shape"]) def.shape = read_shape(field["shape"], meshes, assets);
    if (field["color"]) def.color = field["color"].color();
    if (field["texture"]) def.texture = assets.image(field["texture"]);
    if (field["animation"]) def.animation = read_animation(field["animation"]);
    if (field["voice"]) def.voice = read_voice(field["voice"], assets);
    if (field["body"]) def.body = static_cast<Body>(field["body"].choice(words::bodies));
    if (field["data"]) def.data = field["data"].json();
    if (field["layer"]) def.layer = read_layer(field["layer"]);
    if (field["collides_with"]) def.collides_with = read_layers(field["collides_with"]);
    field["grounded"].read(def.grounded);
    field["opacity"].read(def.opacity);
    field["trigger"].read(def.trigger);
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

} // namespace

double Blueprint::entities() const {
    return 1 + (prefab != nullptr ? prefab->entities : 0);
}

Library::Library(const Field& prefabs, Meshes meshes, Assets& assets)
    : assets_(assets), meshes_(std::move(meshes)) {
    if (!prefabs) return;
    for (auto& member : prefabs.members()) listed_.insert(std::move(member));
    for (const auto& [name, members] : listed_) prefab(name);
}

std::vector<std::string> Library::keys_with(std::vector<std::string> more) {
    // clang-format off
    more.insert(more.end(), {
        "grounded", "prefab", "shape", "scale", "color", "texture", "opacity", "animation", "voice", "pitch", "roll",
        "body", "velocity", "angular_velocity", "mass", "friction", "restitution", "gravity_scale", "layer",
        "collides_with", "trigger", "solid", "visible", "repeats", "data"});
    // clang-format on
    return more;
}

// NOLINTBEGIN(misc-no-recursion): limits::nesting bounds the depth

Blueprint Library::read(const Field& field, const std::vector<std::string>& keys) {
    field.allow_keys(keys);
    Blueprint blueprint{read_def(field, meshes_, assets_), prefab_named(field["prefab"])};
    field["scale"].read(blueprint.scale);
    inside(field, [&] { require_in("scale", blueprint.scale, limits::shape_size); });
    return blueprint;
}

const Prefab* Library::prefab_named(const Field& name) {
    if (!name) return nullptr;
    if (!listed_.contains(name.text())) {
        std::vector<std::string> names;
        names.reserve(listed_.size());
        for (const auto& entry : listed_) names.push_back(entry.first);
        const std::string nearest = nearest_word(name.text(), names);
        name.reject("a name that is listed under prefabs" +
                    (nearest.empty() ? "" : ", such as " + in_quotes(nearest)));
    }
    if (std::ranges::count(being_read_, name.text()) > 0) name.reject("a prefab that does not hold this one");
    if (being_read_.size() >= limits::nesting || prefab(name.text()).depth >= limits::nesting) {
        name.reject(fmt::format("prefabs nested at most {} deep", limits::nesting));
    }
    return &prefab(name.text());
}

const Prefab& Library::prefab(const std::string& name) {
    if (const auto known = prefabs_.find(name); known != prefabs_.end()) return known->second;
    static const std::vector<std::string> keys = keys_with({"name", "parent", "offset", "turn"});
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
    return prefabs_[name] = std::move(made);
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
        state_of(world).store[spawned.back().id()].generator = generator;
        spawn_members(world, spawned.back(), own, scale, generator);
    }
}

// NOLINTEND(misc-no-recursion)

EntityDef scaled_def(const Blueprint& blueprint, double scale) {
    EntityDef def = blueprint.def;
    if (def.shape && scale * blueprint.scale != 1) def.shape = def.shape->scaled(scale * blueprint.scale);
    return def;
}

} // namespace antipode

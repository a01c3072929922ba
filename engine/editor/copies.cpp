#include "editor/copies.hpp"

#include "editor/commands.hpp"
#include "editor/grab.hpp"
#include "editor/names.hpp"
#include "editor/writing.hpp"
#include "scene/load.hpp"
#include "world/state.hpp"

#include <glm/geometric.hpp>

namespace antipode::edits {
namespace {

/// What a save keeps of one entity's play, which means nothing for another.
constexpr std::array played_keys{"contacts", "generator", "playing", "script_state", "walked_to"};

Json& value_within(Json& holder, const JsonPath& path) {
    Json* value = &holder;
    for (const std::string& key : path) {
        value = value->is_array() ? &value->at(std::stoul(key)) : &value->at(key);
    }
    return *value;
}

/// The selection's entities as they are written, and the joints that hold them to each other or to the world.
Json selected_part(Editor& editor, const std::vector<Serial>& family) {
    Json part{{"entities", Json::array()}, {"joints", Json::array()}};
    for (const Serial serial : family) {
        Json& entity = part["entities"].emplace_back(editor.document().entity(serial));
        for (const char* key : played_keys) entity.erase(key);
    }
    const Renaming names = names_of(part["entities"]);
    for (const Json& joint : editor.document().json().value("joints", Json::array())) {
        if (renamed(names, text_in(joint, "a")) &&
            (!joint.contains("b") || renamed(names, text_in(joint, "b")))) {
            Json& copy = part["joints"].emplace_back(joint);
            for (const char* key : {"name", "state"}) copy.erase(key);
        }
    }
    return part;
}

/// Under new names. They mention each other as the originals do.
void add_part(Editor& editor, Json part) {
    Namer namer(editor.world());
    Renaming renaming;
    for (Json& entity : part["entities"]) {
        if (const std::string name = text_in(entity, "name"); !name.empty()) {
            entity["name"] = renaming[name] = namer.fresh(name);
        }
    }
    const auto follow = [&](Json& name) {
        if (const auto other = name.is_string() ? renamed(renaming, name.get<std::string>()) : std::nullopt) {
            name = *other;
        }
    };
    editor.selection.clear();
    for (Json& entity : part["entities"]) {
        const bool is_root = !renaming.contains(text_in(entity, "parent"));
        for (const JsonPath& path : mentions_in(entity)) follow(value_within(entity, path));
        const Serial serial = editor.document().add_entity(std::move(entity));
        if (is_root) editor.selection.push_back(serial);
    }
    for (Json& joint : part["joints"]) {
        for (const char* end : {"a", "b"}) {
            if (joint.contains(end)) follow(joint[end]);
        }
        editor.document().append({"joints"}, joint);
    }
    editor.follow_edits();
}

/// Adds to a part the prefabs and meshes that its entities name, and those that these name.
void add_definitions(Json& part, const Document& document) {
    std::vector<const Json*> users;
    for (const Json& entity : part["entities"]) users.push_back(&entity);
    Json needed{{"prefabs", Json::object()}, {"meshes", Json::object()}};
    for (std::size_t i = 0; i < users.size(); ++i) { // NOLINT(modernize-loop-convert): it grows
        const Json& user = *users[i];
        const std::string prefab = text_in(user, "prefab");
        if (user.contains("prefab") && !needed["prefabs"].contains(prefab)) {
            needed["prefabs"][prefab] = *document.find({"prefabs", prefab});
            for (const Json& member : *document.find({"prefabs", prefab})) users.push_back(&member);
        }
        for (const char* key : {"shape", "collider"}) {
            const std::string mesh = user.contains(key) ? text_in(user[key], "mesh") : "";
            if (const Json* const triangles = document.find({"meshes", mesh})) {
                needed["meshes"][mesh] = *triangles;
            }
        }
    }
    part.update(needed);
}

/// Its height counts from the ground if it is grounded.
Place pasted_place(const Surface& surface, const Place& base, const Field& entity) {
    XY at;
    for (const auto& [key, number] :
         {std::pair{"x", &at.x}, {"y", &at.y}, {"height", &at.height}, {"heading", &at.heading}}) {
        entity["at"][key].read(*number);
    }
    entity["at"]["mirrored"].read(at.mirrored);
    entity["at"]["flipped"].read(at.flipped);
    Place own = surface.wrap(base * surface.geometry().place(at));
    if (entity["grounded"] && entity["grounded"].boolean()) {
        own.height = own.up() * (at.flipped ? -at.height : at.height);
    }
    return own;
}

/// To the right if there is room, so that copies stand side by side. It is in the pivot's axes.
Vec3 step_aside(Editor& editor, const std::vector<Serial>& family, const Place& pivot) {
    const Surface& surface = editor.world().surface();
    Vec3 low(0);
    Vec3 high(0);
    for (const Serial serial : family) {
        const std::optional<Shape> shape = editor.live(serial).get(&EntityDef::shape);
        const Vec3 middle = surface.displacement(pivot, editor.live(serial).place());
        const Vec3 half = shape ? shape->size() / 2.0 : Vec3(1);
        low = glm::min(low, middle - half);
        high = glm::max(high, middle + half);
    }
    const Vec3 span = glm::min(high - low, surface.lap() / 4);
    for (const Vec3& step :
         {Vec3(span.x, 0, 0), Vec3(-span.x, 0, 0), Vec3(0, 0, span.z), Vec3(0, 0, -span.z)}) {
        const Isometry shift = surface.geometry().exp(pivot, step) * pivot.inverse();
        const auto keeps_its_ground = [&](Serial serial) {
            const Place place = surface.nearest_copy(pivot, editor.live(serial).place());
            return surface.has_ground_at(surface.wrap(shift * place)) ||
                   !surface.has_ground_at(surface.wrap(place));
        };
        const bool is_allowed = std::abs(glm::dot(Constraint(surface).depth(pivot).value_or(Vec3(0)),
                                                  glm::normalize(step))) < 0.8;
        if (is_allowed && std::ranges::all_of(family, keeps_its_ground)) return step;
    }
    return Vec3(0);
}

} // namespace

void duplicate(Editor& editor) {
    if (!editor.primary()) return;
    const World& world = editor.world();
    const std::vector<Serial> family = editor.preview().family_of(world, editor.selection);
    const Place pivot = Grab(editor).pivot();
    const Vec3 step = step_aside(editor, family, pivot);
    Json part = selected_part(editor, family);
    for (Json& entity : part["entities"]) {
        if (entity.contains("scatter")) {
            entity["scatter"]["seed"] = entity["scatter"].value("seed", std::uint32_t{1}) + 1;
        }
    }
    add_part(editor, std::move(part));
    if (!editor.primary()) return;
    Grab grab(editor);
    const Metres clearance = clearance_of(world, grab.pivot());
    const Place beside = world.surface().go(grab.pivot(), step);
    grab.move(
        world.surface().go(beside, {0, grab.is_grounded() ? clearance - clearance_of(world, beside) : 0, 0}));
}

std::string copied_text(Editor& editor) {
    if (!editor.primary()) return "";
    const World& world = editor.world();
    const Place base = world.ground_at(Grab(editor).pivot()).place;
    const std::vector<Serial> family = editor.preview().family_of(world, editor.selection);
    Json part = selected_part(editor, family);
    const Renaming names = names_of(part["entities"]);
    for (std::size_t i = 0; i < family.size(); ++i) {
        Json& entity = part["entities"][i];
        if (names.contains(text_in(entity, "parent"))) continue;
        for (const char* key : {"parent", "offset", "turn", "mirrored", "flipped", "bone", "seated"}) {
            entity.erase(key);
        }
        const Entity live = editor.live(family[i]);
        Place seen = base.inverse() * world.surface().nearest_copy(base, live.place());
        if (live.get(&EntityDef::grounded)) seen.height = seen.up() * clearance_of(world, live.place());
        const XY at = world.surface().geometry().xy(seen);
        entity["at"] = {{"x", rounded_number(at.x)},
                        {"y", rounded_number(at.y)},
                        {"height", rounded_number(at.height)},
                        {"heading", rounded_number(at.heading)}};
        set_unless(entity["at"], "mirrored", at.mirrored, false);
        set_unless(entity["at"], "flipped", at.flipped, false);
    }
    add_definitions(part, editor.document());
    return scene_text(part);
}

void paste(Editor& editor, const std::string& text, const Place& place) {
    if (text.find("\"entities\"") == std::string::npos) {
        refuse("the clipboard", "no entities", "some, from Ctrl+C");
    }
    const World& world = editor.world();
    const Place base = world.ground_at(place).place;
    Json part = prefix_errors("the clipboard: ", [&] {
        Json parsed = parse_scene_json(text);
        const Field root(&parsed, "");
        root.allow_keys({"entities", "joints", "prefabs", "meshes"});
        for (const char* key : {"prefabs", "meshes"}) {
            if (root[key]) root[key].members();
        }
        if (root["joints"]) root["joints"].list_size();
        for (std::size_t i = 0; i < root["entities"].list_size(); ++i) {
            const Field entity = root["entities"].item(i);
            entity.members();
            if (entity.has("parent")) continue;
            parsed["entities"][i]["at"] =
                written_place(world.surface(), pasted_place(world.surface(), base, entity));
        }
        return parsed;
    });
    add_missing_prefabs(editor.document(), part.value("prefabs", Json::object()));
    const Json meshes = part.value("meshes", Json::object());
    for (const auto& mesh : meshes.items()) {
        const JsonPath path{"meshes", mesh.key()};
        if (editor.document().find(path) == nullptr) editor.document().edit(path) = mesh.value();
    }
    add_part(editor, std::move(part));
}

} // namespace antipode::edits

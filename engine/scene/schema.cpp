#include "scene/schema.hpp"

#include "assets/person.hpp"
#include "core/color_text.hpp"
#include "scene/document.hpp"
#include "scene/playing_state.hpp"
#include "scene/properties.hpp"
#include "scene/walk_state.hpp"

#include <antipode/scene/scene.hpp>

#include <fmt/format.h>

#include <cmath>

namespace antipode {
namespace {

Json reference(const std::string& name) {
    return {{"$ref", "#/$defs/" + name}};
}

Json list_rule(const Json& item, std::size_t count = 0) {
    Json rule{{"type", "array"}, {"items", item}};
    if (count > 0) rule["minItems"] = rule["maxItems"] = count;
    return rule;
}

Json by_name_rule(const Json& member) {
    return {{"type", "object"}, {"additionalProperties", member}};
}

Json number_rule(const char* type, Range range) {
    const auto tidy = [](double bound) { return std::abs(bound) >= 1 ? rounded_number(bound) : Json(bound); };
    Json rule{{"type", type}};
    if (std::isfinite(range.min)) rule["minimum"] = tidy(range.min);
    if (std::isfinite(range.max)) rule["maximum"] = tidy(range.max);
    return rule;
}

constexpr const char* hints_key = "$hints";

/// Null unless it is one plain value.
template <class Value>
Json usual_json(const Value& value) {
    if constexpr (Optional<Value>) {
        return value ? usual_json(*value) : Json();
    } else if constexpr (std::is_enum_v<Value>) {
        return word_for(value);
    } else if constexpr (std::is_arithmetic_v<Value>) {
        return std::isfinite(static_cast<double>(value)) ? Json(value) : Json();
    } else if constexpr (std::same_as<Value, Vec3>) {
        return Json::array({value.x, value.y, value.z});
    } else if constexpr (std::same_as<Value, Vec2>) {
        return Json::array({value.x, value.y});
    } else if constexpr (std::same_as<Value, Range>) {
        return Json::array({value.min, value.max});
    } else if constexpr (std::same_as<Value, Color>) {
        return color_text(value);
    } else {
        return {};
    }
}

Json of_kind(const char* kind, Json rule) {
    rule[hints_key]["kind"] = kind;
    return rule;
}

// NOLINTNEXTLINE(misc-no-recursion): the schema is only a few levels deep
void drop_hints(Json& rule) {
    if (rule.is_object()) rule.erase(hints_key);
    if (!rule.is_structured()) return;
    for (Json& inner : rule) drop_hints(inner);
}

/// An object with no keys but those that are added.
struct ObjectRule {
    Json rule{{"type", "object"}, {"additionalProperties", false}, {"properties", Json::object()}};

    ObjectRule& add(const About& about, Json member) {
        if (*about.help != 0) {
            member["description"] =
                *about.unit == 0 ? about.help : fmt::format("{} In {}.", about.help, about.unit);
        }
        member[hints_key]["help"] = about.help;
        member[hints_key]["unit"] = about.unit;
        if (about.is_switch) member[hints_key]["is_switch"] = true;
        rule["properties"][about.key] = std::move(member);
        if (about.presence == Presence::required) rule["required"].push_back(about.key);
        return *this;
    }

    template <class Value>
    ObjectRule& add(const About& about);

    /// Of the last key that was added.
    ObjectRule& hint(const char* key, Json value) {
        if (!value.is_null()) rule["properties"].back()[hints_key][key] = std::move(value);
        return *this;
    }
    ObjectRule& usually(Json value) { return hint("usual", std::move(value)); }

    template <Tabled Owner>
    ObjectRule& add_table() {
        for_each_property<Owner>([&]<class Row>(const Row& row) {
            const auto& value = usual<Owner>().*row.member;
            add<std::remove_cvref_t<decltype(value)>>(row.about).usually(usual_json(value));
            if constexpr (requires { Row::Part::title; }) hint("section", Row::Part::title);
        });
        return *this;
    }
};

template <class Value>
Json plain_rule_for(const About& about) {
    if constexpr (std::is_enum_v<Value>) {
        return {{"enum", words_for<Value>()}};
    } else if constexpr (std::same_as<Value, bool>) {
        return {{"type", "boolean"}};
    } else if constexpr (std::is_arithmetic_v<Value>) {
        return number_rule(std::integral<Value> ? "integer" : "number", about.range);
    } else if constexpr (std::same_as<Value, Vec3> || std::same_as<Value, Vec2> ||
                         std::same_as<Value, Range>) {
        return list_rule(number_rule("number", about.range), std::same_as<Value, Vec3> ? 3 : 2);
    } else if constexpr (std::same_as<Value, Layers>) {
        return of_kind("layers", list_rule(number_rule("integer", {0, Layers::count - 1})));
    } else if constexpr (std::same_as<Value, Color>) {
        return of_kind("color", {{"type", "string"}, {"pattern", "^#[0-9a-fA-F]{6}$"}});
    } else if constexpr (std::same_as<Value, Shape> || std::same_as<Value, Place>) {
        return reference(std::same_as<Value, Shape> ? "shape" : "place");
    } else if constexpr (std::same_as<Value, std::string>) {
        return about.is_json ? Json::object() : Json{{"type", "string"}};
    } else {
        static_assert(std::same_as<Value, Image> || std::same_as<Value, Sound> ||
                      std::same_as<Value, MusicFile>);
        return of_kind(std::same_as<Value, Image> ? "image" : "sound", {{"type", "string"}});
    }
}

template <class Value>
Json rule_for(const About& about) {
    if constexpr (Optional<Value>) {
        return rule_for<typename Value::value_type>(about);
    } else if constexpr (List<Value>) {
        Json rule = list_rule(rule_for<typename Value::value_type>(about));
        if (about.most_items > 0) rule["maxItems"] = about.most_items;
        return rule;
    } else if constexpr (HasShorthand<Value>) {
        return {{"oneOf", Json::array({Json{{"type", "string"}}, ObjectRule().add_table<Value>().rule})}};
    } else if constexpr (Tabled<Value>) {
        return ObjectRule().add_table<Value>().rule;
    } else {
        return plain_rule_for<Value>(about);
    }
}

template <class Value>
ObjectRule& ObjectRule::add(const About& about) {
    return add(about, rule_for<Value>(about)).hint("is_always", Tabled<Value> ? Json(true) : Json());
}

About needed(const char* key, const char* help = "", const char* unit = "",
             Range range = About{"", ""}.range) {
    return {key, help, unit, range, Presence::required};
}

ObjectRule of_type(const std::string& type) {
    return ObjectRule().add(needed("type"), {{"const", type}});
}

Json surface_rule(const Catalogue& catalogue) {
    Json forms;
    for (const SurfaceType& type : catalogue.types()) {
        ObjectRule form = of_type(type.name);
        for (const SurfaceField& field : type.fields) {
            if (field.choices.empty()) {
                form.add<double>(needed(field.name.c_str(), "", "m", limits::surface_size));
            }
            if (!field.choices.empty()) form.add({field.name.c_str(), ""}, {{"enum", field.choices}});
        }
        forms.push_back(form.rule);
    }
    return {{"oneOf", forms}};
}

const char* help_for_measure(const std::string& key) {
    if (key == "size") return "Its width, height and length.";
    return key == "radius" ? "Half its width." : "From its bottom to its top.";
}

Json shape_rule() {
    Json forms;
    for (const Primitive& primitive : primitives()) {
        ObjectRule form = of_type(primitive.name);
        for (const std::string& key : measure_keys(primitive)) {
            const About about = needed(key.c_str(), help_for_measure(key), "m", limits::shape_size);
            key == "size" ? form.add<Vec3>(about) : form.add<double>(about);
        }
        forms.push_back(form.rule);
    }
    forms.push_back(of_type("person").add_table<PersonDef>().rule);
    const About scale{"scale", "It multiplies its size.", "", limits::shape_size};
    forms.push_back(of_type("mesh")
                        .add<std::string>(needed("mesh", "A name under meshes."))
                        .add<double>(scale)
                        .usually(1)
                        .rule);
    forms.push_back(of_type("model")
                        .add<std::string>(needed("file", "A glTF, GLB or OBJ file."))
                        .add<double>(scale)
                        .usually(1)
                        .rule);
    return {{"oneOf", forms}};
}

Json place_rule() {
    ObjectRule place;
    using namespace placing;
    for (const About& about : {lat, lon, x, y, height, placing::heading}) place.add<double>(about).usually(0);
    return place.add<bool>(mirrored).add<bool>(flipped).rule;
}

Json mesh_rule() {
    return ObjectRule()
        .add<std::vector<Vec3>>(needed("positions", "In the entity's own axes.", "m"))
        .add<std::vector<int>>(needed("indices", "Three for each triangle, clockwise as seen from outside."))
        .add<std::vector<Vec3>>({"normals", "One for each position."})
        .add<std::vector<Vec2>>({"uvs", "One for each position."})
        .add<std::vector<Color>>({"colors", "One for each position."})
        .rule;
}

ObjectRule member_rule() {
    return ObjectRule()
        .add_table<EntityDef>()
        .add({"timers", "Its own countdowns, by name."}, reference("timers"))
        .add<std::string>(placing::parent)
        .add<Vec3>(placing::offset)
        .usually({0, 0, 0})
        .add<double>(placing::turn)
        .usually(0)
        .add<std::string>(placing::prefab)
        .add<double>(placing::scale)
        .usually(1);
}

constexpr About script_state{"script_state", "A save writes this, so that scripts go on as they were."};

Json entity_rule() {
    constexpr Range numbers{-1, limits::entities};
    ObjectRule walk;
    walk.add<Place>({"at", "The place to go to."})
        .add<std::string>({"parent", "The name of the entity to follow."})
        .add<Vec3>(placing::offset)
        .usually({0, 0, 0})
        .add<double>({"speed", "How fast it walks.", "m/s", walking_speeds})
        .usually(walking_pace)
        .add<double>({"follow", "It stays within this of its goal, for good.", "m", walking_distances})
        .add<double>({"flee", "It runs off whenever its goal is nearer than this.", "m", walking_distances})
        .add<std::vector<Place>>({.key = "patrol",
                                  .help = "Places to go round for ever, in place of a goal.",
                                  .most_items = limits::patrol_stops})
        .add<double>({"pause", "How long it waits at each.", "s", limits::duration})
        .usually(0)
        .add<WalkState>({"state", "A save writes how it is getting on."})
        .add<Progress>({"progress", "A save writes this, so that the walk goes on exactly."})
        .add({"way", "A save writes this too."},
             ObjectRule()
                 .add<std::vector<double>>(needed("from", "Where its plan began, to the last digit."))
                 .add<std::vector<double>>(needed("to", "The goal of that plan."))
                 .add<std::vector<std::vector<double>>>({"corners", "Its waypoints."})
                 .add<std::vector<std::vector<double>>>({"snags", "Where it has been stuck."})
                 .add<std::vector<int>>({"neighbours", "The characters that it is watching.", "", numbers})
                 .rule);
    constexpr Range partners{destroyed_number, limits::entities};
    ObjectRule contacts;
    contacts
        .add<std::vector<int>>({"touching",
                                "Entities by their numbers. -1 is the ground, and -2 one that was destroyed.",
                                "", partners})
        .add<std::vector<int>>(
            {"parted", "Those whose contact with it has ended since the last step.", "", partners})
        .add<int>({"floor", "What it stands on.", "", numbers})
        .add<double>({"rested", "How long it has been nearly still.", "s"})
        .add<Vec3>({"knock", "What is left of the blows that a character took.", "m/s", limits::rate})
        .add<Vec3>({"carry", "The velocity of the platform that a character has left.", "m/s", limits::rate})
        .add<int>({"crusher", "What is squeezing a character.", "", numbers})
        .add<bool>({"steered", "Its velocity came from the keys, so it stops unless they are held."});
    contacts
        .add<std::vector<double>>(
            {"frame", "Its place to the last digit. It counts only while it agrees with at."})
        .add<std::vector<std::vector<double>>>({"lasting", "The forces at its contacts in the last step."})
        .add<std::vector<int>>({"crushers", "Those that pass through it, having crushed it.", "", numbers})
        .add<Vec3>({"force", "It acts through the next step.", "N"})
        .add<Vec3>({"torque", "It acts through the next step.", "N m"})
        .add<bool>({"supported", "Something pushed it in the last step."})
        .add<double>(
            {"driven", "How long until it reaches the pose that it is driven to.", "s", limits::duration});
    contacts
        .add<std::vector<std::vector<double>>>(
            {"wheels", "The pose of each of a vehicle's wheels, and its forces."})
        .add<double>({"steering", "How far a vehicle's wheels have followed its controls.", "", {-1, 1}})
        .add<bool>({"rolling", "A vehicle has not stopped since it was last driven."});
    return member_rule()
        .add<Place>({"at", "Where it is, if it has no parent."})
        .add<bool>({"mirrored", "As a child, its x is the reverse of its parent's."})
        .add<bool>({"flipped", "As a child, its y is the reverse of its parent's."})
        .add<std::optional<Strewing>>(placing::scatter)
        .add<std::optional<TerraceUnder>>(placing::level_ground)
        .add({"walk_to", "A character's goal."}, walk.rule)
        .add({"walked_to", "A save writes this in its place, once it has arrived."},
             {{"$ref", "#/$defs/entity/properties/walk_to"}})
        .add({"contacts", "A save writes this, so that no contact is reported twice."}, contacts.rule)
        .add<SavedPlayback>({"playing", "A save writes this, so that its clips go on exactly."})
        .add(script_state, {{"type", "object"}})
        .add<int>({"generator", "A save writes the number of the entity that made it.", "", numbers})
        .rule;
}

Json joint_rule() {
    return ObjectRule()
        .add<std::string>(needed("a", "The name of an entity."))
        .add<std::string>({"b", "The name of another. Without it, a is held to the world."})
        .add_table<JointDef>()
        .add({"state", "A save writes this, so that it goes on exactly as it was."}, {{"type", "object"}})
        .rule;
}

} // namespace

Json scene_rules(const Catalogue& catalogue) {
    Json entities = list_rule(reference("entity"));
    entities["maxItems"] = limits::entities;
    Json joints = list_rule(reference("joint"));
    joints["maxItems"] = limits::joints;
    ObjectRule scene;
    scene.add<std::string>({"$schema", "The path of this schema, for a text editor."})
        .add({"version", "That of the format."}, {{"const", scene_version}})
        .add(needed("surface", "The shape of the world."), reference("surface"))
        .add_table<WorldSettings>()
        .add_table<GameDef>()
        .add<std::string>({"game_folder", "Where its scripts are named from, if that is not its own folder."})
        .add(script_state, {{"type", "object"}})
        .add<View>({"view", "How much of the world shows."})
        .add<Camera>({"camera", "Where it is seen from."})
        .add<std::optional<SkyDef>>({"sky", "The sun, moon, stars and air. Without it, it is always noon."})
        .add<std::optional<MusicDef>>(about_music)
        .add({"ground", "With null there is none."},
             {{"oneOf", Json::array({Json{{"type", "null"}}, reference("ground")})}})
        .add<std::string>({"player", "The name of the character to steer."})
        .add({"timers", "The world's countdowns, by name."}, reference("timers"))
        .add({"plumes", "A save writes this, so that particles go on exactly."},
             list_rule({{"type", "object"}}))
        .add({"meshes", "Triangles, by name."}, by_name_rule(reference("mesh")))
        .add({"prefabs", "Lists of entities, by name."}, by_name_rule(list_rule(reference("member"))))
        .add({"entities", "All that is in the world."}, entities)
        .add({"joints", "They hold entities to each other, or to the world."}, joints);
    Json schema{{"$schema", "https://json-schema.org/draft/2020-12/schema"}, {"title", "An Antipode scene"}};
    schema.update(scene.rule);
    schema["$defs"] = {{"surface", surface_rule(catalogue)},
                       {"place", place_rule()},
                       {"shape", shape_rule()},
                       {"ground", ObjectRule().add_table<Ground>().rule},
                       {"timers", by_name_rule(ObjectRule().add_table<SavedTimer>().rule)},
                       {"mesh", mesh_rule()},
                       {"member", member_rule().rule},
                       {"entity", entity_rule()},
                       {"joint", joint_rule()}};
    return schema;
}

std::string scene_schema(const Catalogue& catalogue) {
    Json schema = scene_rules(catalogue);
    drop_hints(schema);
    return laid_out(schema, [](std::span<const std::string> /*path*/, const Json& rule) {
        return json_text(rule).size() > 200;
    });
}

} // namespace antipode

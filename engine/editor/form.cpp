// Which widget a rule gets, and those for texts and objects.
#include "editor/form.hpp"

#include "assets/bones.hpp"
#include "editor/buttons.hpp"
#include "editor/pane.hpp"
#include "editor/writing.hpp"
#include "scene/values.hpp"
#include "script/game_files.hpp"
#include "ui/theme.hpp"
#include "world/state.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <sstream>

namespace antipode {
namespace {

std::vector<std::string> split_at_commas(const std::string& text) {
    std::vector<std::string> words;
    std::istringstream stream(text);
    for (std::string word; std::getline(stream >> std::ws, word, ',');) {
        word.erase(word.find_last_not_of(' ') + 1);
        if (!word.empty()) words.push_back(word);
    }
    return words;
}

std::vector<std::string> keys_in(const Json* object) {
    std::vector<std::string> keys;
    if (object == nullptr || !object->is_object()) return keys;
    for (const auto& member : object->items()) keys.push_back(member.key());
    return keys;
}

bool lies_under(const Entry& entry, const char* key) {
    return std::ranges::count(entry.sheet.path(), key) > 0;
}

/// Whether a text names something that can be listed.
bool has_choices(const Entry& entry) {
    static const std::set<std::string> keys{"parent", "a",    "b",    "to",   "player", "target",
                                            "prefab", "mesh", "file", "clip", "bone"};
    const bool is_script =
        entry.key == "name" && (lies_under(entry, "script") || lies_under(entry, "scripts"));
    return entry.hints.contains("kind") || is_script || keys.contains(entry.key) ||
           lies_under(entry, "character_clips");
}

} // namespace

// NOLINTBEGIN(misc-no-recursion): the schema is only a few levels deep

const Json& SceneForm::resolved(const Json& rule) const {
    return rule.contains("$ref") ? rules_.at(Json::json_pointer(text_in(rule, "$ref").substr(1))) : rule;
}

Entry SceneForm::entry(const Sheet& sheet, const Json& object_rule, const std::string& key) const {
    const Json& rule = object_rule["properties"][key];
    const Json* const required = member_of(object_rule, "required");
    std::string label = key;
    std::ranges::replace(label, '_', ' ');
    return {sheet,          key,
            label,          resolved(rule),
            rule["$hints"], required != nullptr && std::ranges::count(*required, Json(key)) > 0};
}

std::vector<std::string> SceneForm::entity_names() const {
    std::vector<std::string> names;
    for (const Serial serial : editor_.document().serials()) {
        if (std::string name = text_in(editor_.document().entity(serial), "name"); !name.empty()) {
            names.push_back(std::move(name));
        }
    }
    return names;
}

std::vector<std::string> SceneForm::choices_for(const Entry& entry) {
    const std::string kind = text_in(entry.hints, "kind");
    if (!kind.empty()) return shelf_.files(kind == "image" ? Shelf::Kind::image : Shelf::Kind::sound);
    if (entry.key == "file") return shelf_.files(Shelf::Kind::model);
    if (entry.key == "prefab") return keys_in(editor_.document().find({"prefabs"}));
    if (entry.key == "mesh") return keys_in(editor_.document().find({"meshes"}));
    std::vector<std::string> names;
    if (entry.key == "name") {
        if (lies_under(entry, "scripts")) names = scripting::behaviour_names();
        std::ranges::copy(shelf_.files(Shelf::Kind::script), std::back_inserter(names));
        return names;
    }
    if (entry.key != "clip" && entry.key != "bone" && !lies_under(entry, "character_clips")) {
        return entity_names();
    }
    Entity owner = editor_.live(editor_.primary().value_or(0));
    if (owner && entry.key == "bone" && !lies_under(entry, "clip_layers")) owner = owner.parent();
    const std::optional<Shape> shape = owner ? owner.get(&EntityDef::shape) : std::nullopt;
    if (entry.key == "bone") return shape ? shape->bones() : names;
    for (const Clip& clip : clips_of(model_of(shape))) names.push_back(clip.name);
    return names;
}

/// The least that is valid, or a little more where that would show nothing.
Json SceneForm::first_value(const std::string& key, const Json& rule) {
    static const Json samples = Json::parse(
        R"({"water": {"level": 3}, "link": {"offset": [0, 0, 4]}, "motor": {"speed": 90, "strength": 100},
        "scatter": {"count": 100, "radius": 30, "scale": [0.8, 1.2]}, "wheels": {"position": [0, 0, 0]},
        "colors": {"height": 0, "color": "#7fb35a"}, "layers": {"color": "#8e949c", "slopes": [30, 90]}})");
    if (samples.contains(key)) return samples[key];
    Json in_view = edits::written_place(editor_.world().surface(), place_in_view(editor_.world()));
    in_view.erase("heading");
    if (&rule == &definition("place")) return in_view;
    if (key == "walk_to") return {{"at", in_view}};
    if (key == "terraces") return {{"at", in_view}, {"radius", 5}};
    if (rule.contains("enum")) return rule["enum"][0];
    const std::string type = text_in(rule, "type");
    if (type == "array") {
        return key == "clips" ? Json::array({first_value("", rule["items"])}) : Json::array();
    }
    Json object = Json::object();
    for (const Json& needed : rule.value("required", Json::array())) {
        const Entry inner = entry({editor_.document(), {}}, rule, needed);
        const std::string inner_type = text_in(inner.rule, "type");
        Json& value = object[inner.key];
        if (inner.hints.contains("usual")) {
            value = inner.hints["usual"];
        } else if (inner_type == "string") {
            const std::vector<std::string> names = choices_for(inner);
            value = names.empty() ? "" : names[0];
        } else {
            value = inner_type == "number" ? Json(inner.first_number()) : first_value(inner.key, inner.rule);
        }
    }
    return object;
}

void SceneForm::show_text(const Entry& entry) {
    const std::string kind = text_in(entry.hints, "kind");
    const char* hint = kind == "image" ? "a PNG or JPEG file" : "";
    if (kind == "sound") hint = "a WAV or Ogg file";
    const Json* const value = entry.value();
    const auto take = [&](const std::string& typed) {
        typed.empty() && !entry.hints.contains("usual") ? entry.sheet.erase(entry.key) : entry.set(typed);
        return true;
    };
    entry.text(value != nullptr && value->is_string() ? value->get<std::string>() : "", hint, take,
               has_choices(entry) ? std::function([&] { return choices_for(entry); }) : nullptr);
}

void SceneForm::show_json(const Entry& entry) {
    const Json* const json = entry.value();
    const PathTest is_own =
        entry.key == "data" ? [](std::span<const std::string>) { return true; } : PathTest();
    entry.text(json != nullptr ? json_text(*json, true) : "", "JSON", [&](const std::string& typed) {
        try {
            const std::size_t depth = std::min(entry.sheet.path().size() + 1, limits::nesting);
            typed.empty() ? entry.sheet.erase(entry.key)
                          : entry.set(parse_json(typed, limits::nesting - depth, {.is_own = is_own}));
            return true;
        } catch (const InputError& error) {
            editor_.notice = fmt::format("{}: {}", entry.key, error.what());
            return false;
        }
    });
}

/// Tags, or layers.
void SceneForm::show_words(const Entry& entry) {
    const bool are_layers = entry.hints.contains("kind");
    std::vector<std::string> words;
    for (const Json& item : entry.value() != nullptr ? *entry.value() : Json::array()) {
        words.push_back(item.is_string() ? item.get<std::string>() : json_text(item));
    }
    const std::string joined = fmt::to_string(fmt::join(words, ", "));
    if (split_at_commas(joined) != words) { // one has a comma of its own
        show_json(entry);
        return;
    }
    const bool is_none = are_layers && entry.value() != nullptr && words.empty();
    entry.text(
        is_none ? "none" : joined, are_layers ? "all; or 0, 2, 5; or none" : "words, with commas",
        [&](const std::string& typed) {
            Json list = Json::array();
            for (const std::string& word : split_at_commas(are_layers && typed == "none" ? "" : typed)) {
                list.push_back(are_layers && Json::accept(word) ? Json::parse(word) : Json(word));
            }
            typed.empty() || (are_layers && typed == "all") ? entry.sheet.erase(entry.key) : entry.set(list);
            return true;
        });
}

void SceneForm::show(const Sheet& sheet, const Json& object_rule, const std::string& key) {
    show(entry(sheet, object_rule, key));
}

void SceneForm::show_members(const Sheet& sheet, const Json& object_rule, const std::string& but_for) {
    for (const auto& member : object_rule["properties"].items()) {
        if (member.key() != but_for) show(sheet, object_rule, member.key());
    }
}

void SceneForm::show_object(const Entry& entry, const std::function<void()>& show_inside) {
    const bool is_place = &entry.rule == &definition("place");
    if (entry.is_required || (entry.hints.contains("is_always") && !is_place)) {
        if (!entry.fold()) return;
        show_inside();
        ImGui::TreePop();
    } else if (entry.option([&] { return first_value(entry.key, entry.rule); })) {
        ImGui::Indent();
        show_inside();
        ImGui::Unindent();
    }
}

/// It is turned on by giving it a name or a file.
void SceneForm::show_shorthand(const Entry& entry, const Json& whole) {
    const std::string first = whole["properties"].begin().key();
    const Sheet inner = entry.sheet.inner(entry.key, first);
    const Entry named = this->entry(inner, whole, first);
    const auto take = [&](const std::string& typed) {
        if (typed.empty()) {
            entry.sheet.erase(entry.key);
        } else {
            entry.rule.contains("oneOf") || inner.has(first) ? named.set(typed) : entry.set({{first, typed}});
        }
        return true;
    };
    entry.text(inner.text(first), "none", take, [&] { return choices_for(named); });
    if (!entry.sheet.has(entry.key)) return;
    ImGui::Indent();
    whole["properties"].contains("parameters") ? show_parameters(inner) : show_members(inner, whole, first);
    ImGui::Unindent();
}

Json SceneForm::first_shape(const std::string& type) {
    const auto primitive = std::ranges::find(primitives(), type, &Primitive::name);
    if (primitive != primitives().end()) return sample_of(*primitive);
    if (type == "person") return {{"type", type}};
    const bool is_model = type == "model";
    const std::vector<std::string> names =
        is_model ? shelf_.files(Shelf::Kind::model) : keys_in(editor_.document().find({"meshes"}));
    if (!names.empty()) return {{"type", type}, {is_model ? "file" : "mesh", names[0]}};
    editor_.notice =
        is_model ? "Put a glTF, GLB or OBJ file in the scene's folder first." : "The scene has no meshes.";
    return {};
}

void SceneForm::show_shape(const Entry& entry) {
    const Sheet inner = entry.sheet.inner(entry.key);
    const std::string current = inner.has("type") ? inner.text("type") : "none";
    std::vector<std::string> types{"none"};
    const Json* form = nullptr;
    for (const Json& other : entry.rule["oneOf"]) {
        if (types.emplace_back(other["properties"]["type"]["const"]) == current) form = &other;
    }
    if (const std::optional<std::string> type = entry.word(types, current)) {
        if (*type == "none") entry.sheet.erase(entry.key);
        if (const Json shape = *type == "none" ? Json() : first_shape(*type); !shape.is_null()) {
            entry.set(shape);
        }
    } else if (form != nullptr && entry.sheet.has(entry.key)) {
        ImGui::Indent();
        show_members(inner, *form, "type");
        ImGui::Unindent();
    }
}

void SceneForm::show_place(const Sheet& at) {
    const Surface& surface = editor_.world().surface();
    const bool has_degrees = surface.has_poles() && !at.has("x") && !at.has("y");
    for (const char* key : {has_degrees ? "lat" : "x", has_degrees ? "lon" : "y"}) {
        const Entry plain = entry(at, definition("place"), key);
        Json hints = plain.hints;
        hints["step"] = has_degrees ? std::min(degrees(0.1 / surface.geometry().scale), 0.5) : 0.1;
        show({at, key, plain.label, plain.rule, hints});
    }
    for (const char* key : {"height", "heading", "mirrored"}) {
        show(at, definition("place"), key);
    }
    ImGui::SameLine();
    show(at, definition("place"), "flipped");
}

void SceneForm::show_by_type(const Entry& entry) {
    const Json& rule = entry.rule;
    const std::string type = text_in(rule, "type");
    const std::string item_type = type == "array" ? text_in(rule["items"], "type") : "";
    if (type == "boolean") {
        entry.flag();
    } else if (type == "number" || type == "integer" || rule.contains("minItems")) {
        entry.numbers();
    } else if (text_in(entry.hints, "kind") == "color") {
        ImGui::PushID("switch");
        const bool shows = !entry.hints.contains("is_switch") || entry.option([] { return "#d95b5b"; });
        ImGui::PopID();
        if (shows) entry.color();
    } else if (type == "string") {
        show_text(entry);
    } else if (item_type == "string" || item_type == "integer") {
        show_words(entry);
    } else if (type == "array") {
        show_list(entry);
    } else if (rule.contains("properties")) {
        show_object(entry, [&] { show_members(entry.sheet.inner(entry.key), rule); });
    } else {
        rule.contains("additionalProperties") ? show_by_name(entry) : show_json(entry);
    }
}

void SceneForm::show(const Entry& entry) {
    const Json& rule = entry.rule;
    ImGui::PushID(entry.key.data(), entry.key.data() + entry.key.size());
    if (text_in(entry.hints, "help").starts_with("A save writes")) {
        if (entry.sheet.has(entry.key)) show_json(entry);
    } else if (&rule == &definition("shape")) {
        show_shape(entry);
    } else if (&rule == &definition("place")) {
        show_object(entry, [&] { show_place(entry.sheet.inner(entry.key)); });
    } else if (entry.key == "scripts" && rule.contains("items")) {
        show_scripts(entry.sheet);
    } else if (rule.contains("oneOf") || (entry.key == "voice" && rule.contains("properties"))) {
        show_shorthand(entry, rule.contains("oneOf") ? rule["oneOf"][1] : rule);
    } else if (rule.contains("enum")) {
        const Json* const value = entry.value();
        const auto word =
            entry.word(rule["enum"], value != nullptr && value->is_string() ? value->get<std::string>() : "");
        if (word) entry.set(*word);
    } else {
        show_by_type(entry);
    }
    ImGui::PopID();
}

// NOLINTEND(misc-no-recursion)

} // namespace antipode

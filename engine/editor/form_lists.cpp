// The widgets for lists, and for scripts with their parameters.
#include "editor/form.hpp"

#include "core/color_text.hpp"
#include "editor/buttons.hpp"
#include "editor/writing.hpp"
#include "script/game_files.hpp"
#include "ui/theme.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace antipode {
namespace {

/// At the right of the line.
bool remove_button() {
    ImGui::SameLine(ImGui::GetWindowContentRegionMax().x - em(3.9F));
    return ImGui::SmallButton("remove");
}

std::string summary_of(const Json& item) {
    if (item.is_array()) return std::to_string(item.size());
    for (const char* key : {"name", "clip", "type", "prefab", "texture"}) {
        if (!text_in(item, key).empty()) return text_in(item, key);
    }
    return item.contains("shape") ? text_in(item["shape"], "type") : "";
}

std::string summary_of_list(const Entry& entry) {
    return entry.value() != nullptr ? std::to_string(entry.value()->size()) : "not set";
}

/// One that takes values like the default. A script takes anything where it has declared false.
Json rule_like(const Json& usual) {
    if (usual.is_number()) return {{"type", "number"}};
    if (usual.is_boolean()) return {{"type", "boolean"}};
    if (usual.is_string()) return {{"type", "string"}};
    if (edits::vector_in(&usual)) {
        return {{"type", "array"}, {"items", {{"type", "number"}}}, {"minItems", 3}};
    }
    return Json::object();
}

} // namespace

// NOLINTBEGIN(misc-no-recursion): the schema is only a few levels deep

void SceneForm::add_item(const Entry& entry, const Json& rule) {
    const bool has_items = entry.value() != nullptr && !entry.value()->empty();
    // A copy of the last is in order with the others.
    const bool copies = has_items && entry.key != "terraces" && &rule != &definition("place");
    Json item = copies ? entry.value()->back() : first_value(entry.key, rule);
    if (item.is_object()) item.erase("name");
    if (item.contains("at") && item["at"].is_number()) item["at"] = item["at"].get<double>() + 1;
    if (entry.key == "patrol" && !has_items && entry.sheet.has("at")) {
        const Surface& surface = editor_.world().surface(); // a patrol needs two stops
        const Json first = *entry.sheet.find("at");
        entry.set(Json::array(
            {first,
             edits::written_place(surface, surface.go(edits::read_place(first, surface), {5, 0, 0}))}));
    } else {
        entry.sheet.append(entry.key, item);
    }
}

void SceneForm::show_list(const Entry& entry) {
    const auto count = [&] { return entry.value() != nullptr ? entry.value()->size() : 0; };
    if (!entry.fold(summary_of_list(entry))) return;
    constexpr std::size_t most_shown = 200;
    const std::size_t first = count() - std::min(count(), most_shown);
    if (first > 0) note(fmt::format("These are the last {}.", most_shown));
    const Json& rule = resolved(entry.rule["items"]);
    const Sheet items = entry.sheet.inner(entry.key);
    const Json no_hints = Json::object();
    for (std::size_t i = first; i < count(); ++i) {
        const std::string key = std::to_string(i);
        ImGui::PushID(key.c_str());
        const Entry item{items, key, std::to_string(i + 1), rule, no_hints, true};
        const bool is_group = rule.contains("properties");
        const bool is_open = is_group && item.fold(summary_of(*items.find(key)));
        if (!is_group) show(item);
        const bool is_removed = remove_button();
        if (is_open) {
            &rule == &definition("place") ? show_place(items.inner(key))
                                          : show_members(items.inner(key), rule);
            ImGui::TreePop();
        }
        ImGui::PopID();
        if (is_removed) items.erase(key);
    }
    if (count() < entry.rule.value("maxItems", SIZE_MAX) && ImGui::SmallButton("add one")) {
        add_item(entry, rule);
    }
    ImGui::TreePop();
}

void SceneForm::show_by_name(const Entry& entry) {
    if (!entry.fold(summary_of_list(entry))) return;
    const Json* const all = entry.value(); // only now, as a click on the fold may have removed it
    const Json& rule = resolved(entry.rule["additionalProperties"]);
    const Sheet members = entry.sheet.inner(entry.key);
    std::vector<std::string> names;
    if (all != nullptr && all->is_object()) {
        for (const auto& member : all->items()) names.push_back(member.key());
    }
    const Json hints = Json::object({{"is_always", true}});
    for (const std::string& name : names) {
        ImGui::PushID(name.data(), name.data() + name.size());
        const Entry member{members, name, name, rule, hints};
        if (&rule == &definition("mesh")) {
            member.option([] { return Json(); }); // its triangles are no job for widgets
        } else {
            show_by_type(member);
        }
        ImGui::PopID();
    }
    if (&rule != &definition("mesh")) {
        settled_text_field("##new", "", "a new one's name", [&](const std::string& name) {
            if (!members.has(name)) {
                members.set(name, entry.key == "timers" ? Json{{"wait", 1}} : Json::array());
            }
            return true;
        });
    }
    ImGui::TreePop();
}

/// Stops that are steps from the entity, or names. It works on a copy, as the list may be the script's
/// default.
void SceneForm::show_route(const Entry& entry) {
    if (!entry.fold(std::to_string(entry.value()->size()))) return;
    Json stops = *entry.value();
    for (std::size_t i = 0; i < stops.size(); ++i) {
        ImGui::PushID(static_cast<int>(i));
        if (std::optional<Vec3> step = edits::vector_in(&stops[i])) {
            const auto drag = [&] {
                return ImGui::DragScalarN("##stop", ImGuiDataType_Double, &step->x, 3, 0.05F, nullptr,
                                          nullptr, "%.4g m");
            };
            if (with_decimal_comma(drag)) stops[i] = edits::written_vector(*step);
        } else {
            settled_text_field("##name", text_in(stops, std::to_string(i)), "an entity's name",
                               [&](const std::string& name) {
                                   stops[i] = name;
                                   return true;
                               });
        }
        if (stops.size() > 1 && remove_button()) stops.erase(i);
        ImGui::PopID();
    }
    const Vec3 last = stops.empty() ? Vec3(0) : edits::vector_in(&stops.back()).value_or(Vec3(0));
    if (ImGui::SmallButton("add a stop")) stops.push_back(edits::written_vector(last + Vec3(4, 0, 0)));
    ImGui::SameLine();
    if (ImGui::SmallButton("add a name")) stops.push_back("");
    if (entry.value() != nullptr && stops != *entry.value()) entry.set(stops);
    ImGui::TreePop();
}

void SceneForm::show_parameters(const Sheet& script) {
    const Sheet given = script.inner("parameters");
    std::vector<scripting::Declaration::Parameter> parameters =
        shelf_.declaration(script.text("name")).parameters;
    const Json* const written = script.find("parameters");
    const Json values = written != nullptr && written->is_object() ? *written : Json::object();
    for (const auto& member : values.items()) {
        if (std::ranges::count(parameters, member.key(), &scripting::Declaration::Parameter::name) == 0) {
            parameters.push_back({member.key(), {}, "The script does not seem to declare this."});
        }
    }
    for (const auto& [name, usual, help] : parameters) {
        Json hints{{"help", help}};
        if (!usual.is_null()) hints["usual"] = usual;
        if (usual.is_string() && color_in(usual)) hints["kind"] = "color";
        if (usual.is_string() && name == "sound") hints["kind"] = "sound";
        if (usual.is_number_integer()) hints["step"] = 0.1;
        const bool is_odd = given.has(name) && rule_like(*given.find(name)) != rule_like(usual);
        const Json rule = is_odd ? Json::object() : rule_like(usual);
        std::string label = name;
        std::ranges::replace(label, '_', ' ');
        const Entry entry{given, name, label, rule, hints};
        ImGui::PushID(name.c_str());
        const bool is_route =
            usual.is_array() && !usual.empty() && edits::vector_in(&usual[0]) && entry.value()->is_array();
        is_route ? show_route(entry) : show_by_type(entry);
        ImGui::PopID();
    }
}

void SceneForm::show_scripts(const Sheet& entity) {
    const Sheet scripts = entity.inner("scripts");
    for (std::size_t i = 0; scripts.has(std::to_string(i)); ++i) {
        const Sheet script = scripts.inner(std::to_string(i), "name");
        ImGui::PushID(static_cast<int>(i));
        ImGui::TextUnformatted(script.text("name").c_str());
        tooltip(shelf_.declaration(script.text("name")).about);
        const bool is_removed = remove_button();
        ImGui::Indent();
        show_parameters(script);
        ImGui::Unindent();
        ImGui::PopID();
        if (is_removed) script.remove_from_list();
    }
    if (row_button("add a behaviour", 0, 1)) ImGui::OpenPopup("behaviours");
    ImGui::SetNextWindowSizeConstraints({em(12), 0}, {em(12), em(22)});
    if (!ImGui::BeginPopup("behaviours")) return;
    std::vector<std::string> names = scripting::behaviour_names();
    std::ranges::copy(shelf_.files(Shelf::Kind::script), std::back_inserter(names));
    for (const std::string& name : names) {
        if (list_row(name, false)) entity.append("scripts", name);
        if (ImGui::IsItemHovered()) tooltip(shelf_.declaration(name).about);
    }
    ImGui::EndPopup();
}

// NOLINTEND(misc-no-recursion)

} // namespace antipode

#include "editor/inspector.hpp"

#include "editor/buttons.hpp"
#include "editor/commands.hpp"
#include "editor/names.hpp"
#include "editor/new_scene.hpp"
#include "editor/prefab_edits.hpp"
#include "editor/writing.hpp"
#include "tools/sections.hpp"
#include "ui/theme.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace antipode {
namespace {

using Sections = std::vector<std::pair<std::string, std::vector<std::string>>>;

/// Every key of an entity, under the title of its component.
Sections sections_of(const Json& entity_rule) {
    Sections sections{{"Name", {}}, {"Scripts", {}}, {"Place", {}}, {"Look", {"prefab", "scale"}}};
    const std::map<std::string, std::string> others{
        {"scatter", "Place"}, {"level_ground", "Place"}, {"walk_to", "Character"}};
    const std::set<std::string> shown_apart{"name",     "at",      "parent", "offset", "turn",
                                            "mirrored", "flipped", "prefab", "scale"};
    for (const auto& member : entity_rule["properties"].items()) {
        if (shown_apart.contains(member.key())) continue;
        std::string title = text_in(member.value()["$hints"], "section");
        if (title.empty()) title = others.contains(member.key()) ? others.at(member.key()) : "Data";
        auto section = std::ranges::find(sections, title, &Sections::value_type::first);
        if (section == sections.end()) section = sections.insert(section, {title, {}});
        section->second.push_back(member.key());
    }
    return sections;
}

/// A dot marks one in which the scene sets something.
bool marked_section(const std::string& title, bool is_marked, bool starts_open) {
    return section(fmt::format("{}{}###{}", title, is_marked && !starts_open ? "  •" : "", title),
                   starts_open);
}

/// False, with the reason on the HUD, if it fails.
bool succeeds(const Workbench& bench, const std::function<void()>& work) {
    bool has_worked = false;
    attempt(bench.game, [&] {
        work();
        has_worked = true;
    });
    return has_worked;
}

void inspect_location(const Workbench& bench, Editor& editor, SceneForm& form, const Sheet& sheet) {
    const Json& rule = form.definition("entity");
    const auto take_parent = [&](const std::string& name) {
        return succeeds(bench, [&] {
            const std::optional<Serial> named = editor.preview().serial_of(editor.world().find(name).id());
            if (!name.empty() && !named) refuse("parent", in_quotes(name), "the name of an entity");
            edits::set_parent(editor, std::vector(editor.selection), named);
        });
    };
    ImGui::PushID("parent");
    Entry parent = form.entry(sheet, rule, "parent");
    parent.reset = [&] { take_parent(""); };
    parent.text(sheet.text("parent"), "none", take_parent, [&] { return form.entity_names(); });
    ImGui::PopID();
    if (!sheet.has("parent")) {
        ImGui::PushID("at");
        form.show_place(sheet.inner("at"));
        ImGui::PopID();
        return;
    }
    for (const char* key : {"offset", "turn", "mirrored", "flipped"}) form.show(sheet, rule, key);
}

void inspect_joints(const Workbench& bench, Editor& editor, SceneForm& form, const std::string& name) {
    Document& document = editor.document();
    std::vector<std::string> own;
    const Json* const joints = document.find({"joints"});
    const edits::Renaming names{{name, name}};
    for (std::size_t i = 0; joints != nullptr && !name.empty() && i < joints->size(); ++i) {
        if (edits::renamed(names, text_in((*joints)[i], "a")) ||
            edits::renamed(names, text_in((*joints)[i], "b"))) {
            own.push_back(std::to_string(i));
        }
    }
    if (!marked_section("Joints", !own.empty(), false)) return;
    for (const std::string& number : own) {
        ImGui::PushID(number.c_str());
        form.show_members(Sheet(document, {"joints", number}), form.definition("joint"));
        const bool is_removed = row_button("remove this joint", 0, 1);
        ImGui::PopID();
        if (is_removed) {
            document.erase({"joints", number});
            break;
        }
    }
    if (row_button(editor.selection.size() > 1 ? "join the last two selected" : "join it to the world", 0,
                   1)) {
        attempt(bench.game, [&] { edits::join_selection(editor); });
    }
    tooltip("To join two entities, select the one that holds, and then with Shift the one that moves.");
}

void show_entity_buttons(const Workbench& bench, Editor& editor, const Sheet& sheet, Serial serial) {
    const bool is_player =
        sheet.has("name") && sheet.text("name") == text_in(editor.document().json(), "player");
    if (sheet.has("prefab") && !sheet.has("scatter")) {
        if (row_button("unpack its prefab", 0, 1)) {
            attempt(bench.game, [&] { edits::unpack_prefab(editor, serial); });
        }
        tooltip("Its members become entities that you can edit. To change the prefab itself, then select "
                "this one again, "
                "click prefab, and give the same name.");
    }
    if (sheet.has("scatter")) {
        if (row_button("make its copies separate entities", 0, 1)) {
            attempt(bench.game, [&] { edits::unpack_scatter(editor, serial); });
        }
    } else if (row_button(is_player ? "this is the player" : "make it the player", 0, 1, !is_player)) {
        attempt(bench.game, [&] { edits::make_player(editor, serial); });
    }
}

void inspect_surface(const Workbench& bench, Editor& editor) {
    std::vector<std::string> types;
    for (const SurfaceType& type : editor.catalogue().types()) types.push_back(type.name);
    const Surface& surface = editor.world().surface();
    const auto current =
        static_cast<std::size_t>(std::ranges::find(types, surface.type().name) - types.begin());
    if (const auto chosen = choice("type", types, current); chosen && *chosen != current) {
        attempt(bench.game, [&] {
            edits::change_surface(editor.document(), surface,
                                  first_surface(editor.catalogue().types()[*chosen]));
        });
    }
    show_surface_fields(bench);
}

void inspect_ground(Editor& editor, SceneForm& form) {
    const Sheet scene(editor.document(), {});
    const Json* const ground = scene.find("ground");
    if (bool is_there = ground == nullptr || !ground->is_null();
        ImGui::Checkbox("there is ground", &is_there)) {
        is_there ? scene.erase("ground") : scene.set("ground", nullptr);
    } else if (is_there) {
        form.show_members(scene.inner("ground"), form.definition("ground"));
    }
}

} // namespace

void inspect_entity(const Workbench& bench, Editor& editor, SceneForm& form) {
    static const Sections sections = sections_of(form.definition("entity"));
    const Serial serial = editor.primary().value();
    Document& document = editor.document();
    constexpr std::size_t most_at_once = 1000;
    if (editor.selection.size() > most_at_once) {
        note(fmt::format("{} are selected. The inspector changes {} at most.", editor.selection.size(),
                         most_at_once));
        return;
    }
    std::vector<JsonPath> others;
    for (const Serial other : editor.selection) {
        if (other != serial) others.push_back(document.path_of(other));
    }
    if (!others.empty()) {
        note(fmt::format("Changes go to all {} that are selected.", editor.selection.size()));
    }
    const Sheet sheet(document, document.path_of(serial), std::move(others));
    const Json& rule = form.definition("entity");
    const auto id = static_cast<int>(serial);

    ImGui::PushID(id);
    form.entry(sheet, rule, "name").text(sheet.text("name"), "", [&](const std::string& name) {
        return succeeds(bench, [&] { edits::rename(editor, serial, name); });
    });
    ImGui::PopID();
    for (const auto& [title, keys] : sections) {
        const bool is_marked =
            std::ranges::any_of(keys, [&](const std::string& key) { return sheet.has(key); });
        const bool starts_open = title == "Scripts" || title == "Place" || title == "Look";
        // A section stays open from one entity to the next.
        if (title != "Name" &&
            !marked_section(title == "Scripts" ? "Behaviours" : title, is_marked, starts_open)) {
            continue;
        }
        ImGui::PushID(id);
        if (title == "Place") inspect_location(bench, editor, form, sheet.alone());
        for (const std::string& key : keys) form.show(sheet, rule, key);
        ImGui::PopID();
    }
    inspect_joints(bench, editor, form, sheet.text("name"));
    ImGui::Spacing();
    show_entity_buttons(bench, editor, sheet, serial); // last, as it may remove the entity
}

void inspect_world(const Workbench& bench, Editor& editor, SceneForm& form, const Json& rules) {
    const Sheet scene(editor.document(), {});
    std::set<std::string> shown{"version", "surface", "ground", "view", "entities"};
    const auto show = [&](bool is_open, std::initializer_list<const char*> keys) {
        for (const char* key : keys) {
            shown.insert(key);
            if (is_open) form.show(scene, rules, key);
        }
    };
    show(section("Game"), {"title", "icon", "player", "script", "music", "gravity"});
    if (section("Surface")) inspect_surface(bench, editor);
    if (section("Ground")) inspect_ground(editor, form);
    const bool shows_sky = section("Sky");
    show(shows_sky, {"sky"});
    if (bool is_day = editor.is_always_day();
        shows_sky && scene.has("sky") && ImGui::Checkbox("daylight while editing", &is_day)) {
        editor.set_always_day(is_day);
    }
    const bool shows_view = section("View and camera", false);
    if (shows_view) {
        show_view(bench);
        form.show(scene.inner("view"), rules["properties"]["view"], "seams");
        if (row_button("start the camera here", 0, 1)) edits::keep_camera(editor);
    }
    show(shows_view, {"camera"});
    if (!section("Prefabs, joints and the rest", false)) return;
    show(true, {"prefabs", "joints", "meshes"});
    for (const auto& member : rules["properties"].items()) {
        if (!shown.contains(member.key())) form.show(scene, rules, member.key());
    }
}

} // namespace antipode

#include "editor/tabs.hpp"

#include "assets/channels.hpp"
#include "editor/buttons.hpp"
#include "editor/palette.hpp"
#include "ui/theme.hpp"

#include <fmt/format.h>

namespace antipode {
namespace {

/// The scene's own, then the ready ones that it lacks.
std::vector<std::string> prefab_names(const Document& document) {
    std::vector<std::string> names;
    if (const Json* const own = document.find({"prefabs"})) {
        for (const auto& prefab : own->items()) names.push_back(prefab.key());
    }
    for (const auto& prefab : ready_prefabs().items()) {
        if (document.find({"prefabs", prefab.key()}) == nullptr) names.push_back(prefab.key());
    }
    return names;
}

Json prefab_if_ready(const std::string& name) {
    return ready_prefabs().contains(name) ? Json::object({{name, ready_prefabs()[name]}}) : Json::object();
}

void pick_up(Toolbox& toolbox, const edits::Thing& thing) {
    const bool was_held =
        toolbox.held && toolbox.held->kind == thing.kind && toolbox.held->entity == thing.entity;
    toolbox.put_down();
    if (!was_held) toolbox.held = thing;
}

void show_things(Toolbox& toolbox, const char* title, const std::vector<edits::Thing>& things) {
    ImGui::PushID(title);
    ImGui::TextDisabled("%s", title);
    for (int index = 0; const edits::Thing& thing : things) {
        const bool is_held =
            toolbox.held && toolbox.held->kind == thing.kind && toolbox.held->entity == thing.entity;
        if (row_button(thing.kind, index++ % 4, 4, true, is_held)) pick_up(toolbox, thing);
        if (!ImGui::IsItemHovered()) continue;
        const Json script = thing.entity.value("scripts", Json::array({""}))[0];
        const std::string name = script.is_string() ? script.get<std::string>() : text_in(script, "name");
        tooltip(name.empty() ? thing.kind : toolbox.shelf.declaration(name).about);
    }
    ImGui::PopID();
}

void show_files(const Workbench& bench, Editor& editor, Toolbox& toolbox) {
    struct Group {
        Shelf::Kind kind;
        const char* title;
        const char* use;
    };
    using enum Shelf::Kind;
    for (const auto& [kind, title, use] :
         {Group{model, "Models", "Click one, and then the ground."},
          {image, "Images", "Click one to cover the selection, or else the ground."},
          {sound, "Sounds", "Click one to give it to the selection, or else to make it the music."},
          {script, "Scripts", "Click one to give it to the selection, or else to the scene."}}) {
        const std::vector<std::string>& files = toolbox.shelf.files(kind);
        if (!ImGui::TreeNode(title, "%s: %zu", title, files.size())) continue;
        note(files.empty() ? "Put them in the scene's folder, or drop one on the window." : use);
        const std::string held =
            toolbox.held ? text_in(toolbox.held->entity.value("shape", Json()), "file") : "";
        const std::optional<std::string> clicked = list_rows(files, held);
        ImGui::TreePop();
        if (!clicked) continue;
        const std::filesystem::path file = toolbox.shelf.locate(kind, *clicked);
        attempt(bench.game, [&, is_model = kind == model] {
            check_utf8("the file's name", *clicked);
            is_model ? pick_up(toolbox,
                               {file.stem().string(), {{"shape", {{"type", "model"}, {"file", *clicked}}}}})
                     : edits::add_file(editor, file, place_in_view(bench.world));
        });
    }
}

void show_paint(EditorBrush& brush) {
    if (bool takes_off = !brush.color; ImGui::Checkbox("take paint off", &takes_off)) {
        brush.color = takes_off ? std::nullopt : EditorBrush().color;
    }
    glm::vec3 parts(unit_channels(brush.color.value_or(Color())));
    if (brush.color && ImGui::ColorEdit3("color", &parts.x,
                                         ImGuiColorEditFlags_DisplayHex | ImGuiColorEditFlags_NoOptions)) {
        brush.color = color_from_channels(parts);
    }
}

void show_scattering(const Document& document, EditorBrush& brush) {
    const std::vector<std::string> names = prefab_names(document);
    const bool erases = brush.kind == EditorBrush::Kind::erase;
    if (!erases && std::ranges::count(names, brush.prefab) == 0) brush.prefab = names.front();
    if (ImGui::BeginCombo("prefab", brush.prefab.empty() ? "any with no name" : brush.prefab.c_str())) {
        if (erases && list_row("any with no name", brush.prefab.empty())) brush.prefab.clear();
        brush.prefab = list_rows(names, brush.prefab).value_or(brush.prefab);
        ImGui::EndCombo();
    }
    brush.prefabs = prefab_if_ready(brush.prefab);
    if (!erases) slider("spacing", brush.spacing, {0.3, 30});
}

} // namespace

void show_things_to_add(const Workbench& bench, Editor& editor, Toolbox& toolbox) {
    for (const PaletteGroup& group : palette()) show_things(toolbox, group.title, group.things);
    std::vector<edits::Thing> prefabs;
    for (const std::string& name : prefab_names(editor.document())) {
        prefabs.push_back({name, {{"prefab", name}}, prefab_if_ready(name)});
    }
    show_things(toolbox, "Prefabs", prefabs);
    ImGui::TextDisabled("In the game's folder");
    show_files(bench, editor, toolbox);
}

void show_brushes(Editor& editor, Toolbox& toolbox) {
    using enum EditorBrush::Kind;
    constexpr std::array<std::pair<const char*, const char*>, 7> kinds{
        {{"raise", "It builds hills. Hold it still to go higher."},
         {"lower", "It digs hollows. Hold it still to go deeper."},
         {"smooth", "It wears away bumps that are smaller than itself."},
         {"level", "It brings the ground to the height at which you press it."},
         {"paint", "It colours the ground."},
         {"scatter", "It plants a prefab wherever there is room, but not in water or on cliffs."},
         {"erase", "It removes prefabs."}}};
    EditorBrush& brush = toolbox.brush;
    for (std::size_t i = 0; i < kinds.size(); ++i) {
        const auto kind = static_cast<EditorBrush::Kind>(i);
        const bool is_held = toolbox.is_brushing && brush.kind == kind;
        if (row_button(kinds.at(i).first, static_cast<int>(i % 4), 4, true, is_held)) {
            toolbox.put_down();
            toolbox.is_brushing = !is_held;
            if (kind == erase) brush.prefab.clear();
            brush.kind = kind;
        }
    }
    note(toolbox.is_brushing ? kinds.at(static_cast<std::size_t>(brush.kind)).second
                             : "Choose a brush, and drag it over the ground in either view.");
    if (!toolbox.is_brushing) return;
    Range radii = brush_radii(editor.world());
    if (brush.kind > paint) radii.min = std::min(radii.min, 0.5);
    brush.radius = std::clamp(brush.radius, radii.min, radii.max);
    slider("radius", brush.radius, radii);
    if (brush.kind != erase) slider("strength", brush.strength, {0.05, 1}, "");
    if (brush.kind == paint) show_paint(brush);
    if (brush.kind > paint) show_scattering(editor.document(), brush);
}

} // namespace antipode

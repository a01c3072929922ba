#include "editor/editor_panel.hpp"

#include "editor/inspector.hpp"
#include "editor/pane.hpp"
#include "scene/values.hpp"
#include "tools/read_out.hpp"
#include "tools/sections.hpp"
#include "ui/theme.hpp"

#include <fmt/format.h>
#include <glm/geometric.hpp>

#include <array>

namespace antipode {
namespace {

/// The `index`-th of a row of `count` buttons.
bool row_button(const char* label, int index, int count, bool is_enabled = true) {
    const float gap = ImGui::GetStyle().ItemInnerSpacing.x;
    if (index > 0) ImGui::SameLine(0, gap);
    const float width = (ImGui::GetContentRegionAvail().x + gap) / static_cast<float>(count - index) - gap;
    ImGui::BeginDisabled(!is_enabled);
    const bool clicked = ImGui::Button(label, {width, 0});
    ImGui::EndDisabled();
    return clicked;
}

std::vector<std::pair<std::string, Json>> brushes_for(const Json& scene) {
    constexpr std::array colors{"#d9a05b", "#8899aa", "#d95b5b", "#2f7d4f", "#5b8bd9"};
    std::vector<std::pair<std::string, Json>> brushes;
    for (const Primitive& primitive : primitives()) {
        const char* const color = colors.at(brushes.size() % colors.size());
        brushes.emplace_back(primitive.name, Json{{"shape", sample_of(primitive)}, {"color", color}});
    }
    brushes.emplace_back(
        "person",
        Json{{"shape", {{"type", "person"}}}, {"color", "#e8643c"}, {"body", "character"}, {"mass", 70}});
    if (!scene.contains("prefabs")) return brushes;
    for (const auto& prefab : scene["prefabs"].items()) {
        brushes.emplace_back(prefab.key(), Json{{"prefab", prefab.key()}});
    }
    return brushes;
}

void show_brushes(const Workbench& bench, Editor& editor) {
    ImGui::TextDisabled(editor.brush ? "Click the ground. With Shift, place many."
                                     : "Choose a thing to place:");
    for (int index = 0; const auto& brush : brushes_for(editor.document().json())) {
        const bool is_held = editor.brush == brush;
        ImGui::PushID(brush.second.contains("prefab") ? "prefab" : "solid");
        ImGui::PushStyleColor(ImGuiCol_Button,
                              ImGui::GetColorU32(is_held ? ImGuiCol_ButtonActive : ImGuiCol_FrameBg));
        if (row_button(brush.first.c_str(), index++ % 4, 4)) {
            editor.brush = is_held ? std::nullopt : std::optional(brush);
        }
        ImGui::PopStyleColor();
        ImGui::PopID();
    }
    std::array<char, 4096> path{};
    ImGui::SetNextItemWidth(-1);
    if (ImGui::InputTextWithHint("##model", "drop a model file, or type its path", path.data(), path.size(),
                                 ImGuiInputTextFlags_EnterReturnsTrue) &&
        path[0] != 0) {
        attempt(bench.game, [&] {
            editor.add_file(editor.document().file().parent_path() / path.data(), place_in_view(bench.world));
        });
    }
}

std::string title_of(const Json& entity, int number) {
    const std::string kind =
        entity.value("prefab", entity.contains("shape") ? entity["shape"].value("type", "") : "origin");
    const std::string name = entity.value("name", "");
    const std::string title = name.empty() ? fmt::format("{} [{}]", kind, number) : name;
    return entity.contains("scatter") ? fmt::format("{} × {}", title, entity["scatter"].value("count", 0))
                                      : title;
}

/// Puts the camera where it has a good view of the selection.
void visit(Editor& editor) {
    World& world = editor.world();
    const Entity entity = editor.live();
    if (!entity) return;
    const Metres away = std::min(6 + (entity.def().shape ? 1.5 * glm::length(entity.def().shape->size()) : 6),
                                 world.surface().lap() / 4);
    Camera camera = world.camera();
    camera.at = world.place(entity.offset({0, 0.6 * away, away}, 180));
    camera.pitch = -25;
    world.set_camera(camera);
}

void show_list(Editor& editor) {
    const Json& scene = editor.document().json();
    if (!ImGui::BeginListBox("##entities", {-1, em(8)})) return;
    ImGuiListClipper clipper;
    clipper.Begin(scene.contains("entities") ? static_cast<int>(scene["entities"].size()) : 0);
    while (clipper.Step()) {
        for (int row = clipper.DisplayStart; row < clipper.DisplayEnd; ++row) {
            const auto number = static_cast<std::size_t>(row);
            const float left = ImGui::GetCursorPosX();
            if (ImGui::Selectable(fmt::format("##{}", row).c_str(), editor.selected == number)) {
                editor.selected = number;
            }
            if (ImGui::IsItemHovered() && ImGui::IsMouseDoubleClicked(ImGuiMouseButton_Left)) visit(editor);
            ImGui::SameLine(left);
            ImGui::TextUnformatted(title_of(scene["entities"][number], row).c_str());
        }
    }
    // A selection that was made elsewhere is scrolled to.
    int& shown = *ImGui::GetStateStorage()->GetIntRef(ImGui::GetID("shown"), -1);
    const int selected = editor.selected ? static_cast<int>(*editor.selected) : -1;
    if (std::exchange(shown, selected) != selected && selected >= 0 && !ImGui::IsWindowHovered()) {
        ImGui::SetScrollY(static_cast<float>(selected - 2) * ImGui::GetTextLineHeightWithSpacing());
    }
    ImGui::EndListBox();
}

void show_entities(const Workbench& bench, Editor& editor) {
    show_brushes(bench, editor);
    show_list(editor);
    const bool has_selection = editor.authored() != nullptr;
    if (row_button("go to", 0, 3, has_selection)) visit(editor);
    if (row_button("duplicate", 1, 3, has_selection)) editor.duplicate();
    if (row_button("delete", 2, 3, has_selection)) editor.remove();
    inspect_entity(editor);
}

std::pair<const char*, const char*> wording_of(Editor::Question question) {
    switch (question) {
    case Editor::Question::close:
        return {"The scene has changes that are not saved.", "close without saving"};
    case Editor::Question::drop_comments:
        return {"The file has comments, which saving will remove.", "save without them"};
    case Editor::Question::overwrite:
        return {"The file was changed elsewhere. Saving will replace those changes.", "save over them"};
    default:
        return {"The file was changed elsewhere, and you have changes that are not saved.", "load the file"};
    }
}

KeyHelp editing_keys(const Workbench& bench) {
    return {{walking_keys(bench), "fly"},
            {"drag", "move or look"},
            {"[ ]", "turn"},
            {"- =", "resize"},
            {climbing_keys(bench), "down, up"},
            {"right drag", "look"},
            {"Ctrl+D", "duplicate"},
            {"Delete", "delete"},
            {"Ctrl+Z", "undo"},
            {"Ctrl+Y", "redo"},
            {"Ctrl+S", "save the scene"},
            {"Ctrl+E", "play"},
            {"F12", "screenshot"}};
}

void show_editing(const Workbench& bench, Editor& editor) {
    Document& document = editor.document();
    if (row_button("play", 0, 4)) editor.set_editing(false);
    if (row_button("undo", 1, 4, document.can_undo())) document.undo();
    if (row_button("redo", 2, 4, document.can_redo())) document.redo();
    if (row_button(document.is_unsaved() ? "save *###save" : "save###save", 3, 4)) {
        attempt(bench.game, [&] { editor.save(); });
    }
    if (!ImGui::BeginTabBar("tabs")) return;
    if (ImGui::BeginTabItem("Entities")) {
        show_entities(bench, editor);
        ImGui::EndTabItem();
    }
    if (ImGui::BeginTabItem("World and keys")) {
        inspect_world(editor);
        if (ImGui::Button("start the camera here", {-1, 0})) editor.keep_camera();
        if (section("Surface")) show_surface_fields(bench);
        if (section("View")) show_view(bench);
        if (section("Keys")) show_keys(editing_keys(bench));
        ImGui::EndTabItem();
    }
    ImGui::EndTabBar();
}

} // namespace

void show_editor_sections(const Workbench& bench, Editor& editor) {
    if (editor.is_editing()) {
        show_editing(bench, editor);
        return;
    }
    if (ImGui::Button("edit the scene (Ctrl+E)", {-1, 0})) editor.set_editing(true);
    show_play_sections(bench);
}

Remarks remarks_on_scene(const Workbench& bench, const Editor& editor) {
    Remarks remarks =
        editor.is_editing() ? remarks_on(bench, "editing", editing_keys(bench)) : remarks_on_play(bench);
    if (!editor.problem.empty()) remarks.problem = editor.problem + "\nThis is the last world that loaded.";
    return remarks;
}

void show_question(const Workbench& bench, Editor& editor) {
    using enum Editor::Question;
    const Editor::Question question = editor.question;
    if (question != none) ImGui::OpenPopup("Question");
    ImGui::SetNextWindowPos(ImGui::GetMainViewport()->GetCenter(), ImGuiCond_Always, {0.5F, 0.5F});
    ImGui::SetNextWindowSize({em(26), 0});
    if (!ImGui::BeginPopupModal("Question", nullptr, ImGuiWindowFlags_NoDecoration)) return;
    const auto [text, answer] = wording_of(question);
    ImGui::TextWrapped("%s", text);
    ImGui::Spacing();
    const int count = question == close ? 3 : 2;
    const bool agrees = row_button(answer, 0, 2);
    const bool saves = question == close && row_button("save", 1, count);
    const bool declines = row_button(question == reload ? "keep my changes" : "cancel", count - 1, count);
    if (agrees || saves || declines || question == none) {
        editor.question = none;
        ImGui::CloseCurrentPopup();
    }
    ImGui::EndPopup();
    attempt(bench.game, [&] {
        if (agrees && question == reload) editor.reload();
        if (saves || (agrees && (question == drop_comments || question == overwrite))) editor.save(agrees);
    });
    bench.game.finished = bench.game.finished || (question == close && agrees);
    editor.closes_once_saved = saves || (editor.closes_once_saved && (agrees || editor.question != none));
}

} // namespace antipode

#include "editor/editor_panel.hpp"

#include "core/system.hpp"
#include "editor/buttons.hpp"
#include "editor/copies.hpp"
#include "editor/inspector.hpp"
#include "editor/prefab_edits.hpp"
#include "editor/tabs.hpp"
#include "editor/user_files.hpp"
#include "scene/schema.hpp"
#include "tools/sections.hpp"
#include "ui/theme.hpp"

namespace antipode {
namespace {

constexpr float property_label_ems = 7.6F;

struct QuestionWording {
    const char* text;
    const char* yes;
    const char* no;
};

QuestionWording wording_of(Editor::Question question) {
    using enum Editor::Question;
    switch (question) {
    case leave: return {"The scene has changes that are not saved.", "go on without saving", "cancel"};
    case drop_comments:
        return {"The file has comments, which saving will remove.", "save without them", "cancel"};
    case overwrite:
        return {"The file was changed elsewhere. Saving will replace those changes.", "save over them",
                "cancel"};
    case recover:
        return {"This scene had changes that were not saved when it was last open.", "bring them back",
                "throw them away"};
    default:
        return {"The file was changed elsewhere, and you have changes that are not saved.", "load the file",
                "keep my changes"};
    }
}

/// A part of the panel that scrolls by itself.
void in_pane(const char* id, float height, const std::function<void()>& show) {
    ImGui::BeginChild(id, {0, height});
    ImGui::PushItemWidth(-em(property_label_ems));
    ImGui::PushStyleVar(ImGuiStyleVar_IndentSpacing, em(0.7F));
    // A click types into a number, and a drag changes it.
    const bool typed_at_a_click = std::exchange(ImGui::GetIO().ConfigDragClickToInputText, true);
    show();
    ImGui::GetIO().ConfigDragClickToInputText = typed_at_a_click;
    ImGui::PopStyleVar();
    ImGui::PopItemWidth();
    ImGui::EndChild();
}

void show_step(const char* id, double& step, Range range, const char* format) {
    ImGui::SameLine();
    ImGui::SetNextItemWidth(em(3.1F));
    const bool typed_at_a_click = std::exchange(ImGui::GetIO().ConfigDragClickToInputText, true);
    with_decimal_comma([&] {
        return ImGui::DragScalar(id, ImGuiDataType_Double, &step, static_cast<float>(step / 50), &range.min,
                                 &range.max, format, ImGuiSliderFlags_AlwaysClamp);
    });
    ImGui::GetIO().ConfigDragClickToInputText = typed_at_a_click;
    if (!range.contains(step)) step = range.min;
    ImGui::SameLine();
}

} // namespace

KeyHelp editing_keys(const Workbench& bench, const Toolbox& toolbox) {
    KeyHelp help{{walking_keys(bench), "fly"},
                 {climbing_keys(bench), "down, up"},
                 {"right drag", "look"},
                 {"Ctrl+E", "play"},
                 {"wheel", "forward, back"},
                 {"click", "select; with Shift, several"},
                 {"Shift+drag", "select all in a box"},
                 {"Ctrl+A", "select all"},
                 {"F", "go to the selection"},
                 {"drag", "move it, or a handle"},
                 {"1 2 3", "handles: move, turn, resize"},
                 {"[ ]", "turn"},
                 {"- =", "resize"},
                 {"Ctrl+C X V", "copy, cut, paste"},
                 {"Ctrl+D", "duplicate"},
                 {"Delete", "delete"},
                 {"Ctrl+Z Y", "undo, redo"},
                 {"Ctrl+N O S", "new, open, save"},
                 {"Ctrl+Shift+S", "save as"},
                 {"F12", "screenshot"}};
    if (toolbox.held) {
        help.insert(help.begin(),
                    {{"click", "place it"}, {"Shift+click", "place several"}, {"Esc", "put it back"}});
    }
    if (toolbox.is_brushing) {
        help.insert(help.begin(),
                    {{"drag", "brush"}, {"- =", "its size"}, {"Esc", "put it back"}, {"right drag", "look"}});
    }
    return help;
}

void EditorPanel::ask_for_file(FileDialog::Purpose purpose) {
    const auto open = [this, purpose] { toolbox_.dialog.open(purpose, editor_.document().file()); };
    if (purpose == FileDialog::Purpose::create || purpose == FileDialog::Purpose::open) {
        editor_.leave(open);
    } else if (purpose == FileDialog::Purpose::export_game && editor_.document().is_unsaved()) {
        editor_.save(open); // it is the file that is exported
    } else {
        open();
    }
}

void EditorPanel::show_file_menu() {
    using enum FileDialog::Purpose;
    if (ImGui::MenuItem("New game", "Ctrl+N")) ask_for_file(create);
    if (ImGui::MenuItem("Open", "Ctrl+O")) ask_for_file(open);
    if (ImGui::MenuItem("Save as", "Ctrl+Shift+S")) ask_for_file(save_as);
    // A browser has no runtimes to export with.
    if (has_threads() && ImGui::MenuItem("Export")) ask_for_file(export_game);
    ImGui::Separator();
    ImGui::TextDisabled("Recent");
    if (const auto scene = show_recent_scenes(recent_)) {
        editor_.leave([this, scene] { editor_.open(*scene); });
    }
}

void EditorPanel::show_bar(const Workbench& bench) {
    Document& document = editor_.document();
    if (row_button("file", 0, 5)) {
        recent_ = recent_scenes();
        ImGui::OpenPopup("file menu");
    }
    ImGui::SetNextWindowSize({em(17), 0});
    const bool has_menu = ImGui::BeginPopup("file menu");
    attempt(bench.game, [&] {
        if (has_menu) show_file_menu();
    });
    if (has_menu) ImGui::EndPopup();
    if (row_button("save", 1, 5, true, document.is_unsaved())) attempt(bench.game, [&] { editor_.save(); });
    if (row_button("undo", 2, 5, document.can_undo())) document.undo();
    if (row_button("redo", 3, 5, document.can_redo())) document.redo();
    if (row_button("play", 4, 5)) editor_.set_editing(false);
    editor_.follow_edits();
    constexpr std::array modes{"move (1)", "turn (2)", "resize (3)"};
    for (std::size_t i = 0; i < modes.size(); ++i) {
        const auto mode = static_cast<HandleMode>(i);
        if (row_button(modes.at(i), static_cast<int>(i), 3, true,
                       mode == toolbox_.mode && !toolbox_.held && !toolbox_.is_brushing)) {
            toolbox_.mode = mode;
            toolbox_.put_down();
        }
    }
}

void EditorPanel::show_snapping() {
    Snapping& snapping = toolbox_.snapping;
    ImGui::Checkbox("grid", &snapping.to_grid);
    tooltip("What you place or drag lines up with the nearest entity, in steps of this length.");
    show_step("##cell", snapping.cell, {0.01, 1000}, "%.3g m");
    ImGui::Checkbox("angle", &snapping.to_angles);
    tooltip("It turns and tilts in steps of this angle.");
    show_step("##angle", snapping.angle, {1, 180}, "%.3g°");
    ImGui::Checkbox("stack", &snapping.stacks);
    tooltip("It lands on the solid under the cursor, and not only on the ground.");
}

void EditorPanel::show_selection(const Workbench& bench) {
    ImGui::Separator();
    if (!editor_.primary()) {
        note("Click an entity to see and change all about it.");
        return;
    }
    attempt(bench.game, [&] {
        if (row_button("go to", 0, 4)) edits::visit(editor_);
        if (row_button("duplicate", 1, 4)) edits::duplicate(editor_);
    });
    const bool asks_for_name = row_button("prefab", 2, 4);
    tooltip("Makes a prefab of the selection, which can then be placed and scattered.");
    if (row_button("delete", 3, 4)) edits::remove(editor_, std::vector(editor_.selection));
    if (asks_for_name) ImGui::OpenPopup("prefab name");
    if (ImGui::BeginPopup("prefab name")) {
        if (asks_for_name) ImGui::SetKeyboardFocusHere();
        ImGui::SetNextItemWidth(em(14));
        if (text_field("##name", prefab_name_, "its name, and then Enter")) {
            attempt(bench.game, [&] { edits::make_prefab(editor_, std::exchange(prefab_name_, {})); });
            ImGui::CloseCurrentPopup();
        }
        ImGui::EndPopup();
    }
    in_pane("inspector", 0, [&] {
        SceneForm form(editor_, toolbox_.shelf, rules_);
        if (editor_.primary()) inspect_entity(bench, editor_, form);
    });
}

void EditorPanel::show(const Workbench& bench) {
    if (rules_.is_null()) rules_ = scene_rules(editor_.catalogue());
    show_bar(bench);
    show_snapping();
    if (!ImGui::BeginTabBar("tabs")) return;
    const float room = ImGui::GetContentRegionAvail().y;
    const float upper = editor_.primary() ? std::min(0.42F * room, em(18)) : room - em(2);
    const auto tab = [&](const char* title, bool has_inspector, const std::function<void()>& contents) {
        if (!ImGui::BeginTabItem(title)) return false;
        in_pane(title, has_inspector ? upper : 0, contents);
        ImGui::EndTabItem();
        return has_inspector;
    };
    bool has_inspector = tab("Add", true, [&] { show_things_to_add(bench, editor_, toolbox_); });
    has_inspector = tab("Entities", true, [&] { tree_.show(bench, editor_); }) || has_inspector;
    bool shows_brushes = false;
    tab("Brushes", false, [&] {
        shows_brushes = true;
        show_brushes(editor_, toolbox_);
    });
    toolbox_.is_brushing = toolbox_.is_brushing && shows_brushes;
    tab("World", false, [&] {
        SceneForm form(editor_, toolbox_.shelf, rules_);
        inspect_world(bench, editor_, form, rules_);
    });
    tab("Keys", false, [&] { show_keys(editing_keys(bench, {})); });
    ImGui::EndTabBar();
    if (has_inspector) show_selection(bench);
}

void show_question(const Workbench& bench, Editor& editor) {
    const Editor::Question question = editor.question();
    if (question != Editor::Question::none && !ImGui::IsPopupOpen("Question")) ImGui::OpenPopup("Question");
    ImGui::SetNextWindowPos(ImGui::GetMainViewport()->GetCenter(), ImGuiCond_Always, {0.5F, 0.5F});
    ImGui::SetNextWindowSize({std::min(em(26), ImGui::GetIO().DisplaySize.x), 0});
    if (!ImGui::BeginPopupModal("Question", nullptr, ImGuiWindowFlags_NoDecoration)) return;
    const QuestionWording wording = wording_of(question);
    ImGui::TextWrapped("%s", wording.text);
    ImGui::Spacing();
    const int count = question == Editor::Question::leave ? 3 : 2;
    std::optional<Editor::Answer> answer;
    if (row_button(wording.yes, 0, 2)) answer = Editor::Answer::yes;
    if (count == 3 && row_button("save", 1, count)) answer = Editor::Answer::save;
    if (row_button(wording.no, count - 1, count)) answer = Editor::Answer::no;
    if (answer || question == Editor::Question::none) ImGui::CloseCurrentPopup();
    ImGui::EndPopup();
    if (answer) attempt(bench.game, [&] { editor.answer(*answer); });
}

} // namespace antipode

#include "crowd.hpp"

#include "editor/brush.hpp"
#include "editor/copies.hpp"
#include "editor/grab.hpp"
#include "editor/palette.hpp"
#include "platform/data_folder.hpp"

namespace antipode {

/// Each edit is timed until the world has followed it, and it has become a step that can be undone.
void time_editing() {
    constexpr int entities = 10'000;
    const std::filesystem::path folder =
        std::filesystem::temp_directory_path() / "antipode-editing-benchmark";
    std::filesystem::create_directories(folder);
    const DataFolderChoice own_data(folder);
    Crowd crowd(entities);
    for (int number = 0; Entity & entity : crowd.world.entities()) {
        entity.set(&EntityDef::name, fmt::format("solid {}", ++number));
        entity.set(&EntityDef::grounded, true);
    }
    save_scene(crowd.world, folder / "scene.json");
    Editor editor(folder / "scene.json", Catalogue());
    Document& document = editor.document();
    const auto anywhere = [&] { return editor.world().place(crowd.anywhere()); };
    const auto selected = [&] { return editor.selection[0]; };
    const std::vector<std::pair<const char*, std::function<void()>>> cases{
        {"start editing", [&] { editor.set_editing(true); }},
        {"colour", [&] { document.edit(selected())["color"] = "#123456"; }},
        {"move", [&] { Grab(editor).move(anywhere()); }},
        {"add", [&] { edits::add(editor, palette()[0].things[0], anywhere()); }},
        {"duplicate", [&] { edits::duplicate(editor); }},
        {"rename", [&] { edits::rename(editor, selected(), fmt::format("new {}", document.revision())); }},
        {"delete", [&] { edits::remove(editor, std::vector(editor.selection)); }},
        {"undo a delete", [&] { document.undo(); }},
        {"scatter brush",
         [&] {
             BrushStroke(editor,
                         {.kind = EditorBrush::Kind::scatter, .prefab = "pine", .prefabs = ready_prefabs()},
                         anywhere());
         }},
        {"paint brush",
         [&] { BrushStroke(editor, {.kind = EditorBrush::Kind::paint, .radius = 8}, anywhere()); }},
        {"raise brush", [&] { BrushStroke(editor, {.radius = 8}, anywhere()); }}};
    for (const auto& [name, edit] : cases) {
        const int count = &edit == &cases[0].second ? 3 : 100;
        const std::string times = timed(count, [&, &work = edit] {
            editor.selection = {
                document.serials()[static_cast<std::size_t>(crowd.between(0, entities / 2.0))]};
            work();
            editor.refresh();
        });
        fmt::print("{{\"case\": \"{}\", \"entities\": {}, {}}}\n", name, entities, times);
    }
    std::filesystem::remove_all(folder);
}

} // namespace antipode

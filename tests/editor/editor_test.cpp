#include "editor/workshop.hpp"

#include "assets/prepared_mesh.hpp"
#include "editor/new_scene.hpp"
#include "editor/user_files.hpp"
#include "world/viewpoint.hpp"

namespace antipode::test {
namespace {

class Editing : public testing::Test {
protected:
    void SetUp() override { keep_data_under(folder / "data"), editor.set_editing(true), editor.refresh(); }

    /// As another program would, and later than the last write.
    void rewrite(const std::string& text) {
        const auto later = fs::last_write_time(file) + std::chrono::seconds(1);
        fs::last_write_time(folder.write("scene.json", text), later);
        editor.watch_files();
    }
    void save() { editor.save(), editor.refresh(); }
    World& world() { return editor.world(); }
    Serial listed(std::size_t number) { return editor.document().serials().at(number); }

    Scratch folder;
    const std::string original = R"({
  "surface": {"type": "torus", "width": 100, "depth": 80},
  "player": "me",
  "prefabs": {
    "post": [
      {"shape": {"type": "box", "size": [0.2, 2, 0.2]}}
    ]
  },
  "entities": [
    {"name": "me", "at": {"x": 10, "y": 0}, "body": "character", "velocity": [0, 0, 1]},
    {"name": "hat", "parent": "me", "offset": [0, 2, 0], "data": {"z": 0.1, "a": "%s"}},
    {"prefab": "post", "scatter": {"seed": 7, "count": 20}}
  ]
}
)";
    fs::path file = folder.write("scene.json", original);
    Editor editor{file, Catalogue()};
};

TEST_F(Editing, PlayRunsOnACopyAndASaveKeepsWhatWasAuthored) {
    editor.set_editing(false);
    editor.refresh();
    world().simulate(2);
    editor.set_editing(true);
    editor.refresh();
    EXPECT_NEAR(world().find("me").xy().y, 0, 1e-9);
    EXPECT_FALSE(editor.document().is_unsaved());
    save();
    EXPECT_EQ(contents(file), original);
}

TEST_F(Editing, SlidersAreSavedAndUndone) {
    world().set_surface(world().surface().with("width", 200.0));
    world().set_view({.distance = 77});
    save();
    const World saved = load_scene(file);
    EXPECT_EQ(saved.surface().values().length("width"), 200);
    EXPECT_EQ(saved.view().distance, 77);
    EXPECT_NEAR(saved.find("me").xy().x, 20, 1e-9);
    editor.document().undo();
    editor.refresh();
    EXPECT_EQ(world().surface().values().length("width"), 100);
    EXPECT_TRUE(editor.document().is_unsaved());
}

TEST_F(Editing, FamiliesAreRenamedDuplicatedAndDeletedTogether) {
    editor.selection = {listed(0)};
    edits::rename(editor, listed(0), "you");
    edits::duplicate(editor);
    editor.refresh();
    EXPECT_EQ(world().find("hat 2").parent().name(), "you 2");
    EXPECT_GT(world().find("you").distance_to(world().find("you 2")), 1);
    edits::remove(editor, std::array{listed(0)});
    editor.refresh();
    EXPECT_FALSE(world().find("hat"));
    EXPECT_FALSE(editor.document().json().contains("player"));
    EXPECT_EQ(editor.notice, "");
}

TEST_F(Editing, AnEditThatBreaksTheSceneIsDroppedWithItsCause) {
    editor.document().edit(listed(1))["name"] = "me";
    save();
    EXPECT_EQ(contents(file), original);
    edits::add_file(editor, folder.write("junk.glb", "junk"), world().place(XY{}));
    editor.refresh();
    EXPECT_THAT(editor.notice, HasSubstr("junk.glb"));
    EXPECT_FALSE(editor.document().can_undo());
}

TEST_F(Editing, ADroppedModelIsPlacedAtAUsableSizeAndFollowsItsFile) {
    const fs::path model = folder.write("sail.obj", "v 0 0 0\nv 100 0 0\nv 0 400 0\nf 1 2 3\n");
    edits::add_file(editor, model, world().place(XY{5, 6}));
    editor.refresh();
    save();
    EXPECT_THAT(contents(file), HasSubstr(R"("file": "sail.obj")"));
    EXPECT_NEAR(load_scene(file).find("sail").def().shape->size().y, 2, 1e-9);

    const auto later = fs::last_write_time(model) + std::chrono::seconds(1);
    fs::last_write_time(folder.write("sail.obj", "v 0 0 0\nv 100 0 0\nv 0 800 0\nf 1 2 3\n"), later);
    editor.watch_files();
    EXPECT_NEAR(world().find("sail").def().shape->size().y, 4, 1e-9);
    editor.document().undo();
    EXPECT_FALSE(editor.document().can_undo());
}

TEST_F(Editing, AModelFollowsItsOwnParts) {
    const fs::path paints = folder.write("sail.mtl", "newmtl cloth\nKd 1 0 0\n");
    edits::add_file(
        editor,
        folder.write("sail.obj", "mtllib sail.mtl\nusemtl cloth\nv 0 0 0\nv 1 0 0\nv 0 4 0\nf 1 2 3\n"),
        world().place(XY{}));
    editor.refresh();
    const auto later = fs::last_write_time(paints) + std::chrono::seconds(1);
    fs::remove(paints);
    editor.watch_files();
    EXPECT_THAT(editor.notice, HasSubstr("sail.mtl"));
    fs::last_write_time(folder.write("sail.mtl", "newmtl cloth\nKd 0 0 1\n"), later);
    editor.watch_files();
    EXPECT_EQ(editor.problem, "");
    EXPECT_EQ(prepared_mesh(*world().find("sail").def().shape)->unit.vertices[0].color.b, 255);
}

TEST_F(Editing, SlidersMovedInPlayOutlastAFailureToStartEditing) {
    const std::string sail = "v 0 0 0\nv 1 0 0\nv 0 4 0\nf 1 2 3\n";
    edits::add_file(editor, folder.write("sail.obj", sail), world().place(XY{}));
    editor.refresh();
    editor.set_editing(false);
    editor.refresh();
    world().set_surface(world().surface().with("width", 200.0));
    fs::remove(folder / "sail.obj");
    editor.watch_files();
    editor.set_editing(true);
    editor.refresh();
    ASSERT_FALSE(editor.is_editing());

    folder.write("sail.obj", sail);
    editor.set_editing(true);
    save();
    EXPECT_EQ(load_scene(file).surface().values().length("width"), 200);
}

TEST_F(Editing, TurningAndResizingAreSavedForShapesAndPrefabs) {
    edits::add(editor, {"crate", {{"shape", {{"type", "box"}, {"size", {1, 2, 3}}}}}},
               world().place(XY{5, 6}));
    Grab(editor).move(world().find("crate").place().turned(15));
    Grab(editor).resize(2);
    edits::add(editor, {"gate", {{"prefab", "post"}}}, world().place(XY{-5, 6}));
    Grab(editor).resize(3);
    editor.selection = {listed(1)};
    Grab(editor).move(world().find("hat").place().turned(30));
    save();
    const World saved = load_scene(file);
    EXPECT_NEAR(saved.find("crate").xy().heading, 15, 1e-9);
    EXPECT_EQ(saved.find("crate").def().shape->size(), Vec3(2, 4, 6));
    EXPECT_NEAR(saved.find("gate").children().at(0).def().shape->size().y, 6, 1e-9);
    EXPECT_NEAR(saved.find("hat").xy().heading, 30, 1e-9);
}

TEST(Loading, ReportsRisingProgressThroughAScatterAndCanBeGivenUp) {
    const Scratch folder;
    const fs::path file = folder.write("wood.json", R"({"surface": {"type": "sphere", "radius": 300},
        "entities": [{"shape": {"type": "ball", "radius": 1}, "scatter": {"count": 5000}}]})");
    std::vector<double> shares;
    const auto load = [&](const std::string& last_task) {
        return Editor(file, Catalogue(), [&](Assets& assets, const auto& work) {
            assets.progress = [&](const std::string& task, double share) {
                shares.push_back(share);
                if (task == last_task) throw Error("given up");
            };
            work();
        });
    };
    load("none");
    EXPECT_TRUE(std::ranges::is_sorted(shares));
    EXPECT_GT(std::set(shares.begin(), shares.end()).size(), 10);
    EXPECT_TRUE((Range{0.9, 1}.contains(shares.back())));
    EXPECT_THROW(load("Scattering"), Error);
}

TEST_F(Editing, AChangeOutsideReloadsAndABrokenOneKeepsTheLastWorld) {
    rewrite(R"({"surface": {"type": "sphere", "radius": 30}})");
    EXPECT_EQ(world().surface().type().name, "sphere");
    rewrite(R"({"surface": {"type": "torus", "radius": 30}})");
    EXPECT_THAT(editor.problem, HasSubstr("scene.json: surface: unknown key"));
    EXPECT_EQ(world().surface().type().name, "sphere");
    save();
    EXPECT_EQ(editor.question(), Editor::Question::overwrite);
    rewrite(original);
    EXPECT_EQ(editor.problem, "");
    EXPECT_TRUE(world().find("hat"));
}

TEST_F(Editing, ItAsksBeforeLosingCommentsOrWork) {
    rewrite("// mine\n" + original);
    save();
    EXPECT_EQ(editor.question(), Editor::Question::drop_comments);
    EXPECT_THAT(contents(file), HasSubstr("// mine"));
    editor.answer(Editor::Answer::yes);
    editor.refresh();
    EXPECT_EQ(contents(file), original);

    edits::add(editor, {"spot", Json::object()}, world().place(XY{}));
    editor.refresh();
    rewrite(original + "\n");
    EXPECT_EQ(editor.question(), Editor::Question::reload);
    EXPECT_TRUE(world().find("spot"));
}

TEST_F(Editing, LeavingWaitsForTheAnswerAndForTheSave) {
    using enum Editor::Answer;
    int left = 0;
    const auto leave_answering = [&](std::initializer_list<Editor::Answer> answers) {
        editor.leave([&] { ++left; });
        for (const Editor::Answer answer : answers) editor.refresh(), editor.answer(answer);
        editor.refresh();
        return std::exchange(left, 0);
    };
    EXPECT_EQ(leave_answering({}), 1);
    rewrite("// mine\n" + original);
    edits::rename(editor, listed(0), "you");
    EXPECT_EQ(leave_answering({no}), 0);
    EXPECT_EQ(leave_answering({yes}), 1);
    EXPECT_EQ(leave_answering({Editor::Answer::save, no}), 0);
    EXPECT_THAT(contents(file), HasSubstr("// mine"));
    EXPECT_EQ(leave_answering({Editor::Answer::save, yes}), 1);
    EXPECT_TRUE(load_scene(file).find("you"));
}

TEST_F(Editing, AnUndoThatNeedsAMissingFileIsRefused) {
    edits::add_file(editor, folder.write("sail.obj", "v 0 0 0\nv 1 0 0\nv 0 4 0\nf 1 2 3\n"),
                    world().place(XY{}));
    editor.refresh();
    edits::remove(editor, std::vector(editor.selection));
    editor.refresh();
    fs::remove(folder / "sail.obj");
    editor.watch_files();
    editor.document().undo();
    editor.refresh();
    EXPECT_THAT(editor.notice, HasSubstr("sail.obj"));
    EXPECT_EQ(editor.document().serials().size(), 3U);
    EXPECT_FALSE(editor.document().can_redo());
}

TEST_F(Editing, HillsAndWaterLiftTheCamerasThatTheyWouldBury) {
    editor.document().edit({"camera", "at"}) = {{"x", 20}, {"height", 3}};
    editor.refresh();
    const auto height_of_view = [&] { return edits::clearance_of(world(), free_eye(world())); };
    const Metres before = height_of_view();
    editor.document().edit({"ground"}) = {{"noise", Json::object()}, {"height_range", {20, 30}}};
    save();
    EXPECT_NEAR(height_of_view(), before, 1e-6);
    const World saved = load_scene(file);
    EXPECT_NEAR(edits::clearance_of(saved, *saved.camera().at), 3, 1e-3);
    editor.document().edit({"ground", "water", "level"}) = 50;
    editor.refresh();
    EXPECT_NEAR(free_eye(world()).height, 50 + before, 1e-6);
    editor.document().undo();
    editor.refresh();
    editor.document().undo();
    editor.refresh();
    EXPECT_EQ(*editor.document().find({"camera", "at", "height"}), 3);
}

TEST_F(Editing, TheSurfaceCanBeChangedForAnyOther) {
    editor.document().edit(listed(0))["walk_to"] = {{"patrol", {{{"x", 25}}, {{"y", -20}}}}};
    editor.document().append({"ground", "strokes"},
                             {{"type", "raise"}, {"height", 1}, {"points", {{{"x", 10}}}}});
    for (const SurfaceType& type : editor.catalogue().types()) {
        edits::change_surface(editor.document(), world().surface(), first_surface(type));
        editor.refresh();
        ASSERT_EQ(world().surface().type().name, type.name) << editor.notice;
        EXPECT_NEAR(world().ground_at(world().find("me")).place.height, 1, 0.05) << type.name;
    }
}

TEST(UnsavedWork, IsOfferedBackAfterACrashAndCanBeUndone) {
    Workshop shop(torus(50, 50));
    shop.place("tower", {1, 5, 1}, shop.world().place(XY{3, 4}));
    shop.editor().keep_draft();
    shop.reopen();
    ASSERT_EQ(shop.editor().question(), Editor::Question::recover);
    EXPECT_FALSE(shop.world().find("tower"));
    shop.editor().keep_draft();
    shop.reopen(); // a second crash, with the question still open
    shop.editor().answer(Editor::Answer::yes);
    shop.editor().refresh();
    EXPECT_NEAR(shop.world().find("tower").xy().y, 4, 1e-9);
    EXPECT_TRUE(shop.document().is_unsaved());
    shop.document().undo();
    shop.editor().refresh();
    EXPECT_FALSE(shop.world().find("tower"));
    shop.document().redo();
    EXPECT_TRUE(shop.saved().find("tower"));
    shop.reopen();
    EXPECT_EQ(shop.editor().question(), Editor::Question::none);
}

TEST(UnsavedWork, GoesOnlyIfTheUserSaysSo) {
    Workshop shop(torus(50, 50));
    const auto draft_a_model = [&] {
        edits::add_file(shop.editor(), shop.folder.write("sail.obj", "v 0 0 0\nv 1 0 0\nv 0 4 0\nf 1 2 3\n"),
                        shop.world().place(XY{}));
        shop.editor().refresh();
        shop.editor().keep_draft();
    };
    draft_a_model();
    fs::remove(shop.folder / "sail.obj");
    shop.reopen();
    shop.editor().answer(Editor::Answer::yes);
    shop.editor().refresh();
    EXPECT_THAT(shop.editor().notice, HasSubstr("sail.obj"));
    shop.place("tower", {1, 5, 1}, shop.world().place(XY{}));
    shop.editor().keep_draft();
    EXPECT_THAT(contents(draft_of(shop.file).string() + ".old"), HasSubstr("sail.obj"));

    shop.reopen();
    shop.editor().answer(Editor::Answer::no);
    EXPECT_FALSE(fs::exists(draft_of(shop.file)));
    draft_a_model();
    shop.editor().abandon();
    EXPECT_FALSE(fs::exists(draft_of(shop.file)));
}

TEST(SceneFiles, SaveAsKeepsTheHistoryOrRewritesThePaths) {
    Workshop shop(torus(50, 50), R"("script": "rules.lua")");
    shop.folder.write("rules.lua", "function start() world:set_value('ran', 1) end");
    Image({1, 1}, {255, 0, 0, 255}).save(shop.folder / "red.png");
    shop.document().edit({"ground", "layers"}) = {{{"texture", "red.png"}}};
    shop.editor().refresh();
    const std::string first = contents(shop.file);
    shop.editor().save_as(shop.folder / "second.json");
    shop.editor().refresh();
    EXPECT_EQ(contents(shop.file), first);
    EXPECT_FALSE(shop.document().is_unsaved());
    EXPECT_TRUE(shop.document().can_undo());

    fs::create_directories(shop.folder / "levels");
    shop.editor().save_as(shop.folder / "levels/third.json");
    shop.editor().refresh();
    EXPECT_EQ(*shop.document().find({"ground", "layers", "0", "texture"}), "../red.png");
    World moved = load_scene(shop.folder / "levels/third.json");
    Game game;
    simulate(moved, game);
    EXPECT_EQ(moved.value("ran", 0), 1);
    EXPECT_THAT(recent_scenes(),
                testing::ElementsAre(fs::canonical(shop.folder / "levels/third.json"),
                                     fs::canonical(shop.folder / "second.json"), fs::canonical(shop.file)));
}

TEST(SceneFiles, ANewOneOpensOnEverySurfaceAndReplacesNothing) {
    Workshop shop(torus(50, 50));
    for (const SurfaceType& type : shop.editor().catalogue().types()) {
        shop.editor().open(new_scene(shop.folder / ("Zoë " + type.name), first_surface(type)));
        shop.editor().refresh();
        EXPECT_EQ(shop.world().surface().type().name, type.name) << shop.editor().notice;
        EXPECT_EQ(shop.world().game_def().title, "Zoë " + type.name);
    }
    EXPECT_THAT(complaint([&] { new_scene(shop.folder.path(), sphere(10)); }), HasSubstr("is there already"));
    shop.editor().open(shop.folder.write("bad.json", "{"));
    shop.editor().refresh();
    EXPECT_THAT(shop.editor().notice, HasSubstr("bad.json"));
    EXPECT_EQ(shop.document().file().filename(), "game.json");
}

TEST(SceneFiles, TheSampleListOfRecentOnesOpens) {
    const Scratch folder;
    keep_data_under(folder.path());
    fs::copy_file(source_file("tests/formats/editor_data_v1.json"), UserData::folder() / "editor.json");
    note_recent_scene(folder.write("new.json", "{}"));
    EXPECT_EQ(UserData("editor").text("recent_3"), "/games/Zoë/cave.json");
    EXPECT_EQ(recent_scenes().size(), 1U); // the others are not there
    EXPECT_EQ(draft_of("/games/Zoë/cave.json").filename(), "cave-6f927b9a69ee5477.json");
}

} // namespace
} // namespace antipode::test

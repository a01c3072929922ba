#include "support/support.hpp"

#include "assets/prepared_mesh.hpp"
#include "editor/editor.hpp"
#include "view/extrinsic_list.hpp"

namespace antipode::test {
namespace {

class Editing : public testing::Test {
protected:
    void SetUp() override { editor.set_editing(true), editor.refresh(); }

    /// As another program would, and later than the last write.
    void rewrite(const std::string& text) {
        const auto later = fs::last_write_time(file) + std::chrono::seconds(1);
        fs::last_write_time(folder.write("scene.json", text), later);
        editor.watch_files();
    }
    void save() { editor.save(), editor.refresh(); }
    World& world() { return editor.world(); }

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
    edits::rename(editor.document().edit(), 0, "you");
    editor.selected = 0;
    editor.refresh();
    editor.duplicate();
    editor.refresh();
    EXPECT_EQ(world().find("hat 2").parent().name(), "you 2");
    EXPECT_GT(world().find("you").distance_to(world().find("you 2")), 1);
    editor.selected = 0;
    editor.remove();
    editor.refresh();
    EXPECT_FALSE(world().find("hat"));
    EXPECT_FALSE(editor.document().json().contains("player"));
    EXPECT_EQ(editor.notice, "");
}

TEST_F(Editing, AnEditThatBreaksTheSceneIsDroppedWithItsCause) {
    edits::rename(editor.document().edit(), 1, "me");
    save();
    EXPECT_EQ(contents(file), original);
    editor.add_file(folder.write("junk.glb", "junk"), world().place(XY{}));
    editor.refresh();
    EXPECT_THAT(editor.notice, HasSubstr("junk.glb"));
    EXPECT_FALSE(editor.document().can_undo());
}

TEST_F(Editing, ADroppedModelIsPlacedAtAUsableSizeAndFollowsItsFile) {
    const fs::path model = folder.write("sail.obj", "v 0 0 0\nv 100 0 0\nv 0 400 0\nf 1 2 3\n");
    editor.add_file(model, world().place(XY{5, 6}));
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
    editor.add_file(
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
    editor.add_file(folder.write("sail.obj", sail), world().place(XY{}));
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
    editor.add("crate", {{"shape", {{"type", "box"}, {"size", {1, 2, 3}}}}}, world().place(XY{5, 6}));
    edits::turn(editor.edit_selected(), 15);
    edits::resize(editor.edit_selected(), 2);
    editor.add("gate", {{"prefab", "post"}}, world().place(XY{-5, 6}));
    edits::resize(editor.edit_selected(), 3);
    editor.selected = 1;
    edits::turn(editor.edit_selected(), 30);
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
    EXPECT_EQ(editor.question, Editor::Question::overwrite);
    rewrite(original);
    EXPECT_EQ(editor.problem, "");
    EXPECT_TRUE(world().find("hat"));
}

TEST_F(Editing, ItAsksBeforeLosingCommentsOrWork) {
    rewrite("// mine\n" + original);
    save();
    EXPECT_EQ(editor.question, Editor::Question::drop_comments);
    EXPECT_THAT(contents(file), HasSubstr("// mine"));
    editor.save(true);
    editor.refresh();
    EXPECT_EQ(contents(file), original);

    editor.add("spot", Json::object(), world().place(XY{}));
    editor.refresh();
    rewrite(original + "\n");
    EXPECT_EQ(editor.question, Editor::Question::reload);
    EXPECT_TRUE(world().find("spot"));
}

class Pointing : public OnSurface {};
INSTANTIATE_TEST_SUITE_P(, Pointing, testing::ValuesIn(walkable_surfaces()), name_of);

TEST_P(Pointing, WhatIsPlacedAndDraggedIsSavedThereEvenOverASeam) {
    const Scratch folder;
    const fs::path file = folder / "scene.json";
    save_scene(World(surface()), file);
    const auto editor = std::make_unique<Editor>(file, catalogue_with_cylinder());
    editor->set_editing(true);
    for (const Place& place : awkward_places()) {
        editor->add("ball", {{"shape", {{"type", "ball"}, {"radius", 1}}}}, surface().go(place, {0, 0, -1}));
        editor->refresh();
        const Place goal = surface().go(place, {0.5, 0, 1});
        editor->drag_to(goal);
        editor->finish_drag();
        editor->save();
        editor->refresh();
        const World saved = load_scene(file, catalogue_with_cylinder());
        EXPECT_LT(surface().distance(saved.entities().back().place(), goal), 0.01) << editor->notice;
    }
}

TEST_P(Pointing, TheExtrinsicViewFindsThePlaceUnderTheCursor) {
    const Layout layout(surface());
    const Place place = surface().place(XY{7, 3});
    const Embedded there = layout.embed(place);
    const std::optional<Place> found =
        embedded_ground_along(layout, {}, surface().place(XY{}), there.point + 0.5 * there.up, -there.up);
    ASSERT_TRUE(found);
    EXPECT_LT(surface().distance(*found, place), 0.1);
    EXPECT_FALSE(found->flipped);
}

} // namespace
} // namespace antipode::test

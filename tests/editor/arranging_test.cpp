#include "editor/workshop.hpp"

#include "editor/brush.hpp"
#include "editor/handles.hpp"
#include "editor/palette.hpp"
#include "editor/tree.hpp"
#include "view/extrinsic_list.hpp"

namespace antipode::test {
namespace {

/// One view of a workshop, from a little way behind a place.
class Lookout {
public:
    Lookout(Workshop& shop, const Place& place, Views views) : layout_(shop.world().surface()) {
        const Place eye = layout_.surface().go(place, {-2, 6, -7});
        shop.world().set_camera({.at = eye, .pitch = -35});
        display_.render = {.size = {1600, 1600}, .views = views};
        display_.orbit.update(layout_, layout_.surface().wrap(place));
        pane.emplace(shop.world(), display_, &layout_, Vec2(1));
    }

    Vec2 pixel(const Place& place) const { return pane->pixel_of(pane->image_of(place)).value(); }

    std::optional<Pane> pane;

private:
    Layout layout_;
    Display display_;
};

/// Drags a handle from its middle to a pixel, in a few moves.
void drag_handle(Workshop& shop, const Pane& pane, HandleMode mode, std::size_t part, const Vec2& way,
                 const Snapping& snapping = {}) {
    const Handles handles(shop.editor(), pane, mode, 17);
    const Vec2 start = handles.parts().at(part).at(2);
    const Drag drag = handles.drag(part, start, snapping);
    for (const double share : {0.2, 0.6, 1.0, 1.0}) drag(pane, start + share * way);
    shop.editor().refresh();
}

class Arranging : public OnSurface {
protected:
    static Metres gap(const Place& a, const Place& b) { return glm::length(surface().displacement(a, b)); }

    Workshop shop{surface()};
};
INSTANTIATE_TEST_SUITE_P(, Arranging, testing::ValuesIn(walkable_surfaces()), name_of);

TEST_P(Arranging, AnArrowFollowsTheCursorOverASeamInEitherView) {
    for (const Place& seam : awkward_places()) {
        for (const Views views : {Views::intrinsic, Views::extrinsic}) {
            const Place start = surface().go(seam, {0, 0, -1});
            const Entity crate = shop.place("crate", {1, 1, 1}, start);
            const std::string name = crate.name();
            const Lookout lookout(shop, start, views);
            const Place centre = lookout.pane->image_of(surface().go(crate.place(), {0, 0.5, 0}));
            const Vec2 way = lookout.pane->pixel_of(surface().geometry().exp(centre, {0, 0, 2.5})).value() -
                             lookout.pixel(centre);
            drag_handle(shop, *lookout.pane, HandleMode::move, 2, way);
            const Place wanted = surface().go(start, {0, 0, 2.5});
            const Place found = shop.saved().find(name).place();
            EXPECT_LT(gap(found, wanted), 0.02) << name;
            EXPECT_LT(gap(surface().go(found, {1, 1, 1}), surface().go(wanted, {1, 1, 1})), 0.03)
                << "it has turned or been mirrored";
        }
    }
}

TEST_P(Arranging, SeveralKeepTheirPlacesRoundEachOtherWhenMovedCopiedOrMadeAPrefab) {
    for (const Place& seam : awkward_places()) {
        const Place start = surface().go(seam, {0, 0, -0.5});
        shop.place("far", {1, 1, 1}, surface().go(start, {1, 0, 2}).turned(40));
        shop.place("rider", {1, 1, 1}, surface().go(start, {-1, 1, 2}));
        shop.place("near", {1, 1, 1}, start);
        edits::set_parent(shop.editor(), std::array{shop.named("rider")}, shop.named("near"));
        const auto expect_round = [&](const Place& middle, const std::string& far, const std::string& rider) {
            const World saved = shop.saved();
            EXPECT_LT(gap(saved.find(far).to_world({1, 0, 1}),
                          surface().go(surface().go(middle, {1, 0, 2}).turned(40), {1, 0, 1})),
                      0.02)
                << far;
            EXPECT_LT(gap(saved.find(rider).place(), surface().go(middle, {-1, 1, 2})), 0.02) << rider;
        };
        shop.select({"far", "near"});
        const Place moved = surface().go(start, {0.5, 0, 1}).turned(100);
        Grab(shop.editor()).move(moved);
        expect_round(moved, "far", "rider");
        edits::paste(shop.editor(), edits::copied_text(shop.editor()), start);
        expect_round(start, "far 2", "rider 2");
        shop.select({"far 2", "near 2"});
        const std::string kit = fmt::format("kit{}", shop.document().revision());
        edits::make_prefab(shop.editor(), kit);
        expect_round(start, kit + "/far 2", kit + "/rider 2");
        edits::remove(shop.editor(), std::vector(shop.document().serials()));
    }
}

TEST_P(Arranging, BlocksStackAndLineUpOverASeam) {
    const Snapping snapping{.to_grid = true};
    for (const Place& seam : awkward_places()) {
        const Place base = shop.place("base", {2, 2, 2}, surface().go(seam, {0, 0, -0.2}).turned(20)).place();
        const Entity block = shop.place("block", {1, 1, 1}, surface().go(base, {3.3, 0, -2.4}).turned(7));
        const Lookout lookout(shop, base, Views::intrinsic);
        const Drag drag =
            drag_selection(shop.editor(), *lookout.pane, lookout.pixel(block.place()), snapping);
        for (const auto& [pointed, landed] :
             {std::pair{Vec3(0.3, 2, 0.4), Vec3(0, 2, 0)}, {{2.8, 0, 1.2}, {3, 0, 1}}}) {
            drag(*lookout.pane, lookout.pixel(surface().go(base, pointed)));
            EXPECT_LT(gap(shop.world().find("block").to_world({0, 0, 1}),
                          surface().go(surface().go(base, landed), {0, 0, 1})),
                      0.02);
        }
        edits::remove(shop.editor(), std::vector(shop.document().serials()));
    }
}

TEST_P(Arranging, BrushesPlantAndEraseAlikeAtAPoleAndASeam) {
    const EditorBrush planter{.kind = EditorBrush::Kind::scatter,
                              .radius = 4,
                              .prefab = "pine",
                              .prefabs = ready_prefabs(),
                              .spacing = 1.5};
    for (const Place& seam : awkward_places()) {
        BrushStroke stroke(shop.editor(), planter, surface().go(seam, {0, 0, -2}));
        stroke.go_to(surface().go(seam, {0, 0, 2.1}));
        shop.editor().refresh();
        int beyond = 0;
        for (const Serial serial : shop.document().serials()) {
            const Entity pine = shop.editor().live(serial);
            EXPECT_LT(surface().distance(seam, pine.place()), 6.01);
            beyond += surface().displacement(seam, pine.place()).z > 0 ? 1 : 0;
            for (const Neighbour& near : shop.world().neighbours(pine, 1.49)) {
                EXPECT_TRUE(near.entity.parent());
            }
        }
        EXPECT_GE(beyond, 3);
        EXPECT_GE(std::ssize(shop.document().serials()) - beyond, 3);
        const BrushStroke eraser(shop.editor(), {.kind = EditorBrush::Kind::erase, .radius = 6.1}, seam);
        EXPECT_TRUE(shop.document().serials().empty());
    }
}

TEST_P(Arranging, TheExtrinsicViewFindsThePlaceUnderTheCursor) {
    const Layout layout(surface());
    const Place place = surface().place(XY{7, 3});
    const Embedded there = layout.embed(place);
    const std::optional<Place> found =
        embedded_ground_along(layout, {}, surface().place(XY{}), there.point + 0.5 * there.up, -there.up);
    ASSERT_TRUE(found);
    EXPECT_LT(surface().distance(*found, place), 0.1);
    EXPECT_FALSE(found->flipped);
}

TEST(Handles, TurnTiltAndStretchTheWayThatTheCursorGoes) {
    Workshop shop(torus(100, 100));
    const Place start = shop.place("crate", {1, 2, 3}, shop.world().place(XY{})).place();
    const Lookout lookout(shop, start, Views::intrinsic);
    const auto drag_along = [&](HandleMode mode, std::size_t part, double pixels) {
        const std::vector<Vec2> line = Handles(shop.editor(), *lookout.pane, mode, 17).parts().at(part);
        drag_handle(shop, *lookout.pane, mode, part,
                    pixels * (part == 3 ? Vec2(0.6, -0.8) : glm::normalize(line[3] - line[1])));
        const EntityDef def = shop.world().find("crate").def();
        const Vec3 angles(def.pitch, shop.world().find("crate").heading(), def.roll);
        shop.document().undo();
        shop.editor().refresh();
        return mode == HandleMode::turn ? angles : def.shape->size();
    };
    for (std::size_t part = 0; part < 3; ++part) {
        const Vec3 axis = Mat3(1)[static_cast<int>(part)];
        EXPECT_LT(glm::length(drag_along(HandleMode::turn, part, 38) - 30.0 * axis), 1e-6) << part;
        EXPECT_LT(glm::length(drag_along(HandleMode::resize, part, 85) - Vec3(1, 2, 3) * (1.0 + axis)), 0.01)
            << part;
    }
    EXPECT_LT(glm::length(drag_along(HandleMode::resize, 3, 85) - Vec3(2, 4, 6)), 0.05);
}

TEST(Handles, KnobsDragRoutesRangesAndAnchors) {
    Workshop shop(klein(60, 60), R"("entities": [
        {"name": "guard", "at": {"y": 27}, "body": "character", "scripts": ["patrol"], "light": {"range": 4}},
        {"name": "door", "at": {"x": 3, "y": 28}, "shape": {"type": "box", "size": [1, 2, 0.1]}, "body": "dynamic"},
        {"name": "sentry", "at": {"x": 5, "y": 25}, "body": "character", "walk_to": {"patrol": [{"y": 26}, {"y": 28}]}}],
        "joints": [{"type": "hinge", "a": "door"}])");
    const Surface surface = shop.world().surface();
    const Lookout lookout(shop, shop.world().find("guard").place(), Views::intrinsic);
    Shelf shelf;
    shelf.follow(shop.editor(), 0);
    const auto drag = [&](const char* name, const char* label, const Vec3& way) {
        shop.select({name});
        const Markings markings = markings_of(shop.editor(), shelf);
        const auto knob = std::ranges::find(markings.knobs, label, &Markings::Knob::label);
        ASSERT_NE(knob, markings.knobs.end()) << label;
        drag_knob(shop.editor(), *lookout.pane, lookout.pixel(knob->at), *knob,
                  {.to_grid = true})(*lookout.pane, lookout.pixel(surface.go(knob->at, way)));
        shop.editor().refresh();
    };
    drag("guard", "1", {2, 0, 1});
    drag("guard", "range", {2, 0, 0});
    drag("door", "hinge", {-1, 0, 0});
    drag("sentry", "2", {-3, 0, 0});
    const auto written = [&](const JsonPath& path) { return json_text(*shop.document().find(path)); };
    EXPECT_EQ(written({"entities", "0", "scripts"}),
              R"([{"name":"patrol","parameters":{"stops":[[2,0,7]]}}])");
    EXPECT_EQ(written({"entities", "0", "light"}), R"({"range":6})");
    EXPECT_EQ(written({"joints", "0", "anchor"}), "[-1,1,0]");
    EXPECT_EQ(written({"entities", "2", "walk_to", "patrol", "1"}), R"({"y":28,"x":-3})");
}

TEST(Brushes, ErasingPartOfAScatterLeavesTheRestWhereItWas) {
    Workshop shop(torus(60, 60), R"("prefabs": {"post": [{"shape": {"type": "box", "size": [1, 2, 1]}}]},
        "entities": [{"prefab": "post", "scatter": {"count": 40, "scale": [0.5, 2]}}])");
    const auto sizes_beyond = [&](Metres radius) {
        std::multiset<long> sizes;
        for (const Entity& entity : shop.world().entities()) {
            if (entity.parent() && entity.distance_to(XY{}) > radius) {
                sizes.insert(std::lround(50 * entity.def().shape->size().x + 0.123));
            }
        }
        return sizes;
    };
    const std::multiset<long> kept = sizes_beyond(15);
    const BrushStroke eraser(shop.editor(), {.kind = EditorBrush::Kind::erase, .radius = 15},
                             shop.world().place(XY{}));
    EXPECT_EQ(sizes_beyond(0), kept);
    EXPECT_LT(kept.size(), 36U);
}

TEST(Brushes, AScatterThatCannotBeErasedStaysWhole) {
    Workshop shop(torus(60, 60),
                  R"("entities": [{"shape": {"type": "ball", "radius": 1}, "scatter": {"count": 40}}])");
    const BrushStroke eraser(shop.editor(), {.kind = EditorBrush::Kind::erase, .radius = 25},
                             shop.world().place(XY{}));
    EXPECT_EQ(shop.document().serials().size(), 1U);
    EXPECT_FALSE(shop.document().is_unsaved());
}

TEST(Copies, WhatIsNoSceneIsRefusedAndChangesNothing) {
    Workshop shop(sphere(30), R"("player": "me", "entities": [{"name": "me", "body": "character"}])");
    for (const char* text :
         {"hello", R"({"entities": 3})", R"({"entities": [{"at": {"x": "a"}}]})", R"({"entities": [7]})",
          R"({"entities": [{"parent": 4}]})", R"({"entities": [{"shape": 1}], "joints": [2]})",
          R"({"entities": [{"prefab": "a"}], "prefabs": {"a": 1}})",
          R"({"entities": [], "meshes": {"m": 1}})"}) {
        shop.editor().notice =
            complaint([&] { edits::paste(shop.editor(), text, shop.world().place(XY{})); }) +
            shop.editor().notice;
        shop.editor().refresh();
        EXPECT_THAT(std::exchange(shop.editor().notice, ""), HasSubstr("expected")) << text;
        EXPECT_FALSE(shop.document().is_unsaved()) << text;
    }
    shop.select({"me"});
    EXPECT_THAT(complaint([&] { edits::make_prefab(shop.editor(), "hero"); }), HasSubstr("the player"));
}

TEST(Copies, StayOnAStripAndOnALine) {
    for (const Surface& surface : {mobius(60, 10), circle(10)}) {
        Workshop shop(surface);
        shop.place("wall", {4, 1, 3}, shop.world().place(XY{0, 3, 0, 270}));
        edits::duplicate(shop.editor());
        EXPECT_TRUE(surface.has_ground_at(shop.world().find("wall 2").place()));
        EXPECT_GT(shop.world().find("wall").distance_to(shop.world().find("wall 2")), 2.9);
    }
}

TEST(Prefabs, KeepTheirSwitchesAndCanBeUnpackedAndChanged) {
    Workshop shop(klein(60, 60), R"("entities": [
        {"name": "plate", "scripts": [{"name": "switch", "parameters": {"target": "door"}}]},
        {"name": "door", "at": {"y": 9}, "shape": {"type": "box", "size": [1, 2, 0.1]}}])");
    const auto target = [&] {
        return *shop.document().find({"entities", "0", "scripts", "0", "parameters", "target"});
    };
    shop.select({"door"});
    edits::make_prefab(shop.editor(), "gate");
    EXPECT_EQ(target(), "gate/door");
    edits::duplicate(shop.editor());
    edits::unpack_prefab(shop.editor(), shop.named("gate"));
    EXPECT_EQ(target(), "door");
    shop.select({"door"});
    Grab(shop.editor()).move(shop.world().place(XY{0, 9, 3}));
    shop.select({"gate"});
    edits::make_prefab(shop.editor(), "gate");
    EXPECT_EQ(target(), "gate/door");
    EXPECT_NEAR(shop.saved().find("gate 2/door").place().height, 3, 1e-9);
    edits::remove(shop.editor(), std::array{shop.named("gate")});
    EXPECT_THAT(shop.editor().notice, HasSubstr("needs another"));
}

TEST(Joining, ADoorSwingsAboutItsPost) {
    Workshop shop(sphere(40));
    shop.place("post", {0.2, 2, 0.2}, shop.world().place(XY{}));
    shop.place("door", {1, 2, 0.1}, shop.world().place(XY{0.7, 0, 0.05}));
    shop.select({"post", "door"});
    edits::join_selection(shop.editor());
    World world = shop.saved();
    world.find("door").apply_impulse({0, 0, 1});
    world.simulate(1);
    EXPECT_GT(world.find("door").xy().y, 0.3);
    EXPECT_NEAR(world.find("door").distance_to(world.find("post")), 0.7, 0.01);
}

TEST(Handles, ShowOnTheImageInFrontOnASmallWorld) {
    Workshop shop(klein(14, 14));
    const Place place = shop.place("crate", {1, 1, 1}, shop.world().place(XY{0, 5})).place();
    const Lookout lookout(shop, shop.world().surface().go(place, {0, 0, -2}), Views::intrinsic);
    EXPECT_FALSE(Handles(shop.editor(), *lookout.pane, HandleMode::move, 17).parts().at(1).empty());
}

TEST(Tree, ShowsChildrenUnderTheirParentsAndSearches) {
    Workshop shop(torus(50, 50),
                  R"("entities": [{"name": "cup", "parent": "Table", "tags": ["loot"]}, {"name": "Table"},
                                                 {"name": "gem", "at": {"x": 4}, "scripts": ["pickup"]}])");
    EntityTree tree;
    const auto listing = [&] {
        std::string text;
        for (const auto& row : tree.rows(shop.editor())) {
            text += fmt::format("{}{} ", row.depth, shop.editor().live(row.serial).name());
        }
        return text;
    };
    EXPECT_EQ(listing(), "0Table 1cup 0gem ");
    edits::set_parent(shop.editor(), std::array{shop.named("gem")}, shop.named("cup"));
    EXPECT_EQ(listing(), "0Table 1cup 2gem ");
    EXPECT_NEAR(shop.world().find("gem").xy().x, 4, 1e-9);
    EXPECT_THAT(complaint([&] {
                    edits::set_parent(shop.editor(), std::array{shop.named("Table")}, shop.named("gem"));
                }),
                HasSubstr("one that it carries"));
    for (const auto& [search, found] : {std::pair{"tAB", "0Table "}, {"loot", "0cup "}, {"pick", "0gem "}}) {
        tree.search = search;
        EXPECT_EQ(listing(), found);
    }
}

TEST(Shelf, ListsTheFoldersFilesAndReadsTheirParameters) {
    Workshop shop(torus(50, 50));
    for (const char* name : {"art", ".git", "export"}) fs::create_directories(shop.folder / name);
    for (const char* name :
         {"art/Fox.GLB", "bang.ogg", ".git/no.lua", "export/launch.txt", "export/no.lua"}) {
        shop.folder.write(name, "");
    }
    shop.folder.write(
        "bird.lua", "\xEF\xBB\xBF-- It flies.\r\n\r\nlocal t = {parameters = {no = 1}}\r\nparameters = {\r\n"
                    "  speed = -2.5, -- Metres a second.\r\n  song = \"a--b\", to = vector(0, .5, 1e3),\r\n"
                    "  wings = {left = true}; lift = math.pi * 2, -- Odd.\r\n}\r\n");
    Shelf shelf;
    shelf.follow(shop.editor(), 0);
    EXPECT_THAT(shelf.files(Shelf::Kind::model), testing::ElementsAre("art/Fox.GLB"));
    EXPECT_THAT(shelf.files(Shelf::Kind::sound), testing::ElementsAre("bang.ogg"));
    EXPECT_THAT(shelf.files(Shelf::Kind::script), testing::ElementsAre("bird.lua"));
    std::string found = shelf.declaration("bird.lua").about;
    for (const auto& [name, usual, help] : shelf.declaration("bird.lua").parameters) {
        found += fmt::format("|{} {} {}", name, json_text(usual), help);
    }
    EXPECT_EQ(
        found,
        R"(It flies.|speed -2.5 Metres a second.|song "a--b" |to [0,0.5,1000.0] |wings {"left":true} Odd.|lift null Odd.)");
    EXPECT_THAT(shelf.declaration("../out.lua").about, HasSubstr("outside"));
}

} // namespace
} // namespace antipode::test

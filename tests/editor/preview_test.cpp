#include "editor/workshop.hpp"

#include "editor/brush.hpp"
#include "editor/palette.hpp"

namespace antipode::test {
namespace {

constexpr const char* village = R"("player": "me",
  "ground": {"noise": {"wavelength": 40, "octaves": 1}, "height_range": [0, 3]},
  "prefabs": {"post": [{"name": "top", "shape": {"type": "box", "size": [0.2, 2, 0.2]}}],
              "fence": [{"prefab": "post"}, {"prefab": "post", "offset": [2, 0, 0]}]},
  "entities": [
    {"name": "me", "at": {"x": 3}, "grounded": true, "body": "character", "walk_to": {"parent": "hall"}},
    {"name": "lamp", "parent": "porch", "offset": [0, 2, 0], "light": {}},
    {"name": "hall", "at": {"x": 12}, "grounded": true, "shape": {"type": "box", "size": [4, 3, 4]}, "level_ground": {}},
    {"name": "porch", "parent": "hall", "offset": [0, 0, 3], "shape": {"type": "box", "size": [2, 1, 2]}},
    {"name": "door", "at": {"x": -6, "height": 1}, "grounded": true, "body": "dynamic", "shape": {"type": "box", "size": [1, 2, 0.1]}},
    {"name": "jamb", "at": {"x": -7}, "grounded": true, "prefab": "post"},
    {"prefab": "fence", "scatter": {"count": 6, "radius": 15, "clearance": 1}},
    {"prefab": "post", "scatter": {"count": 5, "steepest": 8, "seed": 4}}],
  "joints": [{"type": "hinge", "a": "door", "b": "jamb/top"}])";

/// In no order of creation.
std::multiset<std::string> inventory_of(const World& world) {
    std::multiset<std::string> lines;
    const auto tidy = [](const Vec3& v) {
        return fmt::format("{:.3f} {:.3f} {:.3f}", v.x + 7.00013, v.y + 7.00013, v.z + 7.00013);
    };
    for (const Entity& entity : world.entities()) {
        const EntityDef def = entity.def();
        lines.insert(fmt::format(
            "{} on {} at {} {} size {} pitch {} red {}", def.name,
            entity.parent() ? entity.parent().name() : "nothing", tidy(entity.place().frame.position()),
            tidy(entity.place().frame.forward() + entity.place().height),
            tidy(def.shape ? def.shape->size() : Vec3(0)), def.pitch, def.color.value_or(Color()).r));
    }
    for (const Joint& joint : world.joints()) lines.insert("joint of " + joint.a().name());
    lines.insert(fmt::format("{} terraces, gravity {}", world.ground()->terraces.size(), world.gravity()));
    return lines;
}

void edit_at_random(Workshop& shop, Dice& dice) {
    Editor& editor = shop.editor();
    Document& document = shop.document();
    const auto one_of = [&](std::size_t count) {
        return static_cast<std::size_t>(dice.between(0, static_cast<double>(count)));
    };
    const auto any = [&] { return document.serials()[one_of(document.serials().size())]; };
    const Place place = shop.world().ground_at(XY{dice.between(-15, 15), dice.between(-15, 15)}).place;
    const Serial serial = any();
    editor.selection = {serial};
    const std::vector<std::function<void()>> edits{
        [&] { edits::add(editor, palette()[1].things[one_of(7)], place); },
        [&] { Grab(editor).move(place.turned(30)); },
        [&] { Grab(editor).resize(1.1); },
        [&] { Grab(editor).tilt(10, 0); },
        [&] { document.edit(document.path_of(serial) / "color") = "#102030"; },
        [&] { document.edit(serial)["mass"] = -1; },
        [&] { document.edit(serial)["parent"] = "nobody"; },
        [&] { document.erase(document.path_of(serial) / "level_ground"); },
        [&] { document.edit({"prefabs", "post", "0", "shape", "size", "1"}) = dice.between(1, 3); },
        [&] { document.edit({"gravity"}) = dice.between(1, 9); },
        [&] { edits::rename(editor, serial, fmt::format("thing {}", one_of(4))); },
        [&] { edits::set_parent(editor, std::array{serial}, any()); },
        [&] { edits::set_parent(editor, std::array{serial}, std::nullopt); },
        [&] { edits::duplicate(editor); },
        [&] { edits::paste(editor, edits::copied_text(editor), place); },
        [&] { edits::make_prefab(editor, fmt::format("kit {}", one_of(9))); },
        [&] { edits::unpack_prefab(editor, serial); },
        [&] { edits::join_selection(editor); },
        [&] { edits::unpack_scatter(editor, serial); },
        [&] { BrushStroke(editor, {}, place); },
        [&] { document.serials().size() > 7 ? edits::remove(editor, std::array{serial}) : document.undo(); },
        [&] { document.undo(); },
        [&] { document.redo(); }};
    complaint(edits[one_of(edits.size())]);
}

TEST(Preview, AfterAnyEditsItIsWhatTheFileLoadsAsAndAllCanBeUndone) {
    Dice dice;
    for (const Surface& surface : {sphere(25), klein(50, 44)}) {
        Workshop shop(surface, village);
        const std::string first = scene_text(shop.document().json());
        const std::multiset<std::string> first_world = inventory_of(shop.world());
        for (int edit = 0; edit < 90; ++edit) {
            edit_at_random(shop, dice);
            ASSERT_FALSE(shop.editor().refresh()) << "the world was made anew";
            if (edit % 3 != 0) continue;
            const std::string text = scene_text(shop.document().json());
            ASSERT_EQ(inventory_of(shop.world()), inventory_of(parse_scene(text))) << edit << text;
        }
        const std::string last = scene_text(shop.document().json());
        int steps = 0;
        for (; shop.document().can_undo(); ++steps) shop.document().undo();
        shop.editor().refresh();
        EXPECT_GT(steps, 30);
        EXPECT_EQ(scene_text(shop.document().json()), first);
        EXPECT_EQ(inventory_of(shop.world()), first_world);
        EXPECT_FALSE(shop.document().is_unsaved());
        for (; steps > 0; --steps) shop.document().redo();
        EXPECT_EQ(scene_text(shop.document().json()), last);
    }
}

TEST(Preview, AnEditMakesAgainOnlyWhatItTouches) {
    Workshop shop(sphere(25), village);
    const auto remade_by = [&](const std::function<void()>& edit) {
        const std::vector<Entity> before = shop.world().entities();
        edit();
        shop.editor().refresh();
        return std::ranges::count_if(before, [](const Entity& entity) { return !entity; });
    };
    Document& document = shop.document();
    EXPECT_EQ(remade_by([&] { document.edit(shop.named("door"))["color"] = "#ff0000"; }), 1);
    EXPECT_EQ(shop.world().joints().size(), 1U);
    EXPECT_EQ(remade_by([&] { document.edit(shop.named("porch"))["color"] = "#ff0000"; }), 2);
    EXPECT_EQ(remade_by([&] { document.undo(); }), 2);
    EXPECT_EQ(remade_by([&] { document.edit({"sky", "hour"}) = 3; }), 0);
    EXPECT_EQ(remade_by([&] { document.edit({"ground", "color"}) = "#ff0000"; }), 0);
    EXPECT_EQ(remade_by([&] { document.edit({"prefabs", "new"}) = Json::array(); }), 0);
    EXPECT_EQ(remade_by([&] { edits::remove(shop.editor(), std::array{shop.named("lamp")}); }), 1);
}

TEST(Preview, AnEditThatChangesNothingIsNoStep) {
    Workshop shop(sphere(25), village);
    shop.document().edit({"player"}) = "hall";
    shop.document().edit({"player"}) = "me";
    shop.editor().refresh();
    EXPECT_FALSE(shop.document().can_undo());
    EXPECT_FALSE(shop.document().is_unsaved());
}

TEST(Mentions, FollowANewNameAndGoWithTheirEntity) {
    Workshop shop(sphere(25), village);
    shop.document().edit(shop.named("lamp"))["scripts"] = Json::parse(
        R"([{"name": "switch", "parameters": {"target": "jamb"}}, {"name": "patrol", "parameters": {"stops": ["jamb/top", [1, 0, 0]]}}])");
    edits::rename(shop.editor(), shop.named("jamb"), "pole");
    const auto lamp = [&] { return json_text(shop.document().entity(shop.named("lamp"))); };
    EXPECT_THAT(lamp(), testing::AllOf(HasSubstr(R"("target":"pole")"), HasSubstr("pole/top")));
    EXPECT_EQ(shop.saved().joints().at(0).b().name(), "pole/top");
    EXPECT_THAT(complaint([&] { edits::rename(shop.editor(), shop.named("pole"), "me"); }),
                HasSubstr("duplicate"));
    EXPECT_THAT(complaint([&] { edits::rename(shop.editor(), shop.named("pole"), ""); }),
                HasSubstr("mentions it"));
    edits::remove(shop.editor(), std::array{shop.named("pole")});
    EXPECT_THAT(lamp(), HasSubstr(R"("stops":[[1,0,0]])"));
    edits::remove(shop.editor(), std::array{shop.named("hall")});
    const World saved = shop.saved();
    EXPECT_TRUE(saved.joints().empty());
    EXPECT_FALSE(saved.find("lamp"));
    EXPECT_FALSE(shop.document().entity(shop.named("me")).contains("walk_to"));
}

TEST(Palette, EverythingInItCanBePlacedAndPlayed) {
    Workshop shop(sphere(40));
    double x = 0;
    for (const PaletteGroup& group : palette()) {
        for (const edits::Thing& thing : group.things) {
            edits::add(shop.editor(), thing, shop.world().place(XY{x += 6, 0}));
        }
    }
    for (const auto& prefab : ready_prefabs().items()) {
        edits::add(shop.editor(), {prefab.key(), {{"prefab", prefab.key()}}, ready_prefabs()},
                   shop.world().place(XY{x += 6, 0}));
    }
    EXPECT_EQ(shop.editor().notice, "");
    edits::add(shop.editor(), palette()[1].things[0], shop.world().place(XY{0, 30}));
    World world = shop.saved();
    EXPECT_EQ(6.0 * static_cast<double>(shop.document().serials().size()),
              x); // the second player is the first, moved
    Game game;
    simulate(world, game, 3);
    EXPECT_NEAR(world.player().xy().y, 30, 0.01);
    EXPECT_GT(world.find("platform").place().height, 0.5);
}

} // namespace
} // namespace antipode::test

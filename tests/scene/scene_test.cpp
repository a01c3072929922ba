#include "support/support.hpp"

#include <clocale>

namespace antipode::test {
namespace {

/// Every key of version 1 of the format.
fs::path full_scene() {
    return source_file("tests/formats/scene_v1.json");
}

std::string on_a_sphere(const std::string& members) {
    return R"({"surface": {"type": "sphere", "radius": 100}, )" + members + "}";
}

std::string saved_text(const World& world, const Scratch& folder) {
    save_scene(world, folder / "saved.json");
    return contents(folder / "saved.json");
}

TEST(Scene, OnlyTheSurfaceIsRequired) {
    const World world = parse_scene(R"({"surface": {"type": "torus", "width": 30, "depth": 20}})");
    EXPECT_THAT(world.entities(), IsEmpty());
    EXPECT_FALSE(world.player());
    EXPECT_EQ(world.gravity(), 9.81);
    EXPECT_TRUE(world.ground());
}

void expect_full_scene(const World& world) {
    EXPECT_EQ(world.surface().values().length("radius"), 120.5);
    EXPECT_EQ(world.gravity(), 3.5);
    EXPECT_EQ(world.time(), 12);
    EXPECT_THAT(world.view(), testing::FieldsAre(900, Optics::flat, true, true));
    EXPECT_THAT(world.camera(), testing::FieldsAre(testing::Ne(std::nullopt), -5, 50, 4, 30));
    const Ground& ground = world.ground().value();
    EXPECT_THAT(std::tuple(ground.color, ground.texture, ground.opacity),
                testing::FieldsAre(rgb(0x102030), testing::Ne(std::nullopt), 0.5));
    EXPECT_EQ(world.player().name(), "Zoë");

    const Entity village = world.find("village");
    EXPECT_TRUE(same_place(world.surface(), village.place(),
                           world.surface().place(LatLon{55, -79, -2, 30, true, true})));
    EXPECT_EQ(village.def().data, R"({"list":[1,2.5,null],"text":"%s {}"})");
    EXPECT_EQ(world.entities().front().parent(), village);
    EXPECT_TRUE(
        same_place(world.surface(), world.find("well").place(), world.place(village.offset({3, 1, 5}, 45))));

    EXPECT_EQ(world.data(), R"({"score":3})");
    EXPECT_EQ(world.player().walking(), Walking::on_its_way);
    EXPECT_TRUE(world.player().on_ground());
    EXPECT_TRUE(world.player().touching().at(0).def().trigger);
    const EntityDef flag = world.find("flag").def();
    EXPECT_THAT(*flag.shape.value().mesh(),
                testing::FieldsAre(testing::Contains(Vec3(1.5, 1, 0)), testing::ElementsAre(0, 1, 2),
                                   testing::SizeIs(3), testing::Contains(Vec2(1, 0.5)), IsEmpty()));
    EXPECT_THAT(std::tuple(flag.opacity, flag.layer, flag.collides_with),
                testing::FieldsAre(0.5, 4, Layers{1, 31}));

    const EntityDef crate = world.find("crate").def();
    EXPECT_EQ(crate.shape, box({1, 2, 3}));
    EXPECT_EQ(crate.color, rgb(0x8899aa));
    EXPECT_EQ(crate.texture.value().size(), (Size{256, 256}));
    EXPECT_EQ(crate.body, Body::dynamic);
    EXPECT_EQ(crate.velocity, Vec3(1, 2, 3));
    EXPECT_EQ(crate.angular_velocity, Vec3(4, 5, 6));
    EXPECT_THAT((std::array{crate.pitch, crate.roll, crate.mass, crate.friction, crate.restitution,
                            crate.gravity_scale}),
                testing::ElementsAre(10, -20, 7, 0.25, 0.75, 0.5));
    EXPECT_FALSE(crate.solid || crate.visible || crate.repeats);
}

TEST(Scene, VersionOneOpensWhole) {
    expect_full_scene(load_scene(full_scene()));
}

TEST(Scene, ASaveInAnotherFolderLosesNothingAndSavesAgainTheSame) {
    const Scratch folder;
    const std::string first = saved_text(load_scene(full_scene()), folder);
    const World again = load_scene(folder / "saved.json");
    expect_full_scene(again);
    EXPECT_EQ(saved_text(again, folder), first);
}

class SceneOn : public OnSurface {};
INSTANTIATE_TEST_SUITE_P(Every, SceneOn, testing::ValuesIn(every_surface()), name_of);

TEST_P(SceneOn, PlacesSurviveASave) {
    World world(surface());
    Dice dice;
    for (int i = 0; i < 40; ++i) world.spawn({.at = surface().go(dice.place(surface()), {0, 3, 0})});
    for (const Place& place : awkward_places()) world.spawn({.at = place});
    world.spawn_player(world.entities()[0].offset({1, 2, 3}, 40));
    const Scratch folder;
    save_scene(world, folder / "save.json");
    const World loaded = load_scene(folder / "save.json", catalogue_with_cylinder());
    ASSERT_EQ(loaded.entities().size(), world.entities().size());
    EXPECT_EQ(loaded.player(), loaded.entities().back());
    for (std::size_t i = 0; i < world.entities().size(); ++i) {
        EXPECT_TRUE(same_place(surface(), world.entities()[i].place(), loaded.entities()[i].place())) << i;
    }
}

TEST(Scene, CommentsAByteOrderMarkAndCrlfChangeNothing) {
    const Scratch folder;
    const World clean = parse_scene(on_a_sphere(R"("entities": [{"name": "a//b"}])"));
    const World real =
        parse_scene("\xEF\xBB\xBF// A planet\r\n" +
                    on_a_sphere("/* one */\r\n\"entities\": [{\"name\": \"a//b\"}] // end\r\n") + "\r\n");
    EXPECT_EQ(saved_text(real, folder), saved_text(clean, folder));
}

TEST(Scene, ImagesMadeInMemoryAreSavedBesideIt) {
    World world(sphere(10));
    world.spawn({.shape = ball(1), .texture = Image({1, 1}, {1, 2, 3, 255})});
    const Scratch folder;
    save_scene(world, folder / "save.json");
    EXPECT_EQ(load_scene(folder / "save.json").entities()[0].def().texture.value().pixel(0, 0),
              (Color{1, 2, 3}));
}

TEST(Scene, ADecimalCommaLocaleChangesNothing) {
    const Scratch folder;
    const std::string in_c = saved_text(load_scene(full_scene()), folder);
    use_german_locale(folder.path());
    ASSERT_STREQ(std::localeconv()->decimal_point, ",");
    EXPECT_EQ(saved_text(load_scene(full_scene()), folder), in_c);
    EXPECT_NE(std::setlocale(LC_ALL, "C"), nullptr);
}

TEST(Scene, BadInputNamesTheFieldTheValueAndWhatIsAllowed) {
    const std::vector<std::pair<std::string, std::vector<std::string>>> cases{
        {"", {"line 1", "not valid JSON"}},
        {"{\n\"surface\": {,}}", {"line 2", "not valid JSON"}},
        {"[]", {"found []", "an object"}},
        {"{}", {"surface", "found nothing"}},
        {R"({"surface": {"type": "sphere", "radius": 0}})", {"surface.radius", "found 0", "0.01 to"}},
        {R"({"surface": {"type": "sphere", "radius": "big"}})", {"surface.radius", "\"big\"", "a number"}},
        {R"({"surface": {"type": "sphere", "raduis": 5}})", {"\"raduis\"", "did you mean \"radius\""}},
        {R"({"surface": {"type": "cube"}})", {"surface.type", "\"cube\"", "\"sphere\""}},
        {R"({"surface": {"type": "mobius", "length": 9, "width": 3, "mode": "C"}})",
         {"surface.mode", R"("A" or "B")"}},
        {R"({"surface": {"type": "torus", "width": 9, "depth": 9}, "camera": {"at": {"lat": 1}}})",
         {"camera.at", "x and y"}},
        {on_a_sphere(R"("version": 2, "portals": [])"), {"version", "found 2", "newer"}},
        {on_a_sphere(R"("gravity": 1, "gravity": 2)"), {"gravity", "twice"}},
        {on_a_sphere(R"("gravity": 1e999)"), {"line 1", "1e999"}},
        {on_a_sphere(R"("view": {"distance": 1e30})"), {"view.distance", "1e+30", "10000 laps"}},
        {on_a_sphere(R"("camera": {"fov": 180})"), {"camera.fov", "180", "1 to 179"}},
        {on_a_sphere(R"("ground": {"texture": "none.png"})"), {"ground.texture", "none.png", "No such file"}},
        {on_a_sphere(R"("player": "nobody")"), {"player", "\"nobody\""}},
        {on_a_sphere(R"("player": "a", "entities": [{"name": "a"}])"), {"player", "\"character\""}},
        {on_a_sphere(R"("entities": [{}, {"at": {"lat": 91}}])"), {"entities[1].at.lat", "91", "-90 to 90"}},
        {on_a_sphere(R"("entities": [{"name": "a"}, {"name": "a"}])"),
         {"entities[1].name", "duplicate", "\"a\""}},
        {on_a_sphere(R"("entities": [{"name": "tree"}, {"parent": "tre"}])"),
         {"entities[1].parent", "\"tre\"", "\"tree\""}},
        {on_a_sphere(R"("entities": [{"name": "a", "parent": "b"}, {"name": "b", "parent": "a"}])"),
         {"entities[1].parent", "cycle"}},
        {on_a_sphere(R"("entities": [{"name": "a", "parent": "a"}])"), {"entities[0].parent", "cycle"}},
        {on_a_sphere(R"("entities": [{"color": "red"}])"), {"entities[0].color", "\"red\"", "#rrggbb"}},
        {on_a_sphere(R"("entities": [{"shape": {"type": "box", "size": [1, -1, 1]}}])"),
         {"entities[0].shape.size[1]", "-1"}},
        {on_a_sphere(R"("entities": [{"velocity": [1, 2]}])"), {"entities[0].velocity", "three numbers"}},
        {on_a_sphere(R"("entities": [{"data": )" + std::string(100'000, '[')),
         {"entities[0].data", "at most 64 levels"}},
    };
    for (const auto& [text, fragments] : cases) {
        const std::string message = complaint([&scene = text] { parse_scene(scene); });
        for (const std::string& fragment : fragments) {
            EXPECT_THAT(message, HasSubstr(fragment)) << text.substr(0, 200);
        }
        EXPECT_EQ(message.find('\n'), std::string::npos);
    }
}

TEST(Scene, RefusesFilesImagesAndChainsPastTheLimits) {
    const Scratch folder;
    fs::resize_file(folder.write("huge.json", ""), limits::file_bytes + 1);
    EXPECT_THAT(complaint([&] { load_scene(folder / "huge.json"); }), HasSubstr("at most 256 MiB"));

    std::string png = Image({1, 1}, {0, 0, 0, 255}).encode_png();
    png[18] = 0x40; // in the header, the width's second lowest byte
    EXPECT_THAT(complaint([&] { Image::load(folder.write("wide.png", png)); }), HasSubstr("16385x1"));
    EXPECT_THAT(complaint([&] { Image::load(folder.write("text.png", "hello")); }),
                HasSubstr("text.png: cannot be decoded"));

    std::string chain = R"({"name": "0"})";
    for (int i = 1; i < 100; ++i) chain += fmt::format(R"(, {{"name": "{}", "parent": "{}"}})", i, i - 1);
    EXPECT_THAT(complaint([&] { parse_scene(on_a_sphere("\"entities\": [" + chain + "]")); }),
                HasSubstr("at most 64"));
}

TEST(Scene, TheSampleOfTagsTimersAndCollidersOpensWhole) {
    World world = load_scene(source_file("tests/formats/properties_v1.json"));
    const Entity cart = world.tagged("wooden").at(0);
    EXPECT_EQ(cart.def().shape, wedge({2, 1, 3}));
    EXPECT_EQ(cart.def().collider, box({2, 2, 3}));
    EXPECT_EQ(cart.time_left("rot"), 600);
    EXPECT_EQ(world.find("pole").def().shape, capsule(0.5, 2));
    EXPECT_LT(glm::distance(cart.to_local(world.find("pole")), Vec3(0, 0, -2)), 1e-9);
    EXPECT_EQ(world.camera().mode, CameraMode::top_down);
    EXPECT_TRUE(world.find("rider").xy().mirrored);
    EXPECT_EQ(world.value("score", 0), 12);
    EXPECT_TRUE(world.timer_rang("dawn"));
    world.simulate(2.5);
    EXPECT_TRUE(world.timer_rang("wave"));
    EXPECT_NEAR(world.time_left("wave"), 30, 1e-9);
}

TEST(Scene, RefusesAKeyThatIsGivenTwiceInAnObjectOfAnySize) {
    std::string members = R"("first": 0)";
    for (int count = 1; count < 40; ++count) {
        const auto answer = [&](const std::string& key) {
            return complaint(
                [&] { World(sphere(5)).set_data(fmt::format(R"({{{}, "{}": 1}})", members, key)); });
        };
        EXPECT_THAT(answer("first"), HasSubstr("twice")) << count;
        EXPECT_EQ(answer("new"), "") << count;
        members += fmt::format(R"(, "{}": 0)", count);
        EXPECT_THAT(answer(std::to_string(count)), HasSubstr("twice")) << count;
    }
}

TEST(Scene, SuggestsAKeyOnlyIfItIsNear) {
    const auto answer = [](const std::string& key) {
        return complaint([&] {
            parse_scene(R"({"surface": {"type": "sphere", "radius": 5}, "entities": [{")" + key + "\": 1}]}");
        });
    };
    for (const char* far : {"on_enter", "position", "size", "id", "x", "health", "type", "weapon", ""}) {
        EXPECT_THAT(answer(far),
                    testing::AllOf(HasSubstr("Allowed"), testing::Not(HasSubstr("did you mean"))))
            << far;
    }
    for (const auto& [near, meant] : std::map<std::string, std::string>{{"colour", "color"},
                                                                        {"Name", "name"},
                                                                        {"mas", "mass"},
                                                                        {"tag", "tags"},
                                                                        {"shpae", "shape"},
                                                                        {"vel", "velocity"},
                                                                        {"gravityScale", "gravity_scale"}}) {
        EXPECT_THAT(answer(near), HasSubstr("did you mean \"" + meant + "\"?"));
    }
}

TEST(Scene, WarnsOfSceneryThatTerrainBuries) {
    const auto warnings = [](const std::string& entities) {
        return scene_warnings(parse_scene(R"({"surface": {"type": "sphere", "radius": 200},
            "ground": {"noise": {}, "height_range": [4, 4.5]},
            "prefabs": {"hut": [{"shape": {"type": "box", "size": [3, 3, 3]}},
                                {"offset": [0, -0.9, 0], "shape": {"type": "box", "size": [4, 1, 4]}}]}, "entities": [)" +
                                          entities + "]}"));
    };
    const std::string house = R"("shape": {"type": "box", "size": [5, 6, 5]})";
    EXPECT_THAT(warnings("{" + house + "}"), testing::ElementsAre(HasSubstr("is mostly buried")));
    EXPECT_THAT(warnings(R"({"prefab": "hut"})"),
                testing::ElementsAre(HasSubstr("makes something that is buried")));
    EXPECT_THAT(warnings(R"({"grounded": true, "at": {"height": -7}, )" + house + "}"),
                testing::ElementsAre(testing::EndsWith("is buried in the terrain")));
    EXPECT_THAT(warnings(R"({"grounded": true, "at": {"height": -4}, )" + house + "}"), IsEmpty());
    EXPECT_THAT(
        warnings(R"({"prefab": "hut", "grounded": true}, {"prefab": "hut", "scatter": {"count": 9}})"),
        IsEmpty());
    EXPECT_THAT(warnings(R"({"at": {"height": 3}, )" + house + "}"), IsEmpty());
}

TEST(Scene, WarnsOfWhatIsLegalButUnwise) {
    EXPECT_THAT(scene_warnings(load_scene(source_file("tests/scenes/torus.json"))), IsEmpty());
    World world(sphere(10));
    world.spawn({.name = "boulder", .shape = ball(4), .body = Body::dynamic});
    world.spawn({.at = XY{.height = -11}});
    EXPECT_THAT(scene_warnings(world), testing::ElementsAre(HasSubstr("\"boulder\" is large"),
                                                            HasSubstr("extrinsic view hides it")));
}

} // namespace
} // namespace antipode::test

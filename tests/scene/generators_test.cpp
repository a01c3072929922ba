#include "physics/stage.hpp"

namespace antipode::test {
namespace {

World with_prefabs(const std::string& entities, const std::string& more_prefabs = "") {
    return parse_scene(
        R"({"surface": {"type": "sphere", "radius": 100}, "ground": {"noise": {}, "height_range": [0, 4]},
        "camera": {"at": {"y": -12, "height": 8}, "pitch": -15}, "prefabs": {
        "lamp": [{"name": "post", "shape": {"type": "cylinder", "radius": 0.2, "height": 3}},
                 {"name": "bulb", "parent": "post", "offset": [0, 3, 0], "shape": {"type": "ball", "radius": 0.5}, "color": "#ffff00"}],
        "gate": [{"name": "left", "prefab": "lamp", "offset": [-2, 0, 0], "grounded": true}, {"prefab": "lamp", "offset": [2, 0, 0]}])" +
        more_prefabs + R"(}, "entities": [)" + entities + "]}");
}

TEST(Prefabs, NestAndScaleAndFollowTheListedEntities) {
    const World world = with_prefabs(
        R"({"name": "gate", "prefab": "gate", "scale": 2, "color": "#ff0000", "grounded": true}, {"name": "last"})");
    EXPECT_EQ(world.entities().size(), 8);
    EXPECT_EQ(world.entities()[1].name(), "last");
    const Entity post = world.find("gate/left/post");
    const Entity bulb = world.find("gate/left/bulb");
    EXPECT_NEAR(world.find("gate").to_local(post).x, -4, 1e-9);
    EXPECT_NEAR(post.place().height, world.ground_at(post).place.height, 1e-9);
    EXPECT_TRUE(is_about(post.to_local(bulb), {0, 6, 0}, 1e-9));
    EXPECT_EQ(bulb.def().shape, ball(1));
    EXPECT_EQ(post.def().color, rgb(0xff0000));
    EXPECT_EQ(bulb.def().color, rgb(0xffff00));
}

TEST(Prefabs, WhatIsGeneratedTakesItsGeneratorsIdEvenAfterASave) {
    const World world = with_prefabs(
        R"({"name": "first"}, {"prefab": "gate", "grounded": true}, {"prefab": "lamp", "scatter": {"count": 500, "clearance": 3}})");
    const Scratch folder;
    save_scene(world, folder / "save.json");
    Offscreen screen;
    const RenderOptions options{.size = {240, 160}, .views = Views::intrinsic, .pass = Pass::id};
    screen.draw(world, options);
    const Image ids = screen.image();
    std::set<int> seen;
    for (int i = 0; i < 240 * 160; ++i) seen.insert(id_at(ids, i % 240, i / 240));
    EXPECT_THAT(seen, testing::ElementsAre(0, 1, 3, 4));
    screen.draw(load_scene(folder / "save.json"), options);
    EXPECT_GT(share_alike(ids, screen.image(), 0), 0.9999);
}

TEST(Prefabs, MistakesAndFloodsAreRefused) {
    const auto refusal = [](const std::string& entities, const std::string& prefabs = "") {
        return complaint([&] { with_prefabs(entities, prefabs); });
    };
    EXPECT_THAT(refusal(R"({"prefab": "lamps"})"), HasSubstr(R"(entities[0].prefab: found "lamps")"));
    EXPECT_THAT(refusal("", R"(, "a": [{"prefab": "b"}], "b": [{"prefab": "a"}])"),
                HasSubstr("does not hold this one"));
    EXPECT_THAT(refusal("", R"(, "a": [{"mass": -1}])"), HasSubstr("prefabs.a[0].mass"));
    EXPECT_THAT(refusal(R"({"prefab": "gate", "scatter": {"count": 500000}})"), HasSubstr("at most 1000000"));
    std::string doubling = R"(, "0": [{}])";
    for (int i = 1; i < 60; ++i) {
        doubling += fmt::format(R"(, "{0}": [{{"prefab": "{1}"}}, {{"prefab": "{1}"}}])", i, i - 1);
    }
    EXPECT_THAT(refusal(R"({"prefab": "59"})", doubling), HasSubstr("at most 1000000"));
    EXPECT_THAT(scene_warnings(with_prefabs(R"({"scatter": {"count": 5, "heights": [50, 60]}})")),
                testing::ElementsAre(HasSubstr("only 0 of 5")));
}

// A seed is part of what a designer stored, so later releases must make the same world of it.
TEST(Prefabs, AVersionOneFileMakesTheSameHillsAndWoods) {
    const World world = load_scene(source_file("tests/formats/generated_v1.json"));
    ASSERT_EQ(world.entities().size(), 1210);
    EXPECT_NEAR(world.player().place().height, 4.471815, 1e-4);
    EXPECT_LT(world.entities()[1207].distance_to(LatLon{44.071992, 156.544506}), 1e-3);
}

class Scattering : public OnSurface {};
INSTANTIATE_TEST_SUITE_P(, Scattering, testing::ValuesIn(walkable_surfaces()), name_of);

TEST_P(Scattering, IsEvenAtSeamsAndPoles) {
    const World world(surface());
    const std::vector<Place> places = scatter(world, {.count = 4000});
    ASSERT_EQ(places.size(), 4000);
    constexpr Metres radius = 4;
    const auto [k, scale] = surface().geometry();
    const double expected =
        4000 * pi * std::pow(2 * scale * sin_k(k, radius / scale / 2), 2) / surface().area();
    std::vector<Place> centres = awkward_places();
    centres.push_back(world.place(XY{}));
    for (const Place& centre : centres) {
        const auto found = std::ranges::count_if(
            places, [&](const Place& place) { return surface().distance(centre, place) < radius; });
        EXPECT_NEAR(static_cast<double>(found), expected, 4 + 0.15 * expected);
    }
}

TEST_P(Scattering, KeepsToItsRulesAndItsSeed) {
    World world(surface());
    world.set_ground(Ground{.noise = Noise{.wavelength = 15}, .height_range = {0, 5}, .water = Water{2}});
    const Place centre = awkward_places().front();
    Scatter rules{.count = 40, .seed = 7, .around = centre, .radius = 12, .heights = {0, 4}, .steepest = 20};
    const std::vector<Place> places = scatter(world, rules);
    ASSERT_EQ(places.size(), 40);
    for (const Place& place : places) {
        EXPECT_LE(surface().distance(centre, place), 12);
        EXPECT_TRUE((Range{2, 4}.contains(std::abs(place.height))));
        EXPECT_LE(glm::length(world.ground_at(place).slope), std::tan(radians(20)));
    }
    rules.count = 50;
    EXPECT_TRUE(same_place(surface(), scatter(world, rules)[39], places[39]));
    rules.seed = 8;
    EXPECT_FALSE(same_place(surface(), scatter(world, rules)[39], places[39]));
}

} // namespace
} // namespace antipode::test

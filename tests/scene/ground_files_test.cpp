#include "support/support.hpp"

namespace antipode::test {
namespace {

void expect_the_samples_ground(const World& world) {
    const Ground ground = world.ground().value();
    ASSERT_EQ(ground.layers.size(), 2);
    EXPECT_EQ(ground.layers[0], GroundLayerDef{.color = rgb(0x509040)});
    EXPECT_EQ(ground.layers[1],
              (GroundLayerDef{ground.layers[1].texture, 2.5, rgb(0xc0b0a0), {1, 7}, 0.5, {20, 80}, 3}));
    EXPECT_TRUE(uses_file(world, source_file("assets/smiley.png")));

    ASSERT_EQ(ground.terraces.size(), 6);
    EXPECT_EQ(ground.terraces[1], (TerraceDef{ground.terraces[1].at, {1, 2}, {4, 10}, 0.5, 6, 11}));
    EXPECT_EQ(world.ground_at(LatLon{-20, 180}).place.height, 11);
    EXPECT_EQ(world.ground_at(LatLon{87, 50}).slope, Vec2(0));
    const Entity farm = world.find("farm");
    EXPECT_NEAR(farm.place().height, 4, 1e-9);
    EXPECT_EQ(world.ground_at(farm.offset({7.5, 0, 3})).place.height, 4);
    EXPECT_NE(world.ground_at(farm.offset({-6, 0, 0})).place.height, 4);
    ASSERT_EQ(world.tagged("hut").size(), 3);
    for (const Entity& hut : world.tagged("hut")) {
        EXPECT_NEAR(world.ground_at(hut.offset({1, 0, -1})).place.height, hut.place().height, 1e-6);
    }
}

TEST(GroundFiles, TheSampleOpensAndSurvivesASave) {
    const World world = load_scene(source_file("tests/formats/ground_v1.json"));
    expect_the_samples_ground(world);
    const Scratch folder;
    save_scene(world, folder / "a.json");
    expect_the_samples_ground(load_scene(folder / "a.json"));
}

TEST(GroundFiles, MistakesAreNamed) {
    const auto answer = [](const std::string& keys) {
        return complaint([&] {
            parse_scene(R"({"surface": {"type": "torus", "width": 50, "depth": 50}, )" + keys + "}");
        });
    };
    for (const auto& [keys, message] : std::vector<std::pair<std::string, std::string>>{
             {R"("ground": {"layers": [{}, {"size": 0}]})", "ground.layers[1].size: found 0"},
             {R"("ground": {"layers": [{"slopes": [50, 91]}]})", "ground.layers[0].slopes[1]"},
             {R"("ground": {"layers": [{}, {}, {}, {}, {}, {}, {}, {}, {}]})", "at most 8"},
             {R"("ground": {"terraces": [{"size": [3, 0]}]})",
              "ground.terraces[0]: found that it has no area"},
             {R"("ground": {"terraces": [{"radius": 1, "margin": 0}]})", "ground.terraces[0].margin"},
             {R"("entities": [{"level_ground": {}}])",
              "entities[0].level_ground: found an entity with no shape"},
             {R"("entities": [{"level_ground": {"radius": -1}}])", "entities[0].level_ground.radius"},
             {R"("ground": null, "entities": [{"level_ground": {"radius": 1}}])",
              "a world with no ground"}}) {
        EXPECT_THAT(answer(keys), HasSubstr(message));
    }
}

} // namespace
} // namespace antipode::test

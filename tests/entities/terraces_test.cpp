#include "support/support.hpp"

namespace antipode::test {
namespace {

World world_to_level(const Surface& surface) {
    World world(surface);
    world.set_ground(
        Ground{.noise = Noise{.seed = 5, .wavelength = 30, .octaves = 1}, .height_range = {1, 4}});
    return world;
}

/// On either face.
Metres thickness_at(const World& world, const Location& at) {
    return std::abs(world.ground_at(at).place.height);
}

void expect_level_round(const World& world, const Place& middle, const Vec2& size, Metres height) {
    for (int i = 0; i < 25; ++i) {
        const Vec2 step = size * (Vec2(glm::ivec2(i, i / 5) % 5) / 4.0 - 0.5);
        const GroundSpot spot = world.ground_at(world.surface().go(middle, with_height(step, 0)));
        ASSERT_NEAR(std::abs(spot.place.height), height, 1e-8) << step.x << ", " << step.y;
        ASSERT_LT(glm::length(spot.slope), 1e-3) << step.x << ", " << step.y;
    }
}

class Levelling : public OnSurface {};
INSTANTIATE_TEST_SUITE_P(, Levelling, testing::ValuesIn(walkable_surfaces()), name_of);

TEST_P(Levelling, IsExactAcrossSeamsAndPolesAndBlendsIntoTheHills) {
    const World natural = world_to_level(surface());
    for (const Place& awkward : awkward_places()) {
        World world = natural.clone();
        const Place middle = surface().go(awkward, {0.5, 0, -1}).turned(25);
        const Metres height = world.level_ground(middle, {.size = {4, 8}, .margin = 3});
        EXPECT_NEAR(std::abs(height), thickness_at(natural, middle), 1e-9);
        expect_level_round(world, middle, {4, 8}, std::abs(height));

        const auto ahead = [&](Metres distance) { return surface().go(middle, {0, 0, distance}); };
        for (int step = 0; step < 150; ++step) {
            ASSERT_NEAR(thickness_at(world, ahead(0.05 * step)),
                        thickness_at(world, ahead(0.05 * (step + 1))), 0.08);
        }
        EXPECT_EQ(thickness_at(world, ahead(7.01)), thickness_at(natural, ahead(7.01)));
    }
}

TEST_P(Levelling, CarriesBodiesRaysAndWhatIsGrounded) {
    World world = world_to_level(surface());
    const Place middle = awkward_places().front();
    const Entity post = world.spawn({.at = world.ground_at(middle).place, .grounded = true});
    world.level_ground(middle, {.radius = 4, .height = 6});
    EXPECT_NEAR(std::abs(post.place().height), 6, 1e-9);
    EXPECT_NEAR(world.cast_ray(post.offset({0, 2, -1}), {0, -1, 1}, 10).value().distance, std::sqrt(8), 1e-3);
    const Entity marble =
        world.spawn({.at = world.place(post.offset({2, 0.3, 2})), .shape = ball(0.3), .body = Body::dynamic});
    const Place start = marble.place();
    world.simulate(1.5);
    EXPECT_NEAR(std::abs(marble.place().height), 6, 0.01);
    EXPECT_LT(marble.distance_to(start), 1e-3);
}

TEST_P(Levelling, StaysUnderABuildingThroughASaveAndAChangeOfSurface) {
    World world = world_to_level(surface());
    const Place site = world.ground_at(surface().go(awkward_places().front(), {0, 0, 1}).turned(40)).place;
    const Entity house =
        world.spawn({.name = "house", .at = site, .grounded = true, .shape = box({3, 2, 5})});
    world.spawn({.name = "shed", .at = house.offset({4, 0, 0}), .shape = box({2, 2, 2})});
    world.level_ground_under(house, {.radius = 0.2});
    const auto expect_level = [](const World& in) {
        const Metres height = std::abs(in.find("house").place().height);
        expect_level_round(in, in.find("house").place(), {3, 5}, height);
        expect_level_round(in, in.find("shed").place(), {2, 2}, height);
    };
    expect_level(world);

    const Scratch folder;
    save_scene(world, folder / "a.json");
    expect_level(load_scene(folder / "a.json", catalogue_with_cylinder()));
    world.set_surface(surface().has_poles() ? klein(70, 90) : sphere(30));
    expect_level(world);
}

TEST(Terrace, IsExactWhereCellsAreKilometresWide) {
    World world(sphere(6.4e6));
    world.set_ground(
        Ground{.heightmap = Image({2, 1}, {0, 0, 0, 255, 255, 255, 255, 255}), .height_range = {0, 1e6}});
    const Place middle = world.place(LatLon{40, 10});
    expect_level_round(world, middle, {7, 7}, world.level_ground(middle, {.radius = 5}));
    EXPECT_GT(glm::length(world.ground_at(world.surface().go(middle, {10, 0, 0})).slope), 0.01);
}

TEST(Terrace, AHundredDoNotDisturbEachOther) {
    World world(torus(100, 100));
    Ground ground;
    ground.terraces.reserve(100);
    for (int i = 0; i < 100; ++i) {
        const Vec2 at = 10.0 * Vec2(glm::ivec2(i, i / 10) % 10);
        ground.terraces.push_back(
            {.at = world.place(XY{at.x, at.y, 0, 7.0 * i}), .size = {5, 6}, .margin = 8, .height = i % 7});
    }
    world.set_ground(ground);
    for (const TerraceDef& terrace : ground.terraces) {
        expect_level_round(world, terrace.at.value(), {4.99, 5.99}, terrace.height.value());
    }
}

TEST(Terrace, ThoseThatOverlapShareAHeightOrAreRefused) {
    World world = world_to_level(klein(100, 80));
    const Metres first = world.level_ground(XY{48, 0}, {.size = {20, 1}});
    EXPECT_EQ(world.level_ground(XY{-45, 0}, {.size = {1, 20}}), first); // they cross, beyond the seam
    world.level_ground(XY{40, 2}, {.radius = 2, .height = 9});
    EXPECT_EQ(thickness_at(world, XY{-45, 9}), 9);

    EXPECT_THAT(
        complaint([&] { world.level_ground(XY{-45, 9}, {.radius = 1, .height = 2}); }),
        HasSubstr("ground.terraces[3].height: found 2; expected 9, as overlapping joins it to terraces[2]"));
    EXPECT_EQ(world.ground().value().terraces.size(), 3);
}

TEST(Terrace, ThoseThatASmallerSurfaceBringsTogetherTakeOneHeight) {
    World world(torus(200, 200));
    world.level_ground(XY{0, 0}, {.radius = 4, .height = 1});
    world.level_ground(XY{20, 0}, {.radius = 4, .height = 2});
    world.set_surface(torus(50, 50));
    EXPECT_EQ(thickness_at(world, XY{8, 0}), 1);
    EXPECT_EQ(complaint([&] { world.set_ground(world.ground()); }), "");
}

TEST(Terrace, PathsAndRaysMeetABankThatIsNarrowerThanACell) {
    World world(torus(2000, 2000));
    world.level_ground(XY{}, {.radius = 3, .margin = 1, .height = 3});
    const std::optional<Path> path = world.find_path(XY{.x = -20}, XY{.x = 20});
    EXPECT_THAT(path.value().length, testing::AllOf(testing::Gt(40.6), testing::Lt(45)));
    EXPECT_NEAR(world.cast_ray(XY{.y = -30, .height = 1.5}, {0, 0, 1}, 60).value().distance, 26.5, 0.01);
}

} // namespace
} // namespace antipode::test

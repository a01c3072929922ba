#include "physics/stage.hpp"

namespace antipode::test {
namespace {

World hilly_world(const Surface& surface, Range heights = {0.5, 3}) {
    World world(surface);
    world.set_ground(
        Ground{.noise = Noise{.seed = 5, .wavelength = 30, .octaves = 2}, .height_range = heights});
    return world;
}

Metres over_ground(const World& world, const Place& place) {
    return place.up() * (place.height - world.ground_at(place).place.height);
}

/// The grey of each pixel is `shade(x, y)`.
Image grey_image(Size size, const std::function<int(int, int)>& shade) {
    std::vector<std::uint8_t> rgba;
    for (int i = 0; i < size.width * size.height; ++i) {
        const auto grey = static_cast<std::uint8_t>(shade(i % size.width, i / size.width));
        rgba.insert(rgba.end(), {grey, grey, grey, 255});
    }
    return {size, rgba};
}

class Hills : public OnSurface {};
INSTANTIATE_TEST_SUITE_P(, Hills, testing::ValuesIn(walkable_surfaces()), name_of);

TEST_P(Hills, HaveNoStepAtASeamOrAPole) {
    World world = hilly_world(surface());
    for (int pass = 0; pass < 2; ++pass) {
        for (const Place& place : awkward_places()) {
            const auto height = [&](Metres ahead) {
                return std::abs(world.ground_at(surface().go(place, {0, 0, ahead})).place.height);
            };
            EXPECT_NEAR(height(-0.005), height(0.005), 0.03) << pass;
        }
        world.set_ground(Ground{.heightmap = grey_image({16, 8}, [](int x, int y) { return 12 * x + 9 * y; }),
                                .height_range = {0, 2}});
    }
}

TEST_P(Hills, BodiesRestOnThem) {
    for (const Place& place : awkward_places()) {
        for (const Body body : {Body::dynamic, Body::character}) {
            World world = hilly_world(surface(), {0.5, 1.5});
            const Entity thing = world.spawn({.at = surface().go(world.ground_at(place).place, {0, 1, 0}),
                                              .shape = box({0.4, 0.4, 0.4}),
                                              .body = body,
                                              .friction = 2});
            world.simulate(3);
            EXPECT_TRUE(thing.on_ground());
            EXPECT_NEAR(over_ground(world, thing.place()), 0, 0.02);
        }
    }
}

// A post that stands 2 cm out of the ground shows, and one that stops 2 cm short does not.
TEST_P(Hills, AreDrawnWithinTwoCentimetresOfWhereTheyAreFelt) {
    Offscreen screen;
    for (const Place& place : awkward_places()) {
        for (const Metres top : {-0.02, 0.02}) {
            World world = hilly_world(surface());
            const Place foot = world.ground_at(place).place;
            world.spawn({.at = surface().go(foot, {0, top - 1, 0}), .shape = box({0.03, 1, 0.03})});
            world.set_camera({.at = surface().go(foot, {0, 2, -1.5}), .pitch = -53, .fov = 30});
            for (const Renderer renderer : {Renderer::raster, Renderer::raymarch}) {
                screen.draw(
                    world,
                    {.size = {120, 120}, .views = Views::intrinsic, .renderer = renderer, .pass = Pass::id});
                EXPECT_EQ(id_at(screen.image(), 60, 60), top > 0 ? 2 : 1);
            }
        }
    }
}

TEST_P(Hills, ShowNoSkyBelowTheSkylineAndLookAlikeInBothRenderers) {
    World world = hilly_world(surface(), {0.5, 6});
    Offscreen screen;
    RenderOptions options{.size = {320, 200}, .views = Views::intrinsic, .pass = Pass::id};
    for (const Place& place : awkward_places()) {
        world.set_camera({.at = surface().go(world.ground_at(place).place, {0, 1.7, 0}), .pitch = -10});
        options.renderer = Renderer::raymarch;
        screen.draw(world, options);
        const Image marched = screen.image();
        options.renderer = Renderer::raster;
        screen.draw(world, options);
        const Image ids = screen.image();
        EXPECT_GT(share_alike(ids, marched, 0), 0.99);
        if (!surface().definition().walls.empty()) continue; // sky shows past the edge
        int holes = 0;
        for (int i = 0; i < 320 * 199; ++i) {
            holes += id_at(ids, i % 320, i / 320) > id_at(ids, i % 320, i / 320 + 1) ? 1 : 0;
        }
        EXPECT_EQ(holes, 0);
    }
}

TEST_P(Hills, CarryWhatIsGroundedWhenTheyChangeAndThroughASave) {
    World world = hilly_world(surface());
    const Entity post =
        world.spawn({.name = "post", .at = XY{.x = 3, .y = 2, .height = 0.25}, .grounded = true});
    const Entity child = world.spawn({.name = "child", .at = post.offset({4, 0.5, 0}), .grounded = true});
    world.set_ground(Ground{.noise = Noise{.seed = 9},
                            .height_range = {2, 8},
                            .water = Water{3},
                            .colors = {{1, rgb(0x112233)}},
                            .cliff_color = rgb(0x445566)});
    EXPECT_NEAR(over_ground(world, post.place()), 0.25, 1e-9);
    EXPECT_NEAR(over_ground(world, child.place()), 0.5, 1e-9);

    const Scratch folder;
    save_scene(world, folder / "a.json");
    const World loaded = load_scene(folder / "a.json", catalogue_with_cylinder());
    save_scene(loaded, folder / "b.json");
    EXPECT_EQ(contents(folder / "a.json"), contents(folder / "b.json"));
    EXPECT_TRUE(same_place(surface(), loaded.find("child").place(), child.place(), 1e-6));
    EXPECT_EQ(loaded.ground()->water, world.ground()->water);
}

TEST(Heightmap, IsEquirectangularAndMakesNoSpikeAtAPole) {
    World world(sphere(100));
    world.set_ground(Ground{
        .heightmap =
            grey_image({8, 4}, [](int x, int y) { return y == 3 ? 255 : (x / 4) * (y > 0 ? 102 : 0); }),
        .height_range = {0, 10}});
    const auto height = [&](Degrees lat, Degrees lon) {
        return world.ground_at(LatLon{lat, lon}).place.height;
    };
    EXPECT_NEAR(height(0, -90), 0, 1e-6);
    EXPECT_NEAR(height(0, 90), 4, 1e-6);
    EXPECT_NEAR(height(90, 10), 0, 1e-6);
    EXPECT_NEAR(height(-90, 10), 10, 1e-6);

    world.set_ground(
        Ground{.heightmap = grey_image({1, 1}, [](int, int) { return 51; }), .height_range = {-5, 5}});
    EXPECT_NEAR(height(33, 44), -3, 1e-6);
}

/// A torus with a round hollow or mound, 20 m across, at its origin.
World with_bump(Range heights, bool is_mound) {
    World world(torus(128, 128));
    const auto shade = [&](int x, int y) {
        return (std::hypot(x - 63.5, y - 63.5) < 10) == is_mound ? 255 : 0;
    };
    world.set_ground(
        Ground{.heightmap = grey_image({128, 128}, shade), .height_range = heights, .water = Water{-0.1}});
    return world;
}

TEST(CrossCountry, PathsAndWalkersGoRoundWaterAndCliffs) {
    for (const bool is_mound : {false, true}) {
        World world = with_bump(is_mound ? Range{0, 6} : Range{-0.3, 0}, is_mound);
        const std::optional<Path> path = world.find_path(XY{.x = -20}, XY{.x = 20});
        ASSERT_TRUE(path);
        EXPECT_THAT(path->length, testing::AllOf(testing::Gt(44.5), testing::Lt(50)));

        Entity walker = world.spawn_character(XY{.x = -20});
        walker.walk_to(XY{.x = 20}, 5);
        for (int step = 0; step < 700; ++step) {
            world.step();
            ASSERT_GT(walker.distance_to(XY{}), 9);
        }
        EXPECT_LT(walker.distance_to(XY{.x = 20}), 0.5);
        EXPECT_FALSE(world.find_path(XY{.x = -20}, XY{}));
    }
}

TEST(CrossCountry, ACharacterSwimsAndCannotWalkUpACliff) {
    World lake = with_bump({-6, 0}, false);
    const Entity swimmer = lake.spawn_character(XY{});
    const Entity stone =
        lake.spawn({.at = XY{.x = 3}, .shape = ball(0.3), .body = Body::dynamic, .mass = 300});
    lake.simulate(6);
    EXPECT_GT(swimmer.place().height, -1.8);
    EXPECT_NEAR(stone.place().height, -6, 0.02);

    World mound = with_bump({0, 6}, true);
    Entity walker = mound.spawn_character(XY{.y = -15});
    for (int step = 0; step < 240; ++step) {
        walker.set_velocity({0, walker.velocity().y, 4});
        mound.step();
    }
    EXPECT_LT(walker.place().height, 1);
    EXPECT_NEAR(mound.cast_ray(XY{.y = -30, .height = 3}, {0, 0, 1}, 50)->distance, 20, 0.6);
}

} // namespace
} // namespace antipode::test

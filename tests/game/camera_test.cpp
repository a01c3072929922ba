#include "support/support.hpp"

namespace antipode::test {
namespace {

constexpr Size small_view{320, 200};
constexpr std::array every_camera{CameraMode::third_person, CameraMode::first_person, CameraMode::top_down,
                                  CameraMode::free};

Place eye_of(const World& world) {
    return ray_under(world, {0, 0}, small_view).from;
}

class SeenOn : public OnSurface {};
INSTANTIATE_TEST_SUITE_P(Every, SeenOn, testing::ValuesIn(walkable_surfaces()), name_of);

TEST_P(SeenOn, EachCameraAgreesWithThePictureOnWhereAThingIs) {
    Offscreen screen;
    for (const Place& seam : awkward_places()) {
        World world(surface());
        world.set_view({.distance = 20});
        const Entity player = world.spawn_player(surface().go(seam, {0, 0, -2}));
        const Entity ball = world.spawn({.at = player.to_world({2, 0.5, 5}), .shape = antipode::ball(0.5)});
        for (const CameraMode mode : every_camera) {
            const auto eye =
                mode == CameraMode::free ? std::optional(player.to_world({1, 3, -1})) : std::nullopt;
            world.set_camera(
                {.at = eye, .pitch = -10, .boom = mode == CameraMode::top_down ? 14.0 : 4.0, .mode = mode});
            const Vec2 pixel = pixel_of(world, ball.offset({0, 0.5, 0}), small_view).value();
            EXPECT_GT(pixel.x, 165) << "it is to the right, whatever seam lies between";
            EXPECT_EQ(hit_under(world, pixel, small_view).value().entity, ball);
            screen.draw(world, {.size = small_view, .views = Views::intrinsic, .pass = Pass::id});
            EXPECT_EQ(id_at(screen.image(), static_cast<int>(pixel.x), static_cast<int>(pixel.y)), 3)
                << static_cast<int>(mode);
        }
    }
}

TEST_P(SeenOn, AThirdPersonCameraStaysBeforeAWallBeyondTheSeam) {
    for (const Place& seam : awkward_places()) {
        World world(surface());
        const Entity player = world.spawn_player(surface().go(seam, {0, 0, 1}));
        EXPECT_NEAR(player.to_local(eye_of(world)).z, -7, 1e-6);
        world.spawn({.at = player.to_world({0, 0, -3.5}), .shape = box({4, 6, 1})});
        EXPECT_NEAR(player.to_local(eye_of(world)).z, -2.8, 0.01);
    }
}

TEST(Cameras, NoneThatFollowsGoesIntoAHill) {
    World world(sphere(60));
    world.set_ground(Ground{.noise = Noise{.seed = 3, .wavelength = 25}, .height_range = {0, 22}});
    Entity player = world.spawn_player();
    Dice dice;
    for (int tries = 0; tries < 200; ++tries) {
        player.move_to(world.ground_at(dice.place(world.surface())).place);
        world.set_camera(
            {.pitch = dice.between(-60, 80), .boom = 12, .mode = every_camera.at(tries % 2 == 0 ? 0 : 2)});
        const Place eye = eye_of(world);
        ASSERT_GT(eye.up() * (eye.height - world.ground_at(eye).place.height), 0) << tries;
    }
}

TEST(Cameras, SideOnAPixelIsAPlaceInThePlaneOfPlay) {
    World world(circle(20));
    const Metres seam = world.surface().lap() / 2;
    world.spawn_player(XY{.x = seam - 1, .heading = 270});
    const Entity crate = world.spawn({.at = XY{.x = seam + 2, .height = 1}, .shape = box({1, 1, 1})});
    for (const CameraMode mode : {CameraMode::third_person, CameraMode::first_person, CameraMode::top_down}) {
        world.set_camera({.mode = mode});
        const Vec2 pixel = pixel_of(world, crate.offset({0, 0.5, 0}), small_view).value();
        EXPECT_GT(pixel.x, 200);
        EXPECT_LT(glm::distance(crate.to_local(ray_under(world, pixel, small_view).from), Vec3(0, 0.5, 0)),
                  1e-6);
        EXPECT_EQ(hit_under(world, pixel, small_view).value().entity, crate);
    }
}

TEST(Cameras, WhatIsBehindHasNoPixelAndTheSkyNoHit) {
    World world(torus(100, 100));
    world.spawn_player();
    Input input;
    EXPECT_FALSE(pixel_of(world, XY{0, -20}, small_view));
    EXPECT_FALSE(hit_under_mouse(world, input)) << "the cursor is not over the view";
    input.feed_cursor(Vec2(100, 10));
    EXPECT_FALSE(hit_under_mouse(world, input));
    input.feed_cursor(Vec2(100, 700));
    EXPECT_NEAR(hit_under_mouse(world, input).value().place.height, 0, 1e-9);
    EXPECT_THAT(complaint([&] { ray_under(world, {0, 0}, {0, 10}); }), HasSubstr("view: width"));
}

TEST(Cameras, AFreeOneTakesTheControlsFromThePlayer) {
    World world(torus(100, 100));
    const Entity player = world.spawn_player();
    Game game;
    game.input.feed(Button::w, 1);
    simulate(world, game, 1);
    world.set_camera({.at = world.place(XY{20, 0, 5}), .mode = CameraMode::free});
    simulate(world, game, 1);
    EXPECT_NEAR(player.xy().y, 6, 1e-9);
    EXPECT_TRUE(same_place(world.surface(), eye_of(world), world.place(XY{20, 12, 5})));
}

TEST(Cameras, TheViewStaysWhenThePlayerIsDestroyedAndFollowsTheNext) {
    for (const Surface& surface : {sphere(60), circle(20)}) {
        for (const CameraMode mode :
             {CameraMode::third_person, CameraMode::first_person, CameraMode::top_down}) {
            World world(surface);
            world.spawn_player(XY{.x = 30, .heading = 70});
            world.set_camera({.boom = 12, .mode = mode});
            Game game;
            simulate(world, game, 0.1);
            const Place mark = world.player().to_world({0, 0, 3});
            const Vec2 before = pixel_of(world, mark, small_view).value();
            world.player().destroy();
            simulate(world, game, 0.1);
            EXPECT_LT(glm::distance(pixel_of(world, mark, small_view).value(), before), 1e-6);
            const Entity next = world.spawn_player(XY{});
            EXPECT_LT(next.distance_to(eye_of(world)), 15);
        }
    }
}

TEST(Cameras, ATopDownOneThatIsSetInEveryUpdateDoesNotSpin) {
    World world(torus(100, 100));
    const Entity player = world.spawn_player();
    world.set_camera({.mode = CameraMode::top_down});
    Game game{.update = [](World& played, Seconds) {
        played.set_camera({.boom = 20, .mode = CameraMode::top_down});
    }};
    game.input.feed(Button::d, 1);
    simulate(world, game, 2);
    EXPECT_LT(player.distance_to(XY{.x = 12}), 1e-6);
}

TEST(Cameras, AThirdPersonOneIgnoresAPostAndEasesOutFromAWall) {
    World world(torus(200, 200));
    const Entity player = world.spawn_player();
    world.spawn({.at = XY{2, -2}, .shape = cylinder(0.1, 5)});
    world.spawn({.at = XY{7, -2}, .shape = box({2, 5, 0.5})});
    Game game;
    game.input.feed(Button::d, 1);
    Metres last = 7;
    Metres nearest = 7;
    for (int step = 0; step < 180; ++step) {
        simulate(world, game);
        const Metres boom = player.distance_to(eye_of(world));
        ASSERT_LT(boom, last + 0.3) << step;
        ASSERT_TRUE(player.xy().x > 5 || boom > 6.99) << step;
        nearest = std::min(nearest, last = boom);
    }
    EXPECT_NEAR(nearest, 1.55, 0.01);
    EXPECT_NEAR(last, 7, 1e-6);
}

TEST(Cameras, TheRigTurnsAndZoomsAsItIsSet) {
    World world(torus(100, 100));
    const Entity player = world.spawn_player();
    Input input;
    input.feed_drag({20, -10});
    input.feed_wheel(-1);
    CameraRig{.mouse_look = 0.5, .inverts_look = true, .zooms = false}.step(world, input);
    EXPECT_NEAR(player.heading(), 10, 1e-9);
    EXPECT_EQ(world.camera().pitch, -5);
    EXPECT_EQ(world.camera().boom, 7);
    CameraRig().step(world, input);
    EXPECT_NEAR(world.camera().boom, 8.75, 1e-9);
}

} // namespace
} // namespace antipode::test

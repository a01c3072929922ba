#include "support/support.hpp"

namespace antipode::test {
namespace {

class SteeredOn : public OnSurface {};
INSTANTIATE_TEST_SUITE_P(Every, SteeredOn, testing::ValuesIn(walkable_surfaces()), name_of);

TEST_P(SteeredOn, SimulateWalksThePlayerAcrossSeamsAndPoles) {
    for (const Place& seam : awkward_places()) {
        World world(surface());
        const Place start = surface().go(seam, {0, 0, -3});
        world.spawn_player(start);
        Game game;
        game.input.feed(Button::w, 1);
        simulate(world, game, 2);
        EXPECT_TRUE(same_place(surface(), world.player().place(), surface().go(start, {0, 0, 12}), 1e-6));
    }
}

TEST_P(SteeredOn, UnderATopDownCameraKeysGoAlongTheScreenAndTheCameraNeverTurns) {
    for (const Place& seam : awkward_places()) {
        World world(surface());
        const Place start = surface().go(seam, {0, 0, -3}).turned(-90); // the seam is to the screen's right
        const Entity player = world.spawn_player(start);
        world.set_camera({.pitch = -90, .boom = 15, .mode = CameraMode::top_down});
        Game game;
        game.input.feed(Button::d, 1);
        simulate(world, game, 1.5);
        const Place arrival = surface().go(start, {9, 0, 0});
        EXPECT_TRUE(same_place(surface(), player.place(), arrival.turned(90), 1e-6));
        const Place eye = ray_under(world, {0, 0}, {100, 100}).from;
        EXPECT_TRUE(same_place(surface(), eye, surface().go(arrival, {0, 15.9, 0}), 1e-6));
    }
}

TEST(Controller, KeepsFacingAPlaceWhileItWalks) {
    World world(torus(100, 100));
    const Entity player = world.spawn_player();
    world.set_camera({.mode = CameraMode::top_down});
    Game game;
    game.controller.facing = world.place(XY{-20, 0});
    game.input.feed(Button::w, 1);
    simulate(world, game, 1);
    EXPECT_NEAR(player.xy().x, 0, 1e-9);
    EXPECT_NEAR(player.xy().y, 6, 1e-9);
    EXPECT_NEAR(player.bearing_to(XY{-20, 0}), 0, 0.5);
}

TEST(Controller, SteersASecondCharacterByItsOwnActions) {
    World world(torus(100, 100));
    const Entity player = world.spawn_player();
    const Entity second = world.spawn_character(XY{10, 0});
    Game game;
    game.input.bind("p2_forward", {Button::i});
    game.input.bind("p2_turn_right", {Button::l});
    CharacterController controller;
    controller.prefix = "p2_";
    game.update = [&](World&, Seconds duration) {
        controller.step(world, second, game.input, {.walk = 2}, duration);
    };
    game.input.feed(Button::i, 1);
    simulate(world, game, 1);
    game.input.release_all();
    game.input.feed(Button::l, 1);
    simulate(world, game, 0.5);
    EXPECT_NEAR(second.xy().y, 2, 1e-9);
    EXPECT_NEAR(second.heading(), 55, 1e-9);
    EXPECT_EQ(player.xy().y, 0);

    controller.prefix = "p3_";
    EXPECT_THAT(complaint([&] { controller.step(world, second, game.input); }), HasSubstr("\"p3_forward\""));
    EXPECT_THAT(complaint([&] { controller.step(world, world.spawn({.name = "rock"}), game.input); }),
                HasSubstr("\"rock\", which is no character"));
}

TEST(Controller, LeavesThePlayerToTheGameWhileNothingIsAsked) {
    for (const bool has_actions : {true, false}) {
        World world(torus(100, 100));
        Entity player = world.spawn_player();
        Game game;
        if (!has_actions) game.input.unbind_all();
        player.set_velocity({2, 0, 0});
        simulate(world, game, 1);
        EXPECT_NEAR(player.xy().x, 2, 1e-9);
    }
}

TEST(Controller, AGameThatDoesNotSteerIsNotSteered) {
    World world(sphere(50));
    const Entity player = world.spawn_player();
    Game game{.steers = false};
    game.input.feed(Button::w, 1);
    game.input.feed_drag({100, 0});
    simulate(world, game, 1);
    EXPECT_TRUE(same_place(world.surface(), player.place(), world.place(XY{})));
}

} // namespace
} // namespace antipode::test

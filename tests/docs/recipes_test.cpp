// Plays each recipe of docs/recipes.md.
#include "support/support.hpp"

#include "recipes/aiming.hpp"
#include "recipes/cameras.hpp"
#include "recipes/gate.hpp"
#include "recipes/health_bars.hpp"
#include "recipes/menus.hpp"
#include "recipes/saves.hpp"

namespace antipode::test {
namespace {

TEST(Recipes, AimingFacesTheCursorAndAClickHitsWhatIsUnderIt) {
    Game game;
    World world = recipes::aiming(game);
    const Entity bot = world.find("Bot 3");
    game.input.feed_cursor(pixel_of(world, bot.offset({0, 1, 0}), game.input.mouse().view));
    simulate(world, game, 0.1);
    EXPECT_NEAR(world.player().bearing_to(bot), 0, 2);
    tap(world, game, {Button::mouse_left});
    EXPECT_FALSE(bot);
    EXPECT_EQ(world.tagged("bot").size(), 2U);
}

TEST(Recipes, AKeyGoesRoundTheCameras) {
    Game game;
    World world = recipes::cameras(game);
    for (const CameraMode mode : {CameraMode::first_person, CameraMode::top_down, CameraMode::third_person}) {
        tap(world, game, {Button::pad_y});
        EXPECT_EQ(world.camera().mode, mode);
    }
}

TEST(Recipes, AGateOpensToAWalkerSwingsShutAndCanBeKickedOff) {
    Game game;
    World world = recipes::gate(game);
    const Joint hinge = world.find_joint("hinge");
    world.player().set_velocity({0, 0, 2});
    simulate(world, game, 2.2);
    EXPECT_LT(hinge.position(), -30);
    world.player().set_velocity({});
    world.player().place_at(hinge.a().offset({0, 0, -4}));
    simulate(world, game, 15);
    EXPECT_NEAR(hinge.position(), 0, 1);
    world.player().place_at(hinge.a().offset({0, 0, -1}));
    tap(world, game, {Button::pad_x});
    EXPECT_FALSE(hinge);
}

TEST(Recipes, HealthBarsShowTheBlows) {
    Game game;
    World world = recipes::health_bars(game);
    world.player().place_at(world.find("Bot 1").offset({0, 0, -2}));
    tap(world, game, {Button::pad_x});
    EXPECT_EQ(game.hud.labels.at(0).bar, 0.75);
    EXPECT_EQ(game.hud.labels.at(1).bar, 1);
    tap(world, game, {Button::pad_x, Button::pad_x, Button::pad_x});
    EXPECT_FALSE(world.find("Bot 1"));
    EXPECT_EQ(game.hud.bars.at(0).share, 1.0 / 3);
}

TEST(Recipes, ThePauseMenuChangesASettingAndQuits) {
    Game game;
    World world = recipes::menus(game);
    tap(world, game, {Button::escape, Button::down, Button::right, Button::up, Button::up, Button::enter});
    EXPECT_TRUE(game.camera.inverts_look);
    EXPECT_TRUE(game.finished);
}

TEST(Recipes, ContinueGoesOnFromTheSaveAndSaysIfItIsDamaged) {
    const Scratch folder;
    keep_data_under(folder.path());
    const auto jumps_after_a_run = [](Game& game) {
        World world = recipes::saves(game);
        game.opened(world);
        tap(world, game, {Button::enter, Button::pad_a, Button::f5});
        return world.value("jumps", 0);
    };
    for (const int expected : {1, 2}) {
        Game game;
        EXPECT_EQ(jumps_after_a_run(game), expected);
    }
    folder.write("antipode/yard-save.json", "{");
    Game game;
    jumps_after_a_run(game);
    EXPECT_TRUE(game.menu.is_open());
    EXPECT_THAT(game.hud.message, HasSubstr("yard-save.json"));
}

} // namespace
} // namespace antipode::test

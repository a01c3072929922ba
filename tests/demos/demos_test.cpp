#include "support/support.hpp"

#include "common/sounds.hpp"
#include "demos.hpp"

namespace antipode::test {
namespace {

void command(World& world, Game& game, char key) {
    std::ranges::find(game.commands, key, &Command::key)->action(world);
}

TEST(Planet, TheBulletComesRoundIntoTheBackOfYourHead) {
    Game game;
    World world = demos::planet_demo(game);
    command(world, game, 'B');
    simulate(world, game, 4.5);
    EXPECT_THAT(game.hud.message, IsEmpty());
    simulate(world, game, 1);
    EXPECT_THAT(game.hud.message, HasSubstr("back of your head"));
}

TEST(Planet, ThePlaneStaysOverTheWalker) {
    Game game;
    World world = demos::planet_demo(game);
    simulate(world, game, 30);
    world.set_surface(sphere(200));
    simulate(world, game, 30);
    EXPECT_LT(world.surface().distance(world.find("plane").place(), world.find("walker").place()), 1e-6);
}

TEST(Planet, TheCellarLiesBelowTheGround) {
    Game game;
    World world = demos::planet_demo(game);
    command(world, game, 'C');
    simulate(world, game, 1);
    EXPECT_NEAR(world.player().place().height, -9, 0.01);
    command(world, game, 'C');
    simulate(world, game, 1);
    EXPECT_NEAR(world.player().place().height, 0, 0.01);
}

TEST(Demos, EachStartsOnTheGroundAndSurvivesASave) {
    for (const Exhibit& exhibit : demos::exhibits()) {
        Game game;
        World world = exhibit.make(game);
        if (game.arcade) continue;
        const Place start = world.player().place();
        simulate(world, game, 3);
        EXPECT_TRUE(world.player().on_ground()) << exhibit.name;
        EXPECT_TRUE(same_place(world.surface(), start, world.player().place(), 1e-3)) << exhibit.name;
        EXPECT_THAT(scene_warnings(world), IsEmpty()) << exhibit.name;
        const Scratch folder;
        save_scene(world, folder / "save.json");
        EXPECT_EQ(load_scene(folder / "save.json").entities().size(), world.entities().size());
    }
}

TEST(Demos, TheArcadeGamesAreSilentUntilPlayedAndThenHeard) {
    for (const auto make : {demos::asteroids_demo, demos::spacewar_demo}) {
        Game game;
        World world = make(game, "torus");
        const auto is_heard = [&](Button held, const Sound& sound, int seconds) {
            game.input.feed(held, 1);
            bool heard = false;
            for (int step = 0; step < 60 * seconds && !heard; ++step) {
                simulate(world, game);
                heard = std::ranges::count(std::exchange(game.cues, {}), sound, &Cue::sound) > 0;
            }
            game.input.release_all();
            return heard;
        };
        EXPECT_FALSE(is_heard(Button::tab, demos::sounds::zap(), 5)) << game.title;
        is_heard(Button::enter, demos::sounds::zap(), 1);
        EXPECT_TRUE(is_heard(Button::space, demos::sounds::zap(), 5)) << game.title;
        EXPECT_TRUE(is_heard(Button::w, demos::sounds::puff(), 5)) << game.title;
        EXPECT_TRUE(is_heard(Button::w, demos::sounds::boom(), 120)) << game.title;
    }
}

} // namespace
} // namespace antipode::test

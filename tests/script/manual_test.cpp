// The manual's scripts, run as it says.
#include "script/scripted.hpp"

namespace antipode::test {
namespace {

class ScriptManual : public testing::Test, public ScriptedGame {
protected:
    static std::vector<std::string> blocks(const std::string& page, const std::string& language) {
        return stretches_between(contents(source_file("docs/" + page)), "```" + language + "\n", "```");
    }

    /// Each begins with a comment that names its file.
    void write_scripts(const std::string& page, const std::string& into) {
        for (const std::string& script : blocks(page, "lua")) {
            folder.write(into + script.substr(3, script.find('\n') - 3), script);
        }
    }
};

TEST_F(ScriptManual, TheTutorialGivesAGameWithAWallASpringAndBalls) {
    const auto commands = blocks("first-game.md", "sh");
    const auto run_first_line = [&](const std::string& block) {
        const std::size_t start = block.find(' ');
        return run_antipode(block.substr(start, block.find('\n') - start), folder.path());
    };
    ASSERT_EQ(run_first_line(commands.at(0)).status, 0);
    write_scripts("first-game.md", "gem-hunt/");
    std::string scene = contents(folder / "gem-hunt/game.json");
    const std::string list = R"("entities": [)";
    for (const std::string& entities : blocks("first-game.md", "json")) {
        scene.insert(scene.find(list) + list.size(), entities);
    }
    world = load_scene(folder.write("gem-hunt/game.json", scene));
    EXPECT_THAT(run_first_line(commands.at(1)).out, HasSubstr("warnings: 0"));

    step();
    Entity player = world.player();
    const Place start = player.place();
    player.place_at(world.find("spring"));
    play(0.5);
    EXPECT_GT(player.place().height, 2);

    const Entity slime = world.find("slime 1");
    player.place_at(world.ground_at(slime.offset({0, 0, -5})).place);
    for (int tries = 0; tries < 10 && slime; ++tries) {
        player.face(slime);
        tap(world, game, {Button::f});
        play(0.3);
    }
    EXPECT_FALSE(slime);

    player.place_at(start);
    game.input.feed(Button::w, 1);
    play(4);
    EXPECT_LT(player.lat_lon().lon, 54) << "the wall bars the way";
    const Place at_the_wall = player.place();
    player.place_at(LatLon{-9, 44});
    step(2);
    player.place_at(at_the_wall);
    play(14);
    EXPECT_EQ(game.menu.page(world).title, "Round the world!");
}

TEST_F(ScriptManual, TheExamplesWork) {
    write_scripts("scripts.md", "");
    folder.write("game.lua", "");
    open_scene(blocks("scripts.md", "json").at(0));
    lua(R"(world:spawn{name = "bomb", at = {x = 1}, scripts = {"bomb.lua"}}:send("hit"))");
    play(2.5);
    EXPECT_NEAR(world.find("sail").heading(), 225, 1e-6);
    EXPECT_FALSE(world.find("bomb"));
    EXPECT_EQ(lua(R"(world:find("fast sail"):script("health").state.health)"), "50");
}

} // namespace
} // namespace antipode::test

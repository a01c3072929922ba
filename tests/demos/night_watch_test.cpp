#include "script/scripted.hpp"

#include "demos.hpp"

#include <antipode/shipping/export.hpp>

namespace antipode::test {
namespace {

/// A copy of the game's folder, as a user would make, with the bot beside its scripts.
class NightWatch : public testing::Test, protected ScriptedGame {
protected:
    NightWatch() {
        fs::copy(source_file("games/night_watch"), folder.path(), fs::copy_options::recursive);
        folder.write("bot.lua", contents(source_file("tests/demos/night_watch_bot.lua")));
        world = load_scene(folder / "game.json");
        learn_names();
    }

    /// For the lines that the tests run.
    void learn_names() {
        lua(R"(round, planet, creatures = require("rules.round"), require("rules.planet"), require("rules.creatures")
               ashby, beacon = world:find("Ashby"), world:find("Ashby/beacon"))");
    }

    /// Filling the HUD is half of what a step costs, so a long game does it twice a second.
    void thin_the_hud() {
        lua(R"(local display, steps = require("show.display"), 0
               local show = display.show
               function display.show() steps = steps + 1 if steps % 30 == 0 then show() end end)");
    }

    double number(const std::string& expression) { return std::stod(lua(expression)); }
    bool holds(const std::string& expression) { return lua(expression) == "true"; }

    /// False if that has not come true in time.
    bool play_until(const std::string& expression, Seconds limit) {
        for (const Seconds end = world.time() + limit; world.time() < end && !holds(expression);) step(6);
        return holds(expression);
    }

    /// Night at Ashby, with no raid.
    void darken_ashby() {
        lua(R"(for _, each in ipairs(world:tagged("beacon")) do each:stop_timer("look") end
               world:set_hour_at(ashby, 20))");
    }

    void choose(const std::string& label) {
        const std::vector<ui::MenuItem> items = game.menu.page(world).items;
        const auto item = std::ranges::find(items, label, &ui::MenuItem::label);
        ASSERT_NE(item, items.end()) << label;
        for (auto above = items.begin(); above != item; ++above) tap(world, game, {Button::down});
        tap(world, game, {Button::enter});
    }
};

TEST_F(NightWatch, ABotWinsByTheKeysAloneInAboutTenMinutes) {
    thin_the_hud();
    lua(R"(world:spawn{scripts = {"bot.lua"}})");
    ASSERT_TRUE(play_until("state.outcome ~= nil", 720));
    EXPECT_TRUE(holds("state.outcome == 'won'")) << "on night " << lua("state.night");
    EXPECT_NEAR(world.time(), 570, 60);
    EXPECT_GT(number("state.banished"), 100);
    EXPECT_EQ(number("(function() local n = 0 for _, times in pairs(state.gifts) do n = n + times end return "
                     "n end)()"),
              4);

    play(8);
    ASSERT_TRUE(game.menu.is_open());
    EXPECT_EQ(game.menu.page(world).title, "The watch is won");
    EXPECT_GT(world.sun_height(world.player()), 0);
    EXPECT_EQ(number("user_data:number('best_normal')"), number("state.score"));
    EXPECT_FALSE(holds("game:has_save()"));
}

TEST_F(NightWatch, AnIdlePlayerLosesAndCanTryAgain) {
    thin_the_hud();
    ASSERT_TRUE(play_until("state.outcome ~= nil", 200));
    EXPECT_TRUE(holds("state.outcome == 'lost'"));
    EXPECT_EQ(number("#round.dark_beacons()"), 2);
    play(4);
    ASSERT_TRUE(game.menu.is_open());
    EXPECT_EQ(game.menu.page(world).title, "The watch is lost");
    choose("Another watch");
    EXPECT_LT(world.time(), 1);
    EXPECT_TRUE(holds("state.night == 0 and state.outcome == nil and not menu:is_open()"));
}

TEST_F(NightWatch, ContinueResumesInTheMiddleOfARaid) {
    lua("world:set_hour_at(ashby, 18.4) beacon:send('pour', 30) world:player():place_at(ashby)");
    ASSERT_TRUE(play_until("#world:tagged('creature') >= 3", 15));
    lua("world:send('points', 123, ashby:place())");
    const Seconds saved_at = world.time();
    const double fuel = number("round.beacon(beacon).fuel");
    tap(world, game, {Button::escape});
    choose("Save and leave");

    lua("game:restart()");
    step();
    lua("on_open()");
    ASSERT_EQ(number("state.score"), 0);
    choose("Continue");
    learn_names();
    EXPECT_FALSE(game.menu.is_open());
    EXPECT_NEAR(world.time(), saved_at, 0.1);
    EXPECT_EQ(number("state.score"), 123);
    EXPECT_EQ(number("state.night"), 1);
    EXPECT_NEAR(number("round.beacon(beacon).fuel"), fuel, 0.2);
    EXPECT_EQ(number("#world:tagged('creature')"), 3);
    EXPECT_TRUE(play_until("beacon:time_left('alarm') > 0", 20)) << "they go on to the beacon";
}

TEST_F(NightWatch, TheCometGoesRoundTheWorldAndIsCaughtFromBehind) {
    darken_ashby();
    lua(R"(far = creatures.bring_out("imp", ashby:to_world{20, 0, 0}, beacon)
           far:stop_walking()
           world:player():place_at{lat = 0, lon = 180, heading = 270})");
    tap(world, game, {Button::q});
    const Entity comet = world.tagged("comet").at(0);
    const Seconds thrown_at = world.time();
    Metres farthest = 0;
    Vec3 last_seen(0);
    for (; !world.tagged("comet").empty(); step()) {
        last_seen = world.player().to_local(comet);
        farthest = std::max(farthest, world.player().distance_to(comet));
    }
    const Metres lap = world.surface().lap();
    EXPECT_NEAR(farthest, lap / 2, 1);
    EXPECT_NEAR(world.time() - thrown_at, lap / 50, 0.2);
    EXPECT_NEAR(last_seen.z, -4.5, 1);
    EXPECT_FALSE(holds("far:exists()")) << "the beacon on the far side has flared";
    EXPECT_EQ(number("state.score"), 10 + 50);
}

TEST_F(NightWatch, CreaturesComeOutOnlyInTheDark) {
    EXPECT_TRUE(holds("creatures.bring_out('imp', ashby:place(), beacon) == nil"));
    darken_ashby();
    lua("imp = creatures.bring_out('imp', ashby:place(), beacon)");
    play(0.5);
    EXPECT_TRUE(holds("imp:exists()"));
    lua("world:set_hour_at(ashby, 7)");
    play(0.5);
    EXPECT_FALSE(holds("imp:exists()"));
}

TEST_F(NightWatch, AnImpClimbsTheIvyAndAnEmberKnocksItOffTheWall) {
    darken_ashby();
    lua(R"(imp = creatures.bring_out("imp", ashby:to_world{18, 0, 7}, beacon)
           world:player():place_at(ashby:to_world{3, 0, 6}:turned(90)))");
    ASSERT_TRUE(play_until("imp:on_ground() and planet.height_of(imp) > 2.3", 10));
    lua("imp:stop_walking() imp:place_at(ashby:to_world{11.5, 2.4, 6})");
    lua("world:player():place_at(ashby:to_world{10, 2.4, 6}:turned(90))");
    tap(world, game, {Button::f});
    ASSERT_TRUE(play_until("not imp:exists()", 2)) << "one ember and the fall are enough";
    EXPECT_EQ(number("state.score"), 2 * 10);
}

TEST_F(NightWatch, OnATouchScreenEmbersFlyByThemselves) {
    darken_ashby();
    lua(R"(world:player():place_at(ashby:to_world{0, 0, 30})
           stray = creatures.bring_out("imp", world:player():to_world{8, 0, 14}))");
    play(1);
    EXPECT_EQ(number("stray:send('health')"), 1);
    game.input.set_touched(true);
    EXPECT_TRUE(play_until("state.banished == 1", 2));
}

TEST_F(NightWatch, ABruteBreaksTheGateClimbsTheStairsAndIsKnockedBackDownThem) {
    darken_ashby();
    lua(R"(brute = creatures.bring_out("brute", ashby:to_world{0, 0, 16}, beacon)
           world:player():place_at(ashby:to_world{9, 2.4, 0}:turned(-90)))");
    play(3);
    EXPECT_GT(number("ashby:to_local(brute).z"), 11.3) << "the gate holds for a while";
    ASSERT_TRUE(play_until("planet.height_of(brute) > 1.2", 20));
    const double stair = number("ashby:to_local(brute).x");
    EXPECT_NEAR(stair, 5.2, 0.6);
    EXPECT_LT(std::abs(number("ashby:to_local(brute).z")), 2);

    lua("brute:stop_walking()");
    tap(world, game, {Button::f});
    play(1);
    EXPECT_LT(number("ashby:to_local(brute).x"), stair - 0.5);
    EXPECT_NEAR(number("brute:send('health')"), 8.0 / 9, 1e-6);
}

TEST_F(NightWatch, AnExportHoldsTheWholeFolderAndSoDoesTheProgram) {
    elsewhere.write("runtime/runtime", "a program");
    elsewhere.write("runtime/licences.txt", "its licences");
    const ExportReport report = export_game(
        {.scene = folder / "game.json", .output = elsewhere / "out", .runtime = elsewhere / "runtime"});
    EXPECT_THAT(report.warnings, IsEmpty());

    Game demo;
    const fs::path unpacked = demos::night_watch_demo(demo).game_def().folder;
    const fs::path source = source_file("games/night_watch");
    std::uintmax_t bytes = 0;
    for (const fs::directory_entry& file : fs::recursive_directory_iterator(source)) {
        if (!file.is_regular_file()) continue;
        const fs::path name = file.path().lexically_relative(source);
        EXPECT_TRUE(fs::exists(elsewhere / "out/data" / name)) << name;
        EXPECT_TRUE(contents(unpacked / name) == contents(file)) << name;
        bytes += file.file_size();
    }
    EXPECT_LT(bytes, 300'000U) << "the web site carries it";
}

} // namespace
} // namespace antipode::test

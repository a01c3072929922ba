// The ready behaviours, with no script of the scene's own, at the awkward places of each surface.
#include "script/scripted.hpp"

namespace antipode::test {
namespace {

class Behaviours : public OnSurface, public ScriptedGame {
protected:
    /// The player stands a little before a seam or a pole, so that the way ahead crosses it.
    void SetUp() override {
        world = World(surface());
        start = world.origin(surface().go(awkward_places().back(), {0, 0, -2}));
        me = world.spawn_at(start,
                            {.name = "me", .shape = cylinder(0.4, 1.8), .body = Body::character, .mass = 70});
        world.set_player(me);
        game.pace.walk = 4;
    }

    Entity put(const Vec3& at, const std::vector<ScriptDef>& scripts,
               EntityDef def = {.shape = box({1, 1, 1})}) {
        def.scripts = scripts;
        return world.spawn_at(start.offset(at), def);
    }

    void walk(Seconds duration) {
        game.input.feed(Button::w, 1);
        play(duration);
        game.input.feed(Button::w, 0);
    }

    std::string page_title() { return game.menu.is_open() ? game.menu.page(world).title : ""; }
    double health_of(const std::string& name) {
        return std::stod(lua("world:find('" + name + "'):script('health').state.health"));
    }

    Entity start;
    Entity me;
};

TEST_P(Behaviours, PickupsOpenTheGoalWhichWinsThroughASave) {
    put({0, 0, 2}, {{"goal", R"({"needs": 3})"}});
    const Entity gem = put({0, 0, 4}, {{"pickup", R"({"amount": 2})"}});
    put({0, 0, 6}, {{"pickup"}}, {});
    put({0, 0, 9}, {{"goal", R"({"needs": 3, "message": "Done"})"}});
    walk(0.6);
    EXPECT_EQ(game.hud.message, "You need 3 more.");
    walk(0.5);
    EXPECT_FALSE(gem);
    EXPECT_EQ(game.hud.lines.at(0), "Score: 2 of 3");
    EXPECT_THAT(game.hud.markers, IsEmpty());
    save_and_resume();
    walk(1.5);
    EXPECT_EQ(page_title(), "Done");
    EXPECT_EQ(world.value("outcome", ""), "win");
}

TEST_P(Behaviours, AHazardWearsHealthDownAndTheCheckpointRestoresIt) {
    me.set(&EntityDef::scripts, {{"health", R"({"health": 50})"}});
    const Entity flag = put({0, 0, 2}, {{"checkpoint"}});
    put({0, 0, 7}, {{"hazard", R"({"damage": 20})"}}, {.shape = box({3, 1, 3}), .trigger = true});
    walk(1.6);
    EXPECT_EQ(health_of("me"), 30);
    play(1);
    EXPECT_EQ(health_of("me"), 10);
    EXPECT_NEAR(game.hud.bars.at(0).share, 0.2, 1e-9);
    play(3);
    EXPECT_EQ(health_of("me"), 50);
    EXPECT_LT(me.distance_to(flag), 0.01);
}

TEST_P(Behaviours, WithNoHealthOrCheckpointASolidHazardLosesTheGame) {
    put({0, 0, 3}, {{"hazard"}});
    walk(1);
    EXPECT_EQ(page_title(), "Game over");
}

TEST_P(Behaviours, AShotHarmsOnceAndTheDeadVanish) {
    const Entity target = put({3, 0, 5}, {{"health", R"({"health": 30, "safe_time": 0})"}},
                              {.name = "target", .shape = box({1, 2, 1})});
    const auto shoot = [&] {
        const Entity shot =
            put({3, 1, 0}, {{"hazard", R"({"harms": "anyone", "once": true})"}},
                {.shape = ball(0.1), .body = Body::projectile, .velocity = {0, 0, 60}, .gravity_scale = 0});
        play(0.3);
        EXPECT_FALSE(shot);
    };
    shoot();
    EXPECT_EQ(health_of("target"), 5);
    EXPECT_EQ(game.hud.labels.at(0).over, target);
    shoot();
    EXPECT_FALSE(target);
}

TEST_P(Behaviours, ASwitchHoldsADoorOpenAndAKeyUnlocksAnother) {
    const Entity door =
        put({4, 0, 2}, {{"door", R"({"seconds": 0.5})"}}, {.name = "door", .shape = box({2, 3, 0.3})});
    put({0, 0, 0}, {{"switch", R"({"target": "door", "mode": "hold"})"}}, {.shape = box({1, 0.1, 1})});
    put({0, 0, 5}, {{"door", R"({"opens_within": 2, "needs": 1, "slide": [0, 3, 0]})"}},
        {.shape = box({3, 3, 0.3})});
    play(1);
    EXPECT_NEAR(start.to_local(door).y, -3.02, 1e-6);
    walk(3);
    EXPECT_NEAR(start.to_local(door).y, 0, 1e-6);
    EXPECT_LT(me.distance_to(start), 5);
    EXPECT_EQ(game.hud.labels.at(0).text, "Locked");
    world.set_value("keys", 1);
    walk(1.5);
    EXPECT_GT(me.distance_to(start), 6);
}

TEST_P(Behaviours, APlatformCarriesThePlayerThereAndBackForAMinute) {
    const Entity deck = put({0, 1, 0}, {{"platform", R"({"to": [0, 2, 6], "speed": 3.1622776601683795})"}},
                            {.shape = box({3, 0.2, 3})});
    me.go({0, 1.25, 0});
    play(3.5);
    EXPECT_LT(glm::distance(start.to_local(me), Vec3(0, 3.2, 6)), 0.1);
    play(57);
    EXPECT_LT(glm::distance(start.to_local(deck), Vec3(0, 1, 0)), 1e-6);
    EXPECT_LT(me.distance_to(deck), 0.2);
}

TEST_P(Behaviours, AGuardLeavesItsPatrolToChaseAndGoesBack) {
    const Entity guard =
        put({3, 0, 0}, {{"patrol"}, {"chaser", R"({"target": "bait", "notices": 4, "gives_up": 6})"}},
            {.shape = cylinder(0.4, 1.8)});
    play(3.5);
    EXPECT_LT(guard.distance_to(start.offset({3, 0, 6})), 0.5);
    Entity bait = put({0, 0, 7}, {}, {.tags = {"bait"}});
    play(2);
    EXPECT_LT(guard.distance_to(bait), 1);
    bait.destroy();
    play(0.6);
    EXPECT_EQ(guard.walking(), Walking::on_its_way);
    play(3);
    EXPECT_NEAR(start.to_local(guard).x, 3, 0.6);
}

TEST_P(Behaviours, ASpawnerKeepsToItsLimits) {
    const Entity nest = put(
        {0, 0, 4},
        {{"spawner", R"({"entity": {"tags": ["bee"]}, "every": 0.1, "most": 3, "total": 5, "radius": 2})"}},
        {});
    play(1);
    ASSERT_EQ(world.tagged("bee").size(), 3U);
    for (Entity& bee : world.tagged("bee")) {
        EXPECT_LE(bee.distance_to(nest), 2);
        EXPECT_FALSE(bee.parent());
        bee.destroy();
    }
    save_and_resume();
    play(1);
    EXPECT_EQ(world.tagged("bee").size(), 2U);
}

TEST_P(Behaviours, ASignSpeaksOnlyToThoseNearIt) {
    put({2, 0, 6}, {{"sign", R"({"text": "100% {safe}", "reach": 4})"}});
    step();
    EXPECT_THAT(game.hud.labels, IsEmpty());
    walk(1);
    EXPECT_EQ(game.hud.labels.at(0).text, "100% {safe}");
}

TEST_P(Behaviours, LootThatFallsLandsAndCanBeTaken) {
    const Entity coin =
        put({0, 2, 3}, {{"pickup", R"({"by": "anyone"})"}}, {.shape = ball(0.3), .body = Body::dynamic});
    play(2);
    ASSERT_TRUE(coin);
    EXPECT_NEAR(start.to_local(coin).y, 0, 0.01);
    walk(1);
    EXPECT_EQ(world.value("score", 0), 1);
    EXPECT_EQ(world.entities().size(), 2U);
}

TEST_P(Behaviours, ALiftsDoorRidesWithItRoundTheWorldAndItsSwitchFindsIt) {
    const Vec3 way{0, 0, 0.8 * surface().lap()};
    const Entity lift = put(
        {5, 0, 0},
        {{"platform", fmt::format(R"({{"to": [0, 0, {}], "speed": {}, "pause": 0}})", way.z, way.z / 4)}});
    const Entity other = put({-5, 0, 0}, {{"door"}}, {.shape = box({1, 1, 1}), .tags = {"gate"}});
    const Entity door = world.spawn({.at = lift.offset({0, 1, 0}, 90),
                                     .shape = box({1, 2, 0.1}),
                                     .tags = {"gate"},
                                     .scripts = {{"door", R"({"slide": [1, 0, 0]})"}}});
    world.spawn({.at = lift.offset({-5, 0, 0}),
                 .shape = box({1, 1, 1}),
                 .scripts = {{"switch", R"({"target": "gate"})"}}});
    play(3);
    EXPECT_LT(lift.distance_to(surface().go(start.to_world({5, 0, 0}), 0.75 * way)), 0.05 * way.z);
    EXPECT_EQ(door.parent(), lift);
    EXPECT_LT(glm::distance(door.pose_in(lift).position, Vec3(0, 1, -1)), 1e-3);
    EXPECT_NEAR(start.to_local(other).y, 0, 1e-9);
}

TEST_P(Behaviours, AWideTiltedDoorOpensForAPlayerAtItsEnd) {
    put({5, 1.35, 3}, {{"door", R"({"opens_within": 1, "seconds": 0.2})"}},
        {.shape = box({12, 0.3, 3}), .pitch = 90});
    walk(2);
    EXPECT_GT(start.to_local(me).z, 5);
}

TEST_P(Behaviours, APlayerWhoIsBroughtBackHasTimeToGetAway) {
    me.set(&EntityDef::scripts, {{"health"}});
    put({0, 0, 0}, {{"checkpoint"}});
    play(0.1);
    put({0, 0, 0}, {{"hazard", R"({"damage": 100, "every": 0.1})"}},
        {.shape = box({5, 1, 5}), .trigger = true});
    walk(1.5);
    EXPECT_GT(me.distance_to(start), 5);
    EXPECT_THAT(complaint_of("world:player():send('heal', -5)"), HasSubstr("from 0 up"));
    world.set_ground(std::nullopt);
    play(10.5);
    EXPECT_GT(start.to_local(me).y, -50) << "a fall ends too";
}

INSTANTIATE_TEST_SUITE_P(Surfaces, Behaviours,
                         testing::ValuesIn(named({sphere(30), klein(40, 40), genus2(30)})), name_of);

class NewGame : public testing::Test, public ScriptedGame {};

TEST_F(NewGame, IsWonByWalkingRoundTheWorldAndNotByStandingStill) {
    ASSERT_EQ(run_antipode("new gem-hunt", folder.path()).status, 0);
    EXPECT_THAT(run_antipode("check gem-hunt/game.json", folder.path()).out, HasSubstr("warnings: 0"));
    world = load_scene(folder / "gem-hunt/game.json");
    open_scripts(world, game);
    EXPECT_EQ(game.menu.page(world).title, "Gem Hunt");
    tap(world, game, {Button::enter});
    play(20);
    EXPECT_FALSE(game.menu.is_open());
    game.input.feed(Button::w, 1);
    play(14);
    EXPECT_EQ(game.menu.page(world).title, "Round the world!");
    EXPECT_NEAR(std::stod(lua("user_data:number('best_time')")), 32.6, 0.3);
    game.input.feed(Button::w, 0);
    tap(world, game, {Button::enter});
    EXPECT_EQ(world.value("gems", 0), 0);
    EXPECT_FALSE(game.menu.is_open());
}

TEST_F(NewGame, IsLostAmongTheSlimes) {
    world = load_scene(new_game(folder / "slimes"));
    world.player().place_at(world.find("slime 1").offset({2, 0, 0}));
    play(20);
    EXPECT_EQ(game.menu.page(world).title, "Game over");
}

TEST_F(NewGame, AGoalCanLeadToAnotherSceneWithSomeValues) {
    folder.write("two.json", scene_with(""));
    open_scene(scene_with(
        R"(, "data": {"score": 4, "keys": 1}, "player": "me", "entities": [)" + scripted_player +
        R"(}, {"scripts": [{"name": "goal", "parameters": {"next_scene": "two.json", "carries": ["score"]}}]}])"));
    play(0.1);
    EXPECT_EQ(world.data(), R"({"score":4})");
}

TEST_F(NewGame, NeverOverwrites) {
    folder.write("game.lua", "mine");
    const Outcome outcome = run_antipode("new .", folder.path());
    EXPECT_EQ(outcome.status, 2);
    EXPECT_THAT(outcome.err, HasSubstr("a new or empty folder"));
    EXPECT_EQ(contents(folder / "game.lua"), "mine");
    EXPECT_FALSE(fs::exists(folder / "game.json"));
}

} // namespace
} // namespace antipode::test

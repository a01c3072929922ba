#include "entities/puppet.hpp"

namespace antipode::test {
namespace {

using puppet::weight_of;

Shape able_to(const std::vector<std::string>& clips) {
    std::vector<puppet::Move> moves;
    moves.reserve(clips.size());
    for (const std::string& clip : clips) moves.push_back({clip, clip == "run" || clip == "jump" ? 0.5 : 1});
    return puppet::with(moves);
}

EntityDef athlete(const std::vector<std::string>& clips = {"idle", "walk", "run", "jump", "fall", "sit",
                                                           "swim", "wave"}) {
    return {.shape = able_to(clips), .body = Body::character, .mass = 70, .collider = cylinder(0.35, 1.8)};
}

/// The one with the most weight, half a second after it takes a velocity.
std::string clip_at(World& world, Entity& character, const Vec3& velocity) {
    character.set_velocity(velocity);
    world.simulate(0.5);
    const std::vector<PlayingClip> clips = character.playing();
    return clips.empty() ? "" : std::ranges::max(clips, {}, &PlayingClip::weight).clip;
}

/// Seconds of a clip for each of the world's, at a steady speed.
double clip_rate(World& world, Entity& character, const std::string& clip, double speed) {
    character.set_velocity({0, 0, speed});
    world.simulate(2);
    const Seconds before = puppet::time_of(character, clip);
    world.step();
    return std::remainder(puppet::time_of(character, clip) - before, 0.5) / World::step_duration;
}

class PickedClips : public OnSurface {};
INSTANTIATE_TEST_SUITE_P(Each, PickedClips, testing::ValuesIn(walkable_surfaces()), name_of);

TEST_P(PickedClips, AWalkIsSteadyAcrossSeamsAndPoles) {
    for (const Place& place : awkward_places()) {
        World world(surface());
        Entity walker = world.spawn_at(surface().go(place, {0, 0, -2}), athlete());
        walker.set_velocity({0, 0, 1.5});
        world.simulate(1);
        for (int step = 0; step < 60; ++step) {
            const Place before = walker.place();
            world.step();
            if (walker.distance_to(before) < 0.024) break; // at a wall
            ASSERT_NEAR(weight_of(walker, "walk"), 1, 1e-3) << step;
        }
    }
}

TEST(CharacterClips, FollowItsSpeedSoThatItsFeetDoNotSlide) {
    World world(plain());
    Entity hero = world.spawn(athlete());
    EXPECT_EQ(weight_of(hero, "idle"), 1);
    EXPECT_NEAR(clip_rate(world, hero, "walk", 1.2), 0.8, 1e-6);
    EXPECT_NEAR(clip_rate(world, hero, "walk", -1.5), -1, 1e-6);
    EXPECT_NEAR(clip_rate(world, hero, "run", 10), 2, 1e-6);
    EXPECT_NEAR(clip_rate(world, hero, "walk", 3.25), 3.25 / 2, 1e-6); // between strides of 1.5 m and 2.5 m
    EXPECT_NEAR(weight_of(hero, "run"), 0.5, 1e-6);
    EXPECT_THAT(world.ended_clips(), IsEmpty());

    hero.set(&EntityDef::shape, hero.def().shape->scaled(2));
    EXPECT_NEAR(clip_rate(world, hero, "walk", 3), 1, 1e-6);
    hero.set(&EntityDef::character_clips, {.walk = "wave", .walk_speed = 1});
    EXPECT_NEAR(clip_rate(world, hero, "wave", 1.5), 0.75, 1e-6);
    EXPECT_EQ(clip_at(world, hero, {}), "idle");
    EXPECT_EQ(hero.playing().size(), 1);
    hero.set(&EntityDef::character_clips, {.automatic = false});
    EXPECT_EQ(clip_at(world, hero, {0, 0, 1}), "");
}

TEST(CharacterClips, AreFoundByTheNamesThatPeopleExport) {
    const std::vector<std::array<std::string, 3>> sets{
        {"Survey", "Walk", "Run"},
        {"Armature|Idle", "Armature|WalkCycle", "Armature|Run|Base"},
        {"standing", "walking", "RUNNING"},
        {"Idle_Loop", "Walking_A", "sprint.001"}};
    for (const auto& [idle, walk, run] : sets) {
        World world(plain());
        Entity hero = world.spawn(
            athlete({"Sit_Idle", "Walk_Back", "Trunk", "RunJump", "Idle_To_Run", idle, walk, run}));
        EXPECT_EQ(clip_at(world, hero, {}), idle);
        EXPECT_EQ(clip_at(world, hero, {0, 0, 1.5}), walk);
        EXPECT_EQ(clip_at(world, hero, {0, 0, 6}), run);
    }
}

TEST(CharacterClips, ThoseThatAreMissingFallBack) {
    const std::vector<std::pair<std::vector<std::string>, std::vector<std::string>>> cases{
        {{"walk"}, {"walk", "walk", "walk", "walk"}},
        {{"idle", "run", "fall"}, {"idle", "run", "run", "fall"}},
        {{"idle", "jump"}, {"idle", "idle", "idle", "jump"}},
        {{"dance"}, {"", "", "", ""}}};
    for (const auto& [clips, expected] : cases) {
        World world(plain());
        Entity hero = world.spawn(athlete(clips));
        const std::vector found{clip_at(world, hero, {}), clip_at(world, hero, {0, 0, 1.5}),
                                clip_at(world, hero, {0, 0, 6}), clip_at(world, hero, {0, 9, 0})};
        EXPECT_EQ(found, expected);
    }
}

TEST(CharacterClips, APlayerRunsJumpsFallsAndLands) {
    World world(sphere(100));
    const Entity hero = world.spawn(athlete());
    world.set_player(hero);
    Game game;
    game.input.feed(Button::w, 1);
    simulate(world, game, 1);
    EXPECT_EQ(weight_of(hero, "run"), 1);
    game.input.feed(Button::w, 0);
    for (int jumps = 0; jumps < 2; ++jumps) {
        tap(world, game, {Button::space});
        simulate(world, game, 0.3);
        EXPECT_EQ(weight_of(hero, "jump"), 1);
        EXPECT_NEAR(puppet::time_of(hero, "jump"), 0.32, 0.03);
        simulate(world, game, 0.6);
        EXPECT_EQ(weight_of(hero, "fall"), 1);
        simulate(world, game, 0.6);
        EXPECT_EQ(weight_of(hero, "idle"), 1);
    }
}

TEST(CharacterClips, StandStillOnAPlatformAndAgainstAWall) {
    Stage stage;
    stage.add({0, 0, 0}, {.shape = box({8, 1, 8}), .velocity = {0, 0.5, 4}, .angular_velocity = {0, 40, 0}});
    Entity rider = stage.add({2, 1, 0}, athlete());
    EXPECT_EQ(clip_at(stage.world, rider, {}), "idle");
    EXPECT_EQ(weight_of(rider, "idle"), 1);
    EXPECT_EQ(clip_at(stage.world, rider, {-1.5, 0, 0}), "walk");

    stage.add_block({50, 0, 1}, {4, 4, 1});
    Entity pusher = stage.add({50, 0, 0}, athlete());
    EXPECT_EQ(clip_at(stage.world, pusher, {0, 0, 3}), "idle");
    pusher.set_velocity({});
    pusher.apply_impulse({0, 0, -700});
    EXPECT_EQ(clip_at(stage.world, pusher, {}), "idle");
}

TEST(CharacterClips, AGhostWalksAndSoDoesOneWithNoGravity) {
    World world(plain());
    world.set_gravity(0);
    Entity hero = world.spawn(athlete());
    EXPECT_EQ(clip_at(world, hero, {0, 0, 1.5}), "walk");
    hero.set(&EntityDef::solid, false);
    EXPECT_EQ(clip_at(world, hero, {0, 0, 6}), "run");
    EXPECT_EQ(clip_at(world, hero, {0, -6, 0}), "fall");
}

TEST(CharacterClips, DoNotFlickerOnStairsOrSlopes) {
    for (const double speed : {1.5, 6.0, 18.0}) {
        Stage stage;
        for (int stair = 0; stair < 12; ++stair) {
            stage.add_block({0, 0, 10.0 + 0.15 * stair}, {4, 0.25 * (stair + 1), 4 - 0.3 * stair});
        }
        stage.add({0, 0, 14}, {.shape = wedge({4, 3, 4})}, 180);
        Entity there = stage.add({-1, 0, 0}, athlete());
        Entity back = stage.add({1, 0, 24}, athlete(), 180);
        there.set_velocity({0, 0, speed});
        back.set_velocity({0, 0, speed});
        stage.world.simulate(0.35);
        double least = 1;
        for (int step = 0; step < 60 * 24 / speed; ++step) {
            stage.world.step();
            for (const Entity& one : {there, back}) {
                least = std::min(least, weight_of(one, "walk") + weight_of(one, "run"));
            }
        }
        EXPECT_NEAR(least, 1, 1e-9) << speed;
        EXPECT_GT(stage.where(there).z, 18);
        EXPECT_LT(stage.where(back).z, 6);
    }
}

TEST(CharacterClips, AWalkerWavesOnItsWayAndThenSitsAndSwims) {
    Stage stage;
    Entity hero = stage.add({}, athlete());
    hero.walk_to(stage.origin.offset({0, 0, 6}), 1.5);
    hero.play_once("wave");
    stage.world.simulate(0.5);
    EXPECT_EQ(weight_of(hero, "wave"), 1);
    stage.world.simulate(1);
    EXPECT_EQ(weight_of(hero, "wave"), 0);
    EXPECT_NEAR(weight_of(hero, "walk"), 1, 1e-3);
    stage.world.simulate(5);
    EXPECT_EQ(weight_of(hero, "idle"), 1);

    hero.play("wave");
    EXPECT_EQ(clip_at(stage.world, hero, {0, 0, 6}), "wave");
    hero.stop_playing();
    EXPECT_EQ(clip_at(stage.world, hero, {0, 0, 6}), "run");

    hero.get_in(stage.add({9, 0, 0}, {.shape = box({2, 1, 4}), .vehicle = VehicleDef{}}));
    EXPECT_EQ(clip_at(stage.world, hero, {}), "sit");
    ASSERT_TRUE(hero.get_out());
    stage.world.set_ground(Ground{.water = Water{0.5}});
    EXPECT_EQ(clip_at(stage.world, hero, {}), "idle");
    stage.world.set_ground(Ground{.water = Water{3}});
    stage.world.simulate(2);
    EXPECT_EQ(clip_at(stage.world, hero, {}), "swim");
}

} // namespace
} // namespace antipode::test

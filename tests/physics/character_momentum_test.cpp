#include "physics/character_stage.hpp"

namespace antipode::test {
namespace {

class KnockOn : public OnSurface {};
INSTANTIATE_TEST_SUITE_P(Every, KnockOn, testing::ValuesIn(every_surface()), name_of);

TEST_P(KnockOn, ItSlidesAsFarAsFrictionLetsItWhileItSpinsAndThroughASave) {
    for (const Place& seam : awkward_places()) {
        Stage stage(surface(), seam);
        EntityDef def = human();
        def.angular_velocity = {0, 200, 0};
        Entity man = stage.add({0, 0, -1}, def);
        man.apply_impulse({0, 0, 70 * 6});
        stage.world.simulate(0.5);
        World resumed = reopened(stage.world);
        for (World* world : {&stage.world, &resumed}) {
            world->simulate(2);
            const std::vector<Entity> all = world->entities();
            EXPECT_TRUE(is_about(all[0].to_local(all[1]), Vec3(0, 0, 36 / 9.81 - 1), 1e-6));
        }
    }
}

TEST(Knock, AddsToWalkingAndLastsThroughTheAir) {
    Stage stage(torus(400, 400));
    stage.add({}, {.shape = box({90, 1, 90}), .friction = 0.08});
    Entity man = stage.add_walker({0, 1, 0}, {0, 0, 2});
    man.apply_impulse(70.0 * Vec3(3, 4.905, 0));
    stage.world.simulate(1);
    EXPECT_TRUE(is_about(stage.where(man), Vec3(3, 1, 2), 1e-6));
    stage.world.simulate(3);
    EXPECT_TRUE(is_about(stage.where(man), Vec3(3 + 9 / (2 * 0.2 * 9.81), 1, 8), 0.051));
    EXPECT_EQ(man.velocity(), Vec3(0, 0, 2));
}

TEST(Knock, LosesWhatGoesIntoAWallButNotAStep) {
    for (const double speed : {5.0, 500.0}) {
        Stage stage(torus(400, 400));
        Entity wall = stage.add_block({0, 0, 1}, {60, 3, 0.02});
        Entity man = stage.add_walker({}, {});
        man.apply_impulse(70.0 * Vec3(0, 0, speed));
        stage.world.simulate(0.2);
        wall.destroy();
        stage.world.simulate(2);
        EXPECT_TRUE(is_about(stage.where(man), Vec3(0, 0, 0.64), 1e-6)) << speed;
    }
    Stage stage(torus(400, 400));
    stage.add_block({0, 0, 6}, {9, 0.3, 10});
    Entity man = stage.add_walker({}, {});
    man.apply_impulse({0, 0, 70 * 6});
    stage.world.simulate(2);
    EXPECT_TRUE(is_about(stage.where(man), Vec3(0, 0.3, 36 / 9.81), 1e-3));
}

TEST(Knock, MovesAPlayerOrAWalkerButNoProjectileGivesOne) {
    Stage stage(torus(400, 400));
    Entity player = stage.add({}, human());
    stage.world.set_player(player);
    Entity walker = stage.add({20, 0, 0}, human());
    walker.walk_to(stage.origin.offset({20, 0, 9}));
    const Entity target = stage.add({40, 0, 0}, human());
    stage.add({40, 1, -3},
              {.shape = ball(0.1), .body = Body::projectile, .velocity = {0, 0, 50}, .mass = 50});
    Game game;
    game.input.feed(Button::w, 1);
    for (Entity* man : {&player, &walker}) man->apply_impulse({70 * 5, 0, 0});
    simulate(stage.world, game, 0.5);
    EXPECT_GT(stage.where(walker).x, 21.5);
    simulate(stage.world, game, 4.5);
    EXPECT_TRUE(is_about(stage.where(player), Vec3(25 / 9.81, 0, 30), 1e-6));
    EXPECT_TRUE(is_about(stage.where(walker), Vec3(20, 0, 9), 0.01));
    EXPECT_TRUE(is_about(stage.where(target), Vec3(40, 0, 0), 1e-9));
}

TEST_P(KnockOn, ItLandsWhereItJumpedFromOnAMovingPlatformEvenThroughASave) {
    for (const Vec3& velocity : {Vec3(0, 0, 5), Vec3(0, 8, 20), Vec3(0, -6, 0.1)}) {
        Stage stage(surface(), awkward_places().front());
        Entity platform = stage.add({0, 30, -2}, {.shape = box({2, 0.2, 2})});
        Entity man = stage.add_walker({0, 30.2, -1.5}, {});
        stage.world.step();
        platform.set_velocity(velocity);
        stage.world.simulate(0.1);
        const Vec3 spot(0, 0.2, 0.5);
        man.set_velocity({0, 4.905, 0});
        stage.world.simulate(0.5);
        man.turn(70);
        EXPECT_TRUE(is_about(man.pose_in(platform).position, spot + Vec3(0, 9.81 / 8, 0), 1e-3))
            << velocity.y;
        World resumed = reopened(stage.world);
        for (World* world : {&stage.world, &resumed}) {
            world->simulate(1);
            const std::vector<Entity> all = world->entities();
            EXPECT_TRUE(is_about(all[2].pose_in(all[1]).position, spot, 1e-3)) << velocity.y;
        }
    }
}

TEST(Riding, ItKeepsAPlatformsVelocityOffTheEdgeUntilItLands) {
    Stage stage(torus(400, 400));
    stage.add({0, 4.7, 0}, {.shape = box({2, 0.2, 2}), .velocity = {0, 0, 5}});
    const Entity man = stage.add_walker({0, 4.9, 0}, {3, 0, 0});
    stage.world.simulate(1);
    ASSERT_FALSE(man.on_ground());
    EXPECT_NEAR(stage.where(man).z, 5, 0.1);
    stage.world.simulate(0.6);
    const Vec3 landed = stage.where(man);
    stage.world.simulate(1);
    EXPECT_TRUE(is_about(stage.where(man), landed + Vec3(3, 0, 0), 1e-9));
}

TEST(Riding, PassengersOfAFastCarriageKeepTheirPlacesAndJumpByItsWalls) {
    Stage stage(torus(900, 900));
    Entity carriage = stage.add({}, {.shape = box({3, 0.2, 4}), .body = Body::kinematic});
    for (const double end : {-1.15, 1.15}) {
        stage.world.spawn({.at = carriage.offset({0, 0.2, end}), .shape = box({3, 4, 0.2})});
    }
    std::array riders{stage.add_walker({0, 0.2, 0}, {}), stage.add_walker({0, 0.2, -0.7}, {}),
                      stage.add_walker({0, 0.2, 0.7}, {})};
    stage.world.step();
    carriage.set_velocity({0, 0, 40});
    stage.world.simulate(1);
    for (Entity& rider : riders) {
        rider.set_velocity({0, 4, 0});
        stage.world.simulate(0.3);
    }
    stage.world.simulate(1);
    EXPECT_TRUE(is_about(riders[0].pose_in(carriage).position, Vec3(0, 0.2, 0), 1e-3));
    EXPECT_TRUE(is_about(riders[1].pose_in(carriage).position, Vec3(0, 0.2, -0.7), 1e-3));
    EXPECT_TRUE(is_about(riders[2].pose_in(carriage).position, Vec3(0, 0.2, 0.7), 1e-3));
}

TEST(Riding, ItStaysOnAPlankThatPitchesAndRolls) {
    Stage stage;
    Entity plank = stage.add({0, 5, 0}, {.shape = box({6, 0.2, 8}), .body = Body::kinematic});
    const Entity man = stage.add_walker({1.5, 5.2, 3}, {});
    stage.world.step();
    for (const Vec3& spin : {Vec3(30, 0, 0), Vec3(0, 0, 30)}) {
        for (const double sign : {1, -1, -1, 1}) {
            plank.set(&EntityDef::angular_velocity, sign * spin);
            for (int step = 0; step < 60; ++step) {
                stage.world.step();
                ASSERT_TRUE(man.on_ground());
            }
        }
        EXPECT_TRUE(is_about(stage.where(man), Vec3(1.5, 5.2, 3), 0.02));
    }
}

/// How far a player goes in a half second of a fall, after it has run along z and then asks for the other
/// way.
Vec3 fall_with(double air_control, bool by_keys) {
    Stage stage(torus(400, 400));
    EntityDef def = human(1, {0, 0, 6});
    def.air_control = air_control;
    Entity man = stage.add({0, 30, 0}, def);
    stage.world.set_player(man);
    Game game;
    if (by_keys) {
        game.input.feed(Button::s, 1);
    } else {
        man.walk_to(stage.origin.offset({0, 0, -100}), 6);
    }
    simulate(stage.world, game, 0.5);
    return stage.where(man);
}

TEST(AirControl, SetsHowSoonKeysOrAWalkChangeItsCourse) {
    for (const bool by_keys : {true, false}) {
        EXPECT_NEAR(fall_with(1, by_keys).z, -3, 1e-6);
        EXPECT_NEAR(fall_with(0, by_keys).z, 3, 1e-6);
        EXPECT_NEAR(fall_with(0, by_keys).x, 0, 1e-6);
        EXPECT_NEAR(fall_with(0.5, by_keys).z, -3 + 12 * 0.75 * 0.25 / std::log(2), 0.1);
    }
}

TEST(AirControl, WithNoneAPlayerKeepsItsCourseAsItTurnsAndStopsWhenItLands) {
    Stage stage(torus(400, 400));
    EntityDef def = human();
    def.air_control = 0;
    Entity man = stage.add({}, def);
    stage.world.set_player(man);
    Game game;
    game.input.feed(Button::w, 1);
    simulate(stage.world, game, 0.5);
    man.set_velocity({0, 4.905, 6});
    simulate(stage.world, game, 0.1);
    game.input.feed(Button::w, 0);
    game.controller.facing = stage.world.place(stage.origin.offset({40, 0, 0}));
    simulate(stage.world, game, 2);
    EXPECT_TRUE(is_about(stage.where(man), Vec3(0, 0, 9), 0.11));
    EXPECT_EQ(man.velocity(), Vec3(0));
}

TEST(Gait, IsSavedAndChecked) {
    World world(torus(100, 100));
    Entity man = world.spawn(
        {.name = "man", .body = Body::character, .slope_limit = 30, .step_height = 0.1, .air_control = 0.25});
    const EntityDef def = reopened(world).find("man").def();
    EXPECT_TRUE(def.slope_limit == 30 && def.step_height == 0.1 && def.air_control == 0.25);
    EXPECT_THAT(complaint([&] { man.set(&EntityDef::slope_limit, 91); }), HasSubstr("slope_limit"));
    EXPECT_THAT(complaint([&] { man.set(&EntityDef::step_height, -1); }), HasSubstr("step_height"));
    EXPECT_THAT(complaint([&] { man.set(&EntityDef::air_control, 2); }), HasSubstr("air_control"));
}

} // namespace
} // namespace antipode::test

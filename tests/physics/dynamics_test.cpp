#include "physics/stage.hpp"

namespace antipode::test {
namespace {

TEST(Dynamics, FreeFlightFollowsTheGeodesicExactly) {
    Stage stage(sphere(30));
    const Entity stone =
        stage.add({0, 500, 0},
                  {.shape = ball(0.5), .body = Body::dynamic, .velocity = {3, 5, 40}, .gravity_scale = 0.5});
    stage.world.simulate(10);
    EXPECT_TRUE(same_place(stage.world.surface(), stone.place(),
                           stage.origin.to_world({30, 550 - 9.81 * 25, 400}), 1e-8));
}

TEST(Dynamics, EveryShapeTumblesToRestAndSleeps) {
    for (const Shape& shape : {box({1, 0.6, 1.4}), ball(0.5), cylinder(0.5, 0.4), cylinder(0.3, 1.5),
                               cone(0.6, 0.7), ramp(1, 0.8, 1)}) {
        for (const bool on_a_slab : {false, true}) {
            Stage stage;
            if (on_a_slab) stage.add_block({}, {60, 1, 60});
            const Entity body = stage.add({0, 3, 0}, {.shape = shape,
                                                      .pitch = 25,
                                                      .roll = 40,
                                                      .body = Body::dynamic,
                                                      .angular_velocity = {0, 20, 0}});
            stage.world.simulate(25);
            SCOPED_TRACE(fmt::format("shape {}, slab {}", static_cast<int>(shape.type()), on_a_slab));
            const Metres centre = stage.where(body).y + shape.middle() - (on_a_slab ? 1 : 0);
            EXPECT_TRUE(body.is_asleep()) << glm::length(body.velocity());
            EXPECT_TRUE(body.on_ground());
            EXPECT_THAT(centre, testing::AllOf(testing::Gt(shape.mesh() ? -1e-3 : 0.19), testing::Lt(0.76)));
        }
    }
}

TEST(Dynamics, FrictionStopsASlideWhereItShould) {
    Stage stage;
    const Entity crate = stage.add(
        {}, {.shape = box({1, 0.3, 1}), .body = Body::dynamic, .velocity = {3, 0, 4}, .friction = 0.4});
    stage.world.simulate(3);
    EXPECT_TRUE(is_about(stage.where(crate), Vec3(0.6, 0, 0.8) * 25.0 / (2 * 0.4 * 9.81), 0.05));
}

TEST(Dynamics, SkiddingBallsAndCylindersEndUpRolling) {
    Stage stage;
    const Entity marble = stage.add({}, {.shape = ball(0.5), .body = Body::dynamic, .velocity = {0, 0, 7}});
    const Entity log = stage.add(
        {5, -0.5, 0}, {.shape = cylinder(0.5, 2), .roll = 90, .body = Body::dynamic, .velocity = {0, 0, 6}});
    stage.world.simulate(3);
    EXPECT_TRUE(is_about(marble.velocity(), Vec3(0, 0, 5), 0.01));
    EXPECT_TRUE(is_about(marble.def().angular_velocity, Vec3(degrees(10), 0, 0), 2));
    EXPECT_TRUE(is_about(stage.origin.vector_from(log, log.velocity()), Vec3(0, 0, 4), 0.02));
}

TEST(Dynamics, ABounceKeepsTheSquareOfItsRestitution) {
    for (const double restitution : {0.5, 1.0}) {
        Stage stage;
        const Entity marble =
            stage.add({0, 5, 0}, {.shape = ball(0.2), .body = Body::dynamic, .restitution = restitution});
        stage.world.simulate(1.2);
        Metres highest = 0;
        for (int step = 0; step < 60; ++step) {
            stage.world.step();
            highest = std::max(highest, stage.where(marble).y);
        }
        EXPECT_NEAR(highest, 5 * restitution * restitution, 0.002);
    }
}

TEST(Dynamics, AFastBodyDoesNotTunnel) {
    Stage stage;
    stage.add_block({0, 0, 20}, {10, 10, 0.05});
    const Entity marble =
        stage.add({0, 3, 0}, {.shape = ball(0.1), .body = Body::dynamic, .velocity = {0, 0, 500}});
    stage.world.simulate(0.5);
    EXPECT_NEAR(stage.where(marble).z, 19.875, 0.01);
}

TEST(Dynamics, ASleeperWakesWhenHitOrWhenItsSupportGoes) {
    for (int cause = 0; cause < 4; ++cause) {
        Stage stage;
        Entity table = stage.add_block({}, {1.5, 2, 1.5});
        const Entity crate = stage.add_crate({0, 2, 0});
        stage.world.simulate(2);
        ASSERT_TRUE(crate.is_asleep());
        if (cause == 0) table.destroy();
        if (cause == 1) table.go({50, 0, 0});
        if (cause == 2) table.edit([](EntityDef& def) { def.solid = false; });
        if (cause == 3) {
            stage.add({0, 2.4, -9}, {.shape = ball(0.1),
                                     .body = Body::projectile,
                                     .velocity = {0, 0, 100},
                                     .mass = 0.1,
                                     .gravity_scale = 0});
        }
        stage.world.simulate(4);
        EXPECT_NEAR(stage.where(crate).y, 0, 1e-3) << cause;
    }
}

TEST(Dynamics, APlatformCarriesWhatRestsOnIt) {
    Stage stage(sphere(50));
    const Entity platform = stage.add({0, 2, 0}, {.shape = box({6, 0.5, 6}), .velocity = {0, 0.5, 2}});
    const Entity crate = stage.add_crate({0, 2.5, 0});
    stage.world.simulate(2);
    const Vec3 before = platform.to_local(crate);
    stage.world.simulate(10);
    EXPECT_TRUE(is_about(platform.to_local(crate), before, 5e-3));
    EXPECT_NEAR(before.y, 0.5, 1e-3);
}

TEST(Dynamics, BodiesRestOnMeshesAndLayersPassEachOther) {
    Stage stage;
    stage.add({}, {.shape = ramp(10, 1, 10), .layer = 3});
    const Entity held = stage.add_crate({-2, 1.5, 0});
    const Entity ghost = stage.add(
        {2, 1.5, 0}, {.shape = box({1, 1, 1}), .body = Body::dynamic, .collides_with = Layers::all_but({3})});
    stage.world.simulate(4);
    EXPECT_NEAR(stage.where(held).y, 0.5, 0.03);
    EXPECT_TRUE(held.is_asleep());
    EXPECT_NEAR(stage.where(ghost).y, 0, 1e-3);
}

TEST(Dynamics, ARingOfBodiesRoundAMirroredWorldPassesOnAPush) {
    World world(klein(12, 20));
    std::vector<Entity> ring;
    ring.reserve(12);
    for (int i = 0; i < 12; ++i) {
        ring.push_back(world.spawn({.at = XY{.x = 1.0 * i, .y = 0.1},
                                    .shape = box({1, 1, 1}),
                                    .body = Body::dynamic,
                                    .friction = 0}));
    }
    ring[0].set_velocity({12, 0, 0});
    world.simulate(3);
    for (const Entity& crate : ring) {
        EXPECT_NEAR(glm::length(crate.velocity()), 1, 0.05);
        EXPECT_THAT(world.overlaps(crate.offset({0, 0.01, 0}), box({0.98, 0.98, 0.9})), IsEmpty());
    }
}

TEST(Projectile, CannotTunnelAtAnySpeedAndComesRoundThePlanet) {
    for (const double speed : {50.0, 1e5}) {
        Stage stage(sphere(30));
        const Entity sheet = stage.add_block({0, 0, -5}, {2, 4, 0.001});
        const Entity bullet = stage.add(
            {0, 1, 0},
            {.shape = ball(0.01), .body = Body::projectile, .velocity = {0, 0, speed}, .gravity_scale = 0});
        EXPECT_EQ(stage.contacts_between(bullet, sheet, 5), 1);
        EXPECT_TRUE(is_about(stage.where(bullet), Vec3(0, 1, -5.0105), 1e-4));
    }
}

TEST(Projectile, MeetsATargetThatCrossesItsPathWithinOneStep) {
    Stage stage;
    const Entity target = stage.add({-2, 1, 2}, {.shape = box({0.3, 0.3, 0.3}), .velocity = {240, 0, 0}});
    const Entity bullet =
        stage.add({0, 1.1, 0}, {.shape = ball(0.05), .body = Body::projectile, .velocity = {0, 0, 240}});
    EXPECT_EQ(stage.contacts_between(bullet, target, World::step_duration), 1);
}

TEST(Projectile, LeavesItsShooterAndComesToRestOnTheGround) {
    Stage stage;
    const Entity shooter = stage.add_walker({}, {});
    const Entity arrow =
        stage.add({0, 1, 0}, {.shape = ball(0.05), .body = Body::projectile, .velocity = {0, 0, 10}});
    EXPECT_EQ(stage.contacts_between(arrow, shooter, 2), 0);
    EXPECT_TRUE(is_about(stage.where(arrow), Vec3(0, 0, 10 * std::sqrt(2 / 9.81)), 0.01));
    EXPECT_EQ(stage.contacts_between(arrow, {}, 1), 0);
}

} // namespace
} // namespace antipode::test

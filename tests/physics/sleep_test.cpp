// What lets a body sleep, and what wakes it.
#include "physics/character_stage.hpp"

namespace antipode::test {
namespace {

void push_for(World& world, Entity body, const Vec3& force, Seconds duration) {
    for (long step = std::lround(duration / World::step_duration); step > 0; --step) {
        body.apply_force(force);
        world.step();
    }
}

TEST(Sleep, ASteadyForceThatMovesNothingAllowsItEvenThroughASave) {
    for (const double force : {0.0, 1e-9, 1.0, 45.0}) {
        Stage stage(plain());
        const Entity crate = stage.add_body({}, {.name = "crate", .shape = box({1, 0.5, 1}), .mass = 10});
        push_for(stage.world, crate, {0, 0, force}, 1);
        World resumed = reopened(stage.world);
        for (World* world : {&stage.world, &resumed}) {
            const Entity same = world->find("crate");
            for (int step = 0; step < 40; ++step) {
                push_for(*world, same, {0, 0, force}, World::step_duration);
                ASSERT_TRUE(same.is_asleep()) << force << " N, step " << step;
            }
            push_for(*world, same, {0, 0, 5 * gravity + 10}, 1);
            EXPECT_TRUE(is_about(same.velocity(), {0, 0, 1}, 1e-3)) << force;
        }
    }
}

TEST(Sleep, WhatAForceHoldsUpFallsWhenThatEnds) {
    Stage stage(plain());
    stage.add_block({0, 0, 1}, {4, 4, 1});
    const Entity crate = stage.add_crate({0, 2, 0});
    push_for(stage.world, crate, {0, 0, 40}, 1);
    ASSERT_TRUE(crate.is_asleep());
    EXPECT_NEAR(stage.where(crate).y, 2, 2e-3);
    stage.world.simulate(0.5);
    EXPECT_NEAR(crate.velocity().y, -0.5 * gravity, 1e-3);
}

TEST(Sleep, ASlightForceStillGetsAHeavyBodyGoing) {
    Stage stage(plain());
    const Entity sledge = stage.add_body({}, {.shape = box({4, 1, 4}), .mass = 1e5, .friction = 0});
    stage.world.simulate(1);
    ASSERT_TRUE(sledge.is_asleep());
    push_for(stage.world, sledge, {0, 0, 100}, 5);
    EXPECT_NEAR(sledge.velocity().z, 0.005, 1e-5);
}

TEST(Sleep, ASleeperSlidesWhenItsSlopeTurnsToIce) {
    Stage stage(plain());
    Entity slope = stage.add({}, {.shape = box({20, 1, 8}), .roll = 15});
    const Entity crate = stage.add_body({0, 1.05, 0}, {.shape = box({1, 1, 1}), .roll = 15});
    stage.world.simulate(2);
    ASSERT_TRUE(crate.is_asleep());
    slope.set(&EntityDef::friction, 0);
    stage.world.simulate(1);
    EXPECT_NEAR(glm::length(crate.velocity()), gravity * std::sin(radians(15)), 0.01);
}

TEST(Sleep, ADampedBallJointBringsASwingAndATwistToRest) {
    Stage stage(plain());
    const Entity top =
        stage.add_body({0, 2, 0}, {.shape = ball(0.5), .angular_velocity = {30, 40, 0}, .mass = 10});
    stage.world.join(top, {.type = JointType::ball, .damping = 1});
    const Entity head = stage.add_body({3, 2, 0}, {.shape = ball(0.1), .velocity = {1, 0, 0}, .mass = 5});
    stage.world.join(head, {.type = JointType::ball, .anchor = Vec3(0, 0.3, 0), .damping = 1});
    stage.world.simulate(1);
    EXPECT_NEAR(glm::length(spin_of(top)), radians(50) / std::exp(1), 0.003); // its inertia is 1 kg m²
    stage.world.simulate(6);
    EXPECT_TRUE(top.is_asleep());
    EXPECT_TRUE(head.is_asleep());
}

} // namespace
} // namespace antipode::test

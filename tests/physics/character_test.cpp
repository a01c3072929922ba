#include "physics/stage.hpp"

namespace antipode::test {
namespace {

TEST(Character, FallsOnAnExactParabolaAndLandsOnce) {
    Stage stage;
    const Entity walker = stage.add_walker({0, 10, 0}, {0, 0, 1});
    stage.world.simulate(1);
    EXPECT_TRUE(is_about(stage.where(walker), Vec3(0, 10 - 9.81 / 2, 1), 1e-9));
    EXPECT_EQ(stage.contacts_between(walker, {}, 3), 1);
    EXPECT_EQ(walker.place().height, 0);
    EXPECT_TRUE(is_about(stage.where(walker), Vec3(0, 0, 4), 1e-9));
}

TEST(Character, SlidesAlongAWallAndCannotRunThroughAThinOne) {
    for (const double speed : {3.0, 300.0}) {
        Stage stage;
        const Entity wall = stage.add_block({0, 0, 3}, {60, 3, 0.02});
        const Entity walker = stage.add_walker({}, {2, 0, speed});
        EXPECT_EQ(stage.contacts_between(walker, wall, 3), 1);
        EXPECT_TRUE(is_about(stage.where(walker), Vec3(6, 0, 2.64), 2e-3)) << speed;
    }
}

TEST(Character, ClimbsLowStepsAndNoOthers) {
    for (const auto& [height, climbs] :
         {std::pair{0.05, true}, {0.2, true}, {0.44, true}, {0.5, false}, {1.0, false}}) {
        for (const double speed : {0.5, 6.0}) {
            Stage stage;
            stage.add_block({0, 0, 6}, {10, height, 10});
            const Entity walker = stage.add_walker({}, {0, 0, speed});
            stage.world.simulate(4 / speed);
            EXPECT_NEAR(stage.where(walker).y, climbs ? height : 0, 1e-4) << height << " at " << speed;
            EXPECT_EQ(stage.where(walker).z > 3.5, climbs) << height << " at " << speed;
        }
    }
}

TEST(Character, KeepsItsFeetUpAndDownStairs) {
    Stage stage;
    for (int stair = 0; stair < 8; ++stair) {
        stage.add_block({0, 0, 6}, {4, 0.2 * (stair + 1), 8 - 0.7 * stair});
    }
    const Entity walker = stage.add_walker({}, {0, 0, 3});
    Metres highest = 0;
    for (int step = 0; step < 240; ++step) {
        stage.world.step();
        ASSERT_TRUE(walker.on_ground()) << step;
        highest = std::max(highest, stage.where(walker).y);
    }
    EXPECT_NEAR(highest, 1.6, 1e-4);
    EXPECT_TRUE(is_about(stage.where(walker), Vec3(0, 0, 12), 0.2));
}

TEST(Character, WalksUpGentleSlopesAndStandsStillOnThem) {
    for (const bool as_mesh : {false, true}) {
        for (const Degrees slope : {15.0, 45.0, 60.0}) {
            Stage stage;
            const double gradient = std::tan(radians(slope));
            if (as_mesh) {
                stage.add({0, 0, 7}, {.shape = ramp(6, 10 * gradient, 10)});
            } else {
                stage.add({0, -0.01, 2}, {.shape = box({6, 0.02, 30}), .pitch = slope});
            }
            Entity walker = stage.add_walker({}, {0, 0, 3});
            stage.world.simulate(2);
            const Vec3 reached = stage.where(walker);
            SCOPED_TRACE(fmt::format("{} degrees, mesh {}", slope, as_mesh));
            EXPECT_NEAR(reached.y, slope < 50 ? 4 * gradient : 0, 0.2);
            walker.set_velocity({});
            stage.world.simulate(2);
            EXPECT_TRUE(is_about(stage.where(walker), reached, 1e-3));
        }
    }
}

TEST(Character, SlidesOffWhatIsTooSteep) {
    Stage stage;
    stage.add({}, {.shape = cone(2, 8)});
    const Entity walker = stage.add_walker({0.5, 8, 0}, {});
    stage.world.simulate(3);
    EXPECT_EQ(walker.place().height, 0);
    EXPECT_GT(stage.where(walker).x, 2);
}

TEST(Character, IsStoppedByCeilingsAndLowOpenings) {
    Stage stage;
    stage.add_block({0, 2.3, 0}, {4, 0.1, 4});
    stage.add_block({0, 1.6, 6}, {4, 1, 4});
    Entity walker = stage.add_walker({}, {0, 8, 0});
    Metres highest = 0;
    for (int step = 0; step < 40; ++step) {
        stage.world.step();
        highest = std::max(highest, stage.where(walker).y);
    }
    EXPECT_NEAR(highest, 0.5, 1e-3);
    EXPECT_TRUE(walker.on_ground());
    walker.set_velocity({0, 0, 3});
    stage.world.simulate(3);
    EXPECT_TRUE(is_about(stage.where(walker), Vec3(0, 0, 3.68), 0.03));
}

TEST(Character, RidesPlatformsThatTravelRiseSinkAndTurn) {
    for (const double climb : {-1.5, 0.0, 1.5}) {
        Stage stage(sphere(60));
        const Entity platform =
            stage.add({0, 10, 0},
                      {.shape = box({6, 0.5, 6}), .velocity = {0, climb, 5}, .angular_velocity = {0, 40, 0}});
        const Entity walker = stage.add_walker({2, 10.5, 0}, {});
        stage.world.simulate(0.5);
        const Pose before = walker.pose_in(platform);
        stage.world.simulate(5);
        EXPECT_TRUE(is_about(walker.pose_in(platform).position, before.position, 1e-3)) << climb;
        EXPECT_NEAR(walker.pose_in(platform).yaw, before.yaw, 0.01);
        EXPECT_NEAR(before.position.y, 0.5, 1e-4);
    }
}

TEST(Character, IsPushedByAMovingWallAndLeavesASolidItStartsIn) {
    Stage stage;
    stage.add({0, 0, -2}, {.shape = box({8, 3, 1}), .velocity = {0, 0, 2}});
    const Entity pushed = stage.add_walker({}, {});
    stage.add_block({20, 0, 0}, {5, 9, 5});
    const Entity buried = stage.add_walker({20.3, 0, 0.2}, {});
    stage.world.simulate(3);
    EXPECT_TRUE(is_about(stage.where(pushed), Vec3(0, 0, 4.85), 1e-3));
    EXPECT_THAT(stage.world.overlaps(buried, ball(0.3)), IsEmpty());
}

TEST(Character, PushesLightCratesAndStandsOnHeavyOnes) {
    for (const Kilograms mass : {10.0, 5000.0}) {
        Stage stage;
        const Entity crate =
            stage.add({0, 0, 2}, {.shape = box({1, 1, 1}), .body = Body::dynamic, .mass = mass});
        stage.add_walker({}, {0, 0, 2});
        const Entity rider = stage.add_walker({0, 1.2, 2}, {});
        stage.world.simulate(3);
        EXPECT_EQ(stage.where(crate).z > 4, mass < 100) << stage.where(crate).z;
        EXPECT_TRUE(is_about(stage.where(rider), stage.where(crate) + Vec3(0, 1, 0), 0.02));
    }
}

TEST(Character, KeepsToAMobiusStripOnEitherFace) {
    World world(mobius(40, 10, MobiusMode::b));
    Entity walker = world.spawn_character(XY{.heading = 90});
    walker.set_velocity({2, 0, 4});
    world.simulate(10);
    const XY at = walker.xy();
    EXPECT_TRUE(at.flipped && walker.on_ground());
    EXPECT_NEAR(at.y, 4.65, 1e-6);
    walker.set_velocity({0, 4, 0});
    world.simulate(0.3);
    EXPECT_LT(walker.place().height, -0.5);
    world.simulate(1);
    EXPECT_EQ(walker.place().height, 0);
}

TEST(Character, FeelsALongWallWhereItIsDrawn) {
    Stage stage(sphere(20));
    const Entity wall = stage.add_block({}, {50, 3, 1});
    const Entity walker = stage.add_walker({22, 0, -3}, {0, 0, 1});
    EXPECT_EQ(stage.contacts_between(walker, wall, 2.5), 1);
    EXPECT_NEAR(stage.where(walker).z, -0.85, 0.01);
}

} // namespace
} // namespace antipode::test

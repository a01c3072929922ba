// Characters among rigid bodies and joints, and on things that pitch and roll.
#include "physics/character_stage.hpp"

namespace antipode::test {
namespace {

/// A tray 3 m wide and 5 m long, whose sides are parts of it. Its floor is 0.3 m thick.
Entity add_tray(Stage& stage, const Vec3& at, Kilograms mass) {
    const Entity tray = stage.add(at, {.shape = box({3, 0.3, 5}), .body = Body::dynamic, .mass = mass});
    for (const double side : {-1, 1}) {
        stage.world.spawn(
            {.at = tray.offset({1.4 * side, 0.3, 0}), .shape = box({0.2, 0.7, 5}), .follows_tilt = true});
        stage.world.spawn(
            {.at = tray.offset({0, 0.3, 2.4 * side}), .shape = box({2.6, 0.7, 0.2}), .follows_tilt = true});
    }
    return tray;
}

/// Water 2 m deep.
void flood(Stage& stage) {
    stage.world.set_ground(Ground{.water = Water{.level = 2}});
}

class AmongBodiesOn : public OnSurface {};
INSTANTIATE_TEST_SUITE_P(Every, AmongBodiesOn, testing::ValuesIn(every_surface()), name_of);

TEST_P(AmongBodiesOn, ItPushesADoorOpenAndWalksThrough) {
    if (is_side_on(surface())) return; // nothing yaws there
    for (const Place& seam : awkward_places()) {
        Stage stage(surface(), seam);
        const Entity door =
            stage.add({0, 0.05, 0.1}, {.shape = box({1.2, 2, 0.06}), .body = Body::dynamic, .mass = 25});
        const Joint hinge = stage.world.join(door, {.type = JointType::hinge,
                                                    .anchor = Vec3(-0.6, 1, 0),
                                                    .limits = Range{-100, 100},
                                                    .damping = 10});
        const Entity man = stage.add_walker({0.1, 0, -0.6}, {0, 0, 1.5});
        stage.world.simulate(2);
        EXPECT_LT(hinge.position(), -60);
        EXPECT_GT(stage.where(man).z, 1.8);
    }
}

TEST(AmongBodies, ItTurnsARevolvingDoorThatIsHingedAtItsCentreOfMass) {
    for (const double side : {-1, 1}) {
        Stage stage;
        const Entity door =
            stage.add({0, 0.05, 0}, {.shape = box({0.1, 2, 0.1}), .body = Body::dynamic, .mass = 60});
        for (const double wing : {-1, 1}) {
            stage.world.spawn(
                {.at = door.offset({wing, 0, 0}, 90), .shape = box({0.06, 2, 1.9}), .follows_tilt = true});
        }
        const Joint hinge = stage.world.join(door, {.type = JointType::hinge, .damping = 30});
        const Entity man = stage.add_walker({1.2 * side, 0, -0.6}, {0, 0, 1.5});
        stage.world.simulate(3);
        EXPECT_GT(-side * hinge.position(), 45);
        EXPECT_GT(stage.where(man).z, 2.5);
    }
}

TEST(AmongBodies, ASwingingDoorSweepsItAsideAtAnySpeed) {
    for (const double spin : {30.0, 300.0, 3000.0}) {
        Stage stage;
        const Entity door = stage.add({}, {.shape = box({8, 2, 0.05}), .angular_velocity = {0, -spin, 0}});
        const Entity man = stage.add_walker({2, 0, 0.5}, {});
        for (int step = 0; step < 60 * 50 / spin; ++step) {
            stage.world.step();
            ASSERT_GT(door.to_local(man).z, 0.37) << spin;
            ASSERT_THAT(stage.world.crushes(), IsEmpty());
        }
    }
}

TEST(AmongBodies, AFastThinMeshSweepsItAlong) {
    Stage stage(torus(900, 900));
    stage.add({0, 0, -1}, {.shape = mesh_box({6, 3, 0.05}), .velocity = {0, 0, 200}});
    const Entity man = stage.add_walker({}, {});
    stage.world.simulate(0.1);
    EXPECT_TRUE(is_about(stage.where(man), Vec3(0, 0, 19.375), 1e-3));
}

TEST(AmongBodies, ItSlidesAFreeBodyByAPartAndMeetsItOnce) {
    Stage stage;
    const Entity cart = stage.add({0, 0, 3}, {.shape = box({1, 1.6, 1}), .body = Body::dynamic, .mass = 30});
    stage.world.spawn(
        {.at = cart.offset({0, 0, -0.6}, 90), .shape = box({0.2, 1.6, 1}), .follows_tilt = true});
    const Entity man = stage.add_walker({}, {0, 0, 2});
    EXPECT_EQ(stage.contacts_between(man, cart, 4), 1);
    for (const Contact& contact : stage.world.contacts()) {
        EXPECT_TRUE(contact.mover != man || !contact.other || contact.other == cart);
    }
    EXPECT_TRUE(is_about(stage.where(cart), Vec3(0, 0, 8.7), 0.4));
    EXPECT_NEAR(cart.get(&EntityDef::pitch), 0, 1);
    EXPECT_THAT(stage.world.crushes(), IsEmpty());
}

TEST(AmongBodies, ItWalksWithALoadThatIsJoinedToIt) {
    Stage stage;
    Entity man = stage.add_walker({}, {});
    const Entity load =
        stage.add({0, 0.8, 0.3}, {.shape = box({0.4, 0.4, 0.4}), .body = Body::dynamic, .mass = 5});
    stage.world.join(load, man, {});
    stage.world.simulate(2);
    EXPECT_TRUE(is_about(stage.where(man), Vec3(0), 1e-9));
    man.set_velocity({0, 0, 2});
    stage.world.simulate(2);
    EXPECT_TRUE(is_about(stage.where(man), Vec3(0, 0, 4), 1e-6));
    EXPECT_TRUE(is_about(stage.where(load), Vec3(0, 0.8, 4.3), 0.05));
}

TEST_P(AmongBodiesOn, ItWalksUpASeeSawWhichTipsAndLetsItDown) {
    for (const Place& seam : awkward_places()) {
        Stage stage(surface(), seam);
        const Entity plank = stage.add(
            {0, 0.45, 0}, {.shape = box({1.5, 0.1, 5}), .pitch = 10, .body = Body::dynamic, .mass = 30});
        stage.world.join(plank, {.type = JointType::hinge, .axis = {1, 0, 0}});
        const Entity man = stage.add_walker({0, 0, -3}, {0, 0, 1.5});
        Metres highest = 0;
        for (int step = 0; step < 260; ++step) {
            stage.world.step();
            ASSERT_TRUE(man.on_ground()) << step;
            highest = std::max(highest, stage.where(man).y);
        }
        EXPECT_NEAR(highest, 0.6, 0.06);
        EXPECT_NEAR(plank.get(&EntityDef::pitch), -10.4, 0.5);
        EXPECT_TRUE(is_about(stage.where(man), Vec3(0, 0, 3.5), 0.15));
    }
}

TEST(AmongBodies, ItCrossesABridgeOfJointedPlanksWhichSagsUnderIt) {
    for (const double speed : {1.5, 6.0}) {
        for (const Kilograms mass : {3.0, 20.0}) {
            SCOPED_TRACE(fmt::format("{} m/s, planks of {} kg", speed, mass));
            Stage stage;
            constexpr int count = 12;
            stage.add_block({0, 0, -2}, {3, 4, 4});
            stage.add_block({0, 0, 0.5 * count + 10}, {3, 4, 20});
            std::vector<Entity> planks;
            const JointDef hinge{.type = JointType::hinge, .anchor = Vec3(0, 0.04, -0.25), .axis = {1, 0, 0}};
            for (int i = 0; i < count; ++i) {
                const Entity plank =
                    stage.add({0, 3.92, 0.25 + 0.5 * i},
                              {.shape = box({1.5, 0.08, 0.44}), .body = Body::dynamic, .mass = mass});
                if (i == 0) stage.world.join(plank, hinge);
                if (i > 0) stage.world.join(plank, planks.back(), hinge);
                planks.push_back(plank);
            }
            stage.world.join(
                planks.back(),
                {.type = JointType::slider, .axis = {0, 0, 1}, .stiffness = 20'000, .damping = 1000});
            stage.world.simulate(1);
            const Metres unloaded = stage.where(planks[count / 2]).y + 0.08;
            const Entity man = stage.add_walker({0.2, 4, -1}, {0, 0, speed});
            Metres lowest = 4;
            int airborne = 0;
            for (int step = 0; step < 60 * 8 / speed; ++step) {
                stage.world.step();
                airborne += man.on_ground() ? 0 : 1;
                lowest = std::min(lowest, stage.where(man).y);
            }
            EXPECT_EQ(airborne, 0);
            EXPECT_THAT(unloaded - lowest, testing::AllOf(testing::Gt(0.05), testing::Lt(1)));
            EXPECT_TRUE(is_about(stage.where(man), Vec3(0.2, 4, 7), 0.5)); // the planks carry it too
        }
    }
}

TEST(AmongBodies, ItStandsInABoatWhichSinksByItsWeightAndCannotPushItAlongFromInside) {
    Stage stage;
    flood(stage);
    const Entity boat = add_tray(stage, {0, 1.9, 0}, 1500);
    Entity man = stage.add_walker({0, 2.2, 0}, {});
    stage.world.simulate(10);
    EXPECT_NEAR(stage.where(boat).y, 2 - 1.570 / 15, 1e-3);
    EXPECT_TRUE(is_about(man.pose_in(boat).position, Vec3(0, 0.3, 0), 2e-3));
    man.set_velocity({0.5, 0, 2});
    for (int step = 0; step < 600; ++step) {
        stage.world.step();
        ASSERT_TRUE(man.on_ground()) << step;
    }
    EXPECT_TRUE(is_about(man.pose_in(boat).position, Vec3(0.95, 0.3, 1.95), 0.03));
    EXPECT_LT(boat.get(&EntityDef::pitch), -0.1);
    EXPECT_GT(boat.get(&EntityDef::roll), 0.1);
    EXPECT_LT(glm::length(horizontal(stage.where(boat))), 0.02);
}

TEST(AmongBodies, ItRidesABoatThatIsRockedAndTowedForAMinute) {
    Stage stage(sphere(300));
    flood(stage);
    Entity boat = add_tray(stage, {0, 1.9, 0}, 1500);
    const Entity man = stage.add_walker({0.5, 2.2, 1.5}, {});
    Degrees steepest = 0;
    for (int step = 0; step < 3600; ++step) {
        boat.apply_force({0, 0, 1000});
        boat.apply_torque({15000 * std::sin(step / 40.0), 300, 9000 * std::sin(step / 27.0)});
        stage.world.step();
        ASSERT_TRUE(man.on_ground()) << step;
        steepest = std::max(steepest, boat.get(&EntityDef::roll));
    }
    EXPECT_GT(steepest, 4);
    EXPECT_GT(boat.distance_to(stage.origin), 5);
    EXPECT_TRUE(is_about(man.pose_in(boat).position, Vec3(0.5, 0.3, 1.5), 0.08));
}

TEST(AmongBodies, PushingACrateAlongADeckDoesNotDriveTheBoat) {
    Stage stage;
    flood(stage);
    const Entity boat = add_tray(stage, {0, 1.9, 0}, 1500);
    const Entity crate =
        stage.add({0, 2.2, 0}, {.shape = box({1, 0.8, 1}), .body = Body::dynamic, .mass = 40});
    stage.add_walker({0, 2.2, -1}, {0, 0, 1});
    stage.world.simulate(10);
    EXPECT_NEAR(crate.pose_in(boat).position.z, 1.8, 0.02);
    EXPECT_LT(glm::length(horizontal(stage.where(boat))), 0.3);
}

TEST_P(AmongBodiesOn, APlankThatPitchesThrowsItWithTheSpeedOfThePointUnderIt) {
    for (const Place& seam : awkward_places()) {
        Stage stage(surface(), seam);
        Entity plank = stage.add({0, 3, -1}, {.shape = box({1, 0.02, 5}), .body = Body::kinematic});
        Entity man = stage.add_walker({0, 3.02, 1}, {});
        stage.world.step();
        plank.set(&EntityDef::angular_velocity, Vec3(-degrees(1), 0, 0));
        stage.world.step();
        const Metres start = stage.where(man).y;
        ASSERT_NEAR(start, 3.02 + 2.0 / 60, 1e-3);
        man.set_velocity({0, 3, 0});
        stage.world.step();
        plank.destroy();
        stage.world.simulate(29.0 / 60);
        EXPECT_NEAR(stage.where(man).y - start, 5 * 0.5 - 9.81 / 8, 0.01);
    }
}

TEST(AmongBodies, ARollingDrumCarriesItOverTheTopWhicheverWayUpTheDrumIs) {
    for (const Degrees pitch : {0, 85, 175, -95}) {
        Stage stage(torus(400, 400));
        stage.add({}, {.shape = ball(3), .pitch = pitch, .angular_velocity = {-10, 0, 0}});
        const Entity man = stage.add_walker({0, 6, 0}, {});
        stage.world.simulate(2);
        const Radians angle = radians(20) * 3 / 3.35; // its foot is round too
        EXPECT_TRUE(
            is_about(stage.where(man), Vec3(0, 2.65 + 3.35 * std::cos(angle), -3.35 * std::sin(angle)), 0.12))
            << pitch;
        EXPECT_NEAR(man.pose_in(stage.origin).yaw, 0, 1e-6) << pitch;
    }
}

TEST(AmongBodies, ItKicksAFootballButStepsOntoAPalletWithoutMovingIt) {
    Stage stage;
    const Entity football = stage.add({0, 0, 1}, {.shape = ball(0.11), .body = Body::dynamic, .mass = 0.4});
    const Entity pallet =
        stage.add({9, 0, 2}, {.shape = box({1, 0.15, 1.5}), .body = Body::dynamic, .mass = 15});
    const Entity striker = stage.add_walker({}, {0, 0, 2});
    const Entity porter = stage.add_walker({9, 0, 0}, {0, 0, 2});
    stage.world.simulate(1);
    EXPECT_GT(stage.where(football).z, stage.where(striker).z + 0.3);
    EXPECT_TRUE(is_about(stage.where(porter), Vec3(9, 0.15, 2), 0.01));
    EXPECT_TRUE(is_about(stage.where(pallet), Vec3(9, 0, 2), 0.01));
}

TEST(AmongBodies, ItWadesThroughRubbleAndKeepsItsHeading) {
    Dice dice;
    Stage stage;
    for (int i = 0; i < 40; ++i) {
        stage.add({dice.between(-0.5, 0.5), 0.3 * (i % 3), dice.between(1, 6)},
                  {.shape = box(Vec3(dice.between(0.05, 0.3))), .body = Body::dynamic, .mass = 0.5});
    }
    stage.world.simulate(1);
    const Entity man = stage.add_walker({}, {0, 0, 2});
    stage.world.simulate(4);
    EXPECT_GT(stage.where(man).z, 6.5);
    EXPECT_NEAR(man.pose_in(stage.origin).yaw, 0, 0.01);
}

TEST(AmongBodies, ItSharesMomentumWithASledgeThatItDropsOnto) {
    Stage stage(torus(400, 400));
    const Entity sledge = stage.add(
        {},
        {.shape = box({2, 0.2, 6}), .body = Body::dynamic, .velocity = {0, 0, 4}, .mass = 30, .friction = 0});
    const Entity man = stage.add_walker({0, 0.5, 1}, {});
    stage.world.simulate(1);
    const Vec3 before = stage.where(man);
    stage.world.simulate(1);
    EXPECT_NEAR(sledge.velocity().z, 1.2, 1e-3);
    EXPECT_TRUE(is_about(stage.where(man) - before, Vec3(0, 0, 1.2), 1e-3));
}

TEST_P(AmongBodiesOn, ItLandsOnABodyWithAllItsMomentumEvenThroughASave) {
    for (const Metres drop : {0.5, 8.0}) {
        Stage stage(surface(), awkward_places().front());
        const Entity lift =
            stage.add_body({0, 5, 0}, {.shape = box({2, 0.2, 2}), .mass = 140, .gravity_scale = 0});
        stage.world.join(lift, {.type = JointType::slider});
        const Entity man = stage.add_walker({0, 5.2 + drop, 0}, {});
        while (!man.on_ground() && stage.world.time() < 2) stage.world.step();
        World resumed = reopened(stage.world);
        stage.world.simulate(0.2);
        resumed.simulate(0.2);
        EXPECT_NEAR(lift.velocity().y, -gravity * stage.world.time() / 3, 1e-3) << drop;
        EXPECT_TRUE(man.on_ground());
        expect_same_course(stage.world, resumed, 1e-6);
    }
}

TEST(AmongBodies, ALongFallOntoALightCrateDisturbsNeither) {
    Stage stage(plain());
    const Entity crate = stage.add_crate({});
    const Entity man = stage.add_walker({0.2, 30, 0.1}, {});
    stage.world.simulate(4);
    EXPECT_TRUE(is_about(stage.where(crate), {}, 2e-3));
    EXPECT_TRUE(is_about(stage.where(man), {0.2, 1, 0.1}, 2e-3));
}

TEST(AmongBodies, AHeavyBallKnocksItBackAndALightOneDoesNot) {
    for (const Kilograms mass : {0.4, 300.0}) {
        Stage stage;
        stage.add({0, 0.5, -1.5}, {.shape = ball(0.4),
                                   .body = Body::dynamic,
                                   .velocity = {0, 0, 8},
                                   .mass = mass,
                                   .gravity_scale = 0});
        const Entity man = stage.add_walker({}, {});
        stage.world.simulate(0.6);
        EXPECT_NEAR(stage.where(man).z, mass > 1 ? 2.9 : 0, mass > 1 ? 0.3 : 0.01);
    }
}

} // namespace
} // namespace antipode::test

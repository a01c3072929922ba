#include "physics/vehicle_stage.hpp"

namespace antipode::test {
namespace {

double load_on_wheels(const Entity& car) {
    double load = 0;
    for (const WheelState& wheel : car.wheels()) load += wheel.load;
    return load;
}

TEST(Vehicle, SettlesLevelAtItsRideHeightWhateverItsMassAndSleeps) {
    for (const Kilograms mass : {0.5, 1000.0, 1e6}) {
        Stage stage(plain());
        EntityDef def = car_def();
        def.mass = mass;
        def.centre_of_mass = Vec3(0.2, 0.3, 0.6);
        const Entity car = stage.add({}, def); // with its wheels sunk in the ground
        stage.world.simulate(4);
        EXPECT_TRUE(is_about(stage.where(car), {0, ride_height, 0}, 5e-3));
        EXPECT_TRUE(is_about(car.tilted({0, 1, 0}), {0, 1, 0}, 1e-3));
        EXPECT_NEAR(load_on_wheels(car) / mass, gravity, 0.02);
        EXPECT_TRUE(car.on_ground());
        EXPECT_TRUE(car.is_asleep());
    }
}

TEST(Vehicle, BouncesAtItsFrequency) {
    for (const double frequency : {1.0, 2.5}) {
        Stage stage(plain());
        Entity car = add_car(stage, {}, {.frequency = frequency, .damping_ratio = 0});
        car.set_velocity({0, -0.4, 0});
        std::vector<Seconds> rises;
        for (double before = 0; rises.size() < 5 && stage.world.time() < 10;) {
            stage.world.step();
            const double now = stage.where(car).y - ride_height;
            if (before < 0 && now >= 0) rises.push_back(stage.world.time() - now / (now - before) / 60);
            before = now;
        }
        ASSERT_EQ(rises.size(), 5U);
        EXPECT_NEAR(4 / (rises.back() - rises.front()), frequency, 0.01 * frequency);
    }
}

TEST(Vehicle, AcceleratesReachesTopSpeedBrakesAndReversesByTheFormulas) {
    Stage stage(plain());
    const Entity car = add_car(stage);
    drive_for(stage.world, car, {.throttle = 1}, 2);
    EXPECT_NEAR(car.velocity().z, 6 * 2, 0.1);
    drive_for(stage.world, car, {.throttle = 1}, 4);
    EXPECT_NEAR(car.velocity().z, 20, 0.01);
    const Metres start = stage.where(car).z;
    drive_for(stage.world, car, {.brake = 1}, 5);
    EXPECT_NEAR(stage.where(car).z - start, 20.0 * 20 / (2 * 10), 0.2);
    EXPECT_NEAR(stage.where(car).x, 0, 1e-3);
    EXPECT_TRUE(car.is_asleep());
    drive_for(stage.world, car, {.throttle = -1}, 4);
    EXPECT_NEAR(car.velocity().z, -10, 0.01);
    drive_for(stage.world, car, {}, 2);
    EXPECT_NEAR(car.velocity().z, -10 + 2 * 0.15 * 10, 0.05);
}

TEST(Vehicle, GripLimitsTheEngineAndAFloorsFrictionLimitsGrip) {
    Stage stage(plain());
    stage.add({0, 0, 0}, {.shape = box({20, 1, 60}), .friction = 0.5 / 16});
    const Entity car = add_car(stage, {0, 1, 0});
    drive_for(stage.world, car, {.throttle = 1}, 2);
    EXPECT_NEAR(car.velocity().z, 1.2 / 4 * gravity * 2, 0.1);
}

TEST(Vehicle, TurnsInTheCircleOfItsWheelbaseAndLock) {
    Stage stage(plain());
    const Entity car = add_car(stage);
    drive_for(stage.world, car, {.throttle = 0.1, .steering = 1}, 4);
    const Metres radius = 8.0 / 3 / std::tan(radians(35)); // of the rear axle's path
    EXPECT_NEAR(car.velocity().z / spin_of(car).y, radius, 0.02 * radius);
    EXPECT_NEAR(car.wheels()[1].steering, degrees(std::atan(8.0 / 3 / (radius - 0.9))), 1e-6);
    EXPECT_EQ(car.wheels()[2].steering, 0);

    const Degrees before = car.wheels()[2].spin;
    stage.world.step();
    EXPECT_NEAR(std::remainder(car.wheels()[2].spin - before, 360.0),
                degrees(spin_of(car).y * (radius + 0.9) / 0.4 / 60), 0.2);
}

TEST(Vehicle, NeitherOverturnsNorSpinsAtFullLockAtTopSpeed) {
    for (const Vec3& size : {Vec3(1.8, 0.7, 4), Vec3(0.18, 0.07, 0.4), Vec3(2.5, 3.5, 10)}) {
        for (const VehicleControls& controls : {VehicleControls{1, 1}, {0, 1}, {0, 1, 1}, {-1, 1}}) {
            Stage stage(plain());
            const Entity car = stage.add(
                {}, {.shape = box(size), .mass = 200 * size.x * size.y * size.z, .vehicle = VehicleDef{}});
            drive_for(stage.world, car, {.throttle = 1}, 4);
            EXPECT_NEAR(car.velocity().z, 20, 0.05);
            double most_slip = 0;
            for (const double side : {1, -1, 1}) {
                for (int i = 0; i < 10; ++i) {
                    const VehicleControls swerve{controls.throttle, side, controls.brake};
                    EXPECT_GT(drive_for(stage.world, car, swerve, 0.1), 0.98);
                    const Vec3 tail = car.velocity() + glm::cross(spin_of(car), Vec3(0, 0, -size.z / 3));
                    most_slip = std::max(most_slip, std::abs(tail.x));
                }
            }
            EXPECT_LT(most_slip, 2) << size.z << " m long, at a throttle of " << controls.throttle
                                    << " and a brake of " << controls.brake;
        }
    }
}

TEST(Vehicle, HoldsOnASlopeAndWakesToClimbIt) {
    for (const Degrees turn : {0, 90}) {
        Stage stage(plain());
        stage.add({}, {.shape = ramp(40, 20, 50)});
        const Entity car = stage.add({0, 10.8, 0}, car_def(), turn);
        stage.world.simulate(4);
        EXPECT_TRUE(car.is_asleep());
        const Vec3 parked = stage.where(car);
        EXPECT_LT(glm::length(horizontal(parked)), 0.6);
        for (int i = 0; i < 10; ++i) drive_for(stage.world, car, {.steering = i % 2 == 0 ? 1.0 : -1.0}, 0.5);
        EXPECT_TRUE(is_about(stage.where(car), parked, 2e-3));
        if (turn != 0) continue;
        drive_for(stage.world, car, {}, 1);
        drive_for(stage.world, car, {.throttle = 1}, 2);
        EXPECT_NEAR(glm::length(car.velocity()), 2 * (6 - gravity * std::sin(std::atan(0.4))), 0.1);
    }
}

TEST(Vehicle, ClimbsAKerbFromAStandstillAndAtSpeed) {
    for (const Metres run_up : {1.7, 40.0}) {
        Stage stage(plain());
        stage.add_block({0, 0, run_up + 50}, {20, 0.18, 100});
        const Entity car = add_car(stage);
        EXPECT_GT(drive_for(stage.world, car, {.throttle = 1}, 5), 0.99);
        EXPECT_NEAR(stage.where(car).y, ride_height + 0.18, 0.01);
        EXPECT_GT(car.velocity().z, 19);
    }
}

TEST(Vehicle, JumpsOffARampLandsOnItsWheelsAndIsStoppedByAThinWall) {
    Stage stage(plain());
    stage.add({0, 0, 45}, {.shape = wedge({6, 2, 10})});
    stage.add_block({0, 0, 130}, {40, 4, 0.05});
    const Entity car = add_car(stage);
    drive_for(stage.world, car, {.throttle = 1}, 4.6);
    EXPECT_FALSE(car.on_ground());
    EXPECT_GT(stage.where(car).y, 2.5);
    EXPECT_GT(drive_for(stage.world, car, {.throttle = 1}, 7), 0.8);
    EXPECT_TRUE(is_about(stage.where(car), {0, ride_height, 128}, 0.1));
}

TEST(Vehicle, CrossesAPlankBridgeWhichSagsUnderIt) {
    Stage stage(plain());
    stage.add_block({0, 0, -10}, {6, 5, 20});
    stage.add_block({0, 0, 22}, {6, 5, 20});
    std::vector<Entity> planks;
    for (int i = 0; i < 12; ++i) {
        planks.push_back(stage.add_body({0, 4.9, i + 0.5}, {.shape = box({4, 0.1, 0.9}), .mass = 40}));
        const JointDef hinge{.type = JointType::hinge, .anchor = Vec3(0, 0.05, -0.5), .axis = {1, 0, 0}};
        i == 0 ? stage.world.join(planks[0], hinge)
               : stage.world.join(planks.back(), planks.rbegin()[1], hinge);
    }
    stage.world.join(planks.back(), {.type = JointType::rope,
                                     .anchor = Vec3(-2, 0.05, 0.45),
                                     .end = Vec3(-2, 0.05, 0.5),
                                     .length = 0.15});
    stage.world.join(
        planks.back(),
        {.type = JointType::rope, .anchor = Vec3(2, 0.05, 0.45), .end = Vec3(2, 0.05, 0.5), .length = 0.15});
    const Entity car = add_car(stage, {0, 5, -4});
    // With 0.1 m of slack in 12 m, the deck slopes by about 20 degrees under a load near either end.
    const double least_upright = std::cos(radians(25));
    EXPECT_GT(drive_for(stage.world, car, {.throttle = 0.2}, 2.8), least_upright);
    EXPECT_LT(stage.where(car).y, 5);
    EXPECT_GT(drive_for(stage.world, car, {.throttle = 0.2}, 3.5), least_upright);
    EXPECT_NEAR(stage.where(car).x, 0, 0.1);
    EXPECT_TRUE(is_about(stage.where(car), {0, 5 + ride_height, 20}, 1));
}

TEST(Vehicle, OneThatIsSavedAsleepDrivesOffAlike) {
    const Scratch scratch;
    Stage stage(sphere(100), LatLon{.lat = 90});
    stage.add({}, {.shape = wedge({20, 4, 20})});
    const Entity car = add_car(stage, {0, 2.3, 0});
    stage.world.simulate(4);
    ASSERT_TRUE(car.is_asleep());
    save_scene(stage.world, scratch / "save.json");
    World loaded = load_scene(scratch / "save.json");
    for (World* world : {&stage.world, &loaded}) {
        world->simulate(1);
        drive_for(*world, world->find("car"), {.throttle = 1, .steering = 0.3}, 5);
    }
    EXPECT_TRUE(same_place(loaded.surface(), loaded.find("car").place(), car.place(), 1e-3));
}

TEST(Vehicle, RidesAMovingPlatformAndFallsWhenItsFloorGoes) {
    Stage stage(plain());
    Entity deck = stage.add({0, 2, 0}, {.shape = box({12, 0.5, 12})});
    const Entity car = add_car(stage, {1, 2.5, 0});
    stage.world.simulate(2);
    ASSERT_TRUE(car.is_asleep());
    deck.edit([](EntityDef& def) { def.velocity = {1, 0.3, 1}, def.angular_velocity = {0, 10, 0}; });
    stage.world.simulate(2);
    const Vec3 aboard = deck.to_local(car);
    stage.world.simulate(5);
    EXPECT_TRUE(is_about(deck.to_local(car), aboard, 0.02));
    deck.edit([](EntityDef& def) { def.velocity = def.angular_velocity = {}; });
    stage.world.simulate(3);
    ASSERT_TRUE(car.is_asleep());
    deck.destroy();
    stage.world.simulate(4);
    EXPECT_NEAR(stage.where(car).y, ride_height, 5e-3);
}

TEST(Vehicle, TipsASeeSawAndPushesBackWhatItDrivesOn) {
    Stage stage(plain());
    const Entity plank = stage.add_body({0, 0.9, 12}, {.shape = box({4, 0.1, 14}), .pitch = 7, .mass = 200});
    stage.world.join(plank, {.type = JointType::hinge, .axis = {1, 0, 0}});
    const Entity car = add_car(stage);
    EXPECT_GT(drive_for(stage.world, car, {.throttle = 0.15}, 9), 0.95);
    EXPECT_LT(plank.get(&EntityDef::pitch), -5);
    EXPECT_GT(stage.where(car).z, 22);

    Stage rink(plain());
    rink.add({}, {.shape = box({50, 1, 50}), .friction = 0});
    const Entity raft = rink.add_body({0, 1, 0}, {.shape = box({6, 0.2, 20}), .mass = 2000});
    const Entity rider = add_car(rink, {0, 1.2, 0});
    drive_for(rink.world, rider, {.throttle = 1}, 1);
    EXPECT_NEAR(rider.velocity().z, 6, 0.1);
    EXPECT_NEAR(raft.velocity().z, -rider.velocity().z / 2, 0.01);
}

TEST(Vehicle, TowsParkedOnesUnlessTheirBrakeIsOn) {
    for (const JointType hitch : {JointType::rope, JointType::ball}) {
        Stage stage(plain());
        std::vector<Entity> train;
        for (int i = 0; i < 3; ++i) {
            EntityDef def = car_def();
            def.name.clear();
            train.push_back(stage.add({0, ride_height, -5.0 * i}, def));
            if (i == 0) continue;
            stage.world.join(train.back(), *(train.end() - 2), {.type = hitch, .anchor = Vec3(0, 0.35, 2.5)});
        }
        stage.world.simulate(1);
        drive_for(stage.world, train[0], {.throttle = 1}, 3);
        EXPECT_NEAR(train[2].velocity().z, 3 * 6 / 3.0, 0.1); // one engine moves three
        drive_for(stage.world, train[0], {}, 7);
        EXPECT_TRUE(train[2].is_asleep());
        train[2].drive({.brake = 1});
        drive_for(stage.world, train[0], {.throttle = 1}, 2);
        EXPECT_NEAR(train[2].velocity().z, 0, 0.01);
    }
}

TEST(Vehicle, RightsItselfWhenGivenThrottle) {
    for (const auto& [pitch, roll] : {std::pair(0, 180), {0, 90}, {0, -90}, {180, 0}}) {
        Stage stage(plain());
        EntityDef def = car_def();
        def.pitch = pitch;
        def.roll = roll;
        const Entity car = stage.add({0, 0.6, 0}, def);
        stage.world.simulate(2);
        EXPECT_LT(uprightness(car), 0.1);
        drive_for(stage.world, car, {.throttle = 0.2}, 4);
        EXPECT_GT(uprightness(car), 0.99) << pitch << ' ' << roll;
    }
}

TEST(Vehicle, ALorryWithSolidPartsAndSixWheelsDrives) {
    VehicleDef six{.top_speed = 12};
    for (const Metres z : {3.5, -2.0, -3.5}) {
        for (const Metres x : {-1.2, 1.2}) six.wheels.push_back({{x, 0, z}, 0.6, z > 0, z < 0});
    }
    Stage stage(plain());
    const Entity lorry =
        stage.add({0, 0.6, 0}, {.shape = box({2.4, 0.5, 10}), .mass = 20'000, .vehicle = six});
    stage.world.spawn({.at = lorry.offset({0, 0.5, 3.8}), .shape = box({2.4, 2, 2.2}), .follows_tilt = true});
    stage.world.simulate(2);
    EXPECT_TRUE(is_about(stage.where(lorry), {0, 0.6, 0}, 5e-3));
    EXPECT_GT(drive_for(stage.world, lorry, {.throttle = 1, .steering = 0.3}, 8), 0.99);
    EXPECT_NEAR(lorry.velocity().z, 12, 0.3);
}

TEST(Vehicle, LapsThePlanetOverBothPoles) {
    Stage stage(sphere(60), LatLon{});
    const Entity car = add_car(stage);
    Range latitudes{0, 0};
    for (Metres gone = 0; gone < stage.world.surface().lap() && stage.world.time() < 30;) {
        const Place before = car.place();
        ASSERT_GT(drive_for(stage.world, car, {.throttle = 1}, World::step_duration), 0.999);
        gone += car.distance_to(before);
        latitudes = {std::min(latitudes.min, car.lat_lon().lat), std::max(latitudes.max, car.lat_lon().lat)};
    }
    EXPECT_GT(latitudes.max, 89.8);
    EXPECT_LT(latitudes.min, -89.8);
    EXPECT_TRUE(is_about(stage.where(car), {0, ride_height, 0.17}, 0.18));
    EXPECT_NEAR(stage.world.time(), stage.world.surface().lap() / 20 + 20.0 / 6 / 2, 0.05);
}

class VehicleOn : public OnSurface {};
INSTANTIATE_TEST_SUITE_P(Every, VehicleOn, testing::ValuesIn(walkable_surfaces()), name_of);

TEST_P(VehicleOn, CrossesEachSeamAsItDrivesInTheOpen) {
    const auto cross = [](const Location& at) {
        Stage stage(surface(), at);
        stage.add_block({0.9, 0, 0}, {1, 0.12, 1.5});
        stage.add_body({-0.9, 0, 0.3}, {.shape = box({1, 0.1, 1.5}), .mass = 100});
        const Entity car = add_car(stage, {0, 0, -4});
        drive_for(stage.world, car, {.throttle = 0.25, .steering = 0.1}, 2);
        return std::array{stage.where(car), car.velocity(), spin_of(car), car.tilted({0, 1, 0})};
    };
    const auto open = cross(XY{.heading = 90});
    EXPECT_GT(open[0].z, 3);
    for (const Place& seam : awkward_places()) {
        const auto awkward = cross(seam);
        for (std::size_t i = 0; i < open.size(); ++i) EXPECT_TRUE(is_about(awkward[i], open[i], 1e-3)) << i;
    }
}

/// Hills, walls and loose boxes on a small world.
World rough_country() {
    World world(torus(90, 90));
    world.set_ground(Ground{.noise = Noise{.wavelength = 30}, .height_range = {0, 5}});
    Dice dice;
    for (int i = 0; i < 40; ++i) {
        const XY at{dice.between(6, 84), dice.between(-45, 45), i < 8 ? -1.0 : 0.2, dice.between(0, 360)};
        EntityDef def{.at = at, .grounded = true, .shape = box({10, 4, 0.5})};
        if (i >= 8) def.shape = box({1, i % 2 == 0 ? 0.2 : 1, 1}), def.body = Body::dynamic, def.mass = 10;
        world.spawn(def);
    }
    EntityDef def = car_def();
    def.at = XY{.height = 1};
    def.grounded = true;
    world.spawn_player(XY{3, 0}).get_in(world.spawn(def));
    return world;
}

TEST(Vehicle, SurvivesAMinuteOfRoughDriving) {
    World world = rough_country();
    Entity car = world.find("car");
    Dice dice;
    Metres gone = 0;
    for (int second = 0; second < 60; ++second) {
        const bool is_stuck = second > 0 && glm::length(car.velocity()) < 1;
        car.drive({is_stuck ? -car.get(&EntityDef::controls).throttle : 1, dice.between(-1, 1)});
        for (int step = 0; step < 60; ++step) {
            world.step();
            gone += glm::length(car.velocity()) / 60;
            ASSERT_LT(glm::length(car.velocity()), 25);
            const Place centre = car.to_world(car.centre_of_mass());
            ASSERT_GT(centre.height - world.ground_at(centre).place.height, 0.25);
        }
        for (const Entity& each : world.entities()) EXPECT_LT(glm::length(each.velocity()), 40);
    }
    EXPECT_GT(gone, 300);
}

TEST(Vehicle, GoesOnAlikeInACloneAndThroughASave) {
    const Scratch scratch;
    World world = rough_country();
    drive_for(world, world.find("car"), {.throttle = 1, .steering = 0.4}, 3);
    drive_for(world, world.find("car"), {.throttle = 0.6, .steering = -0.6}, 0.1);
    save_scene(world, scratch / "save.json");
    World loaded = load_scene(scratch / "save.json");
    World clone = world.clone();
    for (World* each : {&world, &loaded, &clone}) each->simulate(6);
    const Place place = world.find("car").place();
    EXPECT_EQ(clone.find("car").place().frame.matrix(), place.frame.matrix());
    EXPECT_EQ(clone.find("car").velocity(), world.find("car").velocity());
    EXPECT_TRUE(same_place(world.surface(), loaded.find("car").place(), place, 1e-3));
    EXPECT_EQ(loaded.player().vehicle(), loaded.find("car"));
    EXPECT_TRUE(same_place(world.surface(), loaded.player().place(), world.player().place(), 1e-3));
}

TEST(Vehicle, DrivesFromASceneFileAlone) {
    World world = parse_scene(R"({"surface": {"type": "sphere", "radius": 100}, "entities": [
        {"name": "toy", "shape": {"type": "box", "size": [1.8, 0.7, 4]}, "scale": 0.1, "controls": {"throttle": 1},
         "vehicle": {"top_speed": 3, "wheels": [{"position": [-1, 0, 1]}, {"position": [1, 0, 1]},
                                                {"position": [0, 0, -1.5]}]}}]})");
    world.simulate(3);
    EXPECT_NEAR(world.find("toy").velocity().z, 3, 0.01);
    EXPECT_NEAR(world.find("toy").place().height, 0.04, 1e-3);
}

TEST(Vehicle, RefusesBadValuesByName) {
    Stage stage;
    const auto spawning = [&](const EntityDef& def) { return complaint([&] { stage.world.spawn(def); }); };
    EXPECT_THAT(spawning({.vehicle = VehicleDef{}}), HasSubstr("vehicle.wheels: found none, and no shape"));
    EXPECT_THAT(spawning(car_def({.wheels = std::vector<WheelDef>(17)})), HasSubstr("at most 16"));
    EXPECT_THAT(spawning(car_def({.wheels = {{.radius = 0}}})), HasSubstr("vehicle.wheels[0].radius"));
    EXPECT_THAT(spawning(car_def({.frequency = -1})), HasSubstr("vehicle.frequency"));
    Entity car = add_car(stage);
    EXPECT_THAT(complaint([&] { car.drive({.throttle = NAN}); }), HasSubstr("controls.throttle"));
    EXPECT_THAT(complaint([&] { car.set(&EntityDef::shape, {}); }), HasSubstr("vehicle.wheels"));
    EXPECT_THAT(complaint([&] { stage.origin.drive({}); }), HasSubstr("no vehicle"));
}

} // namespace
} // namespace antipode::test

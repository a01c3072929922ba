#include "physics/vehicle_stage.hpp"

#include "world/capture.hpp"

namespace antipode::test {
namespace {

/// A player who stands beside a car.
class Driving : public testing::Test {
protected:
    Driving() { game.input.bind("ride", {Button::enter}); }

    Place eye() const { return ray_under(world, {50, 50}, {100, 100}).from; }

    Stage stage{plain()};
    World& world = stage.world;
    Entity car = add_car(stage);
    Entity player = world.spawn_player(world.place(stage.origin.offset({2, 0, 0})));
    Game game;
};

TEST_F(Driving, TheKeysThatWalkDriveAndRideGetsInAndOut) {
    tap(world, game, {Button::enter});
    ASSERT_EQ(player.vehicle(), car);
    EXPECT_EQ(car.driver(), player);
    game.input.feed(Button::w, 1);
    simulate(world, game, 2);
    EXPECT_NEAR(car.velocity().z, 12, 0.1);
    EXPECT_LT(player.distance_to(car), 0.05);
    game.input.feed(Button::d, 1);
    simulate(world, game, 0.5);
    EXPECT_EQ(car.get(&EntityDef::controls), (VehicleControls{1, 1, 0}));
    EXPECT_GT(spin_of(car).y, 0.3);
    game.input.release_all();
    game.input.feed(Button::pad_a, 1);
    game.input.feed(Button::right_stick_left, 0.5);
    simulate(world, game, 3);
    EXPECT_EQ(car.get(&EntityDef::controls), (VehicleControls{0, -0.5, 1}));
    game.input.release_all();
    tap(world, game, {Button::enter});
    simulate(world, game, 1);
    EXPECT_FALSE(player.vehicle());
    EXPECT_TRUE(player.on_ground());
    EXPECT_NEAR(car.to_local(player).x, -1.72, 0.02);
    EXPECT_EQ(player.get(&EntityDef::pitch), 0);

    game.input.feed(Button::d, 1); // the car is solid to it again
    simulate(world, game, 0.5);
    EXPECT_LT(car.to_local(player).x, -1.2);
}

TEST_F(Driving, RideReachesNeitherFarNorThroughAWall) {
    Entity wall = stage.add_block({1.5, 0, 0}, {0.1, 3, 10});
    tap(world, game, {Button::enter});
    EXPECT_FALSE(player.vehicle());
    wall.destroy();
    player.go({3, 0, 0});
    tap(world, game, {Button::enter});
    EXPECT_FALSE(player.vehicle());
}

TEST_F(Driving, RideReachesDownOverAnEdgeButNotThroughAFloor) {
    for (const auto& [edge, gets_in] : {std::pair(-3.0, false), {0.6, true}, {1.0, true}}) {
        Entity jetty = stage.add_block({edge + 4, 1.2, 0}, {8, 0.1, 10});
        player.place_at(stage.origin.offset({1.9, 1.3, 0}));
        tap(world, game, {Button::enter});
        EXPECT_EQ(player.vehicle() == car, gets_in) << edge;
        jetty.destroy();
    }
}

TEST_F(Driving, TheGameMayDriveWhileNoKeyIsHeld) {
    player.get_in(car);
    car.drive({.throttle = 0.25});
    simulate(world, game, 2);
    EXPECT_NEAR(car.velocity().z, 5, 0.01);
}

TEST_F(Driving, GettingOutFindsRoomOrSaysThatThereIsNone) {
    player.get_in(car);
    stage.add_block({-1.2, 0, 0}, {0.1, 3, 6});
    stage.add_block({0, 0, 2.3}, {6, 3, 0.1});
    stage.add_block({0, 0, -2.3}, {6, 3, 0.1});
    Entity right = stage.add_block({1.2, 0, 0}, {0.1, 3, 6});
    tap(world, game, {Button::enter});
    EXPECT_EQ(player.vehicle(), car);
    EXPECT_THAT(game.hud.message, HasSubstr("no room"));
    right.destroy();
    stage.add_block({2, 0, 0}, {2, 0.2, 4});
    ASSERT_TRUE(player.get_out());
    EXPECT_TRUE(is_about(stage.where(player), {1.72, 0.2, 0}, 0.02));
}

TEST_F(Driving, ADriverLeavesACarThatIsOnItsRoof) {
    player.get_in(car);
    car.set(&EntityDef::roll, 180);
    world.simulate(2);
    EXPECT_GT(eye().height, 1);
    ASSERT_TRUE(player.get_out());
    world.simulate(0.5);
    EXPECT_NEAR(stage.where(player).y, 0, 0.01);
    EXPECT_TRUE(is_about(player.tilted({0, 1, 0}), {0, 1, 0}, 0));
}

TEST_F(Driving, EitherMayBeDestroyedOrMovedAway) {
    Entity other = world.spawn_character(XY{-5, 0});
    other.get_in(car);
    EXPECT_THAT(complaint([&] { player.get_in(car); }), HasSubstr("seat is taken"));
    EXPECT_THAT(complaint([&] { other.walk_to(XY{}); }), HasSubstr("seated"));
    EXPECT_THAT(complaint([&] { player.get_out(); }), HasSubstr("in no vehicle"));
    EXPECT_THAT(complaint([&] { car.get_in(car); }), HasSubstr("no character"));
    other.destroy();
    EXPECT_FALSE(car.driver());

    player.get_in(car);
    player.place_at(XY{9, 0, 1});
    simulate(world, game, 1);
    EXPECT_FALSE(car.driver());
    EXPECT_TRUE(player.on_ground());

    player.get_in(car);
    drive_for(world, car, {.throttle = 1}, 0.5);
    car.destroy();
    simulate(world, game, 1);
    ASSERT_TRUE(player);
    EXPECT_TRUE(player.on_ground());
    EXPECT_EQ(player.get(&EntityDef::pitch), 0);
}

TEST_F(Driving, ADriverOutlivesAnOverturnedCarAboveTheGround) {
    player.get_in(car);
    car.set(&EntityDef::roll, 180);
    world.simulate(2);
    car.destroy();
    world.simulate(1);
    EXPECT_NEAR(stage.where(player).y, 0, 0.01);
}

TEST_F(Driving, ADriverWhoIsDestroyedLetsGoOfTheControls) {
    player.get_in(car);
    game.input.feed(Button::w, 1);
    simulate(world, game, 0.5);
    player.destroy();
    simulate(world, game, 4);
    EXPECT_TRUE(car.is_asleep());
}

TEST_F(Driving, AVehicleWithOnlyAColliderShowsItsOwnWheels) {
    car.edit([](EntityDef& def) {
        def.collider = std::exchange(def.shape, std::nullopt);
        def.vehicle->wheel_shape = ball(3);
    });
    const std::vector<Drawable> drawn = capture(world, 1, true).drawables;
    ASSERT_EQ(drawn.size(), 5U);
    EXPECT_TRUE(is_about(drawn[0].shape.size(), Vec3(0.8), 1e-9));
    EXPECT_TRUE(is_about(car.to_local(drawn[0].centre), car.wheels()[0].position, 1e-9));
}

TEST_F(Driving, TheCameraChasesSmoothlyAndStopsAtAWall) {
    player.get_in(car);
    game.input.feed(Button::w, 1);
    game.input.feed(Button::d, 1);
    Place last = eye();
    for (int step = 0; step < 240; ++step) {
        simulate(world, game, World::step_duration);
        ASSERT_TRUE(same_place(world.surface(), capture(world, 0, true).viewpoint.eye, last, 1e-3)) << step;
        ASSERT_LT(world.surface().distance(eye(), last), 0.6);
        last = eye();
    }
    const Vec3 behind = car.to_local(eye());
    EXPECT_LT(behind.z, -8);
    EXPECT_GT(behind.x, 0.5); // it lags, and so looks from inside the turn

    game.input.release_all();
    game.input.feed(Button::space, 1);
    simulate(world, game, 5);
    EXPECT_NEAR(car.to_local(eye()).x, 0, 0.05);
    world.spawn_at(car.offset({0, -ride_height, -5}), {.shape = box({10, 8, 1})});
    EXPECT_NEAR(car.to_local(eye()).z, -4.3, 0.05);
}

TEST_F(Driving, TheCameraIgnoresFlyingBricksButNotALorry) {
    player.get_in(car);
    simulate(world, game, 1);
    const Vec3 usual = car.to_local(eye());
    const auto fling = [&](const Vec3& size) {
        world.spawn_at(car.offset({0, 1, -5}),
                       {.shape = box(size), .body = Body::dynamic, .velocity = {1, 0, 0}});
    };
    fling({1, 2, 0.4});
    EXPECT_TRUE(is_about(car.to_local(eye()), usual, 1e-9));
    fling({8, 3, 2});
    EXPECT_GT(car.to_local(eye()).z, -4);
}

TEST_F(Driving, TheMouseTurnsTheCameraAndNotTheDriver) {
    player.get_in(car);
    game.input.feed_drag({200, 0});
    simulate(world, game, World::step_duration);
    EXPECT_LT(car.to_local(eye()).x, -5);
    EXPECT_NEAR(player.pose_in(car).yaw, 0, 1e-9);
}

TEST_F(Driving, WheelsAreDrawnSpinningSteeringAndBetweenSteps) {
    drive_for(world, car, {.throttle = 0.2, .steering = 1}, 1);
    for (int step = 0; step < 60; ++step) {
        const Drawable before = capture(world, 1, true).drawables.at(2);
        world.step();
        const Drawable start = capture(world, 0, true).drawables.at(2);
        ASSERT_TRUE(same_place(world.surface(), start.centre, before.centre, 1e-6));
        ASSERT_TRUE(is_about(start.tilt[1], before.tilt[1], 1e-6));
        const Drawable halfway = capture(world, 0.5, true).drawables.at(2);
        ASSERT_NEAR(glm::distance(halfway.tilt[1], start.tilt[1]), 4 / 0.4 / 120, 0.01);
        ASSERT_NEAR(halfway.centre.height, 0.4, 2e-3);
        ASSERT_NEAR(degrees(std::asin(-halfway.tilt[0].z)), car.wheels()[1].steering, 0.5);
    }
}

TEST(DrivingSideOn, RightAndLeftWorkTheThrottle) {
    for (const Degrees heading : {90, -90}) {
        World world(circle(100));
        EntityDef def = car_def();
        def.at = XY{.height = ride_height, .heading = heading};
        const Entity car = world.spawn(def);
        world.spawn_player(XY{5, 0}).get_in(car);
        Game game;
        game.input.feed(Button::d, 1);
        simulate(world, game, 1);
        EXPECT_NEAR(car.xy().x, 3, 0.1);
        ASSERT_TRUE(world.player().get_out());
        EXPECT_GT(world.player().distance_to(car), 2.3);
    }
}

} // namespace
} // namespace antipode::test

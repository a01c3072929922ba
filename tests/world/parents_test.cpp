#include "physics/stage.hpp"

#include "world/capture.hpp"

namespace antipode::test {
namespace {

class Parents : public OnSurface {};
INSTANTIATE_TEST_SUITE_P(Every, Parents, testing::ValuesIn(walkable_surfaces()), name_of);

TEST_P(Parents, LootThatIsPlacedOutlivesTheEnemy) {
    for (const Place& seam : awkward_places()) {
        World world(surface());
        world.set_ground(Ground{.noise = Noise{}, .height_range = {1, 3}});
        Entity enemy = world.spawn({.at = surface().go(seam, {0, 9, -0.5})});
        const Entity dropped = world.spawn_at(enemy.offset({0, 0, 1}), {.grounded = true});
        Entity coin = world.spawn({.at = enemy});
        coin.place_at(enemy.offset({0, 1, 1}));
        const Place there = enemy.to_world({0, 1, 1});
        enemy.destroy();
        ASSERT_TRUE(dropped && coin);
        EXPECT_TRUE(same_place(surface(), coin.place(), there));
        EXPECT_TRUE(same_place(surface(), dropped.place(), world.ground_at(there).place));
    }
}

TEST_P(Parents, AttachingAndDetachingMoveNothing) {
    for (const Place& seam : awkward_places()) {
        for (const bool follows_tilt : {false, true}) {
            World world(surface());
            Entity cart = world.spawn(
                {.at = surface().go(seam, {0, 1, -1}), .shape = ball(1), .pitch = 25, .roll = -10});
            const Place seat = cart.to_world({0.5, 1, 2}).turned(170);
            Entity load =
                world.spawn({.at = seat, .shape = box({1, 3, 1}), .pitch = 15, .follows_tilt = follows_tilt});
            load.attach_to(cart);
            EXPECT_EQ(load.parent(), cart);
            EXPECT_TRUE(same_place(surface(), load.place(), seat, 1e-8));
            load.detach();
            cart.destroy();
            EXPECT_TRUE(same_place(surface(), load.place(), seat, 1e-8));
            EXPECT_NEAR(load.def().pitch, 15, 1e-8);
            EXPECT_NEAR(load.def().roll, 0, 1e-8);
        }
    }
}

TEST_P(Parents, AMirroredThingIsPickedUpAsItIsAndSavedSo) {
    for (const int reversal : {1, 2, 3}) {
        World world(surface());
        const Entity cart =
            world.spawn({.name = "cart", .at = awkward_places().front(), .shape = ball(1), .pitch = 20});
        Place seat = cart.to_world({0.5, 1, 2}).turned(40);
        if (reversal % 2 == 1) seat.frame = seat.frame.mirrored();
        if (reversal >= 2) seat.flipped = !seat.flipped;
        Entity load =
            world.spawn({.at = seat, .shape = box({1, 3, 1}), .pitch = 5, .roll = 25, .follows_tilt = true});
        const Place handle = world.spawn({.name = "handle", .at = load.offset({2, 1, 0})}).place();
        load.attach_to(cart);
        const Scratch folder;
        save_scene(world, folder / "save.json");
        world = load_scene(folder / "save.json", catalogue_with_cylinder());
        load = world.find("handle").parent();
        EXPECT_TRUE(same_place(surface(), world.find("handle").place(), handle, 1e-8)) << reversal;
        EXPECT_NEAR(load.pose_in(load).roll, 25, 1e-7);
        load.face(load.to_world({3, 0, 1}));
        EXPECT_NEAR(load.bearing_to(surface().go(seat, {3, 0, 1})), 0, 1e-6) << reversal;
    }
}

TEST(Turret, OnASlopeFacesItsTargetAndFiresFromItsMuzzle) {
    for (const Degrees slope : {0, 30, 70}) {
        Stage stage(torus(200, 200));
        const Entity cart = stage.add({}, {.shape = box({2, 1, 3}), .pitch = slope});
        Entity gun = stage.world.spawn(
            {.at = cart.offset({0, 1, 0}), .shape = box({0.2, 0.2, 4}), .follows_tilt = true});
        for (int bearing = 0; bearing < 360; bearing += 25) {
            const Place target = stage.world.place(stage.origin.toward(bearing, 30));
            gun.face(target);
            EXPECT_NEAR(gun.bearing_to(target), 0, 1e-6) << slope << ' ' << bearing;
            EXPECT_NEAR(glm::dot(cart.vector_from(gun, gun.tilted({0, 0, 1})), cart.tilted({0, 1, 0})), 0,
                        1e-9);
            const Entity muzzle = stage.world.spawn({.at = gun.offset({0, 0.1, 2}), .follows_tilt = true});
            EXPECT_TRUE(is_about(muzzle.to_local(gun.tilted_offset({0, 0.1, 2})), Vec3(0), 1e-9));
        }
    }
}

TEST_P(Parents, AMastLeansWithItsShipOnlyIfItFollowsTilt) {
    for (const Place& seam : awkward_places()) {
        World world(surface());
        Entity ship = world.spawn({.at = surface().go(seam, {0, 0, -0.1}), .shape = box({2, 2, 2})});
        const Entity mast =
            world.spawn({.at = ship.offset({0, 2, 0}, 180), .shape = ball(1), .follows_tilt = true});
        const Entity balloon = world.spawn({.at = ship.offset({0, 2, 0}), .shape = ball(1)});
        ship.set(&EntityDef::pitch, -30);
        const Scratch folder;
        save_scene(world, folder / "save.json");
        const Entity loaded_mast =
            (world = load_scene(folder / "save.json", catalogue_with_cylinder())).entities().at(1);
        const Entity loaded_ship = loaded_mast.parent();
        EXPECT_TRUE(is_about(loaded_ship.to_local(loaded_mast), {0, std::sqrt(3), 1}, 1e-8));
        EXPECT_NEAR(loaded_mast.pose_in(loaded_mast).pitch, 30, 1e-8); // it faces astern
        EXPECT_TRUE(is_about(loaded_mast.pose_in(loaded_ship).position, {0, 2, 0}, 1e-12));
        EXPECT_TRUE(is_about(loaded_ship.to_local(world.entities().at(2)), {0, 2, 0}, 1e-8));
        EXPECT_FALSE(mast || balloon);
    }
}

/// The axes and the centre of one drawn shape, in the axes of another.
std::pair<Mat3, Vec3> seen_from(const Surface& surface, const Drawable& cart, const Drawable& wheel) {
    const Place image = surface.nearest_copy(cart.centre, wheel.centre);
    Mat3 axes;
    for (int i = 0; i < 3; ++i) axes[i] = Geometry::transport(image, cart.centre, wheel.tilt[i]) * cart.tilt;
    return {axes, surface.geometry().log(cart.centre, image) * cart.tilt};
}

TEST_P(Parents, ASpinningWheelStaysOnTheAxleOfATumblingCart) {
    for (const Place& seam : awkward_places()) {
        World world(surface());
        const Entity cart = world.spawn({.at = surface().go(seam, {0, 2, -1}),
                                         .shape = box({1, 0.4, 1.5}),
                                         .body = Body::dynamic,
                                         .velocity = {0, 3, 3},
                                         .angular_velocity = {200, 40, 90}});
        const Entity wheel = world.spawn({.at = cart.offset({0.55, 0.1, 0.5}),
                                          .shape = cylinder(0.2, 0.2),
                                          .roll = 90,
                                          .angular_velocity = {300, 0, 0},
                                          .follows_tilt = true});
        for (int step = 0; step < 300; ++step) {
            world.step();
            for (const auto& [blend, slack] : {std::pair{1.0, 1e-6}, {0.5, 0.02}, {0.0, 1e-6}}) {
                const std::vector<Drawable> drawn = capture(world, blend, false).drawables;
                const auto [axes, centre] = seen_from(surface(), drawn.at(0), drawn.at(1));
                ASSERT_TRUE(is_about(centre, {0.55, 0, 0.5}, slack)) << step << ' ' << blend;
                ASSERT_TRUE(is_about(axes[1], {1, 0, 0}, slack)) << step << ' ' << blend;
            }
        }
        EXPECT_EQ(wheel.parent(), cart);
        EXPECT_TRUE(cart.is_asleep());
    }
}

} // namespace
} // namespace antipode::test

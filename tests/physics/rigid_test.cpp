// One rigid body, against the formulas of mechanics.
#include "physics/stage.hpp"

namespace antipode::test {
namespace {

struct Void : Stage {
    Void() : Stage(plain()) {
        world.set_gravity(0);
        world.set_ground(std::nullopt);
    }
};

/// Of an even box, in the stage's axes.
Vec3 angular_momentum(const Stage& stage, const Entity& body) {
    const Vec3 size = body.get(&EntityDef::shape)->size();
    const Vec3 moments = body.get(&EntityDef::mass) / 12 * (glm::dot(size, size) - size * size);
    Vec3 momentum(0);
    for (int i = 0; i < 3; ++i) {
        const Vec3 axis = body.tilted(Mat3(1)[i]);
        momentum += moments[i] * glm::dot(spin_of(body), axis) * axis;
    }
    return stage.origin.vector_from(body, momentum);
}

TEST(Rigid, AForceAndATorqueActForOneStep) {
    Void stage;
    Entity slab = stage.add_body({}, {.shape = box({2, 1, 2}), .mass = 6});
    Entity top = stage.add_body({9, 0, 0}, {.shape = box({2, 1, 2}), .mass = 6});
    for (int step = 0; step < 60; ++step) {
        slab.apply_force({0, 3, 12});
        top.apply_torque({0, 2, 0});
        stage.world.step();
    }
    stage.world.simulate(1);
    EXPECT_TRUE(is_about(slab.velocity(), {0, 0.5, 2}, 1e-9));
    EXPECT_TRUE(is_about(stage.where(slab), {0, 0.75, 3}, 0.02));
    EXPECT_TRUE(is_about(spin_of(top), {0, 0.5, 0}, 1e-9));

    slab.apply_force({0, 0, 240}, {1, 0, 0});
    stage.world.step();
    EXPECT_TRUE(is_about(spin_of(slab), {0, -1, 0}, 1e-9));
    EXPECT_THAT(complaint([&] { stage.origin.apply_force({1, 0, 0}); }), HasSubstr("dynamic"));
    EXPECT_THAT(complaint([&] { slab.apply_torque({NAN, 0, 0}); }), HasSubstr("torque"));
}

TEST(Rigid, AGamesOwnSpringGainsNoEnergy) {
    Void stage;
    Entity bob = stage.add_body({0, 0, 1}, {.shape = ball(0.1)});
    Metres farthest = 0;
    for (int step = 0; step < 3600; ++step) {
        bob.apply_force(-25.0 * stage.where(bob));
        stage.world.step();
        farthest = std::max(farthest, glm::length(stage.where(bob)));
    }
    EXPECT_NEAR(farthest, 1, 0.002);
}

TEST(Rigid, AForceMovesASleeperOnlyPastFriction) {
    Stage stage(plain());
    Entity crate = stage.add_body({}, {.shape = box({1, 0.5, 1}), .mass = 10});
    const auto push = [&](double force) {
        for (int step = 0; step < 60; ++step) {
            crate.apply_force({0, 0, force});
            stage.world.step();
        }
    };
    stage.world.simulate(1);
    ASSERT_TRUE(crate.is_asleep());
    push(48);
    EXPECT_TRUE(is_about(stage.where(crate), {}, 1e-4));
    push(5 * gravity + 10);
    EXPECT_TRUE(is_about(crate.velocity(), {0, 0, 1}, 1e-3));
}

TEST(Rigid, DampingIsExponential) {
    Void stage;
    const Entity body = stage.add_body({}, {.shape = ball(1),
                                            .velocity = {0, 0, 10},
                                            .angular_velocity = {0, 100, 0},
                                            .damping = 0.5,
                                            .angular_damping = 2});
    stage.world.simulate(2);
    EXPECT_NEAR(glm::length(body.velocity()), 10 / std::numbers::e, 1e-9);
    EXPECT_NEAR(spin_of(body).y, radians(100) * std::exp(-4), 1e-9);
}

TEST(Rigid, LockedAxesStayLockedThroughABlow) {
    Stage stage(plain());
    const Entity post = stage.add_body({}, {.shape = box({0.3, 3, 0.3}),
                                            .friction = 0,
                                            .locked = {.x = true, .pitch = true, .yaw = true, .roll = true}});
    const Entity hover = stage.add_body({9, 5, 0}, {.shape = ball(1), .locked = {.y = true}});
    stage.add_body({-0.2, 2.6, -1}, {.shape = ball(0.2), .velocity = {2, 0, 10}, .friction = 0});
    stage.world.simulate(0.5);
    EXPECT_TRUE(is_about(post.velocity(), {0, 0, 5}, 1e-4));
    EXPECT_TRUE(is_about(post.tilted({0, 1, 0}), {0, 1, 0}, 1e-12));
    EXPECT_EQ(stage.where(post).x, 0);
    EXPECT_EQ(stage.where(hover), Vec3(9, 5, 0));
}

TEST(Rigid, ABodyTurnsAboutItsCentreOfMass) {
    Void stage;
    const Entity cone_body = stage.add_body({}, {.shape = cone(1, 4), .angular_velocity = {100, 0, 0}});
    const Entity hammer = stage.add_body(
        {9, 0, 0},
        {.shape = box({1, 4, 1}), .angular_velocity = {0, 0, 100}, .centre_of_mass = Vec3(0, 3.5, 0)});
    stage.world.simulate(60);
    EXPECT_TRUE(
        is_about(stage.origin.to_local(cone_body.to_world(cone_body.centre_of_mass())), {0, 1, 0}, 1e-6));
    EXPECT_TRUE(is_about(stage.origin.to_local(hammer.to_world(hammer.centre_of_mass())), {9, 3.5, 0}, 1e-6));
}

TEST(Rigid, AWeightedBallRightsItself) {
    Stage stage(plain());
    const Entity toy = stage.add_body(
        {}, {.shape = ball(0.5), .pitch = 120, .centre_of_mass = Vec3(0, 0.2, 0), .angular_damping = 1});
    stage.world.simulate(30);
    EXPECT_GT(toy.tilted({0, 1, 0}).y, 0.99);
    EXPECT_TRUE(toy.is_asleep());
}

TEST(Rigid, ATumblingBoxKeepsItsAngularMomentumAndFlipsAboutItsMiddleAxis) {
    for (const Degrees rate : {100.0, 1500.0}) {
        Void stage;
        const Entity book =
            stage.add_body({}, {.shape = box({0.2, 0.04, 0.3}), .angular_velocity = {rate, 1, 0}});
        const Vec3 momentum = angular_momentum(stage, book);
        const auto energy = [&] { return glm::dot(momentum, stage.origin.vector_from(book, spin_of(book))); };
        const double first_energy = energy();
        double least_alignment = 1;
        for (int step = 0; step < 3600; ++step) {
            stage.world.step();
            least_alignment =
                std::min(least_alignment, stage.origin.vector_from(book, book.tilted({1, 0, 0})).x);
        }
        EXPECT_TRUE(is_about(angular_momentum(stage, book), momentum, 1e-6 * glm::length(momentum)));
        EXPECT_NEAR(energy(), first_energy, 1e-3 * first_energy);
        EXPECT_LT(least_alignment, -0.95);
    }
}

TEST(Rigid, ACollisionKeepsBothMomenta) {
    Dice dice;
    for (int trial = 0; trial < 500; ++trial) {
        Void stage;
        const double restitution = trial % 3 / 2.0;
        const auto add = [&](double side) {
            const Vec3 at{dice.between(-0.3, 0.3), dice.between(-0.3, 0.3), 3 * side};
            return stage.add_body(at, {.shape = box({1, 0.8, 1.5}),
                                       .pitch = dice.between(0, 90),
                                       .roll = dice.between(0, 90),
                                       .velocity = {0, 0, -side * dice.between(2, 20)},
                                       .mass = std::pow(10, dice.between(0, 2)),
                                       .restitution = restitution});
        };
        const std::array pair{add(-1), add(1)};
        struct Totals {
            Vec3 linear{0};
            Vec3 angular{0};
            double energy = 0;
        };
        const auto totals = [&] {
            Totals sum;
            for (const Entity& body : pair) {
                const Vec3 velocity = stage.origin.vector_from(body, body.velocity());
                const Vec3 momentum = body.get(&EntityDef::mass) * velocity;
                const Vec3 own = angular_momentum(stage, body);
                sum.linear += momentum;
                sum.angular += own + glm::cross(stage.where(body), momentum);
                sum.energy += glm::dot(momentum, velocity) +
                              glm::dot(own, stage.origin.vector_from(body, spin_of(body)));
            }
            return sum;
        };
        const Totals before = totals();
        const Metres stride = glm::distance(pair[0].velocity(), pair[1].velocity()) * World::step_duration;
        const Vec3 approach = stage.origin.vector_from(pair[0], pair[0].velocity());
        stage.world.simulate(3);
        ASSERT_FALSE(stage.world.contacts().empty());
        const Totals after = totals();
        const double blow = stage.world.contacts().front().impulse;
        EXPECT_TRUE(is_about(after.linear, before.linear, 1e-6 * blow)) << trial;
        // The first step's impulse bounds these trials. It is too small where a graze leads a longer blow.
        if (trial < 40) {
            EXPECT_TRUE(is_about(after.angular, before.angular, blow * stride)) << trial;
        }
        // A blow may last several steps, and its friction acts across a gap of under a stride.
        const Vec3 change = stage.origin.vector_from(pair[0], pair[0].velocity()) - approach;
        const double exchanged = pair[0].get(&EntityDef::mass) * glm::length(change);
        EXPECT_TRUE(is_about(after.angular, before.angular, exchanged * stride / 2)) << trial;
        EXPECT_LT(after.energy, 1.001 * before.energy) << trial;
    }
}

Entity add_part(const Entity& whole, World& world, const Vec3& at, const Vec3& size) {
    return world.spawn({.at = whole.offset(at), .shape = box(size), .follows_tilt = true});
}

TEST(Parts, ACupHoldsABallAndCarriesIt) {
    for (const Metres size : {0.1, 3.0}) {
        Stage stage(plain());
        Entity cup = stage.add_body({}, {.shape = box(size * Vec3(1, 0.1, 1)), .friction = 0});
        for (const double side : {-0.45, 0.45}) {
            add_part(cup, stage.world, size * Vec3(side, 0.1, 0), size * Vec3(0.1, 1, 1));
            add_part(cup, stage.world, size * Vec3(0, 0.1, side), size * Vec3(0.8, 1, 0.1));
        }
        const Entity pea = stage.add_body({0, 2 * size, 0}, {.shape = ball(0.1 * size), .mass = 0.1});
        stage.world.simulate(3);
        EXPECT_TRUE(is_about(stage.where(pea), {0, 0.1 * size, 0}, 0.005 * size));
        cup.set_velocity({0, 0, size});
        stage.world.simulate(5);
        EXPECT_NEAR(cup.velocity().z, size / 1.1, 0.05 * size);
        EXPECT_LT(glm::length(cup.to_local(pea)), 0.35 * size);
    }
}

TEST(Parts, ATableStandsOnItsLegsAndABallRollsUnderIt) {
    Stage stage(plain());
    const Entity table = stage.add_body({0, 1.2, 0}, {.shape = box({2, 0.1, 1}), .pitch = 5, .mass = 20});
    for (int leg = 0; leg < 4; ++leg) {
        add_part(table, stage.world, {leg < 2 ? -0.9 : 0.9, -0.8, leg % 2 == 0 ? -0.4 : 0.4},
                 {0.1, 0.8, 0.1});
    }
    stage.world.simulate(4);
    EXPECT_TRUE(table.is_asleep());
    EXPECT_NEAR(stage.where(table).y, 0.8, 0.002);
    EXPECT_NEAR(table.centre_of_mass().y, (0.2 * 0.05 - 0.032 * 0.4) / 0.232, 1e-3);
    const Entity roller = stage.add_body({0, 0, -3}, {.shape = ball(0.3), .velocity = {0, 0, 4}});
    EXPECT_EQ(stage.contacts_between(table, roller, 2), 0);
    EXPECT_GT(stage.where(roller).z, 2);

    stage.add(stage.where(table) + Vec3(0.9, -0.4, -3),
              {.shape = ball(0.02), .body = Body::projectile, .velocity = {0, 0, 300}, .mass = 0.2});
    stage.world.step();
    EXPECT_LT(spin_of(table).y, -1) << "a shot at a leg turns the whole";
}

TEST(Parts, ALostLegTipsTheRest) {
    Stage stage(plain());
    const Entity bench = stage.add_body({0, 0.5, 0}, {.shape = box({2, 0.1, 0.5})});
    add_part(bench, stage.world, {-0.9, -0.5, 0}, {0.1, 0.5, 0.5});
    Entity leg = add_part(bench, stage.world, {0.9, -0.5, 0}, {0.1, 0.5, 0.5});
    stage.world.simulate(2);
    ASSERT_TRUE(bench.is_asleep());
    leg.destroy();
    stage.world.simulate(3);
    EXPECT_NEAR(bench.get(&EntityDef::roll), degrees(std::atan(0.5 / 1.85)), 0.3);
}

TEST(Kinematic, ItIsDrivenToAPoseAndCarriesItsLoad) {
    Stage stage(sphere(300));
    Entity tray = stage.add({0, 1, 0}, {.shape = box({4, 0.2, 4}), .friction = 1});
    const Entity load = stage.add_body({1, 1.2, 0}, {.shape = box({1, 0.3, 1}), .friction = 1});
    stage.world.simulate(1);
    const Place goal = stage.world.place(stage.origin.offset({1, 3, 2}, 60));
    tray.drive_to(goal, 10.01, 10, -15);
    stage.world.simulate(12);
    EXPECT_TRUE(same_place(stage.world.surface(), tray.place(), goal, 1e-6));
    EXPECT_NEAR(tray.get(&EntityDef::pitch), 10, 1e-6);
    EXPECT_NEAR(tray.get(&EntityDef::roll), -15, 1e-6);
    EXPECT_EQ(tray.velocity(), Vec3(0));
    EXPECT_LT(load.distance_to(tray.tilted_offset({1, 0.35, 0})), 0.03);
    EXPECT_TRUE(load.is_asleep());
    EXPECT_THAT(complaint([&] { Entity(load).drive_to(goal, 1); }), HasSubstr("kinematic"));
}

struct Sea : Stage {
    explicit Sea(const Surface& surface = plain(), const Location& at = {}) : Stage(surface, at) {
        world.set_ground(Ground{.water = Water{.level = level}});
    }

    static constexpr Metres level = 20;
};

TEST(Floating, ABoxDrawsItsOwnWeightOfWater) {
    for (const Metres size : {0.05, 1.0, 5.0}) {
        for (const double density : {0.01, 0.3, 0.9}) {
            Sea sea;
            const Vec3 sides = size * Vec3(2, 1, 3);
            const Entity raft = sea.add_body({0, Sea::level + size, 0},
                                             {.shape = box(sides),
                                              .pitch = 8,
                                              .roll = 5,
                                              .mass = 1000 * density * sides.x * sides.y * sides.z});
            sea.world.simulate(60);
            EXPECT_NEAR(Sea::level - sea.where(raft).y, density * size, 0.005 * size)
                << size << " m, " << density;
            EXPECT_GT(raft.tilted({0, 1, 0}).y, 0.9995) << size << " m, " << density;
            EXPECT_TRUE(raft.is_asleep() || size > 1) << size << " m, " << density;
        }
    }
}

TEST(Floating, ABallALogAndALoadedRaftFindTheirLevels) {
    Sea sea;
    const Entity buoy = sea.add_body({0, 5, 0}, {.shape = ball(1), .mass = 2000 * pi / 3});
    const Entity log =
        sea.add_body({10, 18, 0}, {.shape = cylinder(0.3, 4), .pitch = 5, .mass = 500 * pi * 0.09 * 4});
    const Entity raft = sea.add_body({20, 20, 0}, {.shape = box({4, 0.5, 4}), .mass = 800});
    sea.add_body({20, 20.5, 0}, {.shape = box({1, 0.5, 1}), .mass = 2400});
    sea.world.simulate(60);
    EXPECT_NEAR(sea.where(buoy).y + 1, Sea::level, 0.01);
    EXPECT_NEAR(sea.where(log).y + 2, Sea::level, 0.01);
    EXPECT_NEAR(log.tilted({0, 1, 0}).y, 0, 0.02) << "it lies down";
    EXPECT_NEAR(Sea::level - sea.where(raft).y, 0.2, 0.005);
}

TEST(Floating, WhatIsDenseSinksAtASteadySpeed) {
    Sea sea;
    const Entity stone = sea.add_body({0, 19, 0}, {.shape = box(Vec3(0.2)), .mass = 20});
    const Entity unwetted = sea.add_body({5, 19, 0}, {.shape = box(Vec3(1)), .buoyancy = 0});
    sea.world.simulate(1.5);
    EXPECT_NEAR(unwetted.velocity().y, -1.5 * gravity, 1e-9);
    sea.world.simulate(2);
    const double terminal = std::sqrt(2 * 12 * gravity / (1000 * 0.04)); // for a drag coefficient of 1
    EXPECT_NEAR(-stone.velocity().y, terminal, 0.05 * terminal);
    sea.world.simulate(10);
    EXPECT_NEAR(sea.where(stone).y, 0, 0.002);
}

TEST(Floating, WhatIsLightRisesAtASteadySpeedHoweverLight) {
    for (const Kilograms mass : {0.001, 1.0, 30.0, 500.0}) {
        Sea sea;
        const Entity buoy = sea.add_body({0, 1, 0}, {.shape = box(Vec3(1)), .mass = mass});
        sea.world.simulate(3);
        const double terminal = std::sqrt(2 * (1000 - mass) * gravity / 1000);
        EXPECT_NEAR(buoy.velocity().y, terminal, 0.06 * terminal) << mass;
        sea.world.simulate(20);
        EXPECT_NEAR(sea.where(buoy).y, Sea::level - mass / 1000, 0.005) << mass;
    }
}

TEST(Floating, ABoatGlidesAheadAndNotSideways) {
    Sea sea;
    const Entity boat =
        sea.add_body({0, 19.8, 0}, {.shape = box({1.5, 0.6, 6}), .velocity = {2, 0, 2}, .mass = 1800});
    sea.world.simulate(60);
    EXPECT_GT(sea.where(boat).z, 3 * sea.where(boat).x);
    EXPECT_LT(glm::length(boat.velocity()), 0.1);
}

} // namespace
} // namespace antipode::test

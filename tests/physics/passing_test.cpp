// What a moving body meets, and what it does not.
#include "physics/stage.hpp"

namespace antipode::test {
namespace {

std::array<Shape, 4> shapes_across(Metres size) {
    return {box(Vec3(size)), ball(size / 2), cylinder(size / 2, size), capsule(size / 2, 2 * size)};
}

TEST(Passing, WhatIsMissedHasNoEffect) {
    for (const Metres size : {0.05, 0.2, 5.0}) {
        for (const double speed : {1.0, 30.0, 1000.0}) {
            for (const Shape& shape : shapes_across(size)) {
                for (const Body post : {Body::fixed, Body::dynamic}) {
                    Stage stage(plain());
                    stage.world.set_gravity(0);
                    stage.world.set_ground(std::nullopt);
                    const Entity flier = stage.add_body({0, size, -0.31 * speed - 3 * size},
                                                        {.shape = shape, .velocity = {0, 0, speed}});
                    stage.add({1.05 * size, 0, 0}, {.shape = box(size * Vec3(1, 4, 1)), .body = post});
                    stage.add({-1.05 * size, 0, size}, {.shape = cylinder(size / 2, 4 * size), .body = post});
                    stage.world.simulate(0.5 + 6 * size / speed);
                    EXPECT_THAT(stage.world.contacts(), IsEmpty()) << size << " m, " << speed << " m/s";
                    EXPECT_TRUE(is_about(flier.velocity(), {0, 0, speed}, 1e-9))
                        << size << " m, " << speed << " m/s";
                    EXPECT_EQ(spin_of(flier), Vec3(0));
                }
            }
        }
    }
}

/// Level at the height `size`, in squares that are twice as wide, each with a diagonal.
Shape chequered_floor(Metres size, std::uint32_t squares) {
    MeshDef def;
    for (std::uint32_t row = 0; row <= squares; ++row) {
        for (std::uint32_t column = 0; column <= squares; ++column) {
            def.positions.push_back(size * Vec3(2.0 * column - squares, 1, 2.0 * row - 3));
            if (row == 0 || column == 0) continue;
            const std::uint32_t at = row * (squares + 1) + column;
            def.indices.insert(def.indices.end(),
                               {at, at - squares - 1, at - 1, at - 1, at - squares - 1, at - squares - 2});
        }
    }
    return mesh(def);
}

TEST(Passing, AJoinBetweenFlushFacesIsNoEdge) {
    enum class Floor : std::uint8_t { slab, tiles, mesh };
    const auto slide = [](Floor floor, const Shape& shape, Metres size, double speed, Degrees course) {
        Stage stage(plain());
        const double friction = speed * speed / (2 * gravity * 20 * size) / 4; // so that it goes all the way
        const EntityDef tile{.shape = box(size * Vec3(2, 1, 2)), .friction = std::min(friction, 0.1)};
        if (floor == Floor::tiles) {
            for (int i = 0; i < 14 * 8; ++i) {
                stage.add(size * Vec3(2 * (i % 8) - 3, 0, 2 * (i / 8) - 2), tile);
            }
        } else {
            stage.add(
                {}, {.shape = floor == Floor::slab ? box(size * Vec3(60, 1, 60)) : chequered_floor(size, 22),
                     .friction = tile.friction});
        }
        const Entity body = stage.add_body(
            {0, size, 0}, {.shape = shape, .velocity = {0, 0, speed}, .friction = tile.friction}, course);
        stage.world.simulate(std::floor(15 * size / speed * 60) / 60);
        return stage.where(body);
    };
    constexpr Metres lag =
        0.0012; // half a step of the slowing, which a slide that changes floor at each step loses
    for (const auto& [size, speed] :
         {std::pair(0.05, 0.3), {0.05, 5.0}, {0.8, 5.0}, {0.8, 100.0}, {5.0, 30.0}}) {
        for (const Shape& shape : {box(Vec3(size)), ball(size / 2), cylinder(size / 2, size / 2)}) {
            for (const Degrees course : {0.0, 23.0}) {
                const Vec3 expected = slide(Floor::slab, shape, size, speed, course);
                for (const Floor floor : {Floor::tiles, Floor::mesh}) {
                    EXPECT_TRUE(
                        is_about(slide(floor, shape, size, speed, course), expected, 0.02 * size + lag))
                        << size << " m, " << speed << " m/s, type " << static_cast<int>(shape.type())
                        << ", course " << course << ", floor " << static_cast<int>(floor);
                }
            }
        }
    }
}

TEST(Passing, ASlideOverTilesKeepsToItsFormula) {
    Stage stage(plain());
    for (int i = 0; i < 8; ++i) stage.add({0, 0, 2 * i}, {.shape = box({4, 1, 2}), .friction = 0.1});
    const Entity crate =
        stage.add_body({0, 1, 0}, {.shape = box(Vec3(0.8)), .velocity = {0, 0, 5}, .friction = 0.1});
    stage.world.simulate(2);
    EXPECT_TRUE(is_about(stage.where(crate), {0, 1, 10 - 0.2 * gravity}, 0.002));
}

TEST(Passing, ARealLipStillStopsACrate) {
    for (const Metres size : {0.05, 1.0}) {
        Stage stage(plain());
        stage.add_block({0, 0, 3 * size}, size * Vec3(4, 0.05, 2));
        const Entity crate = stage.add_body(
            {}, {.shape = box(size * Vec3(1, 0.5, 2)), .velocity = {0, 0, size}, .friction = 0});
        stage.world.simulate(3);
        EXPECT_LT(stage.where(crate).z, 1.01 * size);
    }
}

TEST(Passing, ThinThingsDoNotFallThroughAFloor) {
    Dice dice;
    for (const Shape& shape : {cylinder(0.015, 0.3), box({1, 0.02, 1}), box({0.05, 0.002, 0.08}),
                               cylinder(0.012, 0.002), box({5, 0.05, 0.05})}) {
        for (int floor = 0; floor < 3; ++floor) {
            for (int drop = 0; drop < 4; ++drop) {
                Stage stage(plain());
                if (floor == 1) stage.add_block({0, 0.98, 0}, {400, 0.02, 400});
                if (floor == 2) {
                    stage.add(
                        {},
                        {.shape = mesh(
                             {.positions = {{-200, 1, -200}, {-200, 1, 200}, {200, 1, 200}, {200, 1, -200}},
                              .indices = {0, 1, 2, 0, 2, 3}})});
                }
                const Entity thing = stage.add_body(
                    {0, dice.between(5, 60), 0},
                    {.shape = shape, .pitch = dice.between(0, 90), .roll = dice.between(0, 90)});
                stage.world.simulate(10);
                const Metres centre = stage.where(thing).y + shape.size().y / 2 - (floor == 0 ? 0 : 1);
                EXPECT_TRUE(centre > 0 && centre < 0.03)
                    << centre << " over floor " << floor << ", " << shape.size().x << " m wide";
            }
        }
    }
}

TEST(Passing, NothingTunnelsAtTenKilometresASecond) {
    for (const Metres size : {0.05, 1.0}) {
        for (const Shape& shape : shapes_across(size)) {
            for (const Body body : {Body::fixed, Body::dynamic}) {
                Stage stage(plain());
                stage.world.set_gravity(0);
                stage.world.set_ground(std::nullopt);
                const Entity wall =
                    stage.add({0, -10, 250}, {.shape = box({40, 20, 0.02}), .body = body, .mass = 1e6});
                const Entity shot = stage.add_body(
                    {}, {.shape = shape, .pitch = 20, .velocity = {0, 0, 1e4}, .friction = 0}, 1);
                stage.world.simulate(0.05);
                EXPECT_LT(wall.to_local(shot).z, 0) << size << " m, type " << static_cast<int>(shape.type());
            }
        }
    }
}

TEST(Passing, AWallBehindATargetDoesNotSoftenTheShot) {
    for (const double speed : {600.0, 3000.0, 10'000.0}) {
        Stage stage(plain());
        std::vector<Entity> bricks;
        for (int course = 0; course < 5; ++course) {
            for (int i = -2; i <= 2; ++i) {
                bricks.push_back(stage.add_body({0.51 * i + 0.25 * (course % 2), 0.25 * course, 3},
                                                {.shape = box({0.5, 0.25, 0.25}), .mass = 5}));
            }
        }
        stage.add_block({0, 0, 7}, {2000, 1000, 0.05});
        stage.world.simulate(1);
        const Entity shot =
            stage.add_body({0, 0.5, 0}, {.shape = ball(0.15), .velocity = {0, 0, speed}, .mass = 30});
        stage.world.simulate(0.2);
        const auto depth_of = [&](const Entity& body) { return stage.where(body).z; };
        EXPECT_GT(depth_of(std::ranges::max(bricks, {}, depth_of)), 6.5) << speed;
        EXPECT_LT(depth_of(std::ranges::max(bricks, {}, depth_of)), 7) << speed;
        EXPECT_LT(depth_of(shot), 7) << speed;
    }
}

TEST(Passing, WhatSpinsManyTimesInAStepStaysOnItsSideOfAThinWall) {
    Stage stage(plain());
    Dice dice;
    stage.add_block({0, 0, 0.3}, {3000, 1500, 0.05});
    const auto any_spin = [&] { return dice.between(-300'000, 300'000); };
    std::vector<Entity> bricks;
    for (int row = 0; row < 25; ++row) {
        for (int column = -20; column < 20; ++column) {
            bricks.push_back(stage.add_body({20 * column, 300 + 20 * row, 0},
                                            {.shape = box({0.5, 0.25, 0.25}),
                                             .pitch = dice.between(0, 90),
                                             .roll = dice.between(0, 90),
                                             .velocity = {0, 0, 100},
                                             .angular_velocity = {any_spin(), any_spin(), any_spin()}}));
        }
    }
    stage.world.simulate(0.2);
    EXPECT_EQ(std::ranges::count_if(bricks, [&](const Entity& brick) { return stage.where(brick).z > 0.3; }),
              0);
}

TEST(Passing, APitchingOrRollingPlankStrikesWithItsOwnSpeed) {
    for (const Metres scale : {0.25, 1.0, 5.0}) {
        for (const Degrees rate : {30.0, 90.0, 600.0}) {
            for (const bool rolls : {false, true}) {
                Stage stage(plain());
                stage.world.set_gravity(0);
                const Vec3 arm = scale * (rolls ? Vec3(1.5, 0.9, 0) : Vec3(0, 0.9, 1.5));
                const Entity pea = stage.add_body(Vec3(0, 9.95 * scale, 0) + arm,
                                                  {.shape = ball(0.05 * scale), .friction = 0});
                stage.add({0, 9.95 * scale, 0},
                          {.shape = box(scale * (rolls ? Vec3(4, 0.1, 0.5) : Vec3(0.5, 0.1, 4))),
                           .angular_velocity = rolls ? Vec3(0, 0, rate) : Vec3(-rate, 0, 0)});
                for (int step = 0; step < 120 && pea.velocity() == Vec3(0); ++step) stage.world.step();
                const double expected = radians(rate) * glm::length(arm);
                EXPECT_NEAR(glm::length(pea.velocity()), expected, 0.03 * expected)
                    << scale << " m, " << rate;
            }
        }
    }
}

TEST(Passing, ABlowRunsDownARowOfElasticBalls) {
    for (const Metres size : {0.05, 1.0, 5.0}) {
        for (const Metres gap : {1e-4, 0.005, 0.03}) {
            for (const double speed : {0.6, 2.0, 50.0}) {
                Stage stage(plain());
                stage.world.set_gravity(0);
                std::vector<Entity> row{
                    stage.add_body({0, 2, -size - 0.2 * speed},
                                   {.shape = ball(size / 2), .velocity = {0, 0, speed}, .restitution = 1})};
                for (int i = 0; i < 4; ++i) {
                    row.push_back(stage.add_body({0, 2, i * (size + gap)},
                                                 {.shape = ball(size / 2), .restitution = 1}));
                }
                stage.world.simulate(1);
                for (const Entity& each : row) {
                    EXPECT_TRUE(
                        is_about(each.velocity(), {0, 0, each == row.back() ? speed : 0}, 1e-6 * speed))
                        << size << " m, gap " << gap << ", " << speed << " m/s";
                }
            }
        }
    }
}

TEST(Passing, APressDoesNotDriveABodyThroughScenery) {
    for (const Metres size : {0.05, 1.0, 5.0}) {
        for (const double speed : {0.3, 10.0}) {
            for (const Shape& shape : shapes_across(size)) {
                for (const bool is_level : {false, true}) {
                    Stage stage(plain());
                    stage.add_block({0, 0, 0.51 * size}, size * Vec3(20, 6, 0.02));
                    const Entity body = stage.add_body({0.3 * size, 0, 0}, {.shape = shape});
                    const Entity press =
                        is_level ? stage.add({0, 0, -3 * size}, {.shape = box(size * Vec3(8, 4, 0.5)),
                                                                 .velocity = {0, 0, speed * size}})
                                 : stage.add({0, 3 * size, 0}, {.shape = box(size * Vec3(8, 0.5, 8)),
                                                                .velocity = {0, -speed * size, 0}});
                    stage.world.simulate(6 / speed);
                    const auto label = fmt::format("{} m, {}, type {}, level {}", size, speed,
                                                   static_cast<int>(shape.type()), is_level);
                    ASSERT_EQ(stage.world.crushes().size(), 1) << label;
                    EXPECT_TRUE(stage.world.crushes().front().crushed == body &&
                                stage.world.crushes().front().by == press);
                    EXPECT_TRUE(is_about(stage.where(body), {0.3 * size, 0, 0}, 0.1 * size)) << label;
                }
            }
        }
    }
}

TEST(Passing, APushThatCanBeGivenWayToIsNoCrush) {
    Stage stage(plain());
    std::vector<Entity> row;
    row.reserve(6);
    for (int i = 0; i < 6; ++i) {
        row.push_back(stage.add_body(
            {0, 0, 2 + 1.1 * i}, {.shape = box({1, 1, 1}), .mass = i == 5 ? 500.0 : 5.0, .friction = 0.9}));
    }
    stage.add({}, {.shape = box({4, 2, 1}), .velocity = {0, 0, 2}});
    stage.world.simulate(5);
    EXPECT_THAT(stage.world.crushes(), IsEmpty());
    EXPECT_TRUE(is_about(stage.where(row.back()), {0, 0, 16}, 0.05));
}

} // namespace
} // namespace antipode::test

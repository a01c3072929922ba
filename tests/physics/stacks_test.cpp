// What is built stays built, and falls asleep.
#include "physics/stage.hpp"

namespace antipode::test {
namespace {

class Structure : public Stage {
public:
    using Stage::Stage;

    Entity lay(const Vec3& at, const EntityDef& def, Degrees turn = 0) {
        return pieces_.emplace_back(add_body(at, def, turn), at).first;
    }

    void lay_pyramid(int rows, Metres size) {
        for (int row = 0; row < rows; ++row) {
            for (int i = 0; i < rows - row; ++i) {
                lay(size * Vec3(0, row, 1.05 * (i - (rows - 1 - row) / 2.0)), {.shape = box(Vec3(size))});
            }
        }
    }

    /// Asleep within `patience`, and a minute later still within `tolerance` of where it was laid.
    testing::AssertionResult stands(Metres tolerance, Seconds patience = 3) {
        world.simulate(patience);
        const auto awake =
            std::ranges::count_if(pieces_, [](const auto& piece) { return !piece.first.is_asleep(); });
        if (awake > 0) return testing::AssertionFailure() << awake << " are awake";
        world.simulate(60);
        return is_in_place(tolerance);
    }

    testing::AssertionResult is_in_place(Metres tolerance) const {
        for (const auto& [piece, at] : pieces_) {
            if (auto result = is_about(where(piece), at, tolerance); !result) return result;
        }
        return testing::AssertionSuccess();
    }

private:
    std::vector<std::pair<Entity, Vec3>> pieces_;
};

constexpr std::array body_sizes{0.05, 0.1, 0.3, 1.0, 5.0};

TEST(Stacks, APyramidOf120StandsAtEverySize) {
    for (const Metres size : body_sizes) {
        Structure pyramid(sphere(200 * size));
        pyramid.lay_pyramid(15, size);
        EXPECT_TRUE(pyramid.stands(0.02 * size)) << size << " m";
    }
}

TEST(Stacks, ATowerStandsAtEverySize) {
    for (const Metres size : body_sizes) {
        for (const Degrees twist : {0.0, 7.0}) {
            Structure tower(plain());
            for (int i = 0; i < (size < 0.3 ? 10 : 20); ++i) {
                tower.lay({0, i * size, 0}, {.shape = box(Vec3(size))}, i * twist);
            }
            EXPECT_TRUE(tower.stands(0.02 * size)) << size << " m, each turned by " << twist;
        }
    }
}

TEST(Stacks, ATowerThatIsKeptAwakeDoesNotCreep) {
    for (const Metres size : {0.1, 1.0}) {
        Structure tower(plain());
        Dice dice;
        Entity top;
        for (int i = 0; i < 10; ++i) {
            top = tower.lay(size * Vec3(dice.between(-0.1, 0.1), i, dice.between(-0.1, 0.1)),
                            {.shape = box(Vec3(size))}, dice.between(0, 90));
        }
        for (int step = 0; step < 3600; ++step) {
            top.apply_impulse({0, -1e-8, 0});
            tower.world.step();
        }
        EXPECT_FALSE(top.is_asleep());
        EXPECT_TRUE(tower.is_in_place(0.01 * size)) << size << " m";
    }
}

TEST(Stacks, OtherShapesStackToo) {
    for (const Metres size : {0.05, 1.0, 5.0}) {
        const Shape slab = mesh({.positions = {{-size, 0, -size},
                                               {size, 0, -size},
                                               {size, 0, size},
                                               {-size, 0, size},
                                               {-size, size, -size},
                                               {size, size, -size},
                                               {size, size, size},
                                               {-size, size, size}},
                                 .indices = {0, 1, 2, 0, 2, 3, 4, 6, 5, 4, 7, 6}});
        for (const Shape& shape : {cylinder(size / 2, size), slab}) {
            Structure tower(plain());
            for (int i = 0; i < 6; ++i) tower.lay({0.02 * size * i, i * size, 0}, {.shape = shape}, 10.0 * i);
            tower.lay({0.1 * size, 6 * size, 0}, {.shape = cone(size / 3, size)});
            EXPECT_TRUE(tower.stands(0.03 * size)) << size << " m, type " << static_cast<int>(shape.type());
        }
    }
}

TEST(Stacks, ALightBoxCarriesAHeavyOne) {
    for (const Metres size : body_sizes) {
        for (const Kilograms mass : {10.0, 200.0, 1000.0}) {
            for (const double off_centre : {0.0, 0.2}) {
                Structure stack(plain());
                stack.lay({}, {.shape = box(Vec3(size))});
                stack.lay(size * Vec3(off_centre, 1, 0), {.shape = box(Vec3(size)), .mass = mass},
                          100 * off_centre);
                EXPECT_TRUE(stack.stands(0.01 * size)) << size << " m, " << mass << " kg, " << off_centre;
            }
        }
    }
}

TEST(Stacks, AHeavyBoxDroppedOnALightOneStaysOnIt) {
    for (const Metres size : {0.1, 1.0}) {
        for (const Kilograms mass : {20.0, 200.0}) {
            Stage stage(plain());
            const Entity light = stage.add_body({}, {.shape = box(Vec3(size))});
            const Entity heavy =
                stage.add_body({0.1 * size, 4 * size, 0}, {.shape = box(Vec3(size)), .mass = mass});
            stage.world.simulate(4);
            EXPECT_TRUE(is_about(stage.where(light), {}, 0.02 * size)) << size << " m, " << mass << " kg";
            EXPECT_TRUE(is_about(stage.where(heavy), {0.1 * size, size, 0}, 0.03 * size))
                << size << " m, " << mass << " kg";
            EXPECT_TRUE(heavy.is_asleep());
        }
    }
}

TEST(Stacks, OnlyTheRatiosOfMassesMatter) {
    for (const Kilograms mass : {1e-3, 1e6}) {
        Structure tower(plain());
        for (int i = 0; i < 8; ++i) {
            tower.lay({0.03 * i, i, 0}, {.shape = box({1, 1, 1}), .mass = mass * (1 + i % 3)});
        }
        EXPECT_TRUE(tower.stands(0.005)) << mass << " kg";
    }
}

TEST(Stacks, AStackHoldsOnASlopeThatFrictionAllows) {
    for (const Degrees slope : {5.0, 15.0}) {
        Structure stack(plain());
        stack.add({0, 4.5, 0}, {.shape = box({10, 1, 10}), .pitch = slope});
        const Vec3 up(0, std::cos(radians(slope)), -std::sin(radians(slope)));
        for (int i = 0; i < 3; ++i) {
            stack.lay(Vec3(0, 4.5, 0) + (i + 1.0) * up, {.shape = box({1, 1, 1}), .pitch = slope});
        }
        EXPECT_TRUE(stack.stands(0.005)) << slope;
    }
}

TEST(Stacks, AnIslandWakesWholeAndLeavesOthersAsleep) {
    Structure stage(plain());
    std::vector<Entity> tower;
    tower.reserve(5);
    for (int i = 0; i < 5; ++i) tower.push_back(stage.lay({0, i, 0}, {.shape = box({1, 1, 1})}));
    const Entity apart = stage.lay({3, 0, 0}, {.shape = box({1, 1, 1})});
    ASSERT_TRUE(stage.stands(0.005));
    tower.front().destroy();
    stage.world.step();
    EXPECT_FALSE(tower.back().is_asleep());
    stage.world.simulate(3);
    EXPECT_TRUE(is_about(stage.where(tower.back()), {0, 3, 0}, 0.02));
    EXPECT_TRUE(tower.back().is_asleep());
    EXPECT_TRUE(apart.is_asleep());
}

TEST(Stacks, AHeapOfEveryShapeComesToRestOnTheGround) {
    for (const Metres size : {0.05, 1.0}) {
        Stage stage(plain());
        Dice dice;
        const std::array shapes{box(size * Vec3(1, 0.6, 0.8)),
                                cylinder(size / 2, size / 2),
                                wedge(Vec3(size)),
                                cone(size / 2, size),
                                ball(size / 2),
                                capsule(size / 4, size)};
        for (const double side : {-1, 1}) {
            stage.add_block({2.5 * side * size, 0, 0}, size * Vec3(1, 30, 6));
            stage.add_block({0, 0, 2.5 * side * size}, size * Vec3(6, 30, 1));
        }
        std::vector<Entity> heap;
        for (std::size_t i = 0; i < 60; ++i) {
            const Vec3 at(i % 2 == 0 ? -0.9 : 0.9, 1 + 0.45 * static_cast<double>(i), i % 4 < 2 ? -0.9 : 0.9);
            heap.push_back(stage.add_body(
                size * at,
                {.shape = shapes.at(i % 6), .pitch = dice.between(0, 90), .roll = dice.between(0, 90)}));
        }
        stage.world.simulate(15);
        for (const Entity& body : heap) {
            // No shape's centre of mass is within 0.2 of its outside. Its place can even lie beyond that.
            const Vec3 at = stage.origin.to_local(body.to_world(body.centre_of_mass())) / size;
            EXPECT_TRUE(std::abs(at.x) < 1.8 && std::abs(at.z) < 1.8 && at.y > 0.2 && at.y < 6)
                << size << " m";
            ASSERT_TRUE(body.is_asleep()) << size << " m";
        }
    }
}

TEST(Stacks, WhatLiesOnAHeapRollsOrSlidesAsItWouldOnFirmGround) {
    for (const EntityDef& runner :
         {EntityDef{.shape = ball(0.25)}, {.shape = box(Vec3(0.5)), .friction = 0}}) {
        const auto run_on = [&](Body crates) {
            Stage stage(plain());
            for (int course = 0; course < 10; ++course) {
                for (int i = 0; i < 14 - course; ++i) {
                    stage.add({1.05 * (i - (13 - course) / 2.0), course, 0},
                              {.shape = box(Vec3(1)), .body = crates});
                }
            }
            stage.add({0, 10, 0}, {.shape = wedge({1, 0.3, 3}), .body = crates});
            const Entity body = stage.add_body({0, 10.25, 0}, runner);
            stage.world.simulate(0.4);
            return glm::length(body.velocity());
        };
        const double expected = run_on(Body::fixed);
        EXPECT_GT(expected, 0.1);
        EXPECT_NEAR(run_on(Body::dynamic), expected, 0.1 * expected);
    }
}

class StacksOn : public OnSurface {};
INSTANTIATE_TEST_SUITE_P(Every, StacksOn, testing::ValuesIn(every_surface()), name_of);

TEST_P(StacksOn, APyramidStandsAcrossEachSeam) {
    for (const Place& place : awkward_places()) {
        Structure pyramid(surface(), place);
        pyramid.lay_pyramid(6, 0.5);
        EXPECT_TRUE(pyramid.stands(0.01));
    }
}

} // namespace
} // namespace antipode::test

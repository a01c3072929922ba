#include "physics/character_stage.hpp"

namespace antipode::test {
namespace {

/// The crushes in a time. `check` is called after each step.
std::vector<Crush> crushes_within(World& world, Seconds duration, const std::function<void()>& check = {}) {
    std::vector<Crush> crushes;
    for (int step = 0; step < duration * 60 && !testing::Test::HasFatalFailure(); ++step) {
        world.step();
        crushes.insert(crushes.end(), world.crushes().begin(), world.crushes().end());
        if (check) check();
    }
    return crushes;
}

TEST(Crush, NoMovingWallPushesACharacterThroughAStillOne) {
    Dice dice;
    for (int run = 0; run < 80; ++run) {
        const double size = any_scale(dice, 0.05, 5);
        const double speed = any_scale(dice, 0.3 * size, 20);
        const Degrees skew = run % 2 == 0 ? 0 : dice.between(-10, 10);
        Stage stage(torus(900, 900));
        const Metres thickness = size * any_scale(dice, 0.01, 1);
        stage.add({0, 0, size + thickness / 2},
                  {.shape = box_or_mesh(run % 3 == 0, {40 * size, 4 * size, thickness})});
        const Entity press = stage.add(
            {0, 0, -size},
            {.shape = box(size * Vec3(40, 3, any_scale(dice, 0.05, 1))), .velocity = {0, 0, speed}}, skew);
        const Entity man = stage.add({}, human(size, run % 5 == 0 ? Vec3(0, 0, 3) : Vec3(0)));
        SCOPED_TRACE(fmt::format("run {}: size {}, {} m/s, {} degrees", run, size, speed, skew));
        const std::vector<Crush> crushes = crushes_within(stage.world, 3.5 * size / speed, [&] {
            ASSERT_LT(stage.where(man).z, 0.651 * size);
            ASSERT_NEAR(stage.where(man).y, 0, 1e-9);
        });
        ASSERT_EQ(crushes.size(), 1);
        EXPECT_TRUE(crushes[0].crushed == man && crushes[0].by == press);
    }
}

TEST(Crush, TheGameHearsOfIt) {
    Stage stage(torus(400, 400));
    stage.add_block({0, 0, 3}, {20, 4, 0.3});
    const Entity press = stage.add({0, 0, -1}, {.shape = box({4, 3, 1}), .velocity = {0, 0, 1}});
    const Entity man =
        stage.add({0, 0, 1}, {.shape = cylinder(0.4, 1.8), .body = Body::character, .mass = 80});
    stage.world.simulate(8);
    EXPECT_LT(stage.where(man).z, 2.451);
    ASSERT_EQ(stage.world.crushes().size(), 1);
    EXPECT_TRUE(stage.world.crushes()[0].crushed == man && stage.world.crushes()[0].by == press);
}

class CrushOn : public OnSurface {};
INSTANTIATE_TEST_SUITE_P(Every, CrushOn, testing::ValuesIn(every_surface()), name_of);

TEST_P(CrushOn, AWallAndALiftCrushOnceEvenThroughASave) {
    for (const Place& seam : awkward_places()) {
        for (const bool is_lift : {false, true}) {
            Stage stage(surface(), seam);
            stage.add_block({0, 0, 0.5}, {3, 2, 0.1});
            stage.add(is_lift ? Vec3(0, 2.3, -0.6) : Vec3(0, 0, -1),
                      {.shape = box(is_lift ? Vec3(2, 0.3, 2) : Vec3(3, 2, 0.5)),
                       .velocity = is_lift ? Vec3(0, -1, 0) : Vec3(0, 0, 1)});
            stage.add_walker({}, {});
            EXPECT_EQ(crushes_within(stage.world, 0.8).size(), 1);
            World resumed = reopened(stage.world);
            const std::vector<Entity> all = resumed.entities();
            EXPECT_THAT(crushes_within(resumed, 3, [&] { ASSERT_LT(all[0].to_local(all[3]).z, 0.102); }),
                        IsEmpty());
            EXPECT_NEAR(all[0].to_local(all[3]).y, 0, 1e-9);
        }
    }
}

TEST(Crush, ALiftThatComesBackCrushesAgainAndOneThatRisesStopsItAtTheCeiling) {
    Stage stage;
    stage.add_block({0, 3, 0}, {6, 0.05, 6});
    Entity lift = stage.add({}, {.shape = box({3, 0.5, 3}), .body = Body::kinematic});
    const Entity man = stage.add_walker({0, 0.5, 0}, {});
    const auto check = [&] { ASSERT_LT(stage.where(man).y, 1.2001); };
    for (int trip = 0; trip < 3; ++trip) {
        lift.set_velocity({0, 1, 0});
        EXPECT_EQ(crushes_within(stage.world, 1, check).size(), 1);
        lift.set_velocity({0, -1, 0});
        EXPECT_THAT(crushes_within(stage.world, 1, check), IsEmpty());
        EXPECT_TRUE(is_about(stage.where(man), Vec3(0, 0.5, 0), 1e-3));
    }
}

TEST(Crush, ItSlipsOutOfAWideWedgeAndAheadOfAFastThinWall) {
    for (const double speed : {0.5, 5.0, 60.0}) {
        Stage stage(torus(900, 900));
        stage.add_block({0, 0, 1}, {60, 3, 0.1});
        stage.add({0, 0, -1}, {.shape = box({60, 3, 0.05}), .velocity = {0, 0, speed}}, 30);
        stage.add({100, 0, -1}, {.shape = box({6, 3, 0.05}), .velocity = {0, 0, speed}});
        const Entity wedged = stage.add_walker({}, {});
        const Entity swept = stage.add_walker({100, 0, 0}, {});
        EXPECT_THAT(crushes_within(stage.world, 5 / speed), IsEmpty()) << speed;
        EXPECT_NEAR(stage.where(wedged).z, 0.6, 1e-3);
        EXPECT_GT(stage.where(wedged).x, 6);
        EXPECT_TRUE(is_about(stage.where(swept), Vec3(100, 0, 4.375), 1e-3)) << speed;
    }
}

TEST(Crush, AFastPlatformDoesNotCarryItThroughAWall) {
    for (const double speed : {2.0, 30.0, 120.0}) {
        Stage stage(torus(900, 900));
        Entity platform = stage.add({}, {.shape = box({3, 0.2, 3}), .body = Body::kinematic});
        stage.add_block({0, 0.3, 8}, {9, 3, 0.02});
        const Entity man = stage.add_walker({0, 0.2, 0}, {});
        stage.world.step();
        platform.set_velocity({0, 0, speed});
        EXPECT_THAT(crushes_within(stage.world, 12 / speed + 1), IsEmpty());
        EXPECT_TRUE(is_about(stage.where(man), Vec3(0, 0, 7.64), 1e-3)) << speed;
    }
}

TEST(Crush, ACrowdThatIsPressedIntoAThinPenStaysInIt) {
    Dice dice;
    Stage stage(sphere(300));
    for (const Degrees side : {0, 90, 180, 270}) {
        stage.add(3.0 * Vec3(std::sin(radians(side)), 0, std::cos(radians(side))),
                  {.shape = box_or_mesh(side > 100, {6.1, 6, 0.02})}, side);
    }
    stage.add({0, 0, -4}, {.shape = box({9, 3, 0.5}), .velocity = {0, 0, 1.5}}, 7);
    std::vector<Entity> crowd;
    crowd.reserve(30);
    for (int i = 0; i < 30; ++i) {
        crowd.push_back(
            stage.add({dice.between(-2.5, 2.5), 0, dice.between(-2.5, 2.5)},
                      human(dice.between(0.5, 1.2), {dice.between(-4, 4), 0, dice.between(-4, 4)})));
    }
    const auto is_penned = [&](const Entity& man) {
        const Vec3 at = stage.where(man);
        return std::max(std::abs(at.x), std::abs(at.z)) < 2.83 && at.y > -1e-9;
    };
    EXPECT_GE(
        crushes_within(stage.world, 6, [&] { ASSERT_TRUE(std::ranges::all_of(crowd, is_penned)); }).size(),
        15);
}

TEST(Shoves, OneThatIsPutInsideASolidLeavesIt) {
    for (const bool as_mesh : {false, true}) {
        for (const Vec3& size : {Vec3(30, 0.3, 30), Vec3(30, 1, 30), Vec3(0.1, 3, 8), Vec3(6, 4, 6)}) {
            if (as_mesh && size.x == 6) continue; // a mesh is hollow
            Stage stage;
            stage.add({}, {.shape = box_or_mesh(as_mesh, size)});
            const Entity man = stage.add_walker({0.01, 0, 0.3}, {});
            stage.world.simulate(1);
            const Vec3 at = stage.where(man);
            EXPECT_TRUE(at.y > size.y - 1e-3 || std::abs(at.x) > size.x / 2 + 0.349 ||
                        std::abs(at.z) > size.z / 2 + 0.349)
                << fmt::format("mesh {}, {} high: at {}, {}, {}", as_mesh, size.y, at.x, at.y, at.z);
        }
    }
}

TEST_P(CrushOn, NobodyRestsOnAHead) {
    for (const double size : {0.2, 1.0, 2.5}) {
        Stage stage(surface(), awkward_places().front());
        const Entity under = stage.add_walker({}, {});
        const Entity over = stage.add({0, 2.5, 0}, human(size));
        EXPECT_EQ(stage.contacts_between(over, under, 2.5), 1) << size;
        EXPECT_NEAR(stage.where(over).y, 0, 1e-9) << size;
        EXPECT_GT(glm::length(stage.where(over) - stage.where(under)),
                  0.35 * std::min(1 + size, 2.0) - 0.002);
        EXPECT_LT(glm::length(stage.where(under)), size > 1 ? 0.35 : 0.01) << size; // a giant shoves it aside
    }
}

TEST(Shoves, NobodyRestsOnACrowdOrWalksAboutOnIt) {
    Dice dice;
    for (int run = 0; run < 6; ++run) {
        Stage stage;
        std::vector<Entity> all;
        for (int row = -2; row <= 2; ++row) {
            for (int place = -2; place <= 2; ++place) {
                all.push_back(stage.add_walker({0.7 * place + (row % 2 == 0 ? 0 : 0.35), 0, 0.61 * row}, {}));
            }
        }
        const Vec3 above = run == 0 ? Vec3(0) : Vec3(dice.between(-0.5, 0.5), 0, dice.between(-0.5, 0.5));
        all.push_back(stage.add_walker(above + Vec3(0, 2.2, 0), {}));
        all.push_back(stage.add_walker(above + Vec3(0, 4.2, 0), {0, 0, 0.3 * (run % 2)}));
        stage.world.simulate(4);
        for (const Entity& one : all) {
            EXPECT_NEAR(stage.where(one).y, 0, 1e-9) << run;
            for (const Entity& other : all) EXPECT_TRUE(one == other || one.distance_to(other) > 0.69) << run;
        }
    }
}

} // namespace
} // namespace antipode::test

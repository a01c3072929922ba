#include "physics/character_stage.hpp"

namespace antipode::test {
namespace {

TEST(Climbing, TakesAStepAtAnySizeSpeedAndAngleAndNoneThatIsTooHigh) {
    Dice dice;
    for (int run = 0; run < 120; ++run) {
        const double size = any_scale(dice, 0.05, 5);
        const double speed = any_scale(dice, 0.05, 20);
        const Radians angle = radians(dice.between(-75, 75));
        const Metres limit = run % 3 == 0 ? size * dice.between(0.03, 0.9) : 0.45 * size;
        const bool climbs = run % 4 != 0;
        const Metres height =
            limit * (climbs ? dice.between(0.02, 1) : dice.between(1.1, 2)) + (climbs ? 0 : 0.003);
        Stage stage;
        stage.add({0, 0, 10 * size}, {.shape = box_or_mesh(run % 5 < 2, {60 * size, height, 20 * size})});
        EntityDef def = human(size, speed * Vec3(std::sin(angle), 0, std::cos(angle)));
        if (run % 3 == 0) def.step_height = limit;
        const Entity walker = stage.add({0, 0, -0.36 * size}, def);
        stage.world.simulate(0.6 * size / (speed * std::cos(angle)));
        SCOPED_TRACE(fmt::format("run {}: size {}, {} m/s, step {} of {}", run, size, speed, height, limit));
        EXPECT_NEAR(stage.where(walker).y, climbs ? height : 0, 1e-3 * size);
        EXPECT_EQ(stage.where(walker).z > 0.2 * size, climbs) << stage.where(walker).z / size;
        EXPECT_TRUE(walker.on_ground());
    }
}

TEST(Climbing, TakesAStepWhileItLeansIntoAWallUnderALowCeiling) {
    Dice dice;
    for (int run = 0; run < 40; ++run) {
        const double size = any_scale(dice, 0.1, 4);
        const double speed = any_scale(dice, 0.1, 20);
        const Metres height = size * dice.between(0.05, 0.45);
        Stage stage(torus(400, 400));
        const auto add = [&](const Vec3& at, const Vec3& extent) {
            stage.add(at, {.shape = box_or_mesh(run % 2 == 0, extent * size)});
        };
        add({0, 0, 10 * size}, {4, height / size, 20});
        add({0.85 * size, 0, 0}, {1, 3, 60});
        add({0, height + 1.83 * size, 0}, {4, 1, 60});
        const double lean = any_scale(dice, 0.01, 2);
        const Entity walker = stage.add({0, 0, -0.4 * size}, human(size, speed * Vec3(lean, 0, 1)));
        stage.world.simulate(0.8 * size / speed);
        EXPECT_TRUE(is_about(stage.where(walker), Vec3(0, height, 0.4 * size), 0.03 * size))
            << fmt::format("run {}: size {}, {} m/s, lean {}", run, size, speed, lean);
    }
}

TEST(Climbing, LosesNoSpeedAlongAWallOfFlushBlocks) {
    for (const bool as_mesh : {false, true}) {
        Stage stage(torus(400, 400));
        for (int block = 20; block >= 0; --block) {
            stage.add({0.85, 0, 1.0 * block}, {.shape = box_or_mesh(as_mesh, {1, 3, 1})});
        }
        const Entity walker = stage.add_walker({}, {7, 0, 5});
        stage.world.simulate(3);
        EXPECT_TRUE(is_about(stage.where(walker), Vec3(0, 0, 15), 1e-4));
    }
}

class ClimbingOn : public OnSurface {};
INSTANTIATE_TEST_SUITE_P(Every, ClimbingOn, testing::ValuesIn(every_surface()), name_of);

TEST_P(ClimbingOn, AStepOnASeamSlowlyOrFast) {
    for (const Place& seam : awkward_places()) {
        for (const double speed : {0.1, 20.0}) {
            Stage stage(surface(), seam);
            stage.add_block({0, 0, 1}, {2, 0.4, 2});
            const Entity walker = stage.add_walker({0, 0, -0.4}, {0, 0, speed});
            stage.world.simulate(0.8 / speed);
            EXPECT_TRUE(is_about(stage.where(walker), Vec3(0, 0.4, 0.4), 2e-3)) << speed;
        }
    }
}

TEST(Climbing, KeepsToItsOwnSlopeLimit) {
    for (const Degrees limit : {0.0, 10.0, 30.0, 50.0, 75.0}) {
        for (const Degrees slope : {std::max(limit - 2, 0.0), limit + 3}) {
            Stage stage(torus(400, 400));
            const double gradient = std::tan(radians(slope));
            stage.add({0, 0, 21}, {.shape = wedge({6, std::max(40 * gradient, 1e-5), 40})});
            EntityDef def = human(1, {0, 0, 2});
            def.slope_limit = limit;
            const Entity walker = stage.add({}, def);
            stage.world.simulate(3);
            EXPECT_EQ(stage.where(walker).z > 5.9, slope <= limit) << slope << " " << stage.where(walker).z;
            EXPECT_EQ(stage.where(walker).z<1.1, slope> limit) << slope << " " << stage.where(walker).z;
            EXPECT_TRUE(walker.on_ground()) << slope;
        }
    }
}

TEST(Climbing, WithNoStepHeightItStillWalksOverARamp) {
    Stage stage(torus(400, 400));
    stage.add({0, 0, 2}, {.shape = wedge({4, 2, 2})});
    stage.add_block({0, 0, 5}, {4, 2, 4});
    stage.add_block({0, 2, 6}, {4, 0.02, 2});
    EntityDef def = human(1, {0, 0, 4});
    def.step_height = 0;
    const Entity walker = stage.add({}, def);
    stage.world.simulate(2);
    EXPECT_TRUE(is_about(stage.where(walker), Vec3(0, 2, 4.883), 0.03));
}

TEST(Climbing, IsSupportedInAHollowBetweenSteepRocksAndCanJump) {
    Dice dice;
    for (int run = 0; run < 12; ++run) {
        const double size = run == 0 ? 1 : any_scale(dice, 0.1, 4);
        const int rocks = 3 + run % 3;
        Stage stage;
        for (int rock = 0; rock < rocks; ++rock) {
            const Radians bearing = 2 * pi * rock / rocks;
            stage.add(2.1 * size * Vec3(std::cos(bearing), 0, std::sin(bearing)),
                      {.shape = cone(3 * size, 8 * size)});
        }
        Entity walker = stage.add(size * Vec3(dice.between(-0.2, 0.2), 9, 0.05), human(size));
        stage.world.simulate(4);
        const Vec3 rest = stage.where(walker);
        for (int step = 0; step < 30; ++step) {
            stage.world.step();
            ASSERT_TRUE(walker.on_ground()) << run;
        }
        EXPECT_TRUE(is_about(stage.where(walker), rest, 1e-3 * size)) << run;
        EXPECT_GT(rest.y, 2 * size);
        walker.set_velocity({0, 5, 0});
        stage.world.simulate(0.5);
        EXPECT_NEAR(stage.where(walker).y - rest.y, 1.274, 0.01) << run;
    }
}

TEST(Climbing, WalksAlongASteepGroove) {
    for (const Degrees slope : {55.0, 70.0, 82.0}) {
        Stage stage(torus(400, 400));
        for (const double side : {-1, 1}) {
            stage.add({side, 0, 0}, {.shape = wedge({30, 2 * std::tan(radians(slope)), 2})}, 90 * side);
        }
        Entity walker = stage.add_walker({0.1, 4, 0}, {});
        stage.world.simulate(2);
        const Metres rest = 0.35 / std::cos(radians(slope)) - 0.35;
        walker.set_velocity({0.5, 0, 3});
        for (int step = 0; step < 60; ++step) {
            stage.world.step();
            ASSERT_TRUE(walker.on_ground()) << slope;
        }
        EXPECT_TRUE(is_about(stage.where(walker), Vec3(0, rest, 3), 0.01)) << slope;
    }
}

TEST(Climbing, APathRespectsItsSlopeLimit) {
    std::vector<std::uint8_t> mound; // a cone of 20 degrees, 20 m across
    for (int y = 0; y < 64; ++y) {
        for (int x = 0; x < 64; ++x) {
            const auto grey =
                static_cast<std::uint8_t>(25.5 * std::max(10 - std::hypot(x - 31.5, y - 31.5), 0.0));
            mound.insert(mound.end(), {grey, grey, grey, 255});
        }
    }
    for (const Degrees limit : {15.0, 30.0}) {
        World world(torus(64, 64));
        world.set_ground(Ground{.heightmap = Image({64, 64}, mound), .height_range = {0, 3.64}});
        EntityDef def = human();
        def.at = XY{.x = -12};
        def.slope_limit = limit;
        Entity walker = world.spawn(def);
        walker.walk_to(XY{.x = 12}, 5);
        EXPECT_EQ(walker.path().length > 29, limit < 20) << walker.path().length;
        world.simulate(8);
        EXPECT_LT(walker.distance_to(XY{.x = 12}), 0.1) << limit;
    }
}

TEST(Climbing, APathRespectsItsStepHeight) {
    for (const Metres step : {0.1, 0.7}) {
        Stage stage(torus(100, 100));
        stage.add_block({0, 0, 4}, {8, step < 0.3 ? 0.3 : 0.6, 1});
        EntityDef def = human();
        def.step_height = step;
        Entity walker = stage.add({}, def);
        walker.walk_to(stage.origin.offset({0, 0, 8}));
        EXPECT_EQ(walker.path().length > 10, step < 0.3);
        stage.world.simulate(6);
        EXPECT_TRUE(is_about(stage.where(walker), Vec3(0, 0, 8), 0.01)) << step;
    }
}

} // namespace
} // namespace antipode::test

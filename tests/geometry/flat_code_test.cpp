// Holds the figures of docs/flat-code.md, each to its last printed digit.
#include "support/support.hpp"

namespace antipode::test {
namespace {

constexpr std::array fort_corners{Vec3(20, 0, 20), Vec3(20, 0, -20), Vec3(-20, 0, -20), Vec3(-20, 0, 20)};

/// Measures on each surface of the page's table, from an origin, and compares with the table's row.
void expect_table_row(const std::function<double(World&, const Origin&)>& measure,
                      const std::array<double, 5>& row, double last_digit) {
    const std::array surfaces{sphere(60), sphere(200), sphere(1000), genus2(60), torus(400, 400)};
    for (std::size_t column = 0; column < surfaces.size(); ++column) {
        World world(surfaces.at(column));
        EXPECT_NEAR(measure(world, world.origin(XY{})), row.at(column), last_digit / 2)
            << "column " << column;
    }
}

/// Between the ends of two walls of a square fort, each of which is centred half a side from the middle.
Metres fort_gap(World& world, const Origin& middle, Metres width) {
    const Shape wall = box({width, 3, 0.5});
    const Entity front = world.spawn({.at = middle.offset({0, 0, width / 2}), .shape = wall});
    const Entity right = world.spawn({.at = middle.offset({width / 2, 0, 0}, 90), .shape = wall});
    return world.surface().distance(front.to_world({width / 2, 0, 0}), right.to_world({-width / 2, 0, 0}));
}

TEST(FlatCode, AFortMissesItsCorners) {
    expect_table_row([](World& world, const Origin& middle) { return fort_gap(world, middle, 40); },
                     {1.53, 0.14, 0.01, 1.62, 0}, 0.01);
}

TEST(FlatCode, WallsCrossOnASphereAndFallShortOnGenus2) {
    for (const Surface& surface : {sphere(60), genus2(60)}) {
        World world(surface);
        const Origin middle = world.origin(XY{});
        const Vec3 end = middle.to_local(world.origin(middle.offset({0, 0, 20})).offset({20, 0, 0}));
        EXPECT_EQ(end.x > end.z, surface.has_poles()) << "past the diagonal";
    }
}

TEST(FlatCode, TheRuleOfThumbGivesTheGap) {
    for (const Surface& surface : {sphere(60), sphere(200), sphere(1000), genus2(60)}) {
        World world(surface);
        const Origin middle = world.origin(XY{});
        const Metres radius = surface.geometry().scale;
        for (const Metres width : {radius / 100, radius / 4, radius * 2 / 3}) {
            EXPECT_NEAR(std::pow(width, 3) / (11 * radius * radius) / fort_gap(world, middle, width), 1,
                        0.06);
        }
    }
    expect_table_row(
        [](World& world, const Origin& middle) {
            const std::map<Metres, Metres> widths{{1, 16}, {60, 16}, {200, 36}, {1000, 104}};
            return fort_gap(world, middle, widths.at(world.surface().geometry().scale));
        },
        {0.1, 0.1, 0.1, 0.1, 0}, 0.01);
}

TEST(FlatCode, WallsBuiltBetweenCornerPostsMeet) {
    World world(sphere(60));
    const Origin middle = world.origin(XY{});
    Entity post = world.origin(middle.to_world(fort_corners[0]));
    const Origin next = world.origin(middle.to_world(fort_corners[1]));
    EXPECT_NEAR(std::abs(std::remainder(
                    post.bearing_to(next) - post.bearing_to(middle.to_world(fort_corners[3])), 360)),
                96.6, 0.05);

    post.face(next);
    const Metres length = post.distance_to(next);
    const Entity wall =
        world.spawn({.at = post.to_world({0, 0, length / 2}), .shape = box({0.5, 3, length})});
    EXPECT_NEAR(length, 39.23, 0.005);
    EXPECT_NEAR(post.distance_to(wall.to_world({0, 0, -length / 2})), 0, 1e-9);
    EXPECT_NEAR(next.distance_to(wall.to_world({0, 0, length / 2})), 0, 1e-9);
}

TEST(FlatCode, FourRightTurnsDoNotLeadHome) {
    expect_table_row(
        [](World& world, const Origin& start) {
            Entity walker = world.origin(start.place());
            for (int leg = 0; leg < 4; ++leg) {
                walker.go({0, 0, 40});
                walker.turn(90);
            }
            return walker.distance_to(start);
        },
        {11.25, 1.12, 0.05, 14.00, 0}, 0.01);
}

TEST(FlatCode, DisplacementsDoNotAdd) {
    expect_table_row(
        [](World& world, const Origin& start) {
            Entity walker = world.origin(start.place());
            walker.go({0, 0, 20});
            walker.go({20, 0, 0});
            return walker.distance_to(start.offset({20, 0, 20}));
        },
        {0.81, 0.07, 0.00, 0.84, 0}, 0.01);
}

TEST(FlatCode, ParallelWalkersDoNotKeepTheirDistance) {
    const auto apart_after = [](World& world, Metres distance) {
        const Origin left = world.origin(XY{.x = -5});
        const Origin right = world.origin(XY{.x = 5});
        return world.surface().distance(left.to_world({0, 0, distance}), right.to_world({0, 0, distance}));
    };
    expect_table_row([&](World& world, const Origin&) { return apart_after(world, 40); },
                     {7.86, 9.80, 9.99, 12.30, 10}, 0.01);

    World world(sphere(60));
    EXPECT_NEAR(world.surface().lap() / 4, 94, 0.5);
    EXPECT_NEAR(apart_after(world, world.surface().lap() / 4), 0, 1e-9);
}

TEST(FlatCode, ALoopTurnsWhatIsCarriedRoundIt) {
    expect_table_row(
        [](World& world, const Origin& middle) {
            const Place start = middle.to_world(fort_corners.back());
            Entity walker = world.origin(start);
            for (const Vec3& corner : fort_corners) walker.go(walker.to_local(middle.offset(corner)));
            return degrees((start.inverse() * walker.place()).frame.twist());
        },
        {26.4, 2.3, 0.1, -24.5, 0}, 0.1);
}

TEST(FlatCode, AStraightWalkChangesItsCompassHeading) {
    World world(sphere(60));
    Entity walker = world.origin(LatLon{.heading = north_east});
    walker.go({0, 0, 40});
    EXPECT_NEAR(walker.heading(), 51.8, 0.05);
}

TEST(FlatCode, ThereAreTwoWaysToATarget) {
    World world(sphere(60));
    Entity hunter = world.origin(XY{.height = 1});
    const Entity target = world.spawn({.at = XY{.y = 188}, .shape = cylinder(0.1, 2)});
    EXPECT_NEAR(world.surface().lap(), 377, 0.5);
    EXPECT_NEAR(hunter.bearing_to(target), 0, 1e-6);
    EXPECT_NEAR(world.surface().tie_margin(hunter.place(), target.place()), 1, 0.05);
    EXPECT_NEAR(world.cast_ray(hunter, {0, 0, -1}, 200).value().distance, 189, 0.5);

    hunter.go({0, 0, -1});
    EXPECT_NEAR(std::abs(hunter.bearing_to(target)), 180, 1e-6);
}

TEST(FlatCode, CoordinatesDoNotSubtractAcrossASeam) {
    World world(torus(100, 100));
    EXPECT_NEAR(world.origin(XY{.x = 45}).distance_to(XY{.x = -45}), 10, 1e-9);
}

TEST(FlatCode, AMirroredSeamExchangesLeftAndRight) {
    World world(klein(100, 60));
    Entity walker = world.origin(XY{.heading = east});
    const Origin tree = world.origin(XY{.y = 5});
    EXPECT_NEAR(walker.to_local(tree).x, -5, 1e-9);

    walker.go({0, 0, 100});
    EXPECT_NEAR(walker.to_local(tree).x, 5, 1e-9);
    EXPECT_TRUE(world.neighbours(walker, 10).at(0).mirrored);
    walker.turn(10);
    EXPECT_NEAR(walker.heading(), 80, 1e-9);
    walker.turn(walker.bearing_to(tree));
    EXPECT_NEAR(walker.to_local(tree).z, 5, 1e-9);
}

} // namespace
} // namespace antipode::test

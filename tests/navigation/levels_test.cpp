#include "navigation/levels.hpp"

#include <ranges>

namespace antipode::test {
namespace {

using testing::AllOf;
using testing::Gt;
using testing::Lt;

class Levels : public OnSurface {};
INSTANTIATE_TEST_SUITE_P(Every, Levels, testing::ValuesIn(walkable_surfaces()), name_of);

TEST_P(Levels, AGuardClimbsATowerOnASeamAndComesDown) {
    for (const Place& seam : awkward_places()) {
        Stage stage(surface(), seam);
        const Site site{stage, {}, 17};
        const Place top = site.tower(6);
        const Place foot = site.place({-4, 0, -4});
        const Entity guard = add_person(stage.world, foot);
        EXPECT_THAT(expect_arrival(stage.world, guard, top), AllOf(Gt(22), Lt(36)));
        expect_arrival(stage.world, guard, foot);
    }
}

TEST_P(Levels, AWalkerGoesOverABridgeOrUnderIt) {
    for (const Place& seam : awkward_places()) {
        Stage stage(surface(), seam);
        const Site site{stage, {}, -8};
        site.add({0, 0, -5}, {.shape = wedge({1.5, 2.5, 4})});
        site.block({0, 2.3, 0}, {1.5, 0.2, 6});
        const Entity walker = add_person(stage.world, site.place({-3, 0, 2}));
        EXPECT_NEAR(expect_arrival(stage.world, walker, site.place({3, 0, 2})), 6, 0.05);
        EXPECT_THAT(expect_arrival(stage.world, walker, site.place({0, 2.5, 2})), AllOf(Gt(15), Lt(19)));
    }
}

/// Anywhere that no wall of the surface would cut through a town.
Place room_for_a_town(const Surface& surface, Dice& dice) {
    for (;;) {
        const Place centre = dice.place(surface);
        const auto has_ground = [&](int side) {
            return surface.has_ground_at(surface.go(centre.turned(30.0 * side), {0, 0, 17}));
        };
        if (std::ranges::all_of(std::views::iota(0, 12), has_ground)) return centre;
    }
}

/// A tower and three houses, at any angle. Each has the foot of its stairs on the ground, and a lane all
/// round it. Returns a place at the top of each, and one before it, which are therefore all in reach of each
/// other.
std::vector<Place> build_town(Stage& stage, Dice& dice) {
    std::vector<Place> places;
    places.reserve(8);
    for (int plot = 0; plot < 4; ++plot) {
        Site site{stage, {plot % 2 * 13 - 6.5, 0, plot < 2 ? -6.5 : 6.5}, dice.between(0, 360)};
        const auto ground_level = [&](const Vec3& local) {
            const Place place = site.place(local);
            return place.up() * (stage.world.ground_at(place).place.height - place.height);
        };
        const Vec3 foot = plot == 0 ? Vec3(2.25, 0, -1.8) : Vec3(3.2, 0, -2.5);
        // A door on much higher ground would leave no headroom under the upper floor.
        while (ground_level({0, 0, -4.3}) > ground_level(foot) + 0.4) site.turn += 30;
        site.at.y = ground_level(foot) - 0.1;
        const Metres door = dice.between(0.9, 1.4);
        places.push_back(plot == 0 ? site.tower(3) : site.house(door, dice.between(0.15, 0.3)));
        places.push_back(stage.world.ground_at(site.place({dice.between(-3, 3), 0, -5.2})).place);
    }
    return places;
}

TEST_P(Levels, EveryWalkInARandomTownOnRollingGroundHasAPathAndEndsInTime) {
    Dice dice;
    for (int town = 0; town < 3; ++town) {
        Stage stage(surface(), room_for_a_town(surface(), dice));
        stage.world.set_ground(
            Ground{.noise = Noise{.seed = static_cast<std::uint32_t>(town), .wavelength = 25},
                   .height_range = {0, town % 3 * 1.5}});
        const std::vector<Place> places = build_town(stage, dice);
        for (std::size_t i = 0; i < places.size(); ++i) {
            SCOPED_TRACE(fmt::format("town {}, walk {}", town, i));
            Entity walker = add_person(stage.world, places[i], dice.between(0.2, 0.4));
            const Place goal = places[(i + 3 - static_cast<std::size_t>(town % 2)) % places.size()];
            expect_arrival(stage.world, walker, goal, dice.between(2, 7));
            walker.destroy();
        }
    }
}

TEST(Levels, ADoorAtAnyAngleLetsThroughWhatFitsUpstairs) {
    Dice dice;
    for (int trial = 0; trial < 40; ++trial) {
        Stage stage(plain());
        const Site site{stage, {dice.between(0, 1), 1, dice.between(0, 1)}, dice.between(0, 360)};
        site.block({0, -1, 0}, {20, 1, 20});
        site.room(6, 0.9);
        const Place from = site.place({dice.between(-8, 8), 0, dice.between(4, 8)});
        const Place to = site.place({dice.between(-2, 2), 0, dice.between(-2, 2)});
        EXPECT_FALSE(trial < 4 && stage.world.find_path(from, to, {.radius = 0.46})) << trial;
        expect_arrival(stage.world, add_person(stage.world, from, 0.4), to);
    }
}

TEST(Levels, ANarrowPlankAtAnyAngleIsCrossed) {
    Dice dice;
    for (int trial = 0; trial < 20; ++trial) {
        Stage stage(plain());
        const Site site{stage, {}, dice.between(0, 360)};
        for (const double z : {-8.0, 8.0}) site.block({0, 0, z}, {10, 4, 8});
        site.block({dice.between(-4, 4), 3.9, 0}, {0.4, 0.1, 8});
        const Entity walker = add_person(stage.world, site.place({dice.between(-4, 4), 4, -9}));
        expect_arrival(stage.world, walker, site.place({dice.between(-4, 4), 4, 9}), dice.between(1, 9));
    }
}

TEST(Levels, AMeshIsClimbedAtAnySize) {
    for (const double scale : {0.05, 1.0, 20.0}) {
        Stage stage(plain());
        const Site site{stage, {}, 33};
        site.add({}, {.shape = ramp(2 * scale, 3 * scale, 6 * scale)});
        site.block({0, 0, 5 * scale}, Vec3(4, 3, 4) * scale);
        const Entity walker = stage.world.spawn({.at = site.place(Vec3(3, 0, 9) * scale),
                                                 .shape = cylinder(0.35 * scale, 1.8 * scale),
                                                 .body = Body::character});
        EXPECT_THAT(expect_arrival(stage.world, walker, site.place(Vec3(0, 3, 6) * scale), 3 * scale) / scale,
                    AllOf(Gt(18), Lt(23)));
    }
}

TEST(Levels, ATightSpiralOfSingleSheetsIsClimbed) {
    MeshDef spiral;
    const auto quad = [&](std::initializer_list<Vec3> corners) {
        const auto first = static_cast<std::uint32_t>(spiral.positions.size());
        for (const Vec3& corner : corners) spiral.positions.emplace_back(corner);
        for (const std::uint32_t corner : {0U, 1U, 2U, 0U, 2U, 3U}) spiral.indices.push_back(first + corner);
    };
    constexpr int steps = 32;
    for (int step = 0; step < steps; ++step) {
        const auto at = [&](Metres radius, int side, Metres rise) {
            const Radians turn = (step + side) * pi / 8;
            return Vec3(radius * std::cos(turn), 0.18 * (step + 1) + rise, radius * std::sin(turn));
        };
        quad({at(0.2, 0, 0), at(0.2, 1, 0), at(1.5, 1, 0), at(1.5, 0, 0)});
        quad({at(0.2, 0, -0.18), at(0.2, 0, 0), at(1.5, 0, 0), at(1.5, 0, -0.18)});
        if (step > 3) quad({at(1.5, 0, -0.2), at(1.5, 0, 1), at(1.5, 1, 1), at(1.5, 1, -0.2)});
    }
    constexpr Metres top = 0.18 * steps;
    quad({{0, top, 0}, {0, top, 3}, {3, top, 3}, {3, top, 0}});
    World world(plain());
    world.spawn({.shape = mesh(spiral)});
    world.spawn({.shape = cylinder(0.2, 7)});
    expect_arrival(world, add_person(world, XY{8}, 0.4), world.place(XY{2, 2, top}));
}

TEST(Levels, ThePlannerAndTheCharacterAgreeOnStepsSlopesAndHeadroom) {
    const auto both = [](const EntityDef& obstacle, const Vec3& at, const Vec3& goal) {
        Stage stage(plain());
        for (const double x : {-1.5, 1.5}) stage.add_block({x, 0, 0}, {1, 9, 21});
        for (const double z : {-10.0, 10.0}) stage.add_block({0, 0, z}, {2, 9, 1});
        if (goal.y > 0) stage.add_block({0, 0, 5}, {2, goal.y, 8});
        stage.add(at, obstacle);
        const Entity walker = stage.add_walker({0, 0, -5}, {0, 0, 3});
        const bool has_path = walker.path_to(stage.origin.offset(goal)).has_value();
        stage.world.simulate(4);
        EXPECT_EQ(has_path, stage.where(walker).z > 5);
        return has_path;
    };
    for (const Metres height : {0.43, 0.47}) {
        EXPECT_EQ(both({.shape = box({2, height, 2})}, {}, {0, 0, 6}), height < 0.45);
    }
    for (const Metres gap : {1.78, 1.82}) {
        EXPECT_EQ(both({.shape = box({2, 1, 2})}, {0, gap, 0}, {0, 0, 6}), gap > 1.8);
    }
    for (const Degrees slope : {48.0, 52.0}) {
        const Metres height = 2 * std::tan(radians(slope));
        EXPECT_EQ(both({.shape = wedge({2, height, 2})}, {}, {0, height, 6}), slope < 50);
    }
}

TEST(Levels, AWalkerDropsFromALowLedgeButNotAHighOneNorBack) {
    for (const Metres height : {1.2, 2.5}) {
        Stage stage(plain());
        stage.add_block({}, {8, height, 8});
        Entity walker = add_person(stage.world, stage.world.place(stage.origin.offset({1, height, 0})));
        const Place below = stage.world.place(stage.origin.offset({3, 0, 8}));
        EXPECT_EQ(walker.path_to(below).has_value(), height < 1.8);
        walker.set(&EntityDef::drop_height, 3.0);
        EXPECT_LT(expect_arrival(stage.world, walker, below), 8.6);
        EXPECT_FALSE(walker.path_to(stage.origin.offset({0, height, 0})));
    }
}

TEST(Levels, StairsOverAWallBeatTheLongWayRound) {
    Stage stage(plain());
    stage.add_block({}, {80, 2, 1});
    Site{stage}.stairs({3, 0, -3.5}, 1.2, 2);
    Site{stage, {}, 180}.stairs({-3, 0, -3.5}, 1.2, 2);
    const Entity walker = stage.add_walker({0, 0, -8}, {});
    EXPECT_LT(expect_arrival(stage.world, walker, stage.world.place(stage.origin.offset({0, 0, 8}))), 18);
}

TEST(Levels, AGoalAtGroundHeightMeansTheDeckThere) {
    Stage stage(plain());
    stage.add_block({}, {30, 0.6, 30});
    Entity walker = stage.add_walker({0, 0.6, -5}, {});
    walker.walk_to(XY{0, 5});
    EXPECT_LT(time_to_arrive(stage.world, {walker}, 4), 3.5);
}

TEST(Levels, PlatformsWithNoGroundAndSideOnStairsAreWalked) {
    Stage sky(plain());
    sky.world.set_ground(std::nullopt);
    sky.add_block({0, 5, 0}, {3, 1, 12});
    sky.add_block({6, 5, 4.5}, {9, 1, 3});
    EXPECT_GT(expect_arrival(sky.world, sky.add_walker({0, 6, -5}, {}),
                             sky.world.place(sky.origin.offset({9, 6, 5}))),
              15);

    Stage line(circle(20));
    Site{line, {}, 90}.stairs({0, 0, 4}, 1, 3);
    line.add_block({10.5, 0, 0}, {4, 3, 1});
    EXPECT_NEAR(expect_arrival(line.world, line.add_walker({15, 0, 0}, {}), line.world.place(XY{11, 0, 3})),
                line.world.surface().lap() - 4, 1);
}

TEST(Levels, WalkersCrossSteepHillsOrSayThatTheyCannot) {
    World world(sphere(60));
    world.set_ground(Ground{.noise = Noise{.seed = 2, .wavelength = 30}, .height_range = {-6, 9}});
    Dice dice;
    int walked = 0;
    for (int trial = 0; trial < 20; ++trial) {
        Entity walker = add_person(world, world.ground_at(dice.place(world.surface())).place, 0.4);
        const Place goal = world.ground_at(dice.place(world.surface())).place;
        world.simulate(1);
        if (walker.path_to(goal)) {
            expect_arrival(world, walker, goal, 6);
            ++walked;
        }
        walker.destroy();
    }
    EXPECT_GE(walked, 15);
}

} // namespace
} // namespace antipode::test

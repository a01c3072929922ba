#include "navigation/levels.hpp"

namespace antipode::test {
namespace {

/// Follows each leg with the physics' own sweep, and adds up the length.
void expect_sound(const World& world, const Path& path, const Shape& body = cylinder(0.396, 1)) {
    Metres length = 0;
    for (std::size_t i = 1; i < path.waypoints.size(); ++i) {
        const Place& from = path.waypoints[i - 1];
        const Vec3 leg = world.surface().displacement(from, path.waypoints[i]);
        length += glm::length(leg);
        EXPECT_FALSE(world.sweep(world.surface().go(from, {0, 0.5, 0}), body, leg)) << "leg " << i;
    }
    EXPECT_NEAR(length, path.length, 1e-6 * length);
}

testing::Matcher<double> is_near_the_shortest(Metres shortest) {
    return testing::AllOf(testing::Ge(0.9999 * shortest), testing::Le(1.03 * shortest));
}

class Paths : public OnSurface {};
INSTANTIATE_TEST_SUITE_P(Every, Paths, testing::ValuesIn(walkable_surfaces()), name_of);

TEST_P(Paths, InTheOpenAreTheShortestGeodesic) {
    const World world(surface());
    Dice dice;
    for (int trial = 0; trial < 20; ++trial) {
        const Place from = dice.place(surface());
        const Place to = dice.place(surface());
        if (from.flipped != surface().nearest_copy(from, to).flipped) continue; // it is through the ground
        const Path path = world.find_path(from, to, {.radius = 0}).value();
        EXPECT_NEAR(path.length, surface().distance(from, to), 1e-6);
        EXPECT_LT(surface().distance(path.waypoints.back(), to), 1e-6);
    }
}

TEST_P(Paths, GoRoundAPillarOnASeamByItsTangents) {
    const auto [k, scale] = surface().geometry();
    const double r = 3.4 / scale;
    const double d = 8 / scale;
    const auto tan_k = [k](double length) { return sin_k(k, length) / cos_k(k, length); };
    const Radians to_tangent = std::acos(tan_k(r) / tan_k(d));
    const double tangent = arc_k(k, sin_k(k, d) * std::sin(to_tangent), cos_k(k, d) / cos_k(k, r));
    for (const Place& seam : awkward_places()) {
        Stage stage(surface(), seam);
        stage.add({}, {.shape = cylinder(3, 4)});
        const Path path =
            stage.world.find_path(stage.origin.offset({0, 0, -8}), stage.origin.offset({0, 0, 8})).value();
        EXPECT_THAT(path.length,
                    is_near_the_shortest(scale * (2 * tangent + sin_k(k, r) * (pi - 2 * to_tangent))));
        expect_sound(stage.world, path);
    }
}

TEST_P(Paths, NeverCrossASolidInAThicket) {
    World world(surface());
    Dice dice;
    const std::array shapes{box({1, 3, 12}), ball(2), cone(2, 6), cylinder(1.5, 4), ramp(3, 4, 3)};
    for (std::size_t i = 0; i < 70; ++i) {
        world.spawn({.at = dice.place(surface()),
                     .shape = shapes.at(i % shapes.size()),
                     .roll = dice.between(-20, 20)});
    }
    int found = 0;
    for (int trial = 0; trial < 60; ++trial) {
        const Place from = dice.place(surface());
        const Place to = dice.place(surface());
        const auto is_clear = [&](const Place& place) {
            return world.overlaps(place, cylinder(1, 3)).empty() && !world.sweep(place, ball(0.5), {0, 1, 0});
        };
        const std::optional<Path> path =
            is_clear(from) && is_clear(to) ? world.find_path(from, to) : std::nullopt;
        const auto is_raised = [](const Place& waypoint) { return std::abs(waypoint.height) > 1e-6; };
        if (path && std::ranges::any_of(path->waypoints, is_raised)) { // it goes over a ramp
            Entity walker = add_person(world, from, 0.4);
            expect_arrival(world, walker, path->waypoints.back(), 6);
            walker.destroy();
        } else if (path) {
            expect_sound(world, *path, capsule(0.396, 1.29)); // its round head fits under what leans
        }
        found += path ? 1 : 0;
    }
    EXPECT_GE(found, 10);
}

TEST_P(Paths, ABotTakesTheShortWayPastAWall) {
    for (const Place& seam : awkward_places()) {
        Stage stage(surface(), seam);
        stage.add_block({1, 0, 0}, {8, 3, 1});
        Entity bot = stage.world.spawn_character(stage.origin.offset({0, 0, -5}));
        bot.walk_to(stage.origin.to_world({0, 0, 5}));
        EXPECT_LT(bot.path().length, 12.6);
        stage.world.simulate(2);
        EXPECT_LT(stage.where(bot).x, -3);
        stage.world.simulate(2.3);
        EXPECT_EQ(bot.walking(), Walking::idle);
        EXPECT_TRUE(is_about(stage.where(bot), Vec3(0, 0, 5), 2e-3));
    }
}

struct Rectangle {
    Vec2 centre;
    Vec2 half;
    Radians turn;

    Vec2 turned(const Vec2& v, double sense) const {
        return {v.x * std::cos(turn) + sense * v.y * std::sin(turn),
                v.y * std::cos(turn) - sense * v.x * std::sin(turn)};
    }

    bool blocks(const Vec2& from, const Vec2& to) const {
        const Vec2 a = turned(from - centre, -1);
        const Vec2 run = turned(to - from, -1) + 1e-13;
        const Vec2 first = (-half + 1e-7 - a) / run;
        const Vec2 second = (half - 1e-7 - a) / run;
        return std::max({0.0, std::min(first.x, second.x), std::min(first.y, second.y)}) <
               std::min({1.0, std::max(first.x, second.x), std::max(first.y, second.y)});
    }
};

/// Dijkstra's method over every pair of corners, in the plane. Infinite if there is no way.
Metres shortest_among(const std::vector<Rectangle>& walls, const Vec2& from, const Vec2& to) {
    std::vector<Vec2> points{from, to};
    for (const Rectangle& wall : walls) {
        for (const Vec2 corner : {Vec2(1, 1), Vec2(1, -1), Vec2(-1, 1), Vec2(-1, -1)}) {
            points.push_back(wall.centre + wall.turned(corner * wall.half, 1));
        }
    }
    std::vector<Metres> best(points.size(), INFINITY);
    std::set<std::pair<Metres, std::size_t>> open{{best[0] = 0, 0}};
    while (!open.empty() && open.begin()->second != 1) {
        const std::size_t at = open.extract(open.begin()).value().second;
        for (std::size_t next = 0; next < points.size(); ++next) {
            const Metres length = best[at] + glm::distance(points[at], points[next]);
            if (length >= best[next] || std::ranges::any_of(walls, [&](const Rectangle& wall) {
                    return wall.blocks(points[at], points[next]);
                })) {
                continue;
            }
            open.erase({best[next], next});
            open.emplace(best[next] = length, next);
        }
    }
    return best[1];
}

TEST(Paths, MatchAFullVisibilityGraphInMazes) {
    Dice dice;
    for (int maze = 0; maze < 40; ++maze) {
        World world(torus(5000, 5000));
        std::vector<Rectangle> walls;
        for (int i = 0; i < 12 + maze; ++i) {
            const Rectangle wall =
                walls.emplace_back(Rectangle{{dice.between(-30, 30), dice.between(-30, 30)},
                                             {dice.between(0.2, 1), dice.between(1, 13)},
                                             dice.between(0, pi)});
            world.spawn({.at = XY{wall.centre.x, wall.centre.y, 0, degrees(wall.turn)},
                         .shape = box({2 * wall.half.x, 3, 2 * wall.half.y})});
        }
        const Vec2 from{dice.between(-30, 30), dice.between(-40, -10)};
        const Vec2 to{dice.between(-30, 30), dice.between(10, 40)};
        const Metres shortest = shortest_among(walls, from, to);
        const std::optional<Path> path = world.find_path(XY{from.x, from.y}, XY{to.x, to.y}, {.radius = 0});
        ASSERT_EQ(path.has_value(), std::isfinite(shortest)) << "maze " << maze;
        EXPECT_THAT(path ? path->length : shortest, is_near_the_shortest(shortest)) << "maze " << maze;
    }
}

TEST(Paths, FitTheWalkerAndFollowChanges) {
    Stage stage(sphere(6'371'000), LatLon{90, 0});
    for (const double side : {-1.0, 1.0}) {
        stage.add_block({side * 5, 0, 0}, {1, 3, 11});
        stage.add_block({side * 3, 0, -5}, {5, 3, 1});
    }
    stage.add_block({0, 0, 5}, {11, 3, 1});
    stage.add_block({0, 2, -5}, {2, 1, 1});   // a lintel
    stage.add_block({0, 0, -5}, {2, 0.2, 1}); // a doorstep
    const auto way_in = [&](Metres radius) {
        return stage.world.find_path(LatLon{-89, 10}, stage.origin, {.radius = radius});
    };
    EXPECT_NEAR(way_in(0.45).value().length, 6'371'000 * radians(179), 10);
    EXPECT_FALSE(way_in(0.55));

    Entity door = stage.add_block({0, 0, -5}, {1, 2, 0.1});
    EXPECT_FALSE(way_in(0.45));
    Entity bot = stage.world.spawn_character(stage.origin.offset({3, 0, -9}));
    bot.walk_to(stage.origin);
    stage.world.simulate(1);
    EXPECT_EQ(bot.walking(), Walking::no_way);
    door.go({0, 3, 0});
    EXPECT_TRUE(way_in(0.45));
    stage.world.simulate(5);
    EXPECT_TRUE(is_about(stage.where(bot), Vec3(0), 2e-3));
}

TEST(Paths, GoTheLongWayOrToTheOtherFaceWhenTheyMust) {
    World band(mobius(100, 10));
    band.spawn({.shape = box({1, 3, 12})});
    EXPECT_NEAR(band.find_path(XY{.x = -5}, XY{.x = 5}).value().length, 90, 1e-6);
    band.set_surface(mobius(100, 10, MobiusMode::b));
    EXPECT_NEAR(band.find_path(XY{.x = -5}, XY{.x = 5}).value().length, 190, 1e-6);
    EXPECT_NEAR(band.find_path(XY{.x = -5}, XY{.x = 5, .flipped = true}).value().length, 90, 1e-6);

    World planet(sphere(20));
    Entity belt = planet.spawn({.shape = box({130, 3, 1})});
    EXPECT_FALSE(planet.find_path(LatLon{30, 0}, LatLon{-30, 0}));
    belt.edit([](EntityDef& def) { def.shape = box({80, 3, 1}); });
    expect_sound(planet, planet.find_path(LatLon{30, 0}, LatLon{-30, 0}).value(), cylinder(0.297, 1));
}

TEST(Paths, StartAgainstAWallButNotInsideOne) {
    Stage stage;
    const Entity wall = stage.add_block({}, {6, 3, 1});
    EXPECT_TRUE(stage.world.find_path(stage.origin.offset({0, 0, -0.6}), stage.origin.offset({0, 0, 0.6})));
    EXPECT_FALSE(stage.world.find_path(stage.origin.offset({0, 0, -0.4}), stage.origin.offset({0, 0, 9})));
    EXPECT_NEAR(stage.world.find_path(stage.origin.offset({0, 0, -9}), wall).value().length, 9, 1e-6);
}

TEST(Bots, PassEachOtherFollowATargetAndResumeFromASave) {
    Stage stage;
    Entity a = stage.world.spawn_character(stage.origin.offset({0, 0, -5}));
    Entity b = stage.world.spawn_character(stage.origin.offset({0, 0, 5}));
    a.walk_to(b.place());
    b.walk_to(a.place());
    stage.world.simulate(5);
    EXPECT_TRUE(is_about(stage.where(a), Vec3(0, 0, 5), 2e-3));

    b.set_velocity({1, 0, 0});
    a.walk_to(b);
    stage.world.simulate(1);
    const Scratch folder;
    save_scene(stage.world, folder / "save.json");
    World resumed = load_scene(folder / "save.json");
    const Entity chaser = resumed.entities()[1];
    for (int step = 0; step < 600 && chaser.walking() == Walking::on_its_way; ++step) resumed.step();
    EXPECT_NEAR(chaser.distance_to(resumed.entities()[2]), 0.7, 0.05);
}

TEST(SideOnPath, GoesRoundTheOtherWay) {
    World world(circle(20));
    world.spawn({.at = XY{.x = 5}, .shape = box({1, 3, 1})});
    const std::optional<Path> path = world.find_path(XY{}, XY{.x = 10});
    ASSERT_TRUE(path);
    EXPECT_NEAR(path->length, world.surface().lap() - 10, 1e-6);
    world.spawn({.at = XY{.x = -5}, .shape = box({1, 3, 1})});
    EXPECT_FALSE(world.find_path(XY{}, XY{.x = 10}));
}

} // namespace
} // namespace antipode::test

#include "navigation/levels.hpp"

namespace antipode::test {
namespace {

using testing::HasSubstr;

class Links : public OnSurface {};
INSTANTIATE_TEST_SUITE_P(Every, Links, testing::ValuesIn(walkable_surfaces()), name_of);

TEST_P(Links, ALadderAndAJumpLeadOverASeamAndBack) {
    for (const Place& seam : awkward_places()) {
        Stage stage(surface(), seam);
        const Site site{stage, {}, 12};
        site.block({0, 0, -3}, {3, 4, 3});
        site.block({0, 0, 3}, {3, 5, 3});
        const Place foot = site.place({2, 0, -7});
        const Place top = site.place({0, 5, 4});
        const Entity walker = add_person(stage.world, foot);
        site.add({0, 0, -4.55}, {.shape = box({0.6, 4, 0.1}),
                                 .link = WalkLink{.type = LinkType::ladder, .offset = {0, 4, 0.6}}});
        EXPECT_FALSE(walker.path_to(top));
        site.add({0, 4, -2}, {.link = WalkLink{.offset = {0, 1, 4}}});
        expect_arrival(stage.world, walker, top);
        expect_arrival(stage.world, walker, foot);
    }
}

TEST_P(Links, OneThatIsKnockedOffALadderFallsAndClimbsAgain) {
    for (const Place& seam : awkward_places()) {
        Stage stage(surface(), seam);
        const Site site{stage, {}, 12};
        site.block({0, 0, 2}, {3, 4, 3});
        site.add({0, 0, 0}, {.link = WalkLink{.type = LinkType::ladder, .offset = {0, 4, 1}}});
        Entity walker = add_person(stage.world, site.place({0, 0, -0.01}));
        walker.walk_to(site.place({0, 4, 2}));
        stage.world.simulate(1);
        ASSERT_NEAR(stage.where(walker).y, 2, 0.3);

        walker.apply_impulse(70.0 * walker.vector_from(site.place({}), {0, 0, -3}));
        stage.world.simulate(1.1); // 0.25 s to lose its hold, and 0.7 s to fall
        EXPECT_NEAR(stage.where(walker).y, 0, 0.01);
        EXPECT_LT(time_to_arrive(stage.world, {walker}, 8), 8);
    }
}

TEST(Link, ATeleportIsTakenWhenItIsShorterAndOnlyItsOwnWay) {
    Stage stage(sphere(500));
    stage.add({5, 0, -10}, {.link = WalkLink{.type = LinkType::teleport, .to = "exit", .two_way = false}});
    const Entity walker = stage.add_walker({}, {});
    const Place far = stage.world.place(stage.origin.offset({0, 0, 400}));
    EXPECT_THAT(scene_warnings(stage.world), testing::Contains(HasSubstr(R"(link to "exit")")));
    EXPECT_NEAR(walker.path_to(far).value().length, 400, 0.01);
    stage.add({0, 0, 390}, {.name = "exit"});
    EXPECT_NEAR(expect_arrival(stage.world, walker, far), std::hypot(5, 10) + 10, 0.3);
    EXPECT_NEAR(walker.path_to(stage.origin).value().length, 400, 0.01);
}

TEST(Link, ACrowdTakesALadderAndATeleportInTurn) {
    for (const LinkType type : {LinkType::jump, LinkType::ladder, LinkType::teleport}) {
        Stage stage(plain());
        stage.add_block({0, 0, 6}, {12, 3, 12});
        stage.add({0, 0, -0.6}, {.link = WalkLink{.type = type, .offset = {0, 3, 1.4}}});
        std::vector<Entity> walkers;
        for (int i = 0; i < 10; ++i) {
            const std::array ends{Vec3(i - 4.5, 0, -6), Vec3(i - 4.5, 3, 8)};
            walkers.push_back(stage.add_walker(ends.at(i % 3 == 0 ? 1 : 0), {}));
            walkers.back().walk_to(stage.origin.offset(ends.at(i % 3 == 0 ? 0 : 1)));
        }
        EXPECT_LT(time_to_arrive(stage.world, walkers, 60), 60) << static_cast<int>(type);
    }
}

TEST(Link, NobodyJoinsAGatheringFromTheWrongEndOfATeleport) {
    Stage stage(plain());
    stage.add({}, {.link = WalkLink{.type = LinkType::teleport, .offset = {0, 0, 60}}});
    std::vector<Entity> walkers;
    for (int i = 0; i < 6; ++i) {
        walkers.push_back(stage.add_walker({0, 0, -1.0 - i}, {}));
        walkers.back().walk_to(stage.origin.offset({0, 0, 61}));
    }
    EXPECT_LT(time_to_arrive(stage.world, walkers, 15), 15);
    for (const Entity& walker : walkers) EXPECT_GT(stage.where(walker).z, 55);
}

TEST(Link, ThoseWhoTeleportToOnePlaceGatherRoundIt) {
    Stage stage(plain());
    Site{stage, {0, 0, 4}}.room(8, 0);
    stage.add({0, 0, -3}, {.link = WalkLink{.type = LinkType::teleport, .offset = {0, 0, 6}}});
    std::vector<Entity> walkers;
    walkers.reserve(10);
    for (int i = 0; i < 10; ++i) {
        walkers.push_back(stage.add_walker({i - 4.5, 0, -6}, {}));
        walkers.back().walk_to(stage.origin.offset({0, 0, 3}));
    }
    EXPECT_LT(time_to_arrive(stage.world, walkers, 25), 25);
    for (const Entity& walker : walkers) EXPECT_TRUE(is_about(stage.where(walker), {0, 0, 3}, 2));
}

TEST(Link, ThoseForWhomThereIsNoRoomAtTheTopEndAsBlocked) {
    Stage stage(plain());
    stage.add_block({0, 0, 1}, {2, 6, 2});
    stage.add({0, 0, -0.6}, {.link = WalkLink{.type = LinkType::ladder, .offset = {0, 6, 1.4}}});
    std::vector<Entity> walkers;
    walkers.reserve(12);
    for (int i = 0; i < 12; ++i) {
        walkers.push_back(
            add_person(stage.world, stage.world.place(stage.origin.offset({i - 5.5, 0, -4})), 0.4));
        walkers.back().walk_to(stage.origin.offset({0, 6, 1.2}));
    }
    std::vector<Entity> without_a_turn = walkers;
    for (int second = 0; second < 150; ++second) {
        stage.world.simulate(1);
        std::erase_if(without_a_turn, [&](const Entity& walker) { return stage.where(walker).y > 5; });
    }
    EXPECT_THAT(without_a_turn, testing::IsEmpty());
    for (int look = 0; look < 10; ++look) {
        stage.world.simulate(3);
        EXPECT_EQ(std::ranges::count(walkers, Walking::on_its_way, &Entity::walking), 0) << look;
    }
    EXPECT_GE(std::ranges::count(walkers, WalkState::arrived, &Entity::walk_state), 4);
    EXPECT_GE(std::ranges::count(walkers, WalkState::blocked, &Entity::walk_state), 1);
}

TEST(Link, OneThatCannotBeCrossedEndsAsBlocked) {
    Stage stage(plain());
    Site{stage, {0, 0, 6}}.room(6, 0, 9);
    stage.add({0, 0, 1}, {.link = WalkLink{.offset = {0, 0, 4}}});
    Entity walker = stage.add_walker({0, 0, -3}, {});
    walker.walk_to(stage.origin.offset({0, 0, 7}));
    stage.world.simulate(20);
    for (int second = 0; second < 20; ++second) {
        stage.world.simulate(1);
        EXPECT_EQ(walker.walk_state(), WalkState::blocked) << second;
    }
}

TEST(Areas, ASwampIsCrossedOnlyIfThatIsCheaperAndOffLimitsNever) {
    Stage stage;
    Entity swamp = stage.add({}, {.shape = box({20, 0.05, 4}), .solid = false, .walk_cost = 2});
    const Entity walker = stage.add_walker({0, 0, -10}, {});
    const Place goal = stage.world.place(stage.origin.offset({0, 0, 10}));
    EXPECT_NEAR(walker.path_to(goal).value().length, 20, 0.01);
    swamp.set(&EntityDef::walk_cost, 5.0);
    const Metres round = 2 * std::hypot(10, 8) + 4;
    EXPECT_NEAR(walker.path_to(goal).value().length, round, 0.04 * round);
    swamp.edit([](EntityDef& def) {
        def.walk_cost.reset();
        def.off_limits = true;
    });
    EXPECT_FALSE(walker.path_to(stage.origin.offset({1, 0, 0})));
    EXPECT_NEAR(expect_arrival(stage.world, walker, goal), round, 0.05 * round);
    expect_arrival(stage.world, stage.add_walker({}, {}), stage.world.place(stage.origin.offset({0, 0, -9})));
}

TEST(Areas, ARoadIsWorthADetour) {
    Stage stage;
    stage.add({6, 0, 0}, {.shape = box({2, 0.05, 60}), .walk_cost = 0.3});
    Entity walker = stage.add_walker({0, 0, -25}, {});
    walker.walk_to(stage.origin.offset({0, 0, 25}));
    stage.world.simulate(9);
    EXPECT_NEAR(stage.where(walker).x, 6, 1.01);
    EXPECT_LT(time_to_arrive(stage.world, {walker}, 12), 12);
}

TEST(MovingThings, AWalkerGoesRoundAHeavyCrateAndPushesALightOne) {
    for (const Kilograms mass : {5, 500}) {
        Stage stage;
        const Entity crate = stage.add_body({}, {.shape = box({2, 1.5, 1}), .mass = mass});
        const Entity walker = stage.add_walker({0.1, 0, -5}, {});
        stage.world.simulate(1);
        EXPECT_EQ(walker.path_to(stage.origin.offset({0, 0, 5})).value().length > 10.2, mass > 70);
        expect_arrival(stage.world, walker, stage.world.place(stage.origin.offset({0, 0, 5})));
        EXPECT_EQ(crate.distance_to(stage.origin) < 1e-3, mass > 70);
    }
}

TEST(MovingThings, AWalkerPushesThroughAHingedDoorThatIsHeavierThanItself) {
    Stage stage;
    Site{stage}.room(8, 1.6);
    const Entity door = stage.add_body({0, 0.05, -4}, {.shape = box({1.4, 2, 0.08}), .mass = 90});
    stage.world.join(door, {.type = JointType::hinge, .anchor = Vec3(-0.7, 1, 0), .axis = Vec3(0, 1, 0)});
    Entity walker = stage.add_walker({0.3, 0, -8}, {});
    walker.walk_to(stage.origin.offset({0.3, 0, 0}));
    EXPECT_LT(time_to_arrive(stage.world, {walker}, 8), 8);
}

TEST(MovingThings, AWalkerKeepsGoingWhileItPlansAgain) {
    const auto time_taken = [](bool meddles) {
        Stage stage;
        const Place upstairs = Site{stage}.house(1);
        Entity lamp = stage.add_block({-5, 0, 2}, {0.3, 1, 0.3});
        Entity walker = stage.add_walker({6, 0, 12}, {});
        walker.walk_to(upstairs);
        int steps = 0;
        for (; steps < 2000 && walker.walk_state() != WalkState::arrived; ++steps) {
            if (meddles) lamp.go({0, 0, 0.001});
            stage.world.step();
        }
        return steps;
    };
    EXPECT_LT(time_taken(true), 1.1 * time_taken(false));
}

TEST(MovingThings, AWalkerPlansAgainWhenAGateOpensOrCloses) {
    Stage stage;
    Site{stage}.wall_with_door({}, 60, 2);
    Entity gate = stage.add({}, {.shape = box({2, 3, 0.2}), .body = Body::kinematic});
    Entity walker = stage.add_walker({0, 0, -12}, {});
    walker.walk_to(stage.origin.offset({0, 0, 6}));
    EXPECT_GT(walker.path().length, 60);
    for (const double lift : {6.0, -6.0, 6.0}) {
        gate.set_velocity({0, lift, 0});
        stage.world.simulate(0.5);
        gate.set_velocity({});
        stage.world.simulate(0.3);
        EXPECT_EQ(walker.path().length < 20, lift > 0);
    }
    EXPECT_LT(time_to_arrive(stage.world, {walker}, 7), 7);
}

TEST(MovingThings, AChangeFarAwayLeavesAWalkAsItWas) {
    const auto walk = [](bool meddles) {
        Stage stage;
        const Place upstairs = Site{stage}.house(1);
        Entity lamp = stage.add_block({90, 0, 0}, {1, 1, 1});
        Entity walker = stage.add_walker({6, 0, 8}, {});
        walker.walk_to(upstairs);
        for (int step = 0; step < 400; ++step) {
            if (meddles) lamp.go({0, 0, 0.01});
            stage.world.step();
        }
        return stage.where(walker);
    };
    EXPECT_EQ(walk(true), walk(false));
}

TEST(Errands, APatrolGoesRoundItsStopsAndPauses) {
    Stage stage;
    stage.add_block({3, 0, 0}, {1, 2, 2});
    Entity guard = stage.add_walker({}, {});
    const std::vector<Location> stops{stage.origin.offset({6, 0, 0}), stage.origin.offset({6, 0, 6}),
                                      stage.origin.offset({})};
    std::vector<int> pauses_at(3);
    for (int step = 0; step < 3600; ++step) {
        guard.patrol(stops, 1);
        stage.world.step();
        for (std::size_t i = 0; i < 3; ++i) {
            pauses_at[i] +=
                guard.walk_state() == WalkState::arrived && guard.distance_to(stops[i]) < 0.01 ? 1 : 0;
        }
    }
    EXPECT_THAT(pauses_at, testing::Each(testing::AllOf(testing::Ge(5 * 60), testing::Le(6 * 62))));
    EXPECT_THAT(complaint([&] { guard.patrol({XY{}}); }), HasSubstr("stops"));
}

TEST(Errands, AFollowerKeepsItsDistanceUpstairsAndDown) {
    Stage stage;
    const Place upstairs = Site{stage}.house(1.2);
    Entity leader = stage.add_walker({0, 0, -9}, {});
    Entity dog = stage.add_walker({6, 0, -12}, {});
    dog.follow(leader, 2, 4);
    for (const Place& goal : {leader.place(), upstairs, stage.world.place(stage.origin.offset({9, 0, 9}))}) {
        leader.walk_to(goal);
        EXPECT_LT(time_to_arrive(stage.world, {leader}, 30), 30);
        stage.world.simulate(3);
        EXPECT_EQ(dog.walk_state(), WalkState::arrived);
        EXPECT_LT(glm::length(dog.to_local(leader)), 2.1);
    }
    leader.destroy();
    EXPECT_LT(time_to_arrive(stage.world, {dog}, 3), 3);
}

TEST(Errands, AChaseThatGainsNothingForAMinuteCountsAsBlocked) {
    Stage stage(plain());
    const Entity hare = stage.add_walker({0, 0, 5}, {0, 0, 4});
    Entity hound = stage.add_walker({}, {});
    hound.walk_to(hare);
    stage.world.simulate(50);
    EXPECT_EQ(hound.walk_state(), WalkState::walking);
    stage.world.simulate(15);
    EXPECT_EQ(hound.walk_state(), WalkState::blocked);
    EXPECT_GT(stage.where(hound).z, 190);
}

TEST(Errands, OneWhoFleesKeepsAwayAndSaysWhenItIsCornered) {
    Stage stage;
    Site{stage}.room(6, 1.2);
    Entity hare = stage.add_walker({}, {});
    Entity fox = stage.add_walker({0, 0, 2}, {});
    hare.flee(fox, 8, 5);
    EXPECT_LT(time_to_arrive(stage.world, {hare}, 3), 3);
    EXPECT_GE(hare.distance_to(fox), 8);
    fox.walk_to(hare);
    for (int second = 0; second < 30; ++second) {
        stage.world.simulate(1);
        EXPECT_GT(hare.distance_to(fox), 6);
    }
    Site{stage, {500, 0, 0}}.room(4, 0);
    hare = stage.add_walker({500, 0, 0}, {});
    hare.flee(stage.origin.offset({499, 0, 0}), 8);
    stage.world.simulate(5);
    EXPECT_EQ(hare.walk_state(), WalkState::blocked);
    EXPECT_GT(stage.where(hare).x, 501);
}

TEST(Reach, TheNearestPlaceToAShutRoomIsAgainstItsWall) {
    Stage stage;
    Site{stage}.room(8, 0);
    const Entity walker = stage.add_walker({-12, 0, 3}, {});
    EXPECT_TRUE(is_about(stage.origin.to_local(walker.nearest_reachable(stage.origin.offset({3, 0, 1}))),
                         {4.5, 0, 1}, 0.05));
    EXPECT_TRUE(is_about(stage.origin.to_local(walker.nearest_reachable(stage.origin.offset({9, 7, 1}))),
                         {9, 0, 1}, 1e-3));
}

TEST(Reach, RandomPlacesCoverBothFloorsAndCanAllBeReached) {
    Stage stage;
    const Site site{stage};
    site.house(0);
    const Entity walker = stage.add_walker({}, {});
    int upstairs = 0;
    for (std::uint64_t seed = 0; seed < 30; ++seed) {
        const Place place = walker.random_reachable(30, seed);
        EXPECT_TRUE(walker.path_to(place)) << seed;
        upstairs += place.height > 2.7 ? 1 : 0;
    }
    EXPECT_THAT(upstairs, testing::AllOf(testing::Gt(7), testing::Lt(23)));
    EXPECT_EQ(walker.random_reachable(30, 1).frame.position(),
              walker.random_reachable(30, 1).frame.position());
}

TEST(WalkTo, BothSamplesOpenWhole) {
    for (const char* sample : {"tests/formats/walkers_v1.json", "tests/formats/walkers_save_v1.json"}) {
        World world = load_scene(source_file(sample));
        world.simulate(11 - world.time());
        const Entity guard = world.find("guard");
        EXPECT_TRUE(is_about(guard.to_local(XY{0, 11, 3}), Vec3(0), 0.01)) << sample;
        EXPECT_EQ(guard.get(&EntityDef::drop_height), 0.5);
        EXPECT_LT(glm::length(world.find("dog").to_local(guard)), 2.1);
        EXPECT_GE(world.find("hare").distance_to(guard), 9);
        EXPECT_LT(world.find("sentry").distance_to(XY{-20, 6}), 0.01);
        EXPECT_EQ(world.find("mage").walk_state(), WalkState::arrived);
    }
}

TEST(WalkTo, InAFileIsCheckedAndWarnedOf) {
    const auto scene = [](const std::string& walk) {
        return parse_scene(R"({"surface": {"type": "torus", "width": 90, "depth": 90}, "entities": [
            {"at": {"x": 9}, "shape": {"type": "box", "size": [3, 3, 3]}},
            {"body": "character", "shape": {"type": "cylinder", "radius": 0.4, "height": 1.8}, "walk_to": )" +
                           walk + "}]}");
    };
    EXPECT_THAT(scene_warnings(scene(R"({"at": {"x": 20}})")), testing::IsEmpty());
    EXPECT_THAT(scene_warnings(scene(R"({"at": {"x": 9, "height": 3}})")),
                testing::ElementsAre(HasSubstr("no way")));
    EXPECT_THAT(scene_warnings(scene(R"({"patrol": [{}, {"x": 4}, {"x": 9}]})")),
                testing::Contains(HasSubstr("patrol[1]")));
    EXPECT_THAT(complaint([&] { scene(R"({"patrol": [{}]})"); }), HasSubstr("entities[1].walk_to.patrol"));
    EXPECT_THAT(complaint([&] { scene(R"({"at": {}, "follow": 1, "flee": 2})"); }), HasSubstr("not both"));
    EXPECT_THAT(complaint([&] { scene(R"({"at": {}, "flee": -2})"); }),
                HasSubstr("entities[1].walk_to.flee"));
}

} // namespace
} // namespace antipode::test

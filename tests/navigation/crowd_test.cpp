#include "navigation/levels.hpp"

namespace antipode::test {
namespace {

/// Two ranks face each other through a door, and each is sent to where the other stands.
std::vector<Entity> send_through_door(const Site& site, int count, Metres radius, Metres door = 1.2) {
    site.wall_with_door({}, 24, door);
    for (const double side : {-1.0, 1.0}) {
        site.block({12 * side, 0, 0}, {0.3, 3, 36});
        site.block({0, 0, 18 * side}, {24, 3, 0.3});
    }
    std::vector<Entity> walkers;
    for (int i = 0; i < count; ++i) {
        const int row = i / 20;
        const Vec3 at(1.5 * (i / 2 % 10 - 4.5), 0, (i % 2 == 0 ? 1 : -1) * (5 + 1.5 * row));
        walkers.push_back(add_person(site.stage.world, site.place(at), radius));
        walkers.back().walk_to(site.place({at.x, 0, -at.z}));
    }
    return walkers;
}

TEST(Crowds, AHundredPassADoorFromBothSides) {
    for (const auto& [radius, turn, level] :
         {std::tuple(0.4, 0.0, 0.0), {0.35, 31.0, 0.0}, {0.25, 100.0, 2.0}}) {
        Stage stage(plain());
        const Site site{stage, {0, level, 0}, turn};
        if (level > 0) site.block({0, -level, 0}, {30, level, 40});
        const std::vector<Entity> walkers = send_through_door(site, 100, radius);
        EXPECT_LT(time_to_arrive(stage.world, walkers, 100), 100) << radius;
        for (std::size_t i = 0; i < walkers.size(); ++i) {
            const Metres z = stage.world.surface().displacement(site.place({}), walkers[i].place()).z;
            ASSERT_GT(i % 2 == 0 ? -z : z, 4) << i;
        }
    }
}

TEST(Crowds, OneWhoWasDrivenFromItsPlaceIsNotShutOutByThoseWhoHaveArrived) {
    World world(torus(60, 60));
    for (int i = 0; i < 6; ++i) {
        const Place post = world.place(XY{1.2 * std::cos(i * pi / 3), 1.2 * std::sin(i * pi / 3)});
        add_person(world, post, 0.4).walk_to(post);
    }
    add_person(world, world.place(XY{}), 0.4).walk_to(XY{0, 5});
    world.simulate(0.05);
    const Scratch folder;
    save_scene(world, folder / "ring.json");
    std::string save = contents(folder / "ring.json");
    save.insert(save.find('{', save.rfind(R"("progress")")) + 1, R"("meek": true, )");
    World resumed = parse_scene(save);
    EXPECT_THAT(time_to_arrive(resumed, resumed.entities(), 30),
                testing::AllOf(testing::Gt(5), testing::Lt(30)));
}

class Crowds : public OnSurface {};
INSTANTIATE_TEST_SUITE_P(Every, Crowds, testing::ValuesIn(walkable_surfaces()), name_of);

TEST_P(Crowds, TwoPassInADoorOnASeam) {
    for (const Place& seam : awkward_places()) {
        Stage stage(surface(), seam);
        const Site site{stage};
        site.wall_with_door({}, 9, 1);
        std::vector<Entity> walkers;
        for (const double z : {-4.0, 4.0}) {
            walkers.push_back(add_person(stage.world, site.place({0, 0, z}), 0.4));
            walkers.back().walk_to(site.place({0, 0, -z}));
        }
        EXPECT_LT(time_to_arrive(stage.world, walkers, 6), 5.4);
    }
}

TEST(Crowd, WalkersWhoCrossInTheOpenDoNotTouch) {
    Stage stage;
    std::vector<Entity> walkers;
    for (int i = 0; i < 4; ++i) {
        const Site site{stage, {}, 90.0 * i + 7 * i * i};
        walkers.push_back(add_person(stage.world, site.place({0, 0, -8 - 2.0 * (i % 2)})));
        walkers.back().walk_to(site.place({0, 0, 9}));
    }
    stage.world.simulate(7.5);
    EXPECT_EQ(std::ranges::count_if(stage.world.contacts(),
                                    [](const Contact& contact) { return bool(contact.other); }),
              0);
    EXPECT_EQ(time_to_arrive(stage.world, walkers, 1), 0);
}

TEST(Crowd, AllWhoAreSentToOnePointGatherRoundItAndRest) {
    for (const int count : {20, 150}) {
        Stage stage;
        Dice dice;
        std::vector<Entity> walkers;
        for (int i = 0; i < count; ++i) {
            const int row = i / 10;
            walkers.push_back(stage.add_walker({i % 10 + dice.between(0, 0.2), 0, 12.0 + row}, {}));
            walkers.back().walk_to(stage.origin.place());
        }
        EXPECT_LT(time_to_arrive(stage.world, walkers, 25), 25);
        stage.world.simulate(5);
        for (Entity& walker : walkers) {
            walker.walk_to(stage.origin.place()); // as a game may, in every update
            EXPECT_EQ(walker.walk_state(), WalkState::arrived);
            EXPECT_EQ(walker.velocity(), Vec3(0));
            EXPECT_LT(walker.distance_to(stage.origin), 0.35 * 2.2 * std::sqrt(count));
        }
    }
}

TEST(Crowd, NobodyIsPushedOffANarrowBridge) {
    for (const Metres width : {0.8, 2.0}) {
        Stage stage(plain());
        const Site site{stage, {0, 5, 0}, 20};
        for (const double z : {-10.0, 10.0}) site.block({0, -5, z}, {12, 5, 12});
        site.block({0, -0.2, 0}, {width, 0.2, 8});
        std::vector<Entity> walkers;
        for (int i = 0; i < 16; ++i) {
            const int column = i / 2;
            const Vec3 at(column - 3.5, 0, i % 2 == 0 ? 10 : -10);
            walkers.push_back(add_person(stage.world, site.place(at)));
            walkers.back().walk_to(site.place({at.x, 0, -1.2 * at.z}));
        }
        EXPECT_LT(time_to_arrive(stage.world, walkers, 60), 60) << width;
        for (const Entity& walker : walkers) EXPECT_GT(stage.where(walker).y, 4.9);
    }
}

TEST(Crowd, TwoStreamsShareOneStaircase) {
    for (int trial = 0; trial < 4; ++trial) {
        Stage stage(plain());
        const Site site{stage, {}, 50.0 + 13 * trial};
        site.house(1.2, trial % 2 == 0 ? 0.2 : 0.28);
        std::vector<Entity> walkers;
        for (int i = 0; i < 12; ++i) {
            const int column = i / 2;
            const std::array ends{site.place({column - 3.0, 2.8, -2}), site.place({column - 3.0, 0, -8})};
            walkers.push_back(add_person(stage.world, ends.at(i % 2 == 0 ? 0 : 1)));
            walkers.back().walk_to(ends.at(i % 2 == 0 ? 1 : 0));
        }
        EXPECT_LT(time_to_arrive(stage.world, walkers, 40), 40) << trial;
    }
}

TEST(Crowd, OneWhoHasArrivedInADoorMakesWayAndGoesBack) {
    Stage stage;
    const Site site{stage};
    site.room(8, 1);
    Entity porter = stage.add_walker({0, 0, -6}, {});
    expect_arrival(stage.world, porter, site.place({0, 0, -4}));
    expect_arrival(stage.world, stage.add_walker({1, 0, -9}, {}), site.place({0, 0, 2}));
    stage.world.simulate(4);
    EXPECT_TRUE(is_about(stage.where(porter), {0, 0, -4}, 0.01));
    porter.set_velocity({1, 0, 0});
    stage.world.step();
    EXPECT_EQ(porter.walk_state(), WalkState::idle);
}

TEST(Crowd, OneWhoIsDrivenFarFromItsPostWalksBack) {
    Stage stage(plain());
    for (const double x : {-0.65, 0.65}) stage.add_block({x, 0, 10}, {0.3, 3, 20});
    stage.add_block({0, 0, 20}, {1.6, 3, 0.3});
    Entity outward = stage.add_walker({0, 0, 18.5}, {});
    Entity porter = stage.add_walker({0, 0, -2}, {});
    Entity mark = stage.add({0, 0, 17}, {});
    porter.walk_to(mark);
    EXPECT_LT(time_to_arrive(stage.world, {porter}, 8), 8);
    mark.destroy();
    outward.walk_to(stage.origin.offset({3, 0, -8}));
    stage.world.simulate(30);
    EXPECT_TRUE(is_about(stage.where(outward), {3, 0, -8}, 0.01));
    EXPECT_TRUE(is_about(stage.where(porter), {0, 0, 17}, 0.01));
}

TEST(Crowd, OneWhoCannotGetBackToItsPostSoonSaysThatItIsBlocked) {
    Stage stage(plain());
    for (const double x : {-0.65, 0.65}) stage.add_block({x, 0, 10}, {0.3, 3, 20});
    stage.add_block({0, 0, 20}, {1.6, 3, 0.3});
    Entity porter = stage.add_walker({0, 0, 10}, {});
    Entity visitor = stage.add_walker({0, 0, -2}, {});
    porter.walk_to(stage.origin.offset({0, 0, 10.5}));
    visitor.walk_to(stage.origin.offset({0, 0, 18}));
    stage.world.simulate(25);
    EXPECT_EQ(porter.walk_state(), WalkState::arrived);
    EXPECT_EQ(visitor.walk_state(), WalkState::blocked);
}

TEST(Crowd, ManyWithOneGoalUpstairsShareAPlanAndSoonSetOff) {
    Stage stage(plain());
    const Place upstairs = Site{stage}.house(1.2);
    stage.world.step();
    std::vector<Entity> walkers;
    for (int i = 0; i < 20; ++i) {
        walkers.push_back(stage.add_walker({i - 10.0, 0, -12}, {}));
        walkers.back().walk_to(upstairs);
    }
    stage.world.simulate(1);
    EXPECT_EQ(std::ranges::count(walkers, WalkState::planning, &Entity::walk_state), 0);
    EXPECT_LT(time_to_arrive(stage.world, walkers, 40), 40);
}

TEST(Crowd, AWalkerGoesRoundARowOfBystandersOrSaysThatItIsBlocked) {
    Stage stage;
    for (int i = -4; i <= 4; ++i) stage.add_walker({0.8 * i, 0, -0.1 * i * i}, {});
    Entity walker = stage.add_walker({0, 0, -6}, {});
    walker.walk_to(stage.origin.offset({0, 0, 5}));
    EXPECT_LT(time_to_arrive(stage.world, {walker}, 15), 15);

    const Site site{stage, {0, 0, 20}};
    site.room(8, 1);
    Entity idler = add_person(stage.world, site.place({0, 0, -4}));
    walker.walk_to(site.place({}));
    for (const Seconds wait : {10, 30}) {
        stage.world.simulate(wait);
        EXPECT_EQ(walker.walk_state(), WalkState::blocked);
        EXPECT_EQ(walker.walking(), Walking::no_way);
    }
    idler.destroy();
    EXPECT_LT(time_to_arrive(stage.world, {walker}, 4), 3);
}

TEST(Crowd, ASaveOrACopyResumesEveryWalkExactly) {
    Stage stage(sphere(300), LatLon{40, 20});
    stage.world.simulate(0.1);
    const Site site{stage};
    std::vector<Entity> walkers = send_through_door(site, 30, 0.35);
    const Place upstairs = Site{stage, {30, 0, 0}, 10}.house(1);
    for (int i = 0; i < 4; ++i) {
        stage.add_walker({20.0 + i, 0, 12}, {}).walk_to(upstairs); // some must wait to plan
    }
    stage.add_walker({20, 0, 20}, {}).patrol({site.place({25, 0, 20}), site.place({20, 0, 25})}, 0.7);
    stage.add_walker({3, 0, 3}, {}).follow(walkers[3]);
    stage.add_walker({3, 0, -3}, {}).flee(walkers[4], 4);
    const Scratch folder;
    for (const Seconds wait : {2.0 / 60, 3.0, 4.0}) {
        stage.world.simulate(wait);
        save_scene(stage.world, folder / "save.json");
        World resumed = load_scene(folder / "save.json");
        World copy = stage.world.clone();
        for (World* world : {&stage.world, &resumed, &copy}) world->simulate(4);
        expect_same_course(stage.world, copy, 0);
        expect_same_course(stage.world, resumed, 1e-9);
    }
}

} // namespace
} // namespace antipode::test

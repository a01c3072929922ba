// Orders, areas and gates, on each surface, with a seam or a pole running through the scene.
#include "navigation/levels.hpp"

namespace antipode::test {
namespace {

class AcrossSeams : public OnSurface {};
INSTANTIATE_TEST_SUITE_P(Every, AcrossSeams, testing::ValuesIn(walkable_surfaces()), name_of);

TEST_P(AcrossSeams, APatrolVisitsItsStopsInOrderAndPausesAtEach) {
    for (const Place& seam : awkward_places()) {
        Stage stage(surface(), seam);
        const Site site{stage, {}, 9};
        site.block({}, {3, 2, 1});
        const std::vector<Location> stops{site.place({0, 0, 4}), site.place({5, 0, 0}),
                                          site.place({0, 0, -4})};
        Entity guard = add_person(stage.world, site.place({-1, 0, -4}));
        guard.patrol(stops, 0.5);
        for (std::size_t visit = 0; visit < 6; ++visit) {
            ASSERT_LT(time_to_arrive(stage.world, {guard}, 4), 4) << visit;
            stage.world.simulate(0.3);
            EXPECT_LT(guard.distance_to(stops[visit % 3]), 0.01) << visit;
            stage.world.simulate(0.3);
            EXPECT_EQ(guard.walk_state(), WalkState::walking) << visit;
        }
    }
}

TEST_P(AcrossSeams, AFollowerKeepsItsDistanceUpstairsAndBack) {
    for (const Place& seam : awkward_places()) {
        Stage stage(surface(), seam);
        const Site site{stage, {}, 14};
        const Place upstairs = site.house(1.2);
        Entity leader = add_person(stage.world, site.place({0, 0, -7}));
        Entity dog = add_person(stage.world, site.place({6, 0, 3}));
        dog.follow(leader, 2, 4);
        for (const Place& goal : {leader.place(), upstairs, site.place({-6, 0, 5})}) {
            leader.walk_to(goal);
            EXPECT_LT(time_to_arrive(stage.world, {leader}, 20), 20);
            stage.world.simulate(4);
            EXPECT_EQ(dog.walk_state(), WalkState::arrived);
            EXPECT_LT(glm::length(dog.to_local(leader)), 2.1);
        }
    }
}

TEST_P(AcrossSeams, OneWhoFleesLeavesByTheDoorAndKeepsAway) {
    for (const Place& seam : awkward_places()) {
        Stage stage(surface(), seam);
        const Site site{stage, {0, 0, 1}, 11};
        site.room(6, 1.2);
        Entity hare = add_person(stage.world, site.place({}));
        Entity fox = add_person(stage.world, site.place({0, 0, 2}));
        hare.flee(fox, 8, 5);
        EXPECT_LT(time_to_arrive(stage.world, {hare}, 3), 3);
        EXPECT_GE(hare.distance_to(fox), 8);

        fox.move_to(site.place({0, 0, -13}));
        hare.move_to(site.place({5, 0, -7}));
        fox.walk_to(hare);
        for (int second = 0; second < 4; ++second) {
            stage.world.simulate(1);
            EXPECT_GT(hare.distance_to(fox), 6) << second;
        }
    }
}

TEST_P(AcrossSeams, OneWhoFleesRunsOverTheSeamItself) {
    for (const Place& seam : awkward_places()) {
        Stage stage(surface(), seam);
        Entity hare = stage.add_walker({0, 0, -1}, {});
        const Entity fox = stage.add_walker({0, 0, -3}, {});
        hare.flee(fox, 7, 5);
        EXPECT_LT(time_to_arrive(stage.world, {hare}, 2), 2);
        EXPECT_GE(hare.distance_to(fox), 7);
        EXPECT_GT(stage.where(hare).z, 3);
    }
}

/// Walks until it arrives. Returns how near it came to the middle of the stage.
Metres nearest_pass(Stage& stage, Entity walker, const Place& goal) {
    Metres nearest = INFINITY;
    walker.walk_to(goal);
    for (int step = 0; step < 600 && walker.walk_state() != WalkState::arrived; ++step) {
        stage.world.step();
        nearest = std::min(nearest, walker.distance_to(stage.origin));
    }
    EXPECT_LT(walker.distance_to(goal), 0.01);
    return nearest;
}

TEST_P(AcrossSeams, ASwampIsCrossedOnlyIfThatIsCheaperAndOffLimitsNever) {
    for (const Place& seam : awkward_places()) {
        Stage stage(surface(), seam);
        const Site site{stage, {}, 7};
        const std::array ends{site.place({0, 0, -7}), site.place({0, 0, 7})};
        Entity swamp = site.add({}, {.shape = cylinder(4, 0.05), .solid = false, .walk_cost = 1.1});
        const Entity walker = add_person(stage.world, ends[0]);
        EXPECT_LT(nearest_pass(stage, walker, ends[1]), 1.5);
        swamp.set(&EntityDef::walk_cost, 20.0);
        EXPECT_GT(nearest_pass(stage, walker, ends[0]), 3.8);
        swamp.edit([](EntityDef& def) {
            def.walk_cost.reset();
            def.off_limits = true;
        });
        EXPECT_GT(nearest_pass(stage, walker, ends[1]), 4);
        for (const double z : {-2.0, 2.0}) EXPECT_FALSE(walker.path_to(site.place({0, 0, z})));
    }
}

TEST_P(AcrossSeams, ARoadIsWorthADetour) {
    for (const Place& seam : awkward_places()) {
        Stage stage(surface(), seam);
        const Site site{stage, {}, 7};
        site.add({}, {.shape = box({2, 0.05, 18}), .solid = false, .walk_cost = 0.2});
        const Entity walker = add_person(stage.world, site.place({3.5, 0, -8}));
        EXPECT_LT(nearest_pass(stage, walker, site.place({3.5, 0, 8})), 1.05);
    }
}

TEST_P(AcrossSeams, AWalkerWaitsForAGateOnTheFarSideAndSetsOffWhenItOpens) {
    for (const Place& seam : awkward_places()) {
        Stage stage(surface(), seam);
        const Site site{stage, {0, 0, 3.2}, 6};
        site.room(6, 1.5);
        Entity gate = site.add({0, 0, -3}, {.shape = box({1.5, 3, 0.2}), .body = Body::kinematic});
        Entity walker = add_person(stage.world, site.place({1, 0, -12}));
        walker.walk_to(site.place({}));
        EXPECT_EQ(walker.walk_state(), WalkState::no_way);
        for (const double lift : {6.0, -6.0, 6.0}) {
            gate.set_velocity({0, lift, 0});
            stage.world.simulate(0.5);
            gate.set_velocity({});
            stage.world.simulate(0.7);
            EXPECT_EQ(walker.walk_state(), lift > 0 ? WalkState::walking : WalkState::no_way);
        }
        EXPECT_LT(time_to_arrive(stage.world, {walker}, 5), 5);
        EXPECT_LT(walker.distance_to(site.place({})), 0.01);
    }
}

} // namespace
} // namespace antipode::test

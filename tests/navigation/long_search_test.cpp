// Searches that take many steps, while the world changes round them.
#include "navigation/levels.hpp"

namespace antipode::test {
namespace {

/// A walker who has just been sent upstairs, with a crate that can bar the stairs.
struct SearchInProgress {
    SearchInProgress() {
        stage.world.step();
        walker.walk_to(upstairs);
    }

    Stage stage{plain()};
    Place upstairs = Site{stage}.house(1);
    Entity crate = stage.add({-1, 0, 0}, {.name = "crate", .shape = box({1.4, 2.4, 1.4})});
    Entity walker =
        stage.add({6, 0, 12}, {.name = "walker", .shape = cylinder(0.35, 1.8), .body = Body::character});
};

/// Steps a world, its save and its clone, and expects the walker to be in the same state and place in each.
void expect_exact_resumption(World& world, const std::function<void(World&)>& meddle) {
    const Scratch folder;
    World unsaved = world.clone();
    save_scene(world, folder / "save.json");
    World resumed = load_scene(folder / "save.json");
    for (int step = 0; step < 60; ++step) {
        for (World* each : {&unsaved, &world, &resumed}) {
            meddle(*each);
            each->step();
        }
        const WalkState state = unsaved.find("walker").walk_state();
        ASSERT_EQ(world.find("walker").walk_state(), state) << step;
        ASSERT_EQ(resumed.find("walker").walk_state(), state) << step;
    }
    expect_same_course(world, unsaved, 0);
    expect_same_course(world, resumed, 1e-9);
}

TEST(LongSearch, ASaveResumesItExactlyWhateverHasMovedSinceItBegan) {
    for (const Vec3& moved_to : {Vec3(0, 0, -4), Vec3(3.2, 0, -2.9), Vec3(4.9, 0, -2)}) {
        for (const int steps : {0, 1}) {
            SearchInProgress scene;
            for (int step = 0; step < steps; ++step) scene.stage.world.step();
            scene.crate.move_to(Site{scene.stage}.place(moved_to));
            scene.stage.world.step();
            ASSERT_EQ(scene.walker.walk_state(), WalkState::planning);
            expect_exact_resumption(scene.stage.world, [](World&) {});
        }
    }
}

TEST(LongSearch, ItEndsAsSoonAndResumesExactlyThoughSomethingAlwaysMoves) {
    const auto nudge = [](World& world) { world.find("crate").go({0, 0, 0.001}); };
    const auto steps_to_plan = [&](bool meddles) {
        SearchInProgress scene;
        int steps = 0;
        for (; steps < 100 && scene.walker.walk_state() == WalkState::planning; ++steps) {
            if (meddles) nudge(scene.stage.world);
            scene.stage.world.step();
        }
        EXPECT_EQ(scene.walker.walk_state(), WalkState::walking);
        return steps;
    };
    EXPECT_EQ(steps_to_plan(true), steps_to_plan(false));

    SearchInProgress scene;
    for (int save = 0; save < 4; ++save) expect_exact_resumption(scene.stage.world, nudge);
}

TEST(LongSearch, ASaveHoldsAChangeOfSceneryThatNoStepHasFollowed) {
    SearchInProgress scene;
    scene.walker.walk_to(Site{scene.stage}.place({6, 0, 40}));
    scene.stage.world.simulate(0.5);
    scene.crate.move_to(Site{scene.stage}.place({6, 0, 20}));
    expect_exact_resumption(scene.stage.world, [](World&) {});
}

TEST(LongSearch, ASaveHoldsNoWayAsWell) {
    SearchInProgress scene;
    scene.crate.move_to(Site{scene.stage}.place({0, 0, -4}));
    scene.stage.world.step();
    ASSERT_EQ(scene.walker.walk_state(), WalkState::planning);
    expect_exact_resumption(scene.stage.world, [](World&) {});
    EXPECT_EQ(scene.walker.walk_state(), WalkState::no_way);
}

TEST(LongSearch, AFollowerHasNotArrivedWhileItSeeksALeaderWhoHasGone) {
    SearchInProgress scene;
    World& world = scene.stage.world;
    Entity leader = scene.stage.add_walker({6, 0, 11}, {});
    scene.walker.follow(leader, 2);
    ASSERT_LT(time_to_arrive(world, {scene.walker}, 1), 1);
    leader.move_to(scene.stage.origin.offset({4.9, 0, 2}));
    world.simulate(4);
    leader.move_to(scene.upstairs);
    world.step();
    int steps = 0;
    for (; steps < 1200 && (steps == 0 || scene.walker.walk_state() != WalkState::arrived); ++steps) {
        world.step();
    }
    EXPECT_LT(steps, 1200);
    EXPECT_LT(glm::length(scene.walker.to_local(leader)), 2.1);
}

/// Each whole search takes longer than the leader needs for a flight of stairs.
TEST(LongSearch, APackKeepsUpWithALeaderUpATowerAndResumesExactlyOnTheWay) {
    Stage stage(plain());
    const Place top = Site{stage}.tower(16);
    Entity leader = stage.add_walker({2, 0, -4}, {});
    leader.walk_to(top, 4);
    stage.world.step();
    std::vector<Entity> pack;
    pack.reserve(6);
    for (int i = 0; i < 6; ++i) {
        pack.push_back(stage.add_walker({i - 3.0, 0, -20}, {}));
        pack.back().follow(leader, 1.5);
    }
    pack.back().set(&EntityDef::name, std::string("walker"));
    for (int save = 0; save < 4; ++save) {
        stage.world.simulate(3);
        expect_exact_resumption(stage.world, [](World&) {});
    }
    EXPECT_LT(time_to_arrive(stage.world, pack, 25), 25);
    for (const Entity& hound : pack) EXPECT_LT(glm::length(hound.to_local(leader)), 5);
}

TEST(LongSearch, ALightWalkerDoesNotBorrowAWayThatNeedsAHeavyOne) {
    Stage stage(plain());
    const Place upstairs = Site{stage}.house(1.2);
    stage.add_body({0, 0, -4}, {.shape = box({1, 2, 1}), .mass = 100});
    Entity heavy = stage.add_walker({0, 0, -20}, {});
    heavy.set(&EntityDef::mass, 200.0);
    heavy.walk_to(upstairs, 0.1);
    Entity light = stage.add_walker({1, 0, -20}, {});
    light.walk_to(upstairs);
    EXPECT_EQ(heavy.walk_state(), WalkState::walking);
    EXPECT_EQ(light.walk_state(), WalkState::no_way);
}

} // namespace
} // namespace antipode::test

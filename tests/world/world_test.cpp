#include "support/support.hpp"

#include "world/capture.hpp"

namespace antipode::test {
namespace {

constexpr double not_a_number = std::numeric_limits<double>::quiet_NaN();

TEST(Handles, GoStaleAndStaySoWhenTheirSlotIsUsedAgain) {
    World world(sphere(50));
    Entity parent = world.spawn({.name = "parent"});
    const Entity child = world.spawn({.at = parent.offset({1, 0, 0})});
    parent.destroy();
    const Entity newer = world.spawn({.name = "parent"});
    EXPECT_FALSE(parent);
    EXPECT_FALSE(child);
    EXPECT_THAT(world.entities(), testing::ElementsAre(newer));
    EXPECT_THAT(complaint([&] { child.place(); }), HasSubstr("destroyed"));
    EXPECT_THAT(complaint([&] { world.spawn({.at = parent.offset({})}); }), HasSubstr("destroyed"));
}

TEST(Handles, OutliveTheirWorldAndFitNoOther) {
    std::optional<World> first(sphere(50));
    World second(sphere(50));
    const Entity entity = first->spawn_character();
    second.spawn_character();
    EXPECT_THAT(complaint([&] { second.set_player(entity); }), HasSubstr("another world"));
    first.reset();
    EXPECT_FALSE(entity);
    EXPECT_THAT(complaint([&] { entity.name(); }), HasSubstr("world is gone"));
}

TEST(World, MisuseIsRefusedAndChangesNothing) {
    World world(sphere(50));
    Entity entity = world.spawn({.name = "a", .at = LatLon{1, 2}, .velocity = {0, 0, 1}});
    const Scratch folder;
    save_scene(world, folder / "before.json");
    const std::vector<std::function<void()>> misuses{
        [&] { entity.set_velocity({0, not_a_number, 0}); },
        [&] { entity.turn(not_a_number); },
        [&] { entity.move_to(XY{.x = not_a_number}); },
        [&] { entity.move_to(Place{}); }, // a flat frame
        [&] { entity.move_to(entity.offset({})); },
        [&] { entity.edit([](EntityDef& def) { def.name = "b", def.mass = 0; }); },
        [&] { world.spawn({.name = "a"}); },
        [&] { world.spawn({.name = "\xff"}); },
        [&] { world.spawn({.data = "{"}); },
        [&] { world.simulate(-1); },
        [&] { world.set_camera({.pitch = not_a_number}); },
        [&] { world.draw_line({.from = entity.place(), .step = Vec3(not_a_number)}); },
    };
    for (std::size_t i = 0; i < misuses.size(); ++i) {
        EXPECT_THAT(complaint(misuses[i]), HasSubstr("expected")) << i;
    }
    save_scene(world, folder / "after.json");
    EXPECT_EQ(contents(folder / "after.json"), contents(folder / "before.json"));
}

TEST(World, ANewRadiusKeepsLatitudesSizesAndOffsets) {
    World world(sphere(50));
    const Entity village = world.spawn({.at = LatLon{43, -79, 5, 30}});
    const Entity house = world.spawn({.at = village.offset({3, 0, 5}), .shape = box({4, 3, 4})});
    world.set_surface(sphere(700));
    EXPECT_TRUE(same_place(world.surface(), village.place(), world.surface().place(LatLon{43, -79, 5, 30})));
    EXPECT_LT(glm::distance(world.surface().displacement(village.place(), house.place()), Vec3(3, 0, 5)),
              1e-9);
    EXPECT_EQ(house.def().shape, box({4, 3, 4}));
}

TEST(World, SwitchingToMobiusAMovesEverythingToTheUpperFace) {
    World world(mobius(100, 20, MobiusMode::b));
    const Entity under = world.spawn({.at = XY{.x = 110, .y = 4, .height = 3}});
    ASSERT_TRUE(under.place().flipped);
    world.set_surface(world.surface().with("mode", "A"));
    EXPECT_FALSE(under.place().flipped);
    EXPECT_EQ(under.place().height, 3);
    EXPECT_NEAR(world.surface().xy(under.place()).y, -4, 1e-9);
}

TEST(World, APlaneStaysOverAWalkerAndHeightHasNoFloor) {
    World world(sphere(30));
    const Entity walker = world.spawn({.at = LatLon{20, 0, 0, 70}, .velocity = {0, 0, 5}});
    const Entity plane = world.spawn({.at = LatLon{20, 0, 10'000, 70}, .velocity = {0, 0, 5}});
    const Entity mole = world.spawn({.at = LatLon{20, 0, 0, 70}, .velocity = {0, -1, 5}});
    world.simulate(100.004);
    EXPECT_LT(world.surface().distance(walker.place(), plane.place()), 1e-9);
    EXPECT_TRUE(same_place(world.surface(), mole.place(),
                           world.surface().go(world.place(LatLon{20, 0, 0, 70}), {0, -100.004, 500.02})));
}

class WorldOn : public OnSurface {};
INSTANTIATE_TEST_SUITE_P(Every, WorldOn, testing::ValuesIn(every_surface()), name_of);

TEST_P(WorldOn, ChildrenRideTheirParentThroughSeams) {
    for (const Place& seam : awkward_places()) {
        World world(surface());
        const Entity ship = world.spawn({.at = surface().go(seam, {0, 1, -2}), .velocity = {0, 0, 4}});
        const Entity mast = world.spawn({.at = ship.offset({1, 2, 1}, 30)});
        const Entity flag = world.spawn({.at = mast.offset({0, 1, 1})});
        world.simulate(1);
        const Place expected =
            surface().go(surface().go(surface().go(seam, {0, 1, 2}), {1, 2, 1}).turned(30), {0, 1, 1});
        EXPECT_TRUE(same_place(surface(), flag.place(), expected));
    }
}

TEST_P(WorldOn, DrawingInterpolatesBetweenStepsAcrossASeam) {
    for (const Place& seam : awkward_places()) {
        World world(surface());
        world.spawn({.at = surface().go(seam, {0, 0, -0.5}), .shape = ball(1), .velocity = {0, 0, 60}});
        world.step();
        for (const double blend : {0.0, 0.25, 0.75}) {
            EXPECT_TRUE(same_place(surface(), capture(world, blend, false).drawables.at(0).centre,
                                   surface().go(seam, {0, 1, blend - 0.5})));
        }
    }
}

} // namespace
} // namespace antipode::test

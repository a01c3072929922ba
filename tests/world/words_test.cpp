#include "physics/stage.hpp"

#include "world/capture.hpp"

namespace antipode::test {
namespace {

TEST(Words, TenMetresNorthIsTenMetresNorth) {
    World world(sphere(200));
    const Origin village = world.origin({.lat = 43, .lon = -79, .heading = 123});
    const Entity well = world.spawn({.at = village.toward(north, 10)});
    EXPECT_NEAR(well.lat_lon().lat, 43 + degrees(0.05), 1e-12);
    EXPECT_NEAR(well.lat_lon().lon, -79, 1e-12);
    EXPECT_NEAR(std::remainder(well.heading(), 360), north, 1e-9);
    EXPECT_NEAR(well.compass_bearing_to(village), south, 1e-9);
    EXPECT_NEAR(village.bearing_to(well), -123, 1e-9);
}

TEST(Words, HaveDefinedAnswersAtAPoleAndAnAntipode) {
    World world(sphere(100));
    Entity explorer = world.origin({.lat = 90, .lon = 30, .heading = 70});
    EXPECT_EQ(explorer.bearing_to(explorer), 0);
    EXPECT_EQ(explorer.bearing_to(LatLon{-90, 11}), 0);
    EXPECT_TRUE(is_about(explorer.to_local(LatLon{-90, 11}), Vec3(0, 0, 100 * pi), 1e-9));
    explorer.go(north, 10);
    EXPECT_NEAR(explorer.lat_lon().lon, -150, 1e-9);
}

class Words : public OnSurface {};
INSTANTIATE_TEST_SUITE_P(Every, Words, testing::ValuesIn(walkable_surfaces()), name_of);

TEST_P(Words, UseTheNearestImage) {
    for (const Place& seam : awkward_places()) {
        World world(surface());
        Entity asker = world.origin(surface().go(seam, {0, 0, -0.5}).turned(-40));
        const Entity marker = world.origin(surface().go(seam, {0, 0, 0.5}));
        EXPECT_NEAR(asker.distance_to(marker), 1, 1e-9);
        EXPECT_NEAR(asker.bearing_to(marker), 40, 1e-6);
        asker.go_toward(marker, 0.75);
        EXPECT_NEAR(asker.distance_to(marker), 0.25, 1e-9);
        asker.face(marker);
        asker.go_toward(marker, 99);
        EXPECT_TRUE(same_place(surface(), asker.place(), marker.place()));
    }
}

TEST_P(Words, TheCompassIsTheSameForTheMirrored) {
    World world(surface());
    for (const bool mirrored : {false, true}) {
        Entity walker = world.origin(XY{.heading = 200, .mirrored = mirrored});
        walker.face(north_west);
        EXPECT_NEAR(walker.heading(), north_west, 1e-9);
        walker.go(east, 7);
        EXPECT_NEAR(walker.xy().x, 7, 1e-9);
    }
}

TEST_P(Words, LocalPosesConvertBothWaysAndMoveWithTheirOrigin) {
    World world(surface());
    for (const Place& seam : awkward_places()) {
        Origin town = world.origin(surface().go(seam, {0, 0, -2}));
        const Origin room = world.origin(town.offset({1, 0, 1}, 30));
        Entity lamp = world.spawn({.shape = ball(1)});
        lamp.set_pose(room, {.position = {3, 2, 10}, .yaw = 50, .pitch = 10, .roll = -5});
        EXPECT_TRUE(is_about(room.to_local(room.to_world({3, 2, 10})), Vec3(3, 2, 10), 1e-9));
        town.go({0, 1, 30});
        town.turn(77);
        const Pose pose = lamp.pose_in(room);
        EXPECT_TRUE(is_about(pose.position, Vec3(3, 2, 10), 1e-9));
        EXPECT_TRUE(is_about(Vec3(pose.yaw, pose.pitch, pose.roll), Vec3(50, 10, -5), 1e-8));
        EXPECT_THAT(town.children(), testing::ElementsAre(room));
    }
}

TEST_P(Words, TheCameraKeepsInFrontOfAWall) {
    for (const Place& seam : awkward_places()) {
        Stage stage(surface(), surface().go(seam, {0, 0, 1}));
        stage.world.spawn_player(stage.origin);
        EXPECT_NEAR(stage.origin.to_local(capture(stage.world, 1, true).viewpoint.eye).z, -7, 1e-6);
        stage.add_block({0, 0, -3}, {6, 6, 0.2});
        EXPECT_NEAR(stage.origin.to_local(capture(stage.world, 1, true).viewpoint.eye).z, -2.7, 1e-3);
    }
}

TEST(Words, MisuseOfQueriesAndMeshesIsRefused) {
    Stage stage(sphere(10));
    Entity walker = stage.world.spawn_character();
    const Vec3 broken(std::nan(""));
    EXPECT_THAT(complaint([&] { stage.world.cast_ray(walker, {}, 1); }), HasSubstr("direction"));
    EXPECT_THAT(complaint([&] { stage.world.cast_ray(walker, {0, 0, 1}, 1e9); }), HasSubstr("laps"));
    EXPECT_THAT(complaint([&] { stage.world.sweep(walker, ball(1), broken); }), HasSubstr("step"));
    EXPECT_THAT(complaint([&] { stage.world.neighbours(walker, -1); }), HasSubstr("distance"));
    EXPECT_THAT(complaint([&] { stage.world.find_path(walker, Entity()); }), HasSubstr("living entity"));
    EXPECT_THAT(complaint([&] { walker.walk_to(XY{.x = broken.x}); }), HasSubstr("nan"));
    EXPECT_THAT(complaint([&] { stage.origin.apply_impulse({}); }), HasSubstr("dynamic"));
    EXPECT_THAT(complaint([&] { stage.origin.walk_to(walker); }), HasSubstr("character"));
    EXPECT_THAT(complaint([&] { mesh({.positions = {{}, {}}, .indices = {0, 1, 2}}); }),
                HasSubstr("indices: found 2"));
    EXPECT_THAT(complaint([&] { mesh({.positions = {broken}, .indices = {0, 0, 0}}); }),
                HasSubstr("positions"));
    EXPECT_EQ(walker.walking(), Walking::idle);
}

} // namespace
} // namespace antipode::test

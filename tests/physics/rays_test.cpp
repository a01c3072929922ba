// Rays that go on through what they meet.
#include "physics/stage.hpp"

namespace antipode::test {
namespace {

class LongRays : public OnSurface {};
INSTANTIATE_TEST_SUITE_P(Every, LongRays, testing::ValuesIn(every_surface()), name_of);

TEST_P(LongRays, ListWhatTheyEnterInOrderAndEndAtTheGround) {
    for (const Place& seam : awkward_places()) {
        Stage stage(surface(), surface().go(seam, {0, 0, -3}));
        const Entity far_off = stage.add_block({0, 0, 5}, {1, 3, 1});
        const Entity slope = stage.add({0, 0, 3}, {.shape = ramp(1, 4, 2)});
        const Entity nearby = stage.add_block({0, 0, 1.25}, {1, 3, 0.5});
        stage.add_block({0, 0, 0}, {1, 3, 1}); // it starts in this one
        stage.add({0, 0, 1}, {.shape = box({1, 3, 0.5}), .trigger = true});
        stage.add({0, -3, 9}, {.shape = box({1, 3, 1})}); // under the ground

        const Offset eye = stage.origin.offset({0, 2, 0});
        const Vec3 way = glm::normalize(Vec3(0, -2, 8));
        const std::vector<Hit> hits = stage.world.cast_ray_all(eye, way, 12);
        const std::vector<std::pair<Entity, Metres>> right{
            {nearby, 1}, {slope, 8.0 / 3}, {far_off, 4.5}, {{}, 8}};
        ASSERT_EQ(hits.size(), right.size());
        for (std::size_t i = 0; i < hits.size(); ++i) {
            const auto& [entity, ahead] = right[i];
            EXPECT_EQ(hits[i].entity, entity);
            EXPECT_NEAR(hits[i].distance, ahead / way.z, 1e-4);
            EXPECT_TRUE(is_about(hits[i].point, ahead / way.z * way, 1e-4));
            EXPECT_TRUE(is_about(stage.origin.to_local(hits[i].place), {0, 2 - ahead / 4, ahead}, 1e-4));
        }
        EXPECT_TRUE(is_about(hits[2].normal, {0, 0, -1}, 1e-6));
        EXPECT_EQ(stage.world.cast_ray_all(eye, way, 12, {.intangible = true}).size(), 5U);
        EXPECT_EQ(stage.world.cast_ray_all(eye, way, 12, {.ignore = slope}).size(), 3U);
    }
}

TEST_P(LongRays, AgreeWithOneRayAfterAnother) {
    World world(surface());
    world.set_ground(std::nullopt);
    Dice dice;
    for (int i = 0; i < 15; ++i) {
        const Place at{dice.place(surface()).frame, -1};
        if (world.neighbours(at, 6).empty()) world.spawn({.at = at, .shape = cylinder(2, 2)});
    }
    std::size_t total = 0;
    for (int trial = 0; trial < 100; ++trial) {
        const Place start{dice.place(surface()).frame, 0.5};
        const Metres length = surface().geometry().curvature == Curvature::hyperbolic ? 100 : 300;
        const std::vector<Hit> hits = world.cast_ray_all(start, {0, 0, 1}, length);
        constexpr Metres inside = 0.01;
        Metres gone = 0;
        for (const Hit& hit : hits) {
            const Hit next = world.cast_ray(surface().go(start, {0, 0, gone}), {0, 0, 1}, length).value();
            ASSERT_EQ(next.entity, hit.entity);
            ASSERT_NEAR(gone + next.distance, hit.distance, inside);
            gone = hit.distance + inside;
        }
        EXPECT_FALSE(world.cast_ray(surface().go(start, {0, 0, gone}), {0, 0, 1}, length - gone));
        total += hits.size();
    }
    EXPECT_GE(total, 10U);
}

/// The second solid lies across the end of a quarter of a lap, where a ray's search is cut.
TEST(RaysThatLap, MeetEachSolidOnceALap) {
    for (const Surface& surface : {sphere(50 / pi), torus(100, 100), klein(100, 100)}) {
        for (const Shape& shape : {box({1, 2, 8}), ramp(1, 2, 8)}) {
            for (const Metres face : {10.0, 20.0, 24.9, 24.99999, 25.0, 25.00001}) {
                Stage stage(surface, XY{});
                const bool is_ramp = shape.type() == ShapeType::mesh;
                stage.add({0, 0, is_ramp ? face : face + 4}, {.shape = shape});
                const std::vector<Hit> hits =
                    stage.world.cast_ray_all(stage.origin.offset({0, 1, 0}), {0, 0, 1}, 500 - 1e-9);
                ASSERT_EQ(hits.size(), 5U) << face;
                for (std::size_t lap = 0; lap < hits.size(); ++lap) {
                    EXPECT_NEAR(hits[lap].distance, face + 100 * static_cast<double>(lap), 1e-4);
                }
            }
        }
    }
}

TEST(RaysThatLap, StopAtTheLimitAndRefuseBadArguments) {
    Stage stage(torus(10, 10));
    for (const Metres ahead : {2, 4, 6, 8}) stage.add_block({0, 0, ahead}, {1, 2, 1});
    const Offset eye = stage.origin.offset({0, 1, 0});
    const std::vector<Hit> hits = stage.world.cast_ray_all(eye, {0, 0, 1}, 50'000);
    ASSERT_EQ(hits.size(), World::most_ray_hits);
    EXPECT_TRUE(std::ranges::is_sorted(hits, {}, &Hit::distance));
    EXPECT_NEAR(hits.back().distance, 10.0 * World::most_ray_hits / 4 - 2.5, 1e-4);

    EXPECT_THAT(stage.world.cast_ray_all(eye, {0, 0, 1}, 0), IsEmpty());
    EXPECT_THAT(complaint([&] { stage.world.cast_ray_all(eye, Vec3(0), 1); }), HasSubstr("direction"));
    EXPECT_THAT(complaint([&] { stage.world.cast_ray_all(eye, {0, 0, 1}, 1e9); }), HasSubstr("laps"));
}

} // namespace
} // namespace antipode::test

#include "physics/stage.hpp"

namespace antipode::test {
namespace {

class Seams : public OnSurface {};
INSTANTIATE_TEST_SUITE_P(Every, Seams, testing::ValuesIn(every_surface()), name_of);

/// All that moves crosses z = 0, where the seam is.
void add_commotion(Stage& stage) {
    stage.add_block({0, 0, 0.1}, {3, 0.3, 2});
    stage.add_block({0, 0, 5}, {8, 3, 0.4});
    stage.add({0, 1.5, -0.2}, {.shape = box({1, 0.6, 0.8}), .pitch = 20, .body = Body::dynamic});
    stage.add({0, 3, 0.1}, {.shape = box({0.5, 0.5, 0.5}), .body = Body::dynamic});
    stage.add({0, 5, -3},
              {.shape = ball(0.3), .body = Body::dynamic, .velocity = {0, 0, 5}, .restitution = 0.5});
    stage.add({0, 2.5, -6}, {.shape = ball(0.05), .body = Body::projectile, .velocity = {0, 2, 30}});
    stage.add({0, 1, -4}, {.shape = cylinder(0.4, 0.5), .pitch = 10, .body = Body::dynamic});
    if (stage.world.surface().definition().side_on) return;
    stage.add_walker({1.3, 0, -3}, {0.05, 0, 3});
    stage.add({-3, 2, -0.5},
              {.shape = box({0.7, 0.9, 0.5}),
               .pitch = 30,
               .roll = 15,
               .body = Body::dynamic,
               .velocity = {0.3, 0, 1}},
              20);
}

TEST_P(Seams, OneSceneGivesTheSameLocalResultAnywhere) {
    Stage plain(surface(), XY{.heading = 90});
    add_commotion(plain);
    plain.world.simulate(4);
    for (const Place& seam : awkward_places()) {
        Stage awkward(surface(), seam);
        add_commotion(awkward);
        awkward.world.simulate(4);
        expect_same_course(plain.world, awkward.world, 1e-3);
        EXPECT_EQ(awkward.world.contacts().size(), plain.world.contacts().size());
    }
}

TEST_P(Seams, FiveBoxesStandForAMinute) {
    std::vector<Place> places = awkward_places();
    places.push_back(surface().place(XY{}));
    for (const Place& place : places) {
        Stage stage(surface(), place);
        Entity top;
        for (int level = 0; level < 5; ++level) {
            top = stage.add_crate({0, 1.01 * level, level % 2 == 0 ? 0.03 : -0.03});
        }
        stage.world.simulate(60);
        EXPECT_TRUE(is_about(
            stage.where(top),
            Vec3(0, 4, surface().definition().side_on && place.frame.forward().y > 0.5 ? 0 : 0.03), 2e-3));
        EXPECT_TRUE(top.is_asleep());
    }
}

TEST_P(Seams, SavingMidwayChangesNothingAndRepeatsNoEvent) {
    for (const Seconds midway : {0.5, 1.2, 2.5}) {
        Stage stage(surface(), awkward_places().front());
        add_commotion(stage);
        stage.world.simulate(midway);
        const Scratch folder;
        save_scene(stage.world, folder / "save.json");
        World resumed = load_scene(folder / "save.json", catalogue_with_cylinder());
        stage.world.simulate(3);
        resumed.simulate(3);
        expect_same_course(stage.world, resumed, 1e-3);
        EXPECT_EQ(resumed.contacts().size(), stage.world.contacts().size());
    }
}

TEST_P(Seams, TheSameInputsGiveTheSameBits) {
    std::array<Stage, 2> runs{Stage(surface(), awkward_places().front()),
                              Stage(surface(), awkward_places().front())};
    for (Stage& run : runs) {
        add_commotion(run);
        run.world.simulate(2);
    }
    expect_same_course(runs[0].world, runs[1].world, 0);
}

TEST_P(Seams, BodiesThatStraddleASeamCollideOnce) {
    for (const Place& seam : awkward_places()) {
        Stage stage(surface(), seam);
        const Entity wall = stage.add_block({0, 5, 1}, {4, 4, 6});
        const Entity flier = stage.add({0, 6, -5}, {.shape = cylinder(0.35, 1.8),
                                                    .body = Body::character,
                                                    .velocity = {0, 0, 2},
                                                    .gravity_scale = 0});
        EXPECT_EQ(stage.contacts_between(flier, wall, 3), 1);
        EXPECT_NEAR(stage.where(flier).z, -2.35, 1e-3);

        const EntityDef puck{.shape = ball(0.5),
                             .body = Body::dynamic,
                             .velocity = {0, 0, 2},
                             .friction = 0,
                             .restitution = 1};
        const Entity a = stage.add({0, 0, -2}, puck);
        const Entity b = stage.add({0, 0, 2}, puck, 180);
        EXPECT_EQ(stage.contacts_between(a, b, 1.5), 1);
        EXPECT_TRUE(is_about(a.velocity(), Vec3(0, 0, -2), 1e-3));
        EXPECT_TRUE(is_about(b.velocity(), Vec3(0, 0, -2), 1e-3));
    }
}

TEST_P(Seams, ATriggerReportsEachVisitOnceEvenABullets) {
    for (const Place& seam : awkward_places()) {
        Stage stage(surface(), seam);
        const Entity gate = stage.add({0, 0, 0.2}, {.shape = box({3, 3, 1}), .trigger = true});
        const Entity walker = stage.add_walker({0, 0, -3}, {0, 0, 3});
        stage.world.simulate(1);
        EXPECT_THAT(stage.world.trigger_events(),
                    testing::ElementsAre(testing::FieldsAre(gate, walker, true)));
        EXPECT_THAT(gate.touching(), testing::ElementsAre(walker));
        stage.world.simulate(1);
        EXPECT_THAT(stage.world.trigger_events(),
                    testing::ElementsAre(testing::FieldsAre(gate, walker, false)));

        const Entity bullet =
            stage.add({0, 2.5, -7}, {.shape = ball(0.01), .body = Body::projectile, .velocity = {0, 0, 300}});
        stage.world.simulate(0.1);
        EXPECT_THAT(stage.world.trigger_events(),
                    testing::ElementsAre(testing::FieldsAre(gate, bullet, true),
                                         testing::FieldsAre(gate, bullet, false)));
    }
}

TEST_P(Seams, QueriesAnswerInTheAskersAxes) {
    for (const Place& seam : awkward_places()) {
        Stage stage(surface(), surface().go(seam, {0, 0, -0.5}));
        const World& world = stage.world;
        const Entity pillar =
            stage.add({0, 0, 3}, {.shape = cylinder(1, 4), .velocity = {0, 1, 2}, .layer = 2});
        const Location eye = stage.origin.offset({0, 1, 0});

        const Hit hit = world.cast_ray(eye, {0, 1, 2}, 50).value();
        EXPECT_EQ(hit.entity, pillar);
        EXPECT_NEAR(hit.distance, std::sqrt(5), 1e-6);
        EXPECT_TRUE(is_about(hit.point, Vec3(0, 1, 2), 1e-6));
        EXPECT_TRUE(is_about(hit.normal, Vec3(0, 0, -1), 1e-6));
        EXPECT_TRUE(is_about(stage.origin.to_local(hit.place), Vec3(0, 2, 2), 1e-6));
        EXPECT_FALSE(world.cast_ray(eye, {0, 0, 1}, 1.9));
        EXPECT_FALSE(world.cast_ray(eye, {0, 0, 1}, 9, {.layers = {0, 1}}));
        EXPECT_FALSE(world.cast_ray(eye, {0, 0, 1}, 9, {.ignore = pillar}));
        EXPECT_TRUE(is_about(world.cast_ray(eye, {0, -1, 1}, 9).value().point, Vec3(0, -1, 1), 1e-6));

        EXPECT_NEAR(world.sweep(eye, box({1, 1, 1}), {0, 0, 9}).value().distance, 1.5, 1e-3);
        EXPECT_THAT(world.overlaps(eye, ball(1.9)), IsEmpty());
        EXPECT_EQ(world.overlaps(eye, ball(2.1)).at(0).entity, pillar);

        EXPECT_THAT(world.neighbours(stage.origin, 2.9), IsEmpty());
        const Neighbour near = world.neighbours(stage.origin, 3.1).at(0);
        EXPECT_TRUE(is_about(near.offset, Vec3(0, 0, 3), 1e-9));
        EXPECT_TRUE(is_about(near.velocity, Vec3(0, 1, 2), 1e-9));
        EXPECT_FALSE(near.mirrored);
    }
}

TEST_P(Seams, TheIndexFindsWhatCheckingEverythingWould) {
    World world(surface());
    Dice dice;
    for (int i = 0; i < 150; ++i) {
        world.spawn({.at = dice.place(surface()),
                     .shape = ball(dice.between(0.2, 3)),
                     .velocity = {0, 0, i % 3 * 4}});
    }
    world.simulate(1);
    for (int trial = 0; trial < 20; ++trial) {
        const Place asker = dice.place(surface());
        const Metres reach = dice.between(1, 70);
        const auto within = std::ranges::count_if(
            world.entities(), [&](const Entity& entity) { return entity.distance_to(asker) <= reach; });
        EXPECT_EQ(std::ssize(world.neighbours(asker, reach)), within);
    }
}

TEST_P(Seams, RaysHitWhatTheRendererShows) {
    if (surface().definition().side_on) GTEST_SKIP() << "its view is not along rays";
    World world(surface());
    Dice dice;
    const std::array shapes{box({3, 5, 2}), ball(2), cone(2, 6), cylinder(1.5, 4), ramp(3, 4, 3)};
    for (std::size_t i = 0; i < 15; ++i) {
        world.spawn({.at = dice.place(surface()),
                     .shape = shapes.at(i % shapes.size()),
                     .roll = dice.between(-20, 20)});
    }
    const Place eye = world.place(XY{0, 0, 7, 80});
    world.set_camera({.at = eye, .fov = 20});
    world.set_view({.distance = 1.7 * surface().lap()});
    constexpr Size size{120, 40};
    Offscreen screen;
    screen.draw(world, {.size = size, .views = Views::intrinsic, .pass = Pass::id});

    const std::vector<Entity> entities = world.entities();
    std::vector<std::uint8_t> ids;
    for (int y = 0; y < size.height; ++y) {
        for (int x = 0; x < size.width; ++x) {
            const Vec3 way(Vec2(2 * x + 1 - size.width, size.height - 1 - 2 * y) *
                               (std::tan(radians(10)) / size.height),
                           1);
            const auto hit = world.cast_ray(
                eye, way, world.view().distance * glm::length(way) / glm::length(horizontal(way)));
            const auto id = hit && hit->entity
                                ? 2 + (std::ranges::find(entities, hit->entity) - entities.begin())
                                : static_cast<int>(hit.has_value());
            ids.insert(ids.end(), {static_cast<std::uint8_t>(id), 0, 0, 255});
        }
    }
    EXPECT_GE(id_agreement(screen.image(), Image(size, ids)), 0.99);
}

TEST(Rays, GoRoundAnyNumberOfLaps) {
    Stage stage(sphere(10));
    const Metres lap = stage.world.surface().lap();
    const Entity high = stage.add_block({0, 1000, 5}, {1, 1, 1});
    const Hit hit = stage.world.cast_ray(stage.origin, {0, 1000.5, 1000 * lap + 4.5}, 1e5).value();
    EXPECT_EQ(hit.entity, high);
    EXPECT_NEAR(hit.point.z, 1000 * lap + 4.5, 1e-5);
}

} // namespace
} // namespace antipode::test

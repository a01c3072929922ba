#include "render/airborne.hpp"

namespace antipode::test {
namespace {

/// They stay where they are born.
constexpr ParticlesDef still_motes{
    .type = ParticlesType::sparks, .rate = 30, .lifetime = 5, .area = 0, .speed = 0, .gravity = 0};

class ParticleMotion : public OnSurface {};
INSTANTIATE_TEST_SUITE_P(Every, ParticleMotion, testing::ValuesIn(every_surface()), name_of);

TEST_P(ParticleMotion, ABurstFollowsGeodesicsAcrossSeams) {
    for (const Place& place : awkward_places()) {
        World world(surface());
        const Place start = surface().go(place, {0, 2, -1});
        ParticlesDef def = still_motes;
        def.wind = {3, 0, 12};
        def.gravity = 0.5;
        def.drag = 0;
        world.set_ground(std::nullopt);
        world.burst(start, def, 5);
        world.simulate(2);
        const std::vector<Place> places = airborne(world);
        EXPECT_EQ(places.size(), 5);
        EXPECT_LT(gap_to_nearest(surface(), surface().go(start, {6, -1, 24}), places), 1e-6);
        world.simulate(3.1);
        EXPECT_THAT(capture(world, 1, false).plumes, IsEmpty());
    }
}

TEST_P(ParticleMotion, AMovingEmitterLeavesATrailThatOutlivesIt) {
    for (const Place& place : awkward_places()) {
        World world(surface());
        world.step();
        const Place start = surface().go(place, {0, 2, -4});
        Entity rocket = world.spawn({.at = start, .velocity = {0, 0, 4}, .particles = still_motes});
        const Place first = rocket.place();
        world.simulate(2);
        std::vector<Place> track{first};
        track.reserve(41);
        for (int i = 1; i <= 40; ++i) {
            track.push_back(Constraint(surface()).allowed(surface().go(first, {0, 0, 0.2 * i})));
        }
        rocket.destroy();
        world.simulate(0.5);
        const std::vector<Place> places = airborne(world);
        EXPECT_NEAR(static_cast<double>(places.size()), 60, 1);
        for (const Place& mote : places) EXPECT_LT(gap_to_nearest(surface(), mote, track), 0.11);
        for (const Place& passed : track) EXPECT_LT(gap_to_nearest(surface(), passed, places), 0.3);
        world.simulate(4.6);
        EXPECT_THAT(capture(world, 1, false).plumes, IsEmpty());
    }
}

TEST_P(ParticleMotion, WeatherIsAsThickEverywhereAndStaysPutAsTheViewerMoves) {
    World world(surface());
    world.spawn({.particles = ParticlesDef{.type = ParticlesType::snow, .rate = 0.3, .speed = 1}});
    for (const Place& place : awkward_places()) {
        const Place eye = Constraint(surface()).allowed(surface().go(place, {0, 9, -0.5}));
        world.set_camera({.at = eye});
        std::vector<Place> near = airborne(world);
        const auto is_far = [&](const Place& flake) {
            const Vec3 way = surface().displacement(eye, flake);
            return glm::length(horizontal(way)) > 3 || std::abs(way.y) > 6;
        };
        std::erase_if(near, is_far);
        const double expected = 0.3 * pi * 9 * 12;
        EXPECT_GT(static_cast<double>(near.size()), 0.5 * expected);
        EXPECT_LT(static_cast<double>(near.size()), 1.6 * expected);

        world.set_camera({.at = surface().go(eye, {0.3, 0.5, 2}).turned(70)});
        std::vector<Place> later = airborne(world);
        std::erase_if(later, is_far);
        ASSERT_EQ(later.size(), near.size());
        EXPECT_LT(gap_to_nearest(surface(), near.at(0), later), 1e-6);
    }
}

TEST(ParticleLives, AFireAlreadyBurnsAtTheStartButOneLitLaterDoesNot) {
    World world(sphere(50));
    Entity fire = world.spawn({.at = XY{.height = 1}, .particles = ParticlesDef{}});
    EXPECT_GT(airborne(world).size(), 30);
    fire.set(&EntityDef::particles, std::nullopt);
    world.step();
    fire.set(&EntityDef::particles, ParticlesDef{});
    EXPECT_THAT(airborne(world), IsEmpty());
    world.simulate(1);
    EXPECT_GT(airborne(world).size(), 30);
    expect_same_particles(world, world.clone());
}

TEST(ParticleLives, TheyMoveBetweenStepsAndKeepTheirAgeWhenTheClockIsSet) {
    World world(torus(50, 50));
    ParticlesDef def = still_motes;
    def.wind = {0, 6, 0};
    world.burst(XY{.height = 1}, def, 1);
    world.simulate(1);
    EXPECT_NEAR(airborne(world, 0.5).at(0).height, 7 - 0.05, 1e-9);
    world.set_time(500);
    EXPECT_NEAR(airborne(world).at(0).height, 7, 1e-9);
}

TEST(ParticleLives, ATeleportLeavesNoneOnTheWay) {
    World world(sphere(50));
    Entity torch = world.spawn({.at = XY{.height = 1}, .particles = still_motes});
    const Place from = torch.place();
    world.simulate(1);
    torch.move_to(XY{.x = 30, .height = 1});
    world.simulate(1);
    const std::vector<Place> places = airborne(world);
    for (const Place& mote : places) {
        EXPECT_LT(gap_to_nearest(world.surface(), mote, {from, torch.place()}), 1e-6);
    }
    EXPECT_LT(gap_to_nearest(world.surface(), from, places), 1e-6);
    EXPECT_LT(gap_to_nearest(world.surface(), torch.place(), places), 1e-6);
}

TEST(ParticleLives, TheyEndAtTheTerrain) {
    World world(sphere(30));
    Ground hills;
    hills.noise.emplace();
    world.set_ground(hills);
    world.spawn({.at = XY{.height = 1},
                 .grounded = true,
                 .particles = ParticlesDef{.type = ParticlesType::sparks, .rate = 500, .spread = 180}});
    const std::vector<Place> places = airborne(world);
    EXPECT_GT(places.size(), 100);
    for (const Place& spark : places) EXPECT_GT(spark.height, world.ground_at(spark).place.height - 0.03);
    world.set_ground(std::nullopt);
    EXPECT_GT(airborne(world).size(), places.size() + 100);
}

TEST(ParticleLives, BadInputIsNamed) {
    World world(sphere(50));
    EXPECT_THAT(complaint([&] { world.spawn({.particles = ParticlesDef{.lifetime = 0}}); }),
                HasSubstr("particles.lifetime: found 0"));
    EXPECT_THAT(complaint([&] { world.burst(XY{}, {.spread = 200}); }), HasSubstr("particles.spread"));
    EXPECT_THAT(complaint([&] { world.burst(XY{}, {}, -1); }), HasSubstr("count: found -1"));
    EXPECT_THAT(complaint([&] { world.burst(world.find("nobody"), {}); }), HasSubstr("World::burst"));
    EXPECT_THAT(capture(world, 1, false).plumes, IsEmpty());
}

} // namespace
} // namespace antipode::test

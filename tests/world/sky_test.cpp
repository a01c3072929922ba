#include "support/support.hpp"

namespace antipode::test {
namespace {

Degrees height_by_formula(Degrees latitude, Degrees declination, double hour) {
    return degrees(std::asin(std::sin(radians(latitude)) * std::sin(radians(declination)) +
                             std::cos(radians(latitude)) * std::cos(radians(declination)) *
                                 std::cos(radians(15 * (hour - 12)))));
}

TEST(Sun, OnTheSphereEachPlaceHasItsOwnHourAndSeason) {
    Dice dice;
    World world(sphere(40));
    for (int trial = 0; trial < 500; ++trial) {
        const SkyDef sky{
            .hour = dice.between(0, 24), .day_length = 600, .declination = dice.between(-40, 40)};
        const LatLon at{dice.between(-90, 90), dice.between(-180, 180), dice.between(0, 9),
                        dice.between(0, 360)};
        world.set_sky(sky);
        world.set_time(dice.between(0, 1e5));
        const double hour = sky.hour + world.time() / 25 + at.lon / 15;
        EXPECT_NEAR(std::remainder(world.hour_at(at) - hour, 24), 0, 1e-9);
        EXPECT_NEAR(world.sun_height(at), height_by_formula(at.lat, sky.declination, hour), 1e-6);
    }
    world.set_sky(SkyDef{.hour = 6});
    EXPECT_NEAR(world.sun_height(LatLon{0, 90}), 90, 1e-5);
}

TEST(Sun, ThePoleHasANightThatLastsAllDay) {
    World world(sphere(40));
    world.set_sky(SkyDef{.day_length = 24, .declination = -20});
    for (int hour = 0; hour < 24; ++hour) {
        world.set_time(hour);
        EXPECT_NEAR(world.sun_height(LatLon{90}), -20, 1e-9);
    }
}

TEST(Sun, OtherSurfacesHaveOneHourEverywhere) {
    Dice dice;
    for (const auto& [name, surface] : every_surface()) {
        if (name == "sphere") continue;
        World world(surface);
        world.set_sky(SkyDef{.hour = 15.5, .declination = 10, .latitude = 55});
        const Place place = dice.place(surface);
        EXPECT_NEAR(world.sun_height(place), height_by_formula(55, 10, 15.5), 1e-9) << name;
        EXPECT_EQ(world.hour_at(place), 15.5) << name;
    }
}

TEST(Sun, AGameSetsTheHourWhereItLikes) {
    World world(sphere(40));
    EXPECT_EQ(world.hour_at(XY{}), 12);
    world.set_sky(SkyDef{.day_length = 100});
    world.set_time(77);
    world.set_hour_at(LatLon{20, -130}, 3.25);
    EXPECT_NEAR(world.hour_at(LatLon{-60, -130}), 3.25, 1e-9);
    EXPECT_THAT(complaint([&] { world.set_hour_at(XY{}, 25); }), HasSubstr("hour"));
    EXPECT_THAT(complaint([&] { world.set_sky(SkyDef{.day_length = 0}); }), HasSubstr("sky.day_length"));
    EXPECT_EQ(world.sky()->day_length, 100);
}

TEST(Lamps, AreWarnedOfIfBuriedAndSoAreFiresButNotWeather) {
    World world(sphere(40));
    world.set_ground(Ground{.noise = Noise{}, .height_range = {5, 9}});
    world.spawn({.at = XY{0, 0, 3}, .grounded = true, .light = LightDef{}});
    world.spawn({.particles = ParticlesDef{.type = ParticlesType::rain}});
    EXPECT_THAT(scene_warnings(world), IsEmpty());
    world.spawn({.at = XY{0, 0, 3}, .light = LightDef{}});
    world.spawn({.particles = ParticlesDef{}});
    EXPECT_THAT(scene_warnings(world), testing::ElementsAre(HasSubstr("buried"), HasSubstr("buried")));
}

TEST(Sun, TheSampleOpensWholeAndSoDoItsSaveAndItsClone) {
    const World world = load_scene(source_file("tests/formats/sky_v1.json"));
    const Scratch folder;
    save_scene(world, folder / "save.json");
    const World saved = load_scene(folder / "save.json");
    const World cloned = world.clone();
    for (const World* each : {&world, &saved, &cloned}) {
        EXPECT_EQ(each->sky(), (SkyDef{18.5, 600, 10, -30, rgb(0x010203), rgb(0x040506), rgb(0x070809),
                                       rgb(0x0a0b0c), rgb(0x0d0e0f), 0.5, 2, 3, 1.5, 0.25, 0.75, 80}));
        EXPECT_EQ(each->find("lamp").def().light,
                  (LightDef{.color = rgb(0xffd9a0), .intensity = 5, .range = 20}));
        EXPECT_EQ(each->find("spot").def().light, (LightDef{.cone = 25, .softness = 0.5}));
    }
    EXPECT_THAT(scene_warnings(world), IsEmpty());
}

} // namespace
} // namespace antipode::test

#include "render/light_meter.hpp"

namespace antipode::test {
namespace {

/// From a lamp of intensity 1 at height h, along geodesics that run these lengths.
double lamp_by_formula(const Geometry& geometry, const std::vector<Metres>& runs, Metres h, Metres range) {
    double light = 0;
    for (const Metres s : runs) {
        const double angle = s / geometry.scale;
        double spread = 1;
        if (geometry.curvature == Curvature::spherical) spread = std::abs(std::sin(angle)) / angle;
        if (geometry.curvature == Curvature::hyperbolic) spread = std::sinh(angle) / angle;
        const Metres d = std::hypot(s, h);
        light += h / d / (d * d * spread) * std::pow(std::max(1 - std::pow(d / range, 8), 0.0), 2);
    }
    return light;
}

void expect_the_formula(const Surface& surface, Metres range, const std::vector<Metres>& distances,
                        const std::function<std::vector<Metres>(Metres)>& runs_to) {
    LightMeter meter(surface);
    constexpr Metres height = 1.5;
    Entity lamp = meter.stage.add({0, height, 0}, {});
    for (const Metres s : distances) {
        const double unit = lamp_by_formula(surface.geometry(), runs_to(s), height, range);
        lamp.set(&EntityDef::light, LightDef{.intensity = 0.6 / unit, .range = range});
        EXPECT_NEAR(meter.at(meter.stage.origin.offset({s, 0, 0})) / 0.6, 1, 0.02)
            << surface.type().name << " at " << s;
    }
}

TEST(Lamps, LightTheGroundByTheFormulaOnEachCurvature) {
    const auto directly = [](Metres s) { return std::vector{s}; };
    expect_the_formula(plain(), 30, {0.5, 3, 12, 22}, directly);
    expect_the_formula(sphere(20), 19, {0.5, 3, 12, 15}, directly);
    expect_the_formula(sphere(6.371e6), 19, {0.5, 12}, directly);
    expect_the_formula(genus2(20), 19, {0.5, 3, 12, 15}, directly);
    expect_the_formula(genus2(20), 35, {3, 24}, directly);
}

TEST(Lamps, ReachByEveryGeodesicInRangeAndSoLightTheirAntipode) {
    expect_the_formula(sphere(5), 60, {1, 8, 14, 15.2},
                       [](Metres s) { return std::vector{s, 10 * pi - s, 10 * pi + s, 20 * pi - s}; });
    for (const Surface& surface : {torus(10, 400), klein(10, 400)}) {
        expect_the_formula(surface, 18, {1, 4.9, 7},
                           [](Metres s) { return std::vector{s, 10 - s, 10 + s, 20 - s}; });
    }
    LightMeter meter(sphere(5));
    meter.stage.add({0, 3, 0}, {.light = LightDef{.intensity = 8, .range = 40}});
    EXPECT_GT(meter.at(LatLon{0, 180}), 4 * meter.at(LatLon{0, 120}));
}

TEST(Lamps, ASpotLightsOnlyItsCone) {
    LightMeter meter(plain());

    meter.stage.add({0, 4, 0}, {.pitch = -45, .light = LightDef{.intensity = 20, .cone = 20}}, 90);
    EXPECT_NEAR(meter.at(XY{4, 0}), 20 * lamp_by_formula({}, {4}, 4, 15), 0.01);
    EXPECT_LT(meter.at(XY{4, 2.5}), 0.001);
    EXPECT_LT(meter.at(XY{-4, 0}), 0.001);
}

TEST(Lamps, HundredsAddUpAndTheirFarImagesPutNoneOut) {
    LightMeter meter(torus(100, 100));
    std::vector<Metres> runs;
    runs.reserve(400);
    for (int i = 0; i < 400; ++i) {
        const glm::ivec2 cell(i % 20 - 10, i / 20 - 10);
        meter.stage.add(with_height(5.0 * Vec2(cell), 2), {.light = LightDef{.range = 10}});
        runs.push_back(glm::distance(5.0 * Vec2(cell), {2, 1}));
    }
    for (const Metres back : {1, 8}) {
        EXPECT_NEAR(meter.at(XY{2, 1}, back) / (4 * lamp_by_formula({}, runs, 2, 10)), 1, 0.02);
    }
}

TEST(Sunlight, EachPointOfTheGroundHasTheSunOfItsOwnPlace) {
    LightMeter meter(
        sphere(10),
        {.hour = 12, .dusk_color = Color(), .sun_color = Color(), .ambient = 0, .moonlight = 0, .clouds = 0});
    for (const LatLon at : {LatLon{0, 50}, LatLon{-60, 20}, LatLon{30, -70}}) {
        for (const Metres back : {1, 9}) { // from 9 m the eye has another hour
            EXPECT_NEAR(meter.at(at, back), std::sin(radians(meter.stage.world.sun_height(at))), 0.015);
        }
    }
    EXPECT_LT(meter.at(LatLon{0, 120}), 0.001);
}

TEST(Sunlight, AShadowFallsAwayFromTheSunAndIsAsLongAsItsHeightSays) {
    LightMeter meter(sphere(3000),
                     {.hour = 8, .dusk_color = Color(), .sun_color = Color(), .ambient = 0, .clouds = 0});
    meter.stage.add_block({}, {0.2, 3, 2}); // the sun is 30 degrees up, in the east
    const auto lit = [&](Metres east) { return meter.at(XY{east, 0}, 0.5, Quality::high) / 0.5; };
    EXPECT_LT(lit(-2), 0.02);
    EXPECT_LT(lit(-4.9), 0.02);
    EXPECT_NEAR(lit(-5.7), 1, 0.03);
    EXPECT_NEAR(lit(2), 1, 0.03);
}

TEST(Sunlight, AShadowsEdgeHoldsStillAsTheEyeMoves) {
    LightMeter meter(sphere(3000),
                     {.hour = 8, .dusk_color = Color(), .sun_color = Color(), .ambient = 0, .clouds = 0});
    meter.stage.add_block({}, {0.2, 3, 2});
    const double edge = meter.at(XY{-2, 1}, 0.5, Quality::high);
    EXPECT_NEAR(edge, 0.25, 0.2); // half in the shadow
    for (const Metres back : {0.52, 0.54, 0.57, 0.9}) {
        EXPECT_NEAR(meter.at(XY{-2, 1}, back, Quality::high), edge, 0.015);
    }
}

TEST(Sunlight, TheGlobeShowsDayOnOneSideAndNightOnTheOther) {
    World world(sphere(100));
    world.set_sky(SkyDef{.hour = 6});
    world.set_camera({.at = world.place(LatLon{})});
    const Image globe = picture_of(world, {{100, 100}, Views::extrinsic});
    EXPECT_GT(globe.grey(78, 50), 2.5 * globe.grey(22, 50)); // east is to the right
}

TEST(Water, HasMovingWavesAboveAndTintsAllFromBelow) {
    World world(sphere(300));
    world.set_sky(SkyDef{.hour = 9, .clouds = 0});
    world.set_ground(Ground{.noise = Noise{}, .height_range = {0, 1}, .water = Water{8, rgb(0x00a060)}});
    world.spawn({.at = XY{0, 14, 1}, .shape = box({4, 6, 4}), .color = rgb(0xff0000)});
    const RenderOptions options{{96, 64}, Views::intrinsic};
    world.set_camera({.at = world.place(XY{0, 0, 10}), .pitch = -15});
    const Image calm = picture_of(world, options);
    world.set_time(1);
    EXPECT_LT(share_alike(calm, picture_of(world, options), 2), 0.9);

    world.set_camera({.at = world.place(XY{0, 0, 4})});
    const Image below = picture_of(world, options);
    EXPECT_GT(below.pixel(48, 32).g, 70); // the red box
    EXPECT_GT(below.pixel(4, 4).g, 1.5 * below.pixel(4, 4).r);
}

TEST(Glow, SpreadsRoundWhatIsEmissiveAndNotRoundWhatIsOnlyBright) {
    const auto beside = [](const MaterialDef& material, Renderer renderer) {
        Stage stage(plain());
        stage.world.set_sky(pitch_dark);
        stage.world.set_camera({.at = stage.world.place(XY{0, -8, 1})});
        stage.add({}, {.shape = ball(1), .material = material});
        return picture_of(stage.world, {{128, 128}, Views::intrinsic, renderer}).pixel(84, 66).r;
    };
    for (const Renderer renderer : {Renderer::raster, Renderer::raymarch}) {
        EXPECT_GT(beside({.emissive = rgb(0xff8000), .emissive_strength = 4}, renderer), 30);
        EXPECT_LT(beside({.unlit = true}, renderer), 3);
    }
}

using Night = OnSurface;
INSTANTIATE_TEST_SUITE_P(Surfaces, Night, testing::ValuesIn(walkable_surfaces()), name_of);

TEST_P(Night, LooksTheSameFromEitherSideOfASeamAndInBothRenderersAndChangesNoId) {
    const Place seam = awkward_places().back();
    Stage stage(surface(), seam);
    World& world = stage.world;
    world.set_view({.distance = 40});
    for (const Vec3& at : {Vec3(-2, 0, 5), Vec3(1.5, 0, 8)}) stage.add(at, {.shape = box({1, 2, 1})}, 30);
    stage.add({0.5, 2, 3}, {.light = LightDef{.color = rgb(0xffc080)}});
    stage.add({1, 3, -2},
              {.pitch = -25, .light = LightDef{.color = rgb(0x80c0ff), .intensity = 30, .cone = 30}}, -15);
    Offscreen screen;
    const auto from = [&](Metres ahead, Renderer renderer = Renderer::raster, Pass pass = Pass::color,
                          Quality quality = Quality::low) {
        world.set_camera({.at = world.place(stage.origin.offset({0, 1.7, ahead})), .pitch = -10});
        screen.draw(world, {{96, 64}, Views::intrinsic, renderer, quality, pass});
        return screen.image();
    };
    const Image ids = from(0, Renderer::raster, Pass::id);
    world.set_sky(SkyDef{});
    world.set_hour_at(seam, 19.5);
    const Image before = from(-1e-4);
    EXPECT_GT(before.grey(48, 60), 2 * before.grey(4, 2));
    EXPECT_GT(share_alike(before, from(1e-4), 4), 0.99);
    EXPECT_GT(share_alike(from(0, Renderer::raster, Pass::color, Quality::high),
                          from(0, Renderer::raymarch, Pass::color, Quality::high), 8),
              0.97);
    EXPECT_EQ(share_alike(ids, from(0, Renderer::raster, Pass::id), 0), 1);
}

} // namespace
} // namespace antipode::test

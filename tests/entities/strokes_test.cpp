#include "support/support.hpp"

#include "world/state.hpp"

namespace antipode::test {
namespace {

Metres sculpted_height(const World& world, const Place& place) {
    const Place home = world.surface().wrap(place);
    return state_of(world).store.terrain()->height(home.frame.position());
}

Color paint_at(const World& world, const Location& location) {
    const Terrain& terrain = *state_of(world).store.terrain();
    const Vec2 at = terrain.relief()->map().map_point(world.place(location).frame.position());
    const Size size = terrain.paint()->size();
    const glm::ivec2 node(at * Vec2(size.width - 1, size.height - 1) + 0.5);
    return terrain.paint()->pixel(node.x, node.y);
}

class Strokes : public OnSurface {};
INSTANTIATE_TEST_SUITE_P(, Strokes, testing::ValuesIn(walkable_surfaces()), name_of);

TEST_P(Strokes, MakeTheSameHillAtAPoleAndAcrossASeam) {
    const Metres radius = surface().lap() / 16;
    std::vector<Place> centres = awkward_places();
    centres.push_back(surface().place(XY{1, 2}));
    for (const Place& centre : centres) {
        World world(surface());
        const Place near = surface().go(centre, {0, 0, -radius / 4});
        world.set_ground(Ground{.strokes = {{.points = {near}, .radius = radius, .height = 2},
                                            {GroundStrokeType::paint, {near}, radius, 0, 1, rgb(0x2040c0)}}});
        for (int sample = 0; sample < 48; ++sample) {
            const double share = 0.025 * sample;
            const Place place = surface().go(near.turned(137.5 * sample), {0, 0, share * radius});
            EXPECT_NEAR(sculpted_height(world, place), 2 * std::pow(std::max(1 - share * share, 0.0), 2),
                        0.02)
                << share;
            if (share > 0.5) continue;
            EXPECT_EQ(paint_at(world, place), rgb(0x2040c0));
        }
    }
}

TEST_P(Strokes, GoOnFromEarlierOnesExactlyAndLeaveNoStepAtASeam) {
    Ground ground{.noise = Noise{.wavelength = surface().lap() / 12, .octaves = 2}, .height_range = {2, 6}};
    World stepwise(surface());
    const Metres radius = surface().lap() / 20;
    for (const Place& centre : awkward_places()) {
        for (const auto type : {GroundStrokeType::smooth, GroundStrokeType::level, GroundStrokeType::lower}) {
            ground.strokes.push_back({type, {surface().go(centre, {0.5, 0, -1})}, radius, 3, 0.3});
        }
        if (ground.strokes.size() == 3) stepwise.set_ground(ground);
        ground.strokes.back().points.push_back(surface().go(centre, {0, 0, 1}));
    }
    stepwise.set_ground(ground);
    World at_once(surface());
    at_once.set_ground(ground);
    EXPECT_TRUE(state_of(stepwise).store.terrain()->relief()->nodes() ==
                state_of(at_once).store.terrain()->relief()->nodes());
    for (const Place& centre : awkward_places()) {
        EXPECT_NEAR(sculpted_height(at_once, surface().go(centre, {0.3, 0, 1e-4})),
                    sculpted_height(at_once, surface().go(centre, {0.3, 0, -1e-4})), 0.02);
    }
}

TEST(Sculpting, SmoothingWearsABumpAwayAndKeepsASlope) {
    World world(torus(100, 100));
    const std::vector middle{world.place(XY{})};
    Ground ground{.strokes = {{.points = {world.place(XY{23, 0})}, .radius = 40, .height = 10}}};
    world.set_ground(ground);
    const GroundSpot slope = world.ground_at(XY{});
    ground.strokes.push_back({.points = middle, .radius = 1.5, .height = 2});
    world.set_ground(ground);
    EXPECT_NEAR(world.ground_at(XY{}).place.height, slope.place.height + 2, 1e-3);
    ground.strokes.push_back({GroundStrokeType::smooth, std::vector(8, middle[0]), 5});
    world.set_ground(ground);
    EXPECT_NEAR(world.ground_at(XY{}).place.height, slope.place.height, 0.1); // the slope bulges a little
    EXPECT_NEAR(world.ground_at(XY{}).slope.x, slope.slope.x, 0.02);
}

TEST(Sculpting, WhatStandsThereRisesAndAWalkerClimbsIt) {
    World world(sphere(40));
    const Entity post = world.spawn({.at = XY{0, 12}, .grounded = true});
    Entity walker = world.spawn_character(XY{});
    world.set_ground(Ground{.strokes = {{.points = {post.place()}, .radius = 10, .height = 3}}});
    EXPECT_NEAR(post.place().height, 3, 0.01);
    walker.walk_to(post);
    world.simulate(8);
    EXPECT_NEAR(walker.place().height, 3, 0.1);
}

TEST(Sculpting, PaintShowsInEveryViewAndRenderer) {
    World world(sphere(40));
    world.set_ground(
        Ground{.strokes = {{GroundStrokeType::paint, {world.place(XY{})}, 12, 0, 1, rgb(0xff2020)}}});
    world.set_camera({.at = world.place(XY{0, -3, 6}), .pitch = -60});
    Offscreen screen;
    for (const RenderOptions& options :
         {RenderOptions{.size = {64, 64}, .views = Views::intrinsic, .quality = Quality::low},
          {.size = {64, 64}, .views = Views::intrinsic, .renderer = Renderer::raymarch},
          {.size = {200, 200}, .views = Views::extrinsic, .quality = Quality::low}}) {
        screen.draw(world, options);
        int red = 0;
        const Image picture = screen.image();
        for (int i = 0; i < options.size.width * options.size.height; ++i) {
            const Color color = picture.pixel(i % options.size.width, i / options.size.width);
            red += color.r > 2 * color.g + 40 ? 1 : 0;
        }
        EXPECT_GT(red, 400);
    }
}

TEST(Sculpting, TheSampleOpensAndSurvivesASave) {
    const Scratch folder;
    save_scene(load_scene(source_file("tests/formats/strokes_v1.json")), folder / "a.json");
    for (const fs::path& file : {source_file("tests/formats/strokes_v1.json"), folder / "a.json"}) {
        const World world = load_scene(file);
        EXPECT_NEAR(world.ground_at(LatLon{}).place.height, 4, 1e-4);
        EXPECT_NEAR(world.ground_at(LatLon{90}).place.height, -1.5, 1e-4);
        EXPECT_NEAR(world.ground_at(LatLon{1, 179}).place.height, 5, 1e-4);
        EXPECT_EQ(paint_at(world, LatLon{}), rgb(0xc03020));
        EXPECT_EQ(paint_at(world, LatLon{0, 90}), rgb(0));
        EXPECT_EQ(world.ground()->strokes.size(), 6U);
    }
}

TEST(Sculpting, TooMuchIsRefusedAtOnce) {
    World world(sphere(40));
    const auto answer = [&](std::size_t points, Metres radius) {
        const GroundStrokeDef stroke{.points = std::vector(points, world.place(XY{})), .radius = radius};
        return complaint([&] { world.set_ground(Ground{.strokes = {stroke, stroke}}); });
    };
    EXPECT_THAT(answer(50'001, 1), HasSubstr("ground.strokes: found 100002 points; expected at most 100000"));
    EXPECT_THAT(answer(5000, 200), HasSubstr("with fewer points or a smaller radius"));
    EXPECT_THAT(answer(1, 0), HasSubstr("ground.strokes[0].radius"));
    EXPECT_TRUE(world.ground()->strokes.empty());
}

} // namespace
} // namespace antipode::test

#include "support/support.hpp"

#include <set>

namespace antipode::test {
namespace {

constexpr Size small{240, 160};

class Rendering : public testing::Test {
protected:
    Image draw(const World& world, RenderOptions options) {
        options.size = small;
        report = screen.draw(world, options);
        return screen.image();
    }

    Image inside(const World& world, Pass pass = Pass::id, Renderer renderer = Renderer::raster) {
        return draw(world, {.views = Views::intrinsic, .renderer = renderer, .pass = pass});
    }

    Image outside(const World& world, Pass pass = Pass::id) {
        return draw(world, {.views = Views::extrinsic, .pass = pass});
    }

    Offscreen screen;
    FrameReport report;
};

/// The most pixels of one id in any row.
int widest_run(const Image& ids, int id) {
    int widest = 0;
    for (int y = 0; y < ids.size().height; ++y) {
        int count = 0;
        for (int x = 0; x < ids.size().width; ++x) count += id_at(ids, x, y) == id ? 1 : 0;
        widest = std::max(widest, count);
    }
    return widest;
}

Image red_then_blue() {
    std::vector<std::uint8_t> rgba;
    for (int x = 0; x < 16; ++x) {
        rgba.insert(rgba.end(), {x < 8 ? std::uint8_t{255} : std::uint8_t{0}, 0,
                                 x < 8 ? std::uint8_t{0} : std::uint8_t{255}, 255});
    }
    return {{16, 1}, rgba};
}

bool is_red_on_the_left(const Image& picture) {
    const Color left = picture.pixel(small.width / 2 - 6, small.height / 2);
    const Color right = picture.pixel(small.width / 2 + 6, small.height / 2);
    EXPECT_NE(left.r > left.b, right.r > right.b) << "the card is not in view";
    return left.r > left.b;
}

TEST_F(Rendering, TheHorizonIsStraightAtEveryRadius) {
    for (const Metres radius : {10.0, 1000.0, 6'371'000.0}) {
        World world(sphere(radius));
        world.set_view({.distance = 5000});
        const Image ids = inside(world);
        for (int x = 0; x < small.width; ++x) {
            ASSERT_EQ(id_at(ids, x, small.height / 2 - 1), 0);
            ASSERT_EQ(id_at(ids, x, small.height / 2), 1);
        }
    }
}

TEST_F(Rendering, TheAntipodeIsARingWithExactOpticsOnly) {
    World world(sphere(20));
    world.spawn({.at = LatLon{.lon = 180}, .shape = box({2, 8, 2})});
    world.spawn({.at = LatLon{.lat = 70, .lon = 180, .height = 12}, .shape = box({4, 2, 4})});
    const Image exact = inside(world);
    EXPECT_EQ(widest_run(exact, 2), small.width);
    world.set_view({.distance = world.view().distance, .optics = Optics::flat});
    const Image flat = inside(world);
    EXPECT_LT(widest_run(flat, 2), 10);
    EXPECT_GT(widest_run(flat, 3), 0);
    EXPECT_LT(widest_run(flat, 3), widest_run(exact, 3));
    EXPECT_GE(id_agreement(flat, inside(world, Pass::id, Renderer::raymarch)), 0.99);
}

TEST_F(Rendering, ShowsTenLapsOfImages) {
    World world(sphere(10));
    world.set_view({.distance = 10 * world.surface().lap()});
    world.spawn({.at = LatLon{.lat = 90, .height = 3}, .shape = box({1, 1, 1})});
    inside(world);
    EXPECT_EQ(report.images, 10U);
    world.entities()[0].edit([](EntityDef& def) { def.repeats = false; });
    inside(world);
    EXPECT_EQ(report.images, 1U);
}

TEST_F(Rendering, TexturesReadBackwardExactlyWhenTheImageIsMirrored) {
    const auto card_reads_forward = [&](const Surface& surface, const XY& card, const XY& eye,
                                        Renderer renderer) {
        World world(surface);
        world.spawn({.at = card, .shape = box({6, 4, 6}), .texture = red_then_blue()});
        world.set_camera({.at = surface.place(eye), .fov = 30});
        return is_red_on_the_left(inside(world, Pass::color, renderer));
    };
    for (const Renderer renderer : {Renderer::raster, Renderer::raymarch}) {
        EXPECT_TRUE(card_reads_forward(klein(60, 60), {.x = 20}, {0, 0, 2, 90}, renderer));
        EXPECT_FALSE(card_reads_forward(klein(60, 60), {.x = -20}, {0, 0, 2, 90}, renderer));
        EXPECT_FALSE(card_reads_forward(klein(60, 60), {.x = 20, .mirrored = true}, {0, 0, 2, 90}, renderer));
        EXPECT_FALSE(card_reads_forward(klein(60, 60), {.x = 20}, {0, 0, 2, 90, true}, renderer));
        EXPECT_TRUE(
            card_reads_forward(klein(60, 60), {.x = 20, .mirrored = true}, {0, 0, 2, 90, true}, renderer));
        EXPECT_TRUE(card_reads_forward(sphere(20), {.y = 30}, {0, 0, 2, 0}, renderer));
        EXPECT_FALSE(
            card_reads_forward(sphere(20), {.y = 30}, {0, 0, 2, 180}, renderer)); // the long way round
    }
}

TEST_F(Rendering, BothRenderersShadeAlike) {
    for (const auto& [name, surface] : walkable_surfaces()) {
        World world(surface);
        world.set_view({.distance = 1.2 * surface.lap()});
        world.set_camera({.at = surface.place(XY{0, 0, 4, 70, true})});
        Dice dice;
        for (int i = 0; i < 24; ++i) {
            const std::array shapes{box({3, 5, 2}), ball(2.5), cone(2, 6), cylinder(1.5, 4)};
            const Place at = dice.place(surface);
            if (surface.distance(at, world.place(XY{})) < 5) continue; // it would hold the camera
            world.spawn({.at = at,
                         .shape = shapes.at(static_cast<std::size_t>(i) % 4),
                         .color = rgb(0xe08040),
                         .pitch = dice.between(-30, 30)});
        }
        EXPECT_GT(share_alike(inside(world, Pass::color), inside(world, Pass::color, Renderer::raymarch), 16),
                  0.97)
            << name;
        EXPECT_GE(id_agreement(inside(world), inside(world, Pass::id, Renderer::raymarch)), 0.99) << name;
    }
}

TEST_F(Rendering, ShadowsFallStraightDownAtHighQuality) {
    World world(sphere(500));
    world.set_camera({.at = world.place(XY{.height = 4}), .pitch = -degrees(std::atan(0.4))});
    const auto ground_brightness = [&](Quality quality) {
        return draw(world, {.views = Views::intrinsic, .quality = quality})
            .pixel(small.width / 2, small.height / 2)
            .g;
    };
    const int open = ground_brightness(Quality::high);
    world.spawn({.at = XY{0, 10, 30}, .shape = box({3, 1, 3})});
    EXPECT_LT(ground_brightness(Quality::high), 0.85 * open);
    EXPECT_NEAR(ground_brightness(Quality::low), open, 3);
}

TEST_F(Rendering, TheGroundIsAsCalmAtAPoleAsAtTheEquator) {
    const auto unchanged_by_a_nudge = [&](Degrees lat) {
        World world(sphere(100));
        const Place eye = world.place(LatLon{.lat = lat, .height = 2});
        world.set_camera({.at = eye, .pitch = -20});
        const Image before = inside(world, Pass::color);
        world.set_camera({.at = world.surface().go(eye, {0.002, 0, 0.002}), .pitch = -20});
        return share_alike(before, inside(world, Pass::color), 3);
    };
    for (const Degrees lat : {0.0, 88.0, -90.0}) EXPECT_GT(unchanged_by_a_nudge(lat), 0.999) << lat;
}

TEST_F(Rendering, TheFollowedPlayersRepeatsAreOffOnlyWhereTheyWouldBeABand) {
    World world(sphere(10));
    world.spawn_player();
    inside(world);
    EXPECT_EQ(report.images, 1U);
    world.set_view({.distance = world.view().distance, .player_repeats = true});
    inside(world);
    EXPECT_GT(report.images, 1U);
    World flat(torus(20, 20));
    flat.spawn_player();
    inside(flat);
    EXPECT_GT(report.images, 1U);
}

TEST_F(Rendering, HighThingsWidenOnTheGlobe) {
    World world(sphere(20));
    Entity block = world.spawn({.at = LatLon{.lat = 20}, .shape = box({4, 0.5, 4})});
    const int low = widest_run(outside(world), 2);
    block.move_to(LatLon{.lat = 20, .height = 10});
    EXPECT_GT(low, 0);
    EXPECT_GT(widest_run(outside(world), 2), 1.4 * low);
}

TEST_F(Rendering, WhatLiesBelowTheCentreIsHiddenWithANote) {
    World world(sphere(20));
    world.set_ground(std::nullopt);
    world.spawn({.at = XY{.y = 10, .height = -35}, .shape = box({5, 5, 5})});
    EXPECT_EQ(widest_run(outside(world), 2), 0);
    EXPECT_THAT(report.notes, testing::ElementsAre(HasSubstr("below height -20 m")));
    world.set_camera({.at = world.place(XY{.height = -33})});
    EXPECT_GT(widest_run(inside(world), 2), 0);
}

TEST_F(Rendering, EveryEmbeddingShowsItsGroundAndWhatStandsAtTheViewer) {
    for (const auto& [name, surface] : every_surface()) {
        World world(surface);
        world.spawn({.shape = box({4, 4, 4})});
        const Image ids = outside(world);
        EXPECT_GT(widest_run(ids, 1), 30) << name;
        EXPECT_GT(widest_run(ids, 2), 2) << name;
    }
}

TEST_F(Rendering, PastTheImageBudgetTheViewIsShortenedWithANote) {
    for (const Surface& surface : {genus2(10), torus(1, 1), sphere(1)}) {
        World world(surface);
        world.set_view({.distance = 5000 * surface.lap()});
        world.spawn({.at = XY{0.3, 0.3}, .shape = box({0.1, 0.5, 0.1})});
        for (const Renderer renderer : {Renderer::raster, Renderer::raymarch}) {
            EXPECT_GT(widest_run(inside(world, Pass::id, renderer), 2), 0);
            EXPECT_LT(report.view_distance, world.view().distance);
            EXPECT_THAT(report.notes, testing::ElementsAre(HasSubstr("shortened")));
        }
    }
}

TEST_F(Rendering, TheCircleRepeatsWhenZoomedOutAndRefusesToMarch) {
    World world(circle(5));
    world.spawn({.shape = box({4, 20, 4})});
    inside(world);
    EXPECT_EQ(report.images, 1U);
    world.set_camera({.boom = 200});
    inside(world);
    EXPECT_EQ(report.images, 11U);
    EXPECT_THAT(complaint([&] { inside(world, Pass::id, Renderer::raymarch); }), HasSubstr("side-on"));
}

TEST_F(Rendering, GluedEdgesShareAColour) {
    World world(torus(40, 40));
    world.set_view({.seams = true});
    const auto colour_under = [&](const XY& at) {
        world.set_camera({.at = world.place(at), .pitch = -90});
        return inside(world, Pass::color).pixel(small.width / 2, small.height / 2);
    };
    EXPECT_EQ(colour_under({19.9, 3, 2}), colour_under({-19.9, -8, 2}));
    EXPECT_NE(colour_under({19.9, 3, 2}), colour_under({3, 19.9, 2}));
}

TEST_F(Rendering, LinesShowInColourButNotInTheIdPass) {
    World world(sphere(50));
    const Image bare = inside(world, Pass::color);
    const Image bare_ids = inside(world);
    world.draw_line({.from = world.place(XY{-3, 5, 2}), .step = {6, 0, 0}, .width = 0.3});
    EXPECT_LT(share_alike(bare, inside(world, Pass::color), 8), 0.98);
    EXPECT_EQ(share_alike(bare_ids, inside(world), 0), 1);
    world.clear_lines();
    EXPECT_EQ(share_alike(bare, inside(world, Pass::color), 0), 1);
}

TEST_F(Rendering, ALowerResolutionShowsTheSamePictureAndLeavesIdsSharp) {
    World world(torus(60, 40));
    world.spawn({.at = XY{1, 6}, .shape = box({2, 2, 2}), .color = rgb(0xff0000)});
    const Image full = draw(world, {.quality = Quality::low});
    const Image half = draw(world, {.quality = Quality::low, .resolution = 0.5});
    EXPECT_THAT(share_alike(full, half, 24), testing::AllOf(testing::Gt(0.85), testing::Lt(1)));
    EXPECT_EQ(
        share_alike(draw(world, {.pass = Pass::id}), draw(world, {.pass = Pass::id, .resolution = 0.5}), 0),
        1);
    EXPECT_THAT(complaint([&] { draw(world, {.resolution = 0}); }), HasSubstr("resolution"));
}

TEST_F(Rendering, WhatStandsInAHollowKeepsToItsOwnFaceOfAOneSidedSurface) {
    const auto blue_pixels = [&](const Surface& surface, Metres height) {
        World world(surface);
        world.level_ground(XY{}, {.radius = 12, .height = height});
        world.set_camera({.at = world.place(XY{0, -3, height + 4})});
        world.spawn({.at = XY{0, 3}, .grounded = true, .shape = box({3, 1, 3}), .color = rgb(0x0000ff)});
        const Image picture = outside(world, Pass::color);
        int count = 0;
        for (int y = 0; y < small.height; ++y) {
            for (int x = 0; x < small.width; ++x) {
                count += picture.pixel(x, y).b > picture.pixel(x, y).g + 80 ? 1 : 0;
            }
        }
        return count;
    };
    for (const Surface& surface : {klein(70, 50), projective_plane(25)}) {
        const int on_the_level = blue_pixels(surface, 0);
        EXPECT_GT(on_the_level, 10);
        EXPECT_NEAR(blue_pixels(surface, -1.5), on_the_level, 0.1 * on_the_level);
    }
}

} // namespace
} // namespace antipode::test

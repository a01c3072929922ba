#include "support/support.hpp"

namespace antipode::test {
namespace {

class LiveFrames : public testing::Test {
protected:
    LiveFrames() { world.set_camera({.at = world.place(XY{.height = 2})}); }

    Image drawn(const RenderOptions& options) {
        report = screen.draw(world, options);
        return screen.image();
    }

    World world{sphere(20)};
    Entity slab =
        world.spawn({.at = XY{0, 9, 3}, .shape = box({7, 2, 1}), .color = rgb(0x200000), .roll = 12});
    Offscreen screen;
    FrameReport report;
};

TEST_F(LiveFrames, TheirEdgesAreMuchLikeThoseOfAStillPicture) {
    world.set_ground({});
    RenderOptions options{.size = {240, 160}, .views = Views::intrinsic, .quality = Quality::low};
    const Image jagged = drawn(options);
    options.quality = Quality::high;
    const Image still = drawn(options);
    options.is_live = true;
    const double unlike_if_jagged = 1 - share_alike(still, jagged, 45);
    EXPECT_GT(unlike_if_jagged, 0.002);
    EXPECT_LT(1 - share_alike(still, drawn(options), 45), unlike_if_jagged / 3);
}

TEST_F(LiveFrames, TheGlobeTakesAThirdOfTheWorkAndShowsAChangeWithinFiveFrames) {
    const RenderOptions still{.size = {240, 120}, .quality = Quality::low};
    RenderOptions live = still;
    live.is_live = true;
    for (std::uint32_t round = 0; round < 3; ++round) { // a change meets each part of the drawing
        for (std::uint32_t frame = 0; frame < 3 + round; ++frame) drawn(live);
        const Image before = screen.image();
        slab.set(&EntityDef::color, rgb(0xff0000U >> (8 * round)));
        for (int frame = 0; frame < 4; ++frame) drawn(live);
        const Image after = drawn(live);
        std::size_t triangles = 0;
        for (int frame = 0; frame < 3; ++frame) {
            EXPECT_EQ(share_alike(after, drawn(live), 1), 1);
            triangles += report.triangles;
        }
        EXPECT_LT(share_alike(before, after, 30), 1);
        EXPECT_GT(share_alike(after, drawn(still), 2), 0.9999);
        EXPECT_LT(triangles, 1.2 * static_cast<double>(report.triangles));
    }
}

TEST_F(LiveFrames, AGlobeThatTurnsOrChangesItsSizeIsDrawnAtOnce) {
    RenderOptions live{.size = {240, 120}, .quality = Quality::low, .is_live = true};
    for (int change = 0; change < 3; ++change) {
        for (int frame = 0; frame < 4; ++frame) drawn(live);
        if (change == 0) world.set_camera({.at = world.place(XY{0, 5, 2})});
        if (change == 1) live.size.width = 200;
        if (change == 2) world.set_surface(sphere(25));
        const Image first = drawn(live);
        for (int frame = 0; frame < 6; ++frame) drawn(live);
        EXPECT_GT(share_alike(first, screen.image(), 2), 0.9999) << change;
    }
}

TEST_F(LiveFrames, AWalkerWhoseFramesAreSlowStillGetsTheQuickerGlobe) {
    world.spawn_player().set_velocity({0, 0, 4});
    world.set_camera({});
    std::set<std::size_t> triangles;
    for (int frame = 0; frame < 8; ++frame) {
        world.simulate(0.09); // about three pixels
        drawn({.size = {900, 450}, .quality = Quality::low, .is_live = true});
        triangles.insert(report.triangles);
    }
    EXPECT_LT(2 * *triangles.begin(), *triangles.rbegin());
}

TEST(MarchedTiles, LeaveNothingOutAtAnyPitchOrWidthOfView) {
    Offscreen screen;
    for (const Surface& surface : {sphere(12), projective_plane(12), torus(90, 70), genus2(40)}) {
        World world(surface);
        world.set_view({.distance = 60});
        Dice dice;
        for (int i = 0; i < 12; ++i) {
            world.spawn({.at = XY{dice.between(-30, 30), dice.between(-30, 30), dice.between(0, 14)},
                         .shape = ball(dice.between(0.5, 3))});
        }
        world.spawn({.at = XY{.height = 12}, .shape = ball(1)});
        for (const auto& [pitch, fov] : {std::pair{0.0, 20.0}, {90.0, 60.0}, {-50.0, 150.0}, {35.0, 100.0}}) {
            world.set_camera(
                {.at = world.place(XY{0, 0, 6, dice.between(0, 360)}), .pitch = pitch, .fov = fov});
            const auto ids = [&](Renderer renderer) {
                screen.draw(world, {{203, 131}, Views::intrinsic, renderer, Quality::low, Pass::id});
                return screen.image();
            };
            EXPECT_GT(share_alike(ids(Renderer::raster), ids(Renderer::raymarch), 0), 0.995)
                << surface.type().name << pitch;
        }
    }
}

} // namespace
} // namespace antipode::test

#include "physics/stage.hpp"

namespace antipode::test {
namespace {

class Materials : public testing::Test {
protected:
    Image draw(RenderOptions options = {}, const experimental::Canvas& canvas = {}) {
        options.size = {120, 80};
        if (options.views == Views::both) options.views = Views::intrinsic;
        screen.draw(stage.world, options, {canvas});
        return screen.image();
    }

    Stage stage{sphere(30)};
    Offscreen screen;
};

Shape card() {
    return mesh({.positions = {{-2, 0, 0}, {-2, 4, 0}, {2, 4, 0}, {2, 0, 0}},
                 .indices = {0, 1, 2, 0, 2, 3},
                 .uvs = {{0, 1}, {0, 0}, {1, 0}, {1, 1}}});
}

TEST_F(Materials, AMeshShowsItsFrontWithItsOwnMapping) {
    Entity sign = stage.add(
        {0, 0, 6}, {.shape = card(),
                    .texture = Image({2, 2}, {255, 0, 0, 255, 0, 0, 0, 255, 0, 0, 0, 255, 0, 0, 255, 255}),
                    .repeats = false});
    for (const Renderer renderer : {Renderer::raster, Renderer::raymarch}) {
        const Image picture = draw({.renderer = renderer});
        EXPECT_GT(picture.pixel(45, 25).r, 3 * picture.pixel(45, 25).b);
        EXPECT_GT(picture.pixel(75, 55).b, 3 * picture.pixel(75, 55).r);
    }
    sign.turn(180);
    EXPECT_LT(id_at(draw({.pass = Pass::id}), 45, 25), 2);
}

TEST_F(Materials, AMeshIsLensedLikeAnyShape) {
    stage.world.spawn({.at = LatLon{.lon = 180}, .shape = ramp(4, 12, 4), .pitch = 30});
    const Image ids = draw({.pass = Pass::id});
    EXPECT_EQ(id_at(ids, 0, 39), 3);
    EXPECT_EQ(id_at(ids, 119, 39), 3);
}

TEST_F(Materials, GlassBlendsFarToNearAndIsOpaqueToTheIdPass) {
    const auto add_pane = [&](Metres z, Color color, double opacity) {
        return stage.add({0, 0, z}, {.shape = box({4, 4, 0.1}), .color = color, .opacity = opacity});
    };
    add_pane(5, rgb(0x0000ff), 0.7);
    add_pane(6, rgb(0x00ff00), 0.7);
    add_pane(7, rgb(0xff0000), 1);
    for (const Renderer renderer : {Renderer::raster, Renderer::raymarch}) {
        const Color seen = draw({.renderer = renderer}).pixel(60, 40);
        EXPECT_GT(seen.b, 2 * seen.g);
        EXPECT_GT(seen.g, seen.r);
        EXPECT_GT(seen.r, 15);
        EXPECT_EQ(id_at(draw({.renderer = renderer, .pass = Pass::id}), 60, 40), 3);
    }
}

TEST_F(Materials, AClearTextureLetsAllThroughInBothViews) {
    for (const Views views : {Views::intrinsic, Views::extrinsic}) {
        const Image bare = draw({.views = views, .quality = Quality::low});
        Entity pane =
            stage.add({0, 0, 9}, {.shape = box({9, 9, 9}), .texture = Image({1, 1}, {255, 0, 0, 0})});
        EXPECT_EQ(share_alike(bare, draw({.views = views, .quality = Quality::low}), 1), 1);
        pane.edit([](EntityDef& def) { def.texture = Image({1, 1}, {255, 0, 0, 128}); });
        EXPECT_LT(share_alike(bare, draw({.views = views, .quality = Quality::low}), 8), 0.995);
        pane.destroy();
    }
}

TEST_F(Materials, TheCanvasDrawsShapesAndAGamesOwnGlsl) {
    experimental::Canvas canvas;
    canvas.background = rgb(0x102030);
    const experimental::Material globe{
        "uniform vec3 ink; uniform sampler2D tint;\n"
        "vec4 paint(vec2 at) { return vec4(ink * texture(tint, at).rgb, step(0.0, exp_point(at * PI).z)); }",
        Curvature::spherical};
    canvas.rectangle({-0.9, -0.9}, {0.9, 0.9},
                     {.material = globe,
                      .uniforms = {{"ink", rgb(0xff00ff)}, {"tint", Image({1, 1}, {200, 200, 0, 255})}}});
    canvas.line({{-1, 0.8}, {0, 0.8}, {1, 0.8}}, 0.1, {.color = rgb(0x00ff00)});
    canvas.disc({1.2, 0}, 0.2, {.color = rgb(0xffffff)});
    const Image picture = draw({}, canvas);
    EXPECT_EQ(picture.pixel(60 + 18, 40), rgb(0xc80000));
    EXPECT_EQ(picture.pixel(60 + 22, 40), rgb(0x102030));
    EXPECT_EQ(picture.pixel(70, 8), rgb(0x00ff00));
    EXPECT_EQ(picture.pixel(108, 40), rgb(0xffffff));
}

TEST_F(Materials, OpaqueAndClearShapesOnACanvasKeepTheirOrder) {
    experimental::Canvas canvas;
    canvas.background = rgb(0x000000);
    canvas.rectangle({-1, -1}, {1, 1}, {.color = rgb(0xc80000), .opacity = 0.5});
    canvas.rectangle({0, -1}, {1, 1}, {.color = rgb(0x00c800)});
    canvas.rectangle({-1, 0}, {1, 1}, {.color = rgb(0x0000c8), .opacity = 0.5});
    const Image picture = draw({}, canvas);
    EXPECT_EQ(picture.pixel(40, 60), rgb(0x640000));
    EXPECT_EQ(picture.pixel(80, 60), rgb(0x00c800));
    EXPECT_EQ(picture.pixel(80, 20), rgb(0x006464));
}

TEST(Canvas, SmallOpaqueShapesShareADrawCallWithTheirNeighbours) {
    experimental::Canvas canvas;
    for (int i = 0; i < 10; ++i) {
        canvas.disc({}, 0.1, {});
        canvas.rectangle({}, {0.1, 0.1}, {});
    }
    EXPECT_EQ(canvas.batches().size(), 1);
}

TEST_F(Materials, EachViewHasItsOwnBackground) {
    const auto draw_both = [&](std::optional<Color> left, std::optional<Color> right) {
        experimental::Screen canvases;
        canvases.intrinsic.background = left;
        canvases.extrinsic.background = right;
        screen.draw(stage.world, {.size = {120, 80}}, canvases);
        const Image picture = screen.image();
        return std::pair(picture.pixel(59, 2), picture.pixel(60, 2));
    };
    const auto [sky, space] = draw_both({}, {});
    const Color red = rgb(0xff0000);
    const Color green = rgb(0x00ff00);
    EXPECT_EQ(draw_both(red, green), std::pair(red, green));
    EXPECT_EQ(draw_both(red, {}), std::pair(red, space));
    EXPECT_EQ(draw_both({}, green), std::pair(sky, green));
}

TEST_F(Materials, ABrokenMaterialIsAnInputErrorAndDrawingGoesOn) {
    const Image before = draw();
    const auto complaint_about = [&](const experimental::Paint& paint) {
        experimental::Canvas canvas;
        canvas.disc({}, 1, paint);
        return complaint([&] { draw({}, canvas); });
    };
    EXPECT_THAT(complaint_about({.material = {{"vec4 paint(vec2 at) { return colour; }"}}}),
                HasSubstr("colour"));
    EXPECT_THAT(complaint_about({.material = {{"uniform float f; vec4 paint(vec2 at) { return vec4(f); }"}},
                                 .uniforms = {{"f", Vec3(1)}}}),
                HasSubstr("\"f\""));
    EXPECT_EQ(share_alike(before, draw(), 0), 1);
}

} // namespace
} // namespace antipode::test

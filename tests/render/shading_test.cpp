#include "physics/stage.hpp"

#include "assets/model_data.hpp"

namespace antipode::test {
namespace {

template <class Paint>
Image painted(Size size, const Paint& paint) {
    std::vector<std::uint8_t> rgba;
    rgba.reserve(4 * static_cast<std::size_t>(size.width) * static_cast<std::size_t>(size.height));
    for (int i = 0; i < size.width * size.height; ++i) {
        const glm::u8vec4 pixel(paint(i % size.width, i / size.width));
        rgba.insert(rgba.end(), {pixel.r, pixel.g, pixel.b, pixel.a});
    }
    return {size, std::move(rgba)};
}

TextureMap all_over(const glm::ivec4& pixel) {
    return {painted({1, 1}, [&](int /*x*/, int /*y*/) { return pixel; })};
}

int brightness(Color color) {
    return color.r + color.g + color.b;
}

/// A square of 2 m for each material, facing the eye, at these distances past the entity's place.
Shape panes(const std::vector<std::pair<float, MaterialDef>>& layers) {
    ModelData data;
    for (const auto& [z, material] : layers) {
        const auto first = static_cast<std::uint32_t>(data.mesh.vertices.size());
        for (const glm::vec2 uv : {glm::vec2(0, 1), glm::vec2(0, 0), glm::vec2(1, 0), glm::vec2(1, 1)}) {
            data.mesh.vertices.push_back({.position = {2 * uv.x - 1, 2 - 2 * uv.y, z},
                                          .normal = {0, 0, -1},
                                          .uv = uv,
                                          .material = static_cast<std::uint16_t>(data.materials.size()),
                                          .second_uv = 1.0F - uv});
        }
        for (const std::uint32_t corner : {0U, 1U, 2U, 0U, 2U, 3U}) {
            data.mesh.indices.push_back(first + corner);
        }
        data.materials.push_back(material);
    }
    return model_shape(std::move(data));
}

/// What stands at the origin and is 2 m square fills the middle 64 pixels of 96.
class Shading : public testing::TestWithParam<Renderer> {
protected:
    Shading() {
        stage.world.set_camera({.at = stage.world.place(XY{0, -6, 1}), .fov = degrees(2 * std::atan(0.25))});
    }

    Image draw(const EntityDef& def, Quality quality = Quality::high, Degrees turn = 0) {
        Entity entity = stage.add({}, def, turn);
        screen.draw(stage.world, {{96, 96}, Views::intrinsic, GetParam(), quality});
        entity.destroy();
        return screen.image();
    }
    Image of_pane(const MaterialDef& material) { return draw({.shape = panes({{0, material}})}); }
    Image of_box(const MaterialDef& material) {
        return draw({.shape = box({2, 2, 0.001}), .material = material});
    }

    Stage stage{plain()};
    Offscreen screen;
};

INSTANTIATE_TEST_SUITE_P(Renderers, Shading, testing::Values(Renderer::raster, Renderer::raymarch),
                         [](const auto& each) {
                             return each.param == Renderer::raster ? "raster" : "raymarch";
                         });

TEST_P(Shading, TheDefaultMaterialLooksAsNoneDoes) {
    const Image bare = draw({.shape = ball(1), .color = rgb(0x4080c0)});
    EXPECT_EQ(share_alike(bare, draw({.shape = ball(1), .material = MaterialDef{.color = rgb(0x4080c0)}}), 0),
              1);
    stage.add({0, 0, -50},
              {.shape = ball(1), .material = MaterialDef{.roughness = 0.2}}); // gloss is compiled in
    EXPECT_EQ(share_alike(bare, draw({.shape = ball(1), .color = rgb(0x4080c0)}), 1), 1);
}

TEST_P(Shading, AMetalMirrorsTheSkyAndTheGroundAndPlasticHasAHighlight) {
    const Image metal = draw({.shape = ball(1), .material = MaterialDef{.metallic = 1, .roughness = 0.1}});
    EXPECT_GT(metal.pixel(48, 40).b, metal.pixel(48, 40).r + 15);
    EXPECT_GT(metal.pixel(48, 40).b, metal.pixel(48, 60).b + 60);
    const auto whitest = [&](double roughness) {
        const Image picture =
            draw({.shape = ball(1), .material = MaterialDef{.color = rgb(0xc00000), .roughness = roughness}});
        int most = 0;
        for (int i = 0; i < 44 * 44; ++i) {
            most = std::max<int>(most, picture.pixel(26 + i % 44, 26 + i / 44).g);
        }
        return most;
    };
    EXPECT_GT(whitest(0.25), 200);
    EXPECT_LT(whitest(1), 40);
}

TEST_P(Shading, EachMapActsAlikeOnAModelAndOnAPrimitive) {
    const int plain_white = brightness(of_pane({}).pixel(48, 48));
    const auto shown = [&](const MaterialDef& material) {
        const Color color = of_pane(material).pixel(48, 48);
        EXPECT_NEAR(brightness(of_box(material).pixel(48, 48)), brightness(color), 4);
        return color;
    };
    EXPECT_GT(brightness(shown({.normal_map = all_over({128, 218, 218, 255})})),
              brightness(shown({.normal_map = all_over({128, 37, 218, 255})})) + 90); // the light is above
    EXPECT_NEAR(brightness(shown({.normal_scale = 0, .normal_map = all_over({128, 37, 218, 255})})),
                plain_white, 3);
    EXPECT_LT(brightness(shown({.occlusion_map = all_over({0, 255, 255, 255})})), plain_white - 150);
    EXPECT_NEAR(brightness(shown({.occlusion_strength = 0, .occlusion_map = all_over({0, 0, 0, 255})})),
                plain_white, 3);
    EXPECT_NEAR(
        brightness(shown(
            {.color = rgb(0xff0000), .metallic = 1, .metallic_roughness_map = all_over({0, 51, 255, 255})})),
        brightness(shown({.color = rgb(0xff0000), .metallic = 1, .roughness = 0.2})), 3);
    const Color glow = shown({.color = rgb(0),
                              .emissive = rgb(0x404040),
                              .emissive_strength = 4,
                              .emissive_map = all_over({255, 0, 0, 255})});
    EXPECT_NEAR(glow.r, 128, 2);
    EXPECT_LT(glow.g, 20);
    EXPECT_NEAR(shown({.color = rgb(0x808080), .unlit = true}).g, 128, 2);
}

TEST_P(Shading, BumpsLeanTheWayThatTheirImageIsTurned) {
    TextureMap rightward = all_over({218, 128, 218, 255});
    rightward.rotation = -90; // its right is now up
    EXPECT_NEAR(brightness(of_pane({.normal_map = rightward}).pixel(48, 48)),
                brightness(of_pane({.normal_map = all_over({128, 218, 218, 255})}).pixel(48, 48)), 4);
}

TEST_P(Shading, ABumpIsADentFromBehind) {
    const auto from_behind = [&](int green) {
        const MaterialDef material{.normal_map = all_over({128, green, 218, 255}), .two_sided = true};
        return brightness(draw({.shape = panes({{0, material}})}, Quality::high, 180).pixel(48, 48));
    };
    EXPECT_GT(from_behind(37), from_behind(218) + 90);
}

TEST_P(Shading, GlassWithinGlassIsDrawnFirst) {
    const auto glass = [](std::uint32_t hex) {
        return MaterialDef{.color = rgb(hex), .opacity = 0.6, .alpha_mode = AlphaMode::blend, .unlit = true};
    };
    stage.add({0, 0.7, -0.5}, {.shape = ball(0.3), .material = glass(0x0000ff)});
    const Color seen = draw({.shape = ball(1), .material = glass(0xff0000)}).pixel(48, 48);
    EXPECT_GT(seen.r, seen.b + 50);
}

TEST_P(Shading, AMapIsMovedWrappedOrGivenTheSecondCoordinates) {
    const Image steps = painted({4, 1}, [](int x, int /*y*/) { return glm::ivec4(80 * x, 0, 0, 255); });
    const auto row = [&](TextureMap map) {
        map.pixelated = true;
        const Image picture = of_pane({.color_map = map, .unlit = true});
        std::string digits;
        for (int x = 20; x < 80; x += 8) digits += std::to_string((picture.pixel(x, 48).r + 20) / 80);
        return digits;
    };
    EXPECT_EQ(row({steps}), "00112233");
    EXPECT_EQ(row({.image = steps, .uv_set = 1}), "33221100");
    EXPECT_EQ(row({.image = steps, .scale = {2, 1}, .offset = {0.25, 0}}), "12301230");
    EXPECT_EQ(row({.image = steps, .scale = {2, 1}, .offset = {-0.5, 0}, .wrap_u = TextureWrap::clamp}),
              "00012333");
    EXPECT_EQ(row({.image = steps, .scale = {-2, 1}, .wrap_u = TextureWrap::mirror}), "01233210");
}

TEST_P(Shading, ALargeTextureKeepsItsPixelsAmongManyOthers) {
    for (int i = 0; i < 20; ++i) {
        stage.add({0, 0, -50}, {.shape = ball(1), .texture = all_over({i, 0, 0, 255}).image});
    }
    const Image stripes =
        painted({3000, 2}, [](int x, int /*y*/) { return glm::ivec4(255 * (x % 2), 0, 0, 255); });
    const Image picture =
        of_pane({.color_map = TextureMap{stripes, {2.0 / 3000, 1}, {0.5, 0}}, .unlit = true});
    EXPECT_LT(picture.pixel(32, 48).r, 25);
    EXPECT_GT(picture.pixel(64, 48).r, 240);
}

TEST_P(Shading, AModelsPanesBlendFarToNearWithNoDitherFromEitherSide) {
    const auto glass = [](std::uint32_t hex) {
        return MaterialDef{.color = rgb(hex),
                           .opacity = 0.6,
                           .alpha_mode = AlphaMode::blend,
                           .two_sided = true,
                           .unlit = true};
    };
    const Shape model = panes({{-0.05F, glass(0xff0000)}, {0.05F, glass(0x0000ff)}, {0, glass(0x00ff00)}});
    for (const Degrees turn : {0, 50, 180, 230}) {
        const Image picture = draw({.shape = model}, Quality::high, turn);
        for (int x = 36; x < 60; ++x) {
            const Color color = picture.pixel(x, 30);
            EXPECT_NEAR(color.g, 0.24 * 255 + 0.064 * 220, 8) << turn;
            EXPECT_GT(turn < 90 ? color.r : color.b, 0.6 * 255) << turn;
        }
    }
    const Color mixed = draw({.shape = panes({{-0.05F, glass(0xff0000)},
                                              {0, {.color = rgb(0x00ff00), .unlit = true}},
                                              {0.05F, glass(0x0000ff)}})})
                            .pixel(48, 48);
    EXPECT_NEAR(mixed.g, 0.4 * 255, 4);
    EXPECT_LT(mixed.b, 25);
}

TEST_P(Shading, AOneSidedModelHasNoInsideEvenWithTheEyeWithinItsBounds) {
    const Shape around = panes({{2, {.color = rgb(0xff0000), .unlit = true}}, {-8, {}}});
    EXPECT_LT(draw({.shape = around}).pixel(48, 48).g, 30);
    const Shape turned = panes({{-2, {.color = rgb(0xff0000), .unlit = true}}, {8, {}}});
    EXPECT_GT(draw({.shape = turned}, Quality::high, 180).pixel(48, 40).g, 100);
}

TEST_P(Shading, LeavesKeepTheirCoverAndColourHoweverFineTheyAre) {
    const Image leaves = painted({64, 64}, [](int x, int y) {
        return x % 4 < 2 && y % 4 < 2 ? glm::ivec4(0, 200, 0, 255) : glm::ivec4(0);
    });
    stage.add({0, 0, 1},
              {.shape = box({9, 9, 0.1}), .material = MaterialDef{.color = rgb(0xff0000), .unlit = true}});
    for (const Quality quality : {Quality::low, Quality::high}) {
        for (const double scale : {0.25, 2.7, 11.0, 500.0}) {
            const Shape card = panes({{0,
                                       {.color_map = TextureMap{leaves, Vec2(scale)},
                                        .alpha_mode = AlphaMode::mask,
                                        .unlit = true}}});
            const Image picture = draw({.shape = card}, quality);
            Vec2 mean(0);
            for (int i = 0; i < 64 * 64; ++i) {
                const Color color = picture.pixel(16 + i % 64, 16 + i / 64);
                mean += Vec2(color.r / 255.0, color.g / 200.0) / 4096.0;
            }
            EXPECT_NEAR(mean.x, 0.75, 0.04) << scale;
            EXPECT_NEAR(mean.y, 0.25, 0.08) << scale;
        }
    }
}

TEST_P(Shading, AnEntitysMaterialReplacesAModelsOwnAndLowQualityKeepsOnlyColourAndGlow) {
    const Shape red = panes({{0, {.color = rgb(0xff0000), .opacity = 0.1, .alpha_mode = AlphaMode::blend}}});
    const Color replaced =
        draw({.shape = red, .material = MaterialDef{.color = rgb(0x00ff00)}}).pixel(48, 48);
    EXPECT_GT(replaced.g, 200);
    EXPECT_LT(replaced.r, 25);

    const MaterialDef rich{.metallic = 1, .roughness = 0.3, .normal_map = all_over({0, 0, 255, 255})};
    EXPECT_EQ(share_alike(draw({.shape = ball(1), .material = rich}, Quality::low),
                          draw({.shape = ball(1), .color = Color()}, Quality::low), 0),
              1);
    EXPECT_GT(draw({.shape = ball(1), .material = MaterialDef{.color = rgb(0), .emissive = rgb(0xff0000)}},
                   Quality::low)
                  .pixel(48, 48)
                  .r,
              250);
}

TEST(MaterialDef, IsCheckedAndOutlastsASave) {
    const Scratch folder;
    World world(sphere(30));
    const MaterialDef material{.metallic = 1,
                               .normal_map = TextureMap{.image = all_over({1, 2, 3, 255}).image,
                                                        .scale = {2, 3},
                                                        .wrap_v = TextureWrap::mirror},
                               .alpha_mode = AlphaMode::mask};
    Entity entity = world.spawn({.name = "it", .shape = ball(1), .material = material});
    EXPECT_THAT(complaint([&] { entity.set(&EntityDef::material, MaterialDef{.roughness = 2}); }),
                HasSubstr("material.roughness"));
    save_scene(world, folder / "save.json");
    MaterialDef loaded = *load_scene(folder / "save.json").find("it").def().material;
    EXPECT_EQ(loaded.normal_map->image.pixel(0, 0), (Color{1, 2, 3}));
    loaded.normal_map->image = material.normal_map->image;
    EXPECT_EQ(loaded, material);
}

} // namespace
} // namespace antipode::test

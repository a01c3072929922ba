#include "support/support.hpp"

namespace antipode::test {
namespace {

constexpr Size layer_picture{160, 160};

/// Red and blue squares, two by two.
Image layer_chequer() {
    std::vector<std::uint8_t> rgba;
    for (int i = 0; i < 32 * 32; ++i) {
        const std::uint8_t red = (i % 32 < 16) == (i / 32 < 16) ? 255 : 0;
        rgba.insert(rgba.end(), {red, 0, static_cast<std::uint8_t>(255 - red), 255});
    }
    return {{32, 32}, rgba};
}

Image layers_seen(Offscreen& screen, World& world, const Place& eye, Degrees pitch,
                  RenderOptions options = {.views = Views::intrinsic, .quality = Quality::low}) {
    world.set_camera({.at = eye, .pitch = pitch});
    options.size = layer_picture;
    screen.draw(world, options);
    return screen.image();
}

/// The share of pixels in which a channel is over twice as strong as both others.
double share_of_hue(const Image& image, std::size_t channel) {
    const std::span<const std::uint8_t> rgba = image.rgba();
    double count = 0;
    for (std::size_t i = 0; i < rgba.size(); i += 4) {
        const int others = std::max(rgba[i + (channel + 1) % 3], rgba[i + (channel + 2) % 3]);
        count += rgba[i + channel] > 2 * others ? 4 : 0;
    }
    return count / static_cast<double>(rgba.size());
}

/// How often red and blue change places along a row, on average; or down a column.
double chequer_changes(const Image& image, bool is_down) {
    const auto is_red = [&](int along, int line) {
        const Color color = is_down ? image.pixel(line, along) : image.pixel(along, line);
        return color.r > color.b;
    };
    double changes = 0;
    for (int line = 0; line < layer_picture.height; ++line) {
        for (int i = 1; i < layer_picture.width; ++i) {
            changes += is_red(i, line) != is_red(i - 1, line) ? 1 : 0;
        }
    }
    return changes / layer_picture.height;
}

class LayeredGround : public OnSurface {
protected:
    Offscreen screen;
};
INSTANTIATE_TEST_SUITE_P(, LayeredGround, testing::ValuesIn(walkable_surfaces()), name_of);

TEST_P(LayeredGround, KeepsItsSizeAndLooksTheSameFromBothSidesOfASeam) {
    World world(surface());
    world.set_ground(Ground{.layers = {{.texture = layer_chequer(), .size = 2}}});
    for (const Place& place : awkward_places()) {
        const auto from = [&](Metres ahead, Metres height) {
            return layers_seen(screen, world, surface().go(place, {0, height, ahead}), -90);
        };
        EXPECT_GT(share_alike(from(-1e-3, 3), from(1e-3, 3), 24), 0.98);
        // The picture is 9.2 m wide. A turned chequer changes up to 1.41 times as often.
        const Image wide = from(0, 8);
        for (const bool is_down : {false, true}) {
            EXPECT_THAT(chequer_changes(wide, is_down), testing::AllOf(testing::Gt(7), testing::Lt(16)));
        }
    }
}

TEST_P(LayeredGround, BothRenderersFollowTheHeightsAndSlopesOfATerrace) {
    World world(surface());
    world.set_ground(Ground{.layers = {{.color = rgb(0x00ff00)},
                                       {.color = rgb(0xff0000), .heights = {1.9, 9}, .height_blend = 0.1},
                                       {.color = rgb(0x0000ff), .slopes = {25, 90}, .slope_blend = 1}}});
    const Place middle = awkward_places().front();
    world.level_ground(middle, {.radius = 2, .margin = 2, .height = 2});
    for (const Renderer renderer : {Renderer::raster, Renderer::raymarch}) {
        const Image image =
            layers_seen(screen, world, surface().go(middle, {0, 10, 0.1}), -90,
                        {.views = Views::intrinsic, .renderer = renderer, .quality = Quality::low});
        // The bank is steeper than 25 degrees from 2.17 m to 3.83 m out. Its top is 8 m away, and its foot 10
        // m.
        EXPECT_NEAR(share_of_hue(image, 0), 0.17, 0.03);
        EXPECT_NEAR(share_of_hue(image, 2), 0.18, 0.04);
        EXPECT_NEAR(share_of_hue(image, 1), 0.65, 0.05);
    }
}

TEST(GroundLayers, StandUprightAndUnstretchedOnACliff) {
    World world(torus(200, 200));
    world.set_ground(Ground{.layers = {{.texture = layer_chequer(), .size = 2}},
                            .terraces = {{.size = {60, 20}, .margin = 2, .height = 40}}});
    Offscreen screen;
    const Image wall = layers_seen(screen, world, world.place(XY{0, -19, 20}), 0);
    EXPECT_NEAR(chequer_changes(wall, false), 9.2, 1.2);
    EXPECT_NEAR(chequer_changes(wall, true), 9.2, 1.2);
}

TEST(GroundLayers, KeepTheirDetailOnAPlanetOfEarthsSize) {
    World world(sphere(6.4e6));
    world.set_ground(Ground{.layers = {{.texture = layer_chequer(), .size = 0.2}}});
    Offscreen screen;
    const Image image = layers_seen(screen, world, world.place(LatLon{10, 75, 0.8}), -90);
    EXPECT_NEAR(chequer_changes(image, false), 9.5, 1.5);
}

TEST(GroundLayers, ShowInTheExtrinsicViewAndFromTheSideButNotThroughClearPixels) {
    Offscreen screen;
    for (const auto& [surface, views] :
         {std::pair(sphere(20), Views::extrinsic), std::pair(circle(16), Views::intrinsic)}) {
        World world(surface);
        const Place eye = world.place(XY{.height = 1});
        const auto red_with = [&, shown = views](const GroundLayerDef& top) {
            world.set_ground(Ground{.layers = {{.color = rgb(0xff0000)}, top}});
            return share_of_hue(layers_seen(screen, world, eye, 0, {.views = shown}), 0);
        };
        EXPECT_GT(red_with({.texture = Image({3, 1}, std::vector<std::uint8_t>(12, 0))}), 0.005);
        EXPECT_EQ(red_with({.texture = Image({3, 1}, std::vector<std::uint8_t>(12, 255))}), 0);
    }
}

} // namespace
} // namespace antipode::test

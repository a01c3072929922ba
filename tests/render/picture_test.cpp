#include "support/support.hpp"

namespace antipode::test {
namespace {

std::vector<std::string> scene_names() {
    std::vector<std::string> names;
    for (const fs::directory_entry& file : fs::directory_iterator(source_file("tests/scenes"))) {
        if (file.path().extension() == ".json") names.push_back(file.path().stem().string());
    }
    std::ranges::sort(names);
    return names;
}

/// Beside each scene lies its id pass, as drawn by an independent ray tracer.
class Picture : public testing::TestWithParam<std::string> {};
INSTANTIATE_TEST_SUITE_P(Every, Picture, testing::ValuesIn(scene_names()),
                         [](const auto& scene) { return scene.param; });

TEST_P(Picture, BothRenderersAgreeWithTheRayTracer) {
    const World world = load_scene(source_file("tests/scenes/" + GetParam() + ".json"));
    const Image truth = Image::load(source_file("tests/scenes/" + GetParam() + ".png"));
    Offscreen screen;
    for (const Renderer renderer : {Renderer::raster, Renderer::raymarch}) {
        screen.draw(
            world, {.size = truth.size(), .views = Views::intrinsic, .renderer = renderer, .pass = Pass::id});
        EXPECT_GE(id_agreement(truth, screen.image()), 0.99)
            << (renderer == Renderer::raster ? "raster" : "raymarch");
    }
}

TEST(Picture, TheScoreNoticesASmallTurn) {
    World world = load_scene(source_file("tests/scenes/sphere_three_laps.json"));
    Camera camera = world.camera();
    camera.at = camera.at.value().turned(1);
    world.set_camera(camera);
    const Image truth = Image::load(source_file("tests/scenes/sphere_three_laps.png"));
    Offscreen screen;
    screen.draw(world, {.size = truth.size(), .views = Views::intrinsic, .pass = Pass::id});
    EXPECT_LT(id_agreement(truth, screen.image()), 0.97);
}

} // namespace
} // namespace antipode::test

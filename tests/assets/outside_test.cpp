// Other people's models and images, from the folder that ANTIPODE_OUTSIDE_DIR names.
#include "support/support.hpp"

namespace antipode::test {
namespace {

class Outside : public testing::Test {
protected:
    void SetUp() override {
        const char* const named = std::getenv("ANTIPODE_OUTSIDE_DIR");
        if (named == nullptr || *named == 0) GTEST_SKIP() << "ANTIPODE_OUTSIDE_DIR is not set";
        folder = named;
    }

    std::vector<fs::path> files(const std::set<fs::path>& extensions) const {
        std::vector<fs::path> found(fs::recursive_directory_iterator(folder), {});
        std::erase_if(found, [&](const fs::path& file) { return !extensions.contains(file.extension()); });
        return found;
    }

    Shape sample(const std::string& name) const { return model(folder / "gltf" / name / (name + ".glb")); }

    /// A model 4 m across that faces the camera, which looks at its origin from 7 m away.
    static World studio(const Shape& shape) {
        World world(sphere(500));
        world.set_ground(std::nullopt);
        world.set_camera({.at = world.place(XY{.y = -7}), .fov = 45, .light = 180});
        world.spawn({.name = "model",
                     .at = XY{.heading = 180},
                     .shape = shape.scaled(4 / std::max({shape.size().x, shape.size().y, shape.size().z}))});
        return world;
    }

    Image picture(const World& world, Pass pass = Pass::color, Renderer renderer = Renderer::raster) {
        if (!screen) screen.emplace();
        screen->draw(world, {{200, 200}, Views::intrinsic, renderer, Quality::low, pass});
        return screen->image();
    }

    /// The mean of the pixels that are close in hue to `color`, and how many there are.
    static std::pair<Vec2, int> find_color(const Image& image, const Vec3& color) {
        Vec2 sum(0);
        int count = 0;
        for (int i = 0; i < 200 * 200; ++i) {
            const Color pixel = image.pixel(i % 200, i / 200);
            if (!(glm::dot(glm::normalize(Vec3(pixel.r, pixel.g, pixel.b)), glm::normalize(color)) > 0.98)) {
                continue;
            }
            sum += Vec2(i % 200, i / 200);
            ++count;
        }
        return {sum / std::max(1.0 * count, 1.0), count};
    }

    fs::path folder;
    std::optional<Offscreen> screen;
};

TEST_F(Outside, EveryModelLoadsAndBothRenderersAgreeOnIt) {
    const std::vector<fs::path> models = files({".gltf", ".glb", ".obj"});
    EXPECT_GE(models.size(), 12);
    for (const fs::path& file : models) {
        const World world = studio(model(file));
        const Image ids = picture(world, Pass::id);
        EXPECT_GT(find_color(ids, {1, 0, 0}).second, 300) << file;
        EXPECT_GT(id_agreement(ids, picture(world, Pass::id, Renderer::raymarch)), 0.99) << file;
        EXPECT_GT(share_alike(picture(world), picture(world, Pass::color, Renderer::raymarch), 40), 0.97)
            << file;
    }
}

TEST_F(Outside, EveryImageServesAsGroundAndAsHeights) {
    const std::vector<fs::path> images = files({".png", ".jpg"});
    EXPECT_GE(images.size(), 18);
    for (const fs::path& file : images) {
        World world(sphere(50));
        const Image image = Image::load(file);
        world.set_ground(Ground{.texture = image, .heightmap = image, .height_range = {1, 2}});
        EXPECT_TRUE((Range{1, 2}.contains(world.ground_at(LatLon{10, 20}).place.height))) << file;
    }
}

TEST_F(Outside, SixteenBitsAreKept) {
    const Image image = Image::load(folder / "png/basn0g16.png");
    std::set<double> greys;
    for (int i = 0; i < 32 * 32; ++i) greys.insert(image.grey(i % 32, i / 32));
    EXPECT_GT(greys.size(), 256);
}

TEST_F(Outside, TexturesAreUprightAndUnmirrored) {
    const Image image = picture(studio(sample("TextureCoordinateTest")));
    const Vec2 top_left = find_color(image, {1, 1, 0.1}).first;
    const Vec2 bottom_right = find_color(image, {0, 1, 0.1}).first;
    EXPECT_LT(std::max(top_left.x, top_left.y), 80);
    EXPECT_GT(std::min(bottom_right.x, bottom_right.y), 120);
}

TEST_F(Outside, NegativeScalesShowTicksAndNoCrosses) {
    const Image image = picture(studio(sample("NegativeScaleTest")));
    EXPECT_GT(find_color(image, {0.2, 1, 0.2}).second, 30);
    EXPECT_EQ(find_color(image, {1, 0.15, 0.15}).second, 0);
}

TEST_F(Outside, NodesAreTurnedAsTheFileSays) {
    // The blue arrow is on the +Z face, and points up and a little to the left.
    const World world = studio(sample("OrientationTest"));
    const auto [arrow, pixels] = find_color(picture(world), {0.05, 0.05, 1});
    EXPECT_GT(pixels, 200);
    EXPECT_LT(arrow.x, 99);
    EXPECT_LT(arrow.y, 95);
    // The red one is on +X, which is the model's left.
    world.find("model").turn(90);
    EXPECT_GT(find_color(picture(world), {1, 0.05, 0.05}).second, 200);
}

TEST_F(Outside, TheFoxFacesForwardAndRuns) {
    const Shape shape = sample("Fox");
    EXPECT_THAT(std::vector(shape.clips().begin(), shape.clips().end()),
                testing::ElementsAre(testing::Field(&Clip::name, "Survey"),
                                     testing::Field(&Clip::name, "Walk"),
                                     testing::Field(&Clip::name, "Run")));
    EXPECT_GT(std::ranges::max(shape.mesh()->positions, {}, &Vec3::y).z, 0); // its ears

    World world = studio(shape);
    Entity fox = world.find("model");
    fox.turn(90);
    fox.play("Run");
    const Image first = picture(world, Pass::id);
    world.simulate(shape.clips()[2].duration / 3);
    EXPECT_LT(id_agreement(first, picture(world, Pass::id)), 0.9);

    const Scratch saves;
    save_scene(world, saves / "save.json");
    World loaded = load_scene(saves / "save.json");
    EXPECT_EQ(share_alike(picture(world), picture(loaded), 1), 1);
    loaded.simulate(2 * shape.clips()[2].duration / 3);
    EXPECT_GT(id_agreement(first, picture(loaded, Pass::id)), 0.99);
    EXPECT_THAT(complaint([&] { fox.play("run"); }), HasSubstr(R"("Survey", "Walk" or "Run")"));
}

TEST_F(Outside, TheDocumentedEarthIsRecognisableAndWalkable) {
    const std::string text = contents(source_file("examples/earth.json"));
    EXPECT_LT(std::ranges::count(text, '\n'), 15);
    World world = parse_scene(text, folder / "earth");
    const auto height = [&](Degrees lat, Degrees lon) {
        return world.ground_at(LatLon{lat, lon}).place.height;
    };
    EXPECT_GT(height(33, 88), 3 + height(0, -30)); // Tibet, and the Atlantic
    EXPECT_LT(height(90, 0), 0.1);
    EXPECT_NEAR(height(-90, 0), height(-89.5, 100), 0.3);

    const Place start = world.player().place();
    world.player().set_velocity({0, 0, 3});
    world.simulate(4);
    EXPECT_TRUE(world.player().on_ground());
    EXPECT_GT(world.player().distance_to(start), 8);
}

} // namespace
} // namespace antipode::test

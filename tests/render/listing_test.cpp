#include "support/support.hpp"

#include "view/raster_list.hpp"
#include "world/capture.hpp"

namespace antipode::test {
namespace {

/// Every number that would reach the graphics device, in order.
std::vector<float> numbers_in(const DrawList& list) {
    std::vector<float> numbers;
    const auto add_instances = [&](const std::vector<Instance>& instances) {
        for (const Instance& instance : instances) {
            numbers.insert(numbers.end(), {instance.axes[2].w, instance.frame[1].w});
        }
    };
    for (const auto& [key, instances] : list.batches) add_instances(instances);
    for (const OrderedBatch& batch : list.ordered) {
        add_instances(batch.instances);
        for (std::size_t i = 0; i < batch.vertex_count; ++i) {
            numbers.push_back(list.sliced_vertices.at(batch.first_vertex + i).azimuth.x);
        }
    }
    for (const std::uint32_t index : list.cards.indices) {
        numbers.push_back(list.cards.vertices.at(index).position.x);
    }
    return numbers;
}

World forest() {
    World world(sphere(300));
    world.spawn({.at = LatLon{0, 180, 100}, .shape = box({20, 20, 20})});
    for (const Place& place : scatter(world, {.count = 13'000})) {
        world.spawn({.at = place, .shape = cylinder(1, 6)});
    }
    world.spawn({.at = LatLon{0, 180, 200}, .shape = ball(20)}); // these two are sliced
    world.set_view({.distance = world.surface().lap()});
    world.set_camera({.at = world.place(XY{.height = 30}), .pitch = -10});
    return world;
}

TEST(Threads, ListTheSameImagesHoweverManyThereAre) {
    const Snapshot snapshot = capture(forest(), 1, false);
    const auto listed = [&](unsigned threads) {
        set_worker_threads(threads);
        MeshCache meshes;
        DrawList list;
        list_images(snapshot, intrinsic_projection(snapshot.viewpoint, {640, 360}), snapshot.view.distance,
                    is_any, {.tolerance = 0.7, .sideways_slack = 16, .largest_card = 5}, meshes, list);
        EXPECT_FALSE(list.cards.indices.empty() || list.sliced_vertices.empty());
        return numbers_in(list);
    };
    const std::vector<float> alone = listed(0);
    EXPECT_TRUE(alone == listed(1));
    EXPECT_TRUE(alone == listed(7));
}

TEST(Threads, DrawWhatTheRayMarcherDoes) {
    const World world = forest();
    Offscreen screen;
    const auto ids = [&](Renderer renderer) {
        screen.draw(world,
                    {.size = {200, 120}, .views = Views::intrinsic, .renderer = renderer, .pass = Pass::id});
        return screen.image();
    };
    const Image rastered = ids(Renderer::raster);
    EXPECT_GT(id_agreement(rastered, ids(Renderer::raymarch)), 0.99);
}

TEST(Listing, ALargeBoxAtLowQualityKeepsItsOutlineWithinAPixel) {
    Offscreen screen;
    for (const Surface& surface : {sphere(30), genus2(30)}) {
        for (const Degrees heading : {0.0, 25.0, 70.0}) {
            World world(surface);
            world.spawn({.at = world.place(XY{.x = -9, .y = 21, .heading = heading}),
                         .shape = box({22, 26, 14}),
                         .color = rgb(0xff0000)});
            world.set_view({.distance = 45});
            world.set_camera({.at = world.place(XY{.height = 8}), .fov = 100});
            RenderOptions options{.size = {640, 360}, .views = Views::intrinsic, .quality = Quality::low};
            screen.draw(world, options);
            const Image picture = screen.image();
            options.renderer = Renderer::raymarch;
            screen.draw(world, options);
            const Image exact = screen.image();

            const auto is_box = [](const Image& image, int x, int y) {
                return image.pixel(x, y).r > image.pixel(x, y).g + 20;
            };
            int covered = 0;
            for (int y = 1; y < 359; ++y) {
                for (int x = 1; x < 639; ++x) {
                    const bool drawn = is_box(picture, x, y);
                    covered += drawn ? 1 : 0;
                    ASSERT_THAT(
                        (std::array{is_box(exact, x, y), is_box(exact, x - 1, y), is_box(exact, x + 1, y),
                                    is_box(exact, x, y - 1), is_box(exact, x, y + 1)}),
                        testing::Contains(drawn))
                        << x << ", " << y;
                }
            }
            EXPECT_GT(covered, 20'000);
        }
    }
}

TEST(Listing, AShapeFarLargerThanItsWorldStaysWithinBounds) {
    World world(genus2(10));
    world.spawn({.at = XY{.height = -1}, .shape = box({200, 1, 200})});
    const Snapshot snapshot = capture(world, 1, false);
    MeshCache meshes;
    DrawList list;
    list_images(snapshot, intrinsic_projection(snapshot.viewpoint, {640, 360}), 30, is_any,
                {.tolerance = 0.7}, meshes, list);
    std::size_t triangles = 0;
    for (const auto& [key, instances] : list.batches) {
        triangles += meshes[key.first].indices.size() / 3 * instances.size();
    }
    EXPECT_GT(triangles, 1000);
    EXPECT_LT(triangles, 2'000'000);
}

} // namespace
} // namespace antipode::test

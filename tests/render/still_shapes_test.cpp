#include "support/support.hpp"

#include "view/raster_list.hpp"
#include "world/capture.hpp"

namespace antipode::test {
namespace {

/// A line for each shape that a frame would draw, in no order.
std::multiset<std::string> shapes_in(const Snapshot& snapshot) {
    std::multiset<std::string> lines;
    for_each_drawable(snapshot, is_any, [&](const Drawable& each) {
        const Vec3& at = each.centre.frame.position();
        const MaterialDef& material =
            snapshot.materials.list().at(static_cast<std::size_t>(each.finish.first));
        lines.insert(fmt::format(
            "{} at {} {} {} {} tilt {} size {} red {} opacity {} rough {} features {} {} {} {} {}",
            each.shape.kind(), at.x, at.y, each.centre.height, each.centre.frame.forward().x, each.tilt[1].y,
            each.shape.size().x, each.color.r, each.opacity, material.roughness, each.finish.features,
            each.pose >= 0, each.can_march, each.shows_nearest, each.repeats));
    });
    return lines;
}

/// How many shapes each of so many frames had to read.
std::vector<std::size_t> read_in_frames(const World& world, FrameMemory& memory, int frames) {
    std::vector<std::size_t> counts;
    counts.reserve(static_cast<std::size_t>(frames));
    for (int frame = 0; frame < frames; ++frame) {
        counts.push_back(capture(world, 1, false, &memory).drawables.size());
    }
    return counts;
}

class StillShapesOn : public OnSurface {
protected:
    Shape any_shape() {
        const double size = dice.between(0.05, 1.5);
        const std::array shapes{box({size, 1, 0.5}), ball(size), cylinder(0.2, 3 * size),
                                wedge({1, size, 1})};
        return shapes.at(below(shapes.size()));
    }
    std::size_t below(std::size_t count) {
        return static_cast<std::size_t>(dice.between(0, static_cast<double>(count)));
    }

    void strew(int count) {
        for (int i = 0; i < count; ++i) {
            world.spawn({.at = dice.place(surface()),
                         .shape = any_shape(),
                         .color = rgb(static_cast<std::uint32_t>(below(0xffffff)))});
        }
    }

    void change_something() {
        const std::vector<Entity> all = world.entities();
        Entity one = all[below(all.size())];
        if (one == world.player()) return;
        const std::array<std::function<void()>, 14> changes{
            [&] { one.destroy(); },
            [&] { strew(2); },
            [&] { one.place_at(dice.place(surface())); },
            [&] { one.turn(10); },
            [&] { one.set(&EntityDef::color, rgb(0xff0000)); },
            [&] { one.set(&EntityDef::shape, any_shape()); },
            [&] { one.set(&EntityDef::pitch, 20); },
            [&] { one.set(&EntityDef::visible, !one.get(&EntityDef::visible)); },
            [&] { one.set(&EntityDef::opacity, 0.5); },
            [&] {
                one.set(&EntityDef::material, MaterialDef{.roughness = 0.25 * static_cast<double>(below(4))});
            },
            [&] { one.set_velocity({0.5, 0, 0}); },
            [&] { one.attach_to(world.player()); },
            [&] { world.spawn({.at = one.offset({0, 2, 0}), .shape = any_shape()}); },
            [&] {
                one.edit([](EntityDef& def) {
                    def.shape = person();
                    def.animation = {.clip = "walk"};
                });
            },
        };
        if (one.get(&EntityDef::animation)) return;
        changes.at(below(changes.size()))();
    }

    Dice dice;
    World world{surface()};
};

TEST_P(StillShapesOn, AFrameHasWhatAFreshOneWouldWhateverChanges) {
    strew(140);
    world.spawn_player(XY{});
    world.set_camera({.mode = CameraMode::first_person});
    FrameMemory memory;
    for (int frame = 0; frame < 70; ++frame) {
        change_something();
        change_something();
        if (frame % 3 == 0) world.step();
        const bool follows = frame % 50 > 40;
        ASSERT_EQ(shapes_in(capture(world, 0.5, follows, &memory)), shapes_in(capture(world, 0.5, follows)))
            << frame;
    }
    EXPECT_GT(memory.still.size(), 40);
}

TEST_P(StillShapesOn, CellsLeaveOutNothingThatShows) {
    strew(600);
    Offscreen screen;
    for (int trial = 0; trial < 4; ++trial) {
        Place eye =
            trial % 2 == 0 || awkward_places().empty() ? dice.place(surface()) : awkward_places().front();
        eye.height = eye.up() * dice.between(3, 12);
        world.set_camera({.at = eye, .pitch = dice.between(-70, 10), .fov = dice.between(20, 100)});
        world.set_view(
            {.distance = 1.1 * surface().lap(), .optics = trial == 3 ? Optics::flat : Optics::exact});
        const RenderOptions options{.size = {160, 90}, .views = Views::intrinsic, .quality = Quality::low};
        const World shown = world.clone();
        screen.draw(shown, options);
        const Image from_cells = screen.image();
        for (Entity each : shown.entities()) each.place_at(each.place());
        screen.draw(shown, options);
        EXPECT_GT(share_alike(from_cells, screen.image(), 2), 0.999) << trial;
    }
}

INSTANTIATE_TEST_SUITE_P(Surfaces, StillShapesOn, testing::ValuesIn(every_surface()), name_of);

World wide_forest() {
    World world(sphere(900));
    Dice dice;
    for (int i = 0; i < 30'000; ++i) {
        world.spawn({.at = dice.place(world.surface()),
                     .shape = cylinder(dice.between(0.1, 4), dice.between(0.2, 14))});
    }
    world.set_view({.distance = 2 * world.surface().lap()});
    world.set_camera({.at = world.place(XY{.height = 16}), .pitch = -8});
    return world;
}

TEST(StillShapes, ALargeWorldListsTheSameImagesFromFarFewerShapes) {
    const World world = wide_forest();
    FrameMemory memory;
    const Snapshot plain = capture(world, 1, false);
    const Snapshot kept = capture(world, 1, false, &memory);
    const Projection projection = intrinsic_projection(plain.viewpoint, {320, 180});
    const auto listed = [&](const Snapshot& snapshot) {
        MeshCache meshes;
        DrawList list;
        list_images(snapshot, projection, snapshot.view.distance, is_any,
                    {.tolerance = 0.7, .thinnest = 0.5, .sideways_slack = 16, .largest_card = 5}, meshes,
                    list);
        std::multiset<float> marks;
        for (const MeshVertex& corner : list.cards.vertices) marks.insert(corner.position.x);
        for (const auto& [key, instances] : list.batches) {
            for (const Instance& instance : instances) marks.insert(instance.frame[2].x);
        }
        return marks;
    };
    EXPECT_GT(listed(plain).size(), 1000);
    EXPECT_TRUE(listed(plain) == listed(kept));

    const auto visited = [&](const Snapshot& snapshot) {
        const ImageSearch search(snapshot, projection, snapshot.view.distance, is_any,
                                 [](const Bounds&, Metres nearest) { return nearest / 300; });
        int images = 0;
        for (std::size_t share = 0; share < search.shares(); ++share) {
            search.visit_share(share, [&](const ImageOf&) { ++images; });
        }
        return images;
    };
    EXPECT_LT(visited(kept), visited(plain) / 3);
}

TEST(StillShapes, OnlyWhatHasChangedLatelyIsRead) {
    World world(sphere(100));
    for (int i = 0; i < 1000; ++i) {
        world.spawn({.at = XY{}, .shape = ball(1), .solid = false}); // no cell can part them
    }
    FrameMemory memory;
    EXPECT_THAT(read_in_frames(world, memory, 2), testing::ElementsAre(0, 0));
    world.entities().at(500).turn(5);
    EXPECT_THAT(read_in_frames(world, memory, StillShapes::frames_to_rest), testing::Each(1));
    EXPECT_THAT(read_in_frames(world, memory, 2), testing::ElementsAre(0, 0));
    EXPECT_EQ(memory.still.size(), 1000);
}

TEST(StillShapes, ACopyOfAWorldAndANewSurfaceAreNotTakenForTheOld) {
    World world(sphere(100));
    for (int i = 0; i < 300; ++i) world.spawn({.at = XY{0.3 * i, 0.1 * i}, .shape = ball(1)});
    World copy = world.clone();
    world.entities().at(1).destroy();
    copy.entities().at(2).destroy();
    FrameMemory memory;
    const auto expect_fresh = [&](const World& shown) {
        EXPECT_EQ(shapes_in(capture(shown, 1, false, &memory)), shapes_in(capture(shown, 1, false)));
    };
    expect_fresh(world);
    expect_fresh(copy);
    copy.set_surface(klein(50, 70));
    expect_fresh(copy);
    read_in_frames(copy, memory, StillShapes::frames_to_rest);
    expect_fresh(copy);
    EXPECT_EQ(memory.still.size(), 299);
}

TEST(StillShapes, TheirMaterialsFollowTheQualityAndOutliveOthers) {
    World world(sphere(60));
    Entity first =
        world.spawn({.at = XY{0, -30}, .shape = ball(1), .material = MaterialDef{.emissive = rgb(0xff0000)}});
    world.spawn({.at = XY{0, 5}, .shape = ball(2), .material = MaterialDef{.metallic = 1, .roughness = 0.2}});
    world.set_camera({.at = world.place(XY{.height = 2})});
    Offscreen screen;
    const auto expect_fresh = [&](Quality quality) {
        const RenderOptions options{.size = {64, 36}, .views = Views::intrinsic, .quality = quality};
        Offscreen fresh;
        fresh.draw(world, options);
        screen.draw(world, options);
        EXPECT_EQ(share_alike(screen.image(), fresh.image(), 0), 1);
    };
    expect_fresh(Quality::low);
    expect_fresh(Quality::high);
    first.destroy();
    expect_fresh(Quality::high);
}

} // namespace
} // namespace antipode::test

// Primitives, and colliders that are apart from what is drawn.
#include "physics/stage.hpp"

#include "physics/convex.hpp"
#include "scene/values.hpp"
#include "world/capture.hpp"

namespace antipode::test {
namespace {

TEST(Primitives, HaveTheInertiaAndTheSurfaceOfTheirOutlineOrFaces) {
    for (const Primitive& primitive : primitives()) {
        using enum Primitive::Measures;
        const Vec3 whole(1, primitive.measures == radius ? 1 : 2.5, primitive.measures == size ? 1.5 : 1);
        const Convex solid = convex_of(primitive.sized(whole));
        Dice dice;
        Vec3 squares(0);
        int inside = 0;
        for (int i = 0; i < 20'000; ++i) {
            const Vec3 point =
                whole * Vec3{dice.between(-0.5, 0.5), dice.between(-0.5, 0.5), dice.between(-0.5, 0.5)};
            const Separation apart = separation({.centre = solid.centre + point}, solid);
            if (apart.gap > 0) {
                ASSERT_NEAR(glm::dot(solid.support(apart.normal) - apart.point, apart.normal), 0, 1e-9)
                    << primitive.name;
                continue;
            }
            squares += point * point;
            ++inside;
        }
        const Vec3 sampled = (squares.x + squares.y + squares.z - squares) / static_cast<double>(inside);
        const auto [volume, centroid, inertia, inner_radius] = bulk_of(primitive.sized(whole));
        const Vec3 about_centre = Vec3(inertia[0][0], inertia[1][1], inertia[2][2]) +
                                  glm::dot(centroid, centroid) - centroid * centroid;
        EXPECT_TRUE(is_about(sampled / about_centre, Vec3(1), 0.05)) << primitive.name;
    }
}

TEST(Primitives, ComeBackFromASaveAtAnyScale) {
    for (const Primitive& primitive : primitives()) {
        const Json entity{{"shape", sample_of(primitive)}, {"scale", 0.37}};
        const World world = parse_scene(
            Json{{"surface", {{"type", "sphere"}, {"radius", 50}}}, {"entities", {entity}}}.dump());
        const Scratch folder;
        save_scene(world, folder / "save.json");
        const Shape shape = load_scene(folder / "save.json").entities().at(0).def().shape.value();
        EXPECT_EQ(shape, world.entities().at(0).def().shape);
        EXPECT_EQ(shape.kind(), primitive.name);
        EXPECT_EQ(shape.type() == ShapeType::mesh, shape.mesh() != nullptr);
    }
    EXPECT_THAT(complaint([] { capsule(1, 1.9); }), HasSubstr("expected at least 2 times the radius"));
}

TEST(Primitives, AreDrawnWhereRaysMeetThem) {
    constexpr Size size{160, 120};
    Offscreen screen;
    for (const Primitive& primitive : primitives()) {
        World world(torus(100, 100));
        world.set_ground({});
        world.set_view({.distance = 20});
        world.set_camera({.at = world.place(XY{.height = 1.5}), .fov = 40});
        const Vec3 whole(2, primitive.measures == Primitive::Measures::radius ? 2 : 3.3, 2);
        world.spawn(
            {.at = XY{.y = 7, .heading = 70}, .shape = primitive.sized(whole), .pitch = 20, .roll = 30});
        std::vector<std::uint8_t> rgba;
        for (int i = 0; i < size.width * size.height; ++i) {
            const Vec2 pixel =
                Vec2(i % size.width, i / size.width) + 0.5 - Vec2(size.width, size.height) / 2.0;
            const Vec3 way(pixel.x, -pixel.y, size.height / 2.0 / std::tan(radians(20)));
            const std::uint8_t id = world.cast_ray(*world.camera().at, way, 20) ? 2 : 0;
            rgba.insert(rgba.end(), {id, 0, 0, 255});
        }
        for (const Renderer renderer : {Renderer::raster, Renderer::raymarch}) {
            screen.draw(world,
                        {.size = size, .views = Views::intrinsic, .renderer = renderer, .pass = Pass::id});
            EXPECT_GT(id_agreement(screen.image(), Image(size, rgba)), 0.995) << primitive.name;
        }
    }
}

class Shapes : public OnSurface {};
INSTANTIATE_TEST_SUITE_P(Every, Shapes, testing::ValuesIn(walkable_surfaces()), name_of);

TEST_P(Shapes, AWalkerClimbsAWedgeButNotItsTallEnd) {
    for (const Place& seam : awkward_places()) {
        Stage stage(surface(), seam);
        stage.add({}, {.shape = wedge({2, 1.5, 4})});
        const Entity climber = stage.add_walker({0, 0, -3}, {0, 0, 2});
        const Entity stopped = stage.add_walker({0, 0, 3}, {0, 0, -2});
        stage.world.simulate(2);
        const double slope = 1.5 / 4;
        const double raised = 0.35 * (std::hypot(1, slope) - 1); // its sole is round
        EXPECT_TRUE(is_about(stage.where(climber), {0, 3 * slope + raised, 1}, 0.01));
        EXPECT_TRUE(is_about(stage.where(stopped), {0, 0, 2.35}, 0.01));
    }
}

TEST_P(Shapes, ACapsuleAndAWedgeThatAreDroppedComeToRestOnASide) {
    for (const Place& seam : awkward_places()) {
        Stage stage(surface(), seam);
        const Entity pill =
            stage.add({0, 1, 0}, {.shape = capsule(0.2, 1), .pitch = 50, .body = Body::dynamic});
        const Entity chock =
            stage.add({2, 1, 0}, {.shape = wedge({0.8, 0.3, 1}), .roll = 20, .body = Body::dynamic});
        stage.world.simulate(20);
        EXPECT_TRUE(pill.is_asleep() && chock.is_asleep());
        EXPECT_NEAR(stage.where(pill).y + 0.5, 0.2, 1e-3);
        EXPECT_NEAR(stage.where(chock).y, 0, 1e-3);
    }
}

TEST(Primitives, StayOnTheGroundHoweverTheyLand) {
    for (const Primitive& primitive : primitives()) {
        Stage stage(torus(400, 400));
        Dice dice;
        const Vec3 whole(1, primitive.measures == Primitive::Measures::radius ? 1 : 1.5, 1);
        for (int i = 0; i < 25; ++i) {
            stage.add({15 * i, 1, 0}, {.shape = primitive.sized(whole),
                                       .pitch = i == 0 ? 0 : dice.between(-180, 180),
                                       .roll = i == 0 ? 180 : dice.between(-180, 180),
                                       .body = Body::dynamic});
        }
        stage.world.simulate(4);
        for (const Entity& each : stage.world.entities()) {
            EXPECT_GT(each.place().height, -0.76) << primitive.name;
        }
        EXPECT_THAT(scene_warnings(stage.world), IsEmpty()) << primitive.name;
    }
}

TEST(Wedge, HoldsACrateOrLetsItSlideByItsFriction) {
    for (const Metres scale : {0.1, 1.0, 30.0}) {
        for (const double friction : {0.1, 0.6}) {
            Stage stage(torus(4000, 4000));
            const Radians slope = std::atan(0.4);
            stage.add({}, {.shape = wedge(scale * Vec3(4, 8, 20)), .friction = friction});
            const Vec3 start = scale * Vec3(0, 4 + 0.5 / std::cos(slope) - 0.5, 0);
            const Entity crate = stage.add(start, {.shape = box(Vec3(scale)),
                                                   .pitch = degrees(slope),
                                                   .body = Body::dynamic,
                                                   .friction = friction});
            stage.world.simulate(0.5);
            const double gained = 9.81 * 0.5 * std::max(std::sin(slope) - friction * std::cos(slope), 0.0);
            EXPECT_NEAR(glm::length(crate.velocity()), gained, 0.01) << scale << ' ' << friction;
        }
    }
}

TEST(Wedge, IsWalkedRoundAndIsSolidWithin) {
    Stage stage;
    stage.add({}, {.shape = wedge({4, 3, 4})}, 90);
    stage.add({10, 0, 0}, {.shape = capsule(1, 4)});
    EXPECT_EQ(stage.world.overlaps(stage.origin.offset({1, 0.5, 0}), ball(0.1)).size(), 1);
    EXPECT_THAT(stage.world.overlaps(stage.origin.offset({-1, 1.5, 0}), ball(0.1)), IsEmpty());
    for (const double x : {0, 10}) {
        const auto path =
            stage.world.find_path(stage.origin.offset({x, 0, -5}), stage.origin.offset({x, 0, 5}));
        EXPECT_GT(path.value().length, 10.3);
    }
}

TEST(Collider, IsWhatBodiesRaysAndPathsMeet) {
    Stage stage;
    Entity tree = stage.add({0, 0, 5}, {.shape = cone(3, 6), .collider = cylinder(0.3, 4)});
    const Entity fence = stage.add({10, 0, 5}, {.collider = box({4, 2, 0.2})});
    const Entity walker = stage.add_walker({2, 0, 0}, {0, 0, 2});
    const Entity stopped = stage.add_walker({10, 0, 0}, {0, 0, 2});
    stage.world.simulate(5);
    EXPECT_TRUE(is_about(stage.where(walker), {2, 0, 10}, 1e-3));
    EXPECT_THAT(stopped.touching(), testing::ElementsAre(fence));
    EXPECT_EQ(capture(stage.world, 1, false).drawables.size(), 3);
    const auto reach = [&] {
        return stage.world.cast_ray(stage.origin.offset({0, 1, 0}), {0, 0, 1}, 9).value().distance;
    };
    const auto way = [&] {
        return stage.world.find_path(stage.origin, stage.origin.offset({0, 0, 10})).value().length;
    };
    EXPECT_NEAR(reach(), 4.7, 1e-6);
    EXPECT_LT(way(), 10.2);
    tree.set(&EntityDef::collider, std::nullopt);
    EXPECT_NEAR(reach(), 2.5, 1e-6);
    EXPECT_GT(way(), 12);
}

TEST(Collider, CarriesWhatIsDrawnAsItTips) {
    Stage stage;
    stage.add({}, {.shape = cone(0.5, 6), .pitch = -90, .collider = box({2, 2, 2})});
    const Place centre = capture(stage.world, 1, false).drawables.at(0).centre;
    EXPECT_TRUE(is_about(stage.origin.to_local(centre), {0, 1, 2}, 1e-9));
}

} // namespace
} // namespace antipode::test

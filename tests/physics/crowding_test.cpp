// Scenes that are crowded, or that must take the same course twice.
#include "physics/stage.hpp"

namespace antipode::test {
namespace {

TEST(Crowding, AThousandBoxesAtOnePlaceComeApart) {
    Stage stage(plain());
    std::vector<Entity> boxes;
    boxes.reserve(1000);
    for (int i = 0; i < 1000; ++i) boxes.push_back(stage.add_crate({}));
    stage.world.step();
    EXPECT_LT(stage.world.contacts().size(), 10'000) << "half a million pairs overlap";
    stage.world.simulate(1);
    Metres farthest = 0;
    for (const Entity& each : boxes) {
        farthest = std::max(farthest, glm::length(stage.where(each)));
        ASSERT_GT(stage.where(each).y, -0.3);
        ASSERT_LT(glm::length(each.velocity()), 12);
    }
    EXPECT_GT(farthest, 2);
}

TEST(Crowding, AFewBoxesAtOnePlaceEndUpApartAndAsleep) {
    Stage stage(plain());
    std::vector<Entity> boxes;
    boxes.reserve(12);
    for (int i = 0; i < 12; ++i) boxes.push_back(stage.add_crate({}));
    stage.world.simulate(15);
    for (const Entity& each : boxes) {
        EXPECT_TRUE(each.is_asleep());
        for (const Entity& other : boxes) {
            EXPECT_TRUE(other == each || glm::length(each.to_local(other)) > 0.99);
        }
    }
}

/// A heap, a pendulum, a motor, a spring, a stool of two parts and a lift, all in motion for 10 s.
void add_fairground(Stage& stage) {
    World& world = stage.world;
    Dice dice;
    const std::array<Shape, 3> shapes{box({0.8, 0.5, 0.6}), cylinder(0.3, 0.6), ball(0.3)};
    for (int i = 0; i < 30; ++i) {
        const Shape& shape = shapes.at(static_cast<std::size_t>(i) % shapes.size());
        stage.add_body({dice.between(-0.5, 0.5), 1 + i, dice.between(-0.5, 0.5)},
                       {.shape = shape, .pitch = dice.between(0, 90), .restitution = i % 2 * 0.3});
    }
    for (int i = 0; i < 6; ++i) stage.add_crate({0, i, 6});
    Entity last;
    for (int i = 0; i < 5; ++i) {
        const Entity link = stage.add_body({0, 7, 5 - i}, {.shape = box({0.2, 0.2, 0.8}), .mass = 3});
        const JointDef def{.type = i % 2 == 0 ? JointType::hinge : JointType::ball,
                           .anchor = Vec3(0, 0.1, 0.5),
                           .axis = {1, 0, 0}};
        last ? world.join(link, last, def) : world.join(link, def);
        last = link;
    }
    const Entity paddle = stage.add_body({1.5, 0.1, 0}, {.shape = box({2, 0.4, 0.2}), .mass = 10});
    world.join(paddle, {.type = JointType::hinge, .name = "paddle", .motor = Motor{100, 300}});
    const Entity stool = stage.add_body({-4, 3, 0}, {.shape = box({1, 0.1, 1}), .roll = 20});
    world.spawn({.at = stool.offset({0.3, -1, 0}), .shape = cylinder(0.1, 1), .follows_tilt = true});
    world.join(stool, paddle, {.type = JointType::spring, .stiffness = 2});
    stage.add({-3, 0, -4}, {.shape = box({2, 0.2, 2})}).drive_to(stage.origin.offset({-3, 3, 3}, 50), 7, 25);
    stage.add_crate({-3, 0.2, -4});
    stage.add_walker({0.3, 0, -7}, {0, 0, 1.5});
}

class Repeats : public OnSurface {};
INSTANTIATE_TEST_SUITE_P(Every, Repeats, testing::ValuesIn(walkable_surfaces()), name_of);

TEST_P(Repeats, ARunIsTheSameAgainInACloneAndThroughSaves) {
    Stage unbroken(surface(), awkward_places().front());
    Stage again(surface(), awkward_places().front());
    add_fairground(unbroken);
    add_fairground(again);
    World resumed = again.world.clone();
    const Scratch scratch;
    for (const Seconds part : {0.0, 1.0, 2.5, 0.5, 4.0}) {
        for (World* world : {&unbroken.world, &again.world, &resumed}) world->simulate(part);
        expect_same_course(unbroken.world, again.world, 0);
        expect_same_course(unbroken.world, resumed, 0.001);
        save_scene(resumed, scratch / "save.json");
        resumed = load_scene(scratch / "save.json", catalogue_with_cylinder());
    }
    EXPECT_NEAR(resumed.find_joint("paddle").position(), unbroken.world.find_joint("paddle").position(),
                1e-6);
}

TEST(Repeating, ASleepingPyramidIsStruckAlikeAfterASave) {
    Stage stage(sphere(200));
    for (int row = 0; row < 15; ++row) {
        for (int i = 0; i < 15 - row; ++i) stage.add_crate({1.05 * (i - (14 - row) / 2.0), row, 0});
    }
    stage.add_body({0.3, 0, -40}, {.shape = ball(1), .velocity = {0, 0, 14}, .mass = 50});
    stage.world.simulate(3);
    const Scratch scratch;
    save_scene(stage.world, scratch / "save.json");
    World resumed = load_scene(scratch / "save.json");
    stage.world.simulate(4);
    resumed.simulate(4);
    expect_same_course(stage.world, resumed, 0.001);
    EXPECT_GT(stage.where(stage.world.entities()[8]).z, 1);
}

} // namespace
} // namespace antipode::test

#include "support/support.hpp"

namespace antipode::test {
namespace {

void expect_the_samples_course(World& world) {
    world.simulate(15 - world.time());
    EXPECT_NEAR(world.find_joint("hinge").position(), 80, 0.1);
    EXPECT_NEAR(world.find_joint("cord").position(), 2.5, 0.02);
    EXPECT_EQ(world.find_joint("hinge").b(), world.find("post"));
    EXPECT_EQ(world.find_joint("hinge").def().breaking_torque, 5000);
    EXPECT_EQ(world.find("lamp").def().locked, Locks{.yaw = true});
    EXPECT_EQ(world.find("lamp").def().centre_of_mass, Vec3(0, 0.1, 0));
    EXPECT_NEAR(world.find("car").velocity().z, 8, 0.01);
    EXPECT_EQ(world.find("car").driver(), world.find("driver"));
    EXPECT_EQ(world.find("driver").def().step_height, 0.2);
}

TEST(JointFiles, BothSamplesOpenWhole) {
    for (const char* sample : {"tests/formats/bodies_v1.json", "tests/formats/bodies_save_v1.json"}) {
        World world = load_scene(source_file(sample));
        expect_the_samples_course(world);
    }
}

TEST(JointFiles, ASaveKeepsJointsBetweenEntitiesWithNoNames) {
    World world(sphere(50));
    const Entity hook = world.spawn({.at = XY{.height = 5}});
    const Entity bob =
        world.spawn({.at = XY{.y = 2, .height = 5}, .shape = ball(0.1), .body = Body::dynamic});
    world.join(bob, hook, {.type = JointType::rope});
    world.simulate(0.5);
    const Scratch folder;
    save_scene(world, folder / "save.json");
    World resumed = load_scene(folder / "save.json");
    world.simulate(20);
    resumed.simulate(20);
    EXPECT_TRUE(same_place(world.surface(), resumed.joints().at(0).a().place(), bob.place()));
}

TEST(JointFiles, AFaultIsNamedWithItsField) {
    const auto refusal = [](const std::string& joint) {
        return complaint([&] {
            parse_scene(
                R"({"surface": {"type": "sphere", "radius": 50}, "entities": [{"name": "door", "body": "dynamic"}], "joints": [)" +
                joint + "]}");
        });
    };
    EXPECT_EQ(refusal(R"({"type": "fixed", "a": "door"})"), "");
    EXPECT_THAT(refusal(R"({"type": "hinge", "a": "dor"})"),
                testing::AllOf(HasSubstr("joints[0].a"), HasSubstr("dor")));
    EXPECT_THAT(refusal(R"({"type": "weld", "a": "door"})"),
                testing::AllOf(HasSubstr("joints[0].type"), HasSubstr("fixed")));
    EXPECT_THAT(refusal(R"({"a": "door"})"), HasSubstr("joints[0].type"));
    EXPECT_THAT(refusal(R"({"type": "hinge"})"), HasSubstr("joints[0].a"));
    EXPECT_THAT(refusal(R"({"type": "hinge", "a": "door", "b": "door"})"), HasSubstr("joints[0].b"));
    EXPECT_THAT(refusal(R"({"type": "rope", "a": "door"})"), HasSubstr("joints[0].anchor"));
    EXPECT_THAT(refusal(R"({"type": "ball", "a": "door", "limit": [0, 5]})"), HasSubstr("limit"));
    EXPECT_THAT(refusal(R"({"type": "slider", "a": "door", "motor": {"speed": 1}})"),
                HasSubstr("joints[0].motor.strength"));
}

} // namespace
} // namespace antipode::test
